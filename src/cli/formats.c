#include "formats.h"

#include <stdio.h>
#include <string.h>

enum { SEC1, ZCASH, GNARK, ARKWORKS, ETHEREUM, XY, FORMAT_COUNT };

static const format formats[FORMAT_COUNT] = {
    [SEC1] = {"sec1", ECCEL_SEC1_COMPRESSED, ECCEL_SEC1, false},
    [ZCASH] = {"zcash", ECCEL_ZCASH_COMPRESSED, ECCEL_ZCASH, false},
    [GNARK] = {"gnark", ECCEL_GNARK_COMPRESSED, ECCEL_GNARK, false},
    [ARKWORKS] = {"arkworks", ECCEL_ARKWORKS_COMPRESSED, ECCEL_ARKWORKS, false},
    [ETHEREUM] = {"ethereum", ECCEL_ETHEREUM, ECCEL_ETHEREUM, false},
    [XY] = {"xy", ECCEL_SEC1, ECCEL_SEC1, true},
};

eccel_encoding shortest_encoding(const format *each, const eccel_curve *curve) {
    return eccel_point_size(curve, each->compressed) != 0 ? each->compressed : each->uncompressed;
}

const format *default_output_format(const eccel_curve *curve) {
    size_t i = 0;
    while (i < XY && formats[i].compressed != eccel_customary_encoding(curve)) {
        i++;
    }
    return &formats[i];
}

const format *default_input_format(const eccel_curve *curve) {
    const format *customary = default_output_format(curve);
    return customary->coordinates ? &formats[SEC1] : customary;
}

outcome choose_format(const format **chosen, const char *option, const char *name,
                      const eccel_curve *curve) {
    if (name == NULL) {
        return DONE;
    }
    char choices[16 * FORMAT_COUNT] = "";
    char *end = choices;
    for (const format *each = formats; each < formats + FORMAT_COUNT; each++) {
        if (eccel_point_size(curve, each->uncompressed) == 0) {
            continue;
        }
        if (strcasecmp(name, each->name) == 0) {
            *chosen = each;
            return DONE;
        }
        end += sprintf(end, "%s%s", end == choices ? "" : ", ", each->name);
    }
    return report(BAD_INPUT, "%s: this curve has no encoding '%s'; choose from %s", option, name,
                  choices);
}
