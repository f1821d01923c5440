#include "settings.h"

#include <strings.h>

#include "curve_option.h"
#include "interrupt.h"

#define MAX_THREADS 65536

static outcome choose_backend(eccel_backend *backend, const char *name) {
    eccel_backend named = ECCEL_BACKEND_AUTO;
    while (name != NULL && strcasecmp(name, eccel_backend_name(named)) != 0) {
        if (eccel_backend_name(++named) == NULL) {
            return report(BAD_INPUT, "--backend: there is no back end '%s'; see --help", name);
        }
    }
    *backend = named == ECCEL_BACKEND_AUTO ? eccel_backend_default() : named;
    if (!eccel_backend_available(*backend)) {
        return report(BAD_INPUT, "--backend: this processor cannot run %s; leave the option out",
                      name);
    }
    return DONE;
}

static outcome choose_notation(notation *style, const arguments *given, const eccel_curve *curve,
                               const eccel_curve *target) {
    const char *const *values = given->values;
    *style = (notation){.curve = curve,
                        .target = target,
                        .radix = values[OPTION_HEX] != NULL ? RADIX_HEX : RADIX_UNSTATED,
                        .from = default_input_format(curve),
                        .to = default_output_format(target)};
    if (values[OPTION_DECIMAL] != NULL) {
        if (style->radix == RADIX_HEX) {
            return report(BAD_INPUT, "--hex and --decimal contradict each other; give one");
        }
        style->radix = RADIX_DECIMAL;
    }
    if (choose_format(&style->from, "--from", values[OPTION_FROM], curve) != DONE ||
        choose_format(&style->to, "--to", values[OPTION_TO], target) != DONE) {
        return BAD_INPUT;
    }
    style->result = values[OPTION_UNCOMPRESSED] != NULL ? style->to->uncompressed
                                                        : shortest_encoding(style->to, target);
    notation_finish(style);
    return DONE;
}

static outcome settle(settings *set, const eccel_curve *target) {
    const arguments *given = set->given;
    uint64_t threads = eccel_default_threads();
    if (count_argument(&threads, given, OPTION_THREADS, 1, MAX_THREADS) != DONE ||
        count_argument(&set->skip, given, OPTION_SKIP, 0, UINT64_MAX) != DONE ||
        choose_backend(&set->options.backend, given->values[OPTION_BACKEND]) != DONE ||
        choose_notation(&set->style, given, set->curve, target) != DONE) {
        return BAD_INPUT;
    }
    set->options.from = ECCEL_TAGGED;
    set->options.to = set->style.result;
    set->options.threads = (unsigned)threads;
    set->options.flags = given->values[OPTION_TRUSTED] != NULL ? ECCEL_TRUSTED : 0;
    set->options.progress = until_interrupted;
    return DONE;
}

outcome settings_for(settings *set, const arguments *given, const eccel_curve *curve) {
    *set = (settings){.given = given, .curve = curve, .options = ECCEL_OPTIONS_INIT};
    return settle(set, curve);
}

outcome with_settings(const arguments *given, outcome (*run)(const settings *set)) {
    const char *name = given->values[OPTION_CURVE];
    if (name == NULL) {
        return report(BAD_INPUT, "no curve; name one with -c or --curve (see `eccel curves`)");
    }
    settings set = {.given = given, .options = ECCEL_OPTIONS_INIT};
    eccel_curve *owned, *owned_target = NULL;
    outcome result = find_curve(&set.curve, &owned, name);
    const eccel_curve *target = set.curve;
    if (result == DONE && given->values[OPTION_TO_CURVE] != NULL) {
        result = find_curve(&target, &owned_target, given->values[OPTION_TO_CURVE]);
    }
    if (result == DONE) {
        result = settle(&set, target);
    }
    if (result == DONE) {
        result = run(&set);
    }
    eccel_curve_free(owned_target);
    eccel_curve_free(owned);
    return result;
}
