#include "points.h"

#include <stdio.h>
#include <string.h>

#include "algebra.h"
#include "hex.h"

#define SEC1_INFINITY 0x00
#define SEC1_UNCOMPRESSED 0x04

typedef struct point_names {
    const char *point, *x, *y;
} point_names;

static const point_names P = {"P", "x of P", "y of P"};
static const point_names Q = {"Q", "x of Q", "y of Q"};

void notation_finish(notation *style) {
    const eccel_curve *curve = style->curve;
    style->compressed_size = eccel_point_size(curve, style->from->compressed);
    style->uncompressed_size = eccel_point_size(curve, style->from->uncompressed);
    style->tagged_size = eccel_point_size(curve, ECCEL_TAGGED);
    style->result_size = eccel_point_size(curve, style->result);
    style->text_size = style->to->coordinates ? 2 * COORDINATE_TEXT_SIZE(eccel_field_size(curve))
                                              : 2 * style->result_size;

    char shorter[32] = "";
    if (style->compressed_size != style->uncompressed_size) {
        snprintf(shorter, sizeof shorter, "%zu or ", 2 * style->compressed_size);
    }
    snprintf(style->wrong_length, sizeof style->wrong_length,
             "a point in %s has %s%zu hex digits on this curve; check for a lost coordinate, "
             "and check --from and --curve",
             style->from->name, shorter, 2 * style->uncompressed_size);
}

static bool is_named_point(field text) {
    return field_is(text, "G") || field_is(text, "inf");
}

static void store_named(const notation *style, uint8_t *tagged, bool generator) {
    size_t size = eccel_point_size(style->curve, ECCEL_SEC1);
    tagged[0] = ECCEL_SEC1;
    if (generator) {
        memcpy(tagged + 1, eccel_curve_generator(style->curve), size);
    } else {
        memset(tagged + 1, 0, size);
    }
}

static const char *read_encoded(const notation *style, uint8_t *tagged, field text) {
    if (style->from->coordinates) {
        return "with --from xy a point is two coordinates, G or inf; check for a lost cell";
    }
    bool sec1 = style->from->uncompressed == ECCEL_SEC1;
    drop_hex_prefix(&text);
    if (sec1 && field_is(text, "00")) {
        store_named(style, tagged, false);
        return NULL;
    }
    bool compressed = text.length == 2 * style->compressed_size;
    if (!compressed && text.length != 2 * style->uncompressed_size) {
        return style->wrong_length;
    }
    tagged[0] = (uint8_t)(compressed ? style->from->compressed : style->from->uncompressed);
    if (!hex_read(tagged + 1, text.length / 2, text.text, text.length)) {
        return "not a point in hex; only the digits 0-9 and a-f may appear";
    }
    /* The library pads SEC 1's infinity with zeros. The standard does not. */
    return sec1 && tagged[1] == SEC1_INFINITY ? point_refusal(ECCEL_BAD_ENCODING) : NULL;
}

static fault read_coordinates(const notation *style, uint8_t *tagged, const field *fields,
                              const point_names *names) {
    uint8_t *x = tagged + 2;
    uint8_t *y = x + eccel_field_size(style->curve);
    tagged[0] = ECCEL_SEC1;
    tagged[1] = SEC1_UNCOMPRESSED;
    const char *cause = read_coordinate(x, fields[0], style->radix, style->curve);
    if (cause != NULL) {
        return (fault){names->x, cause};
    }
    return (fault){names->y, read_coordinate(y, fields[1], style->radix, style->curve)};
}

static fault read_plain(const notation *style, uint8_t *tagged, const field *fields, size_t count,
                        const point_names *names) {
    if (count == 2) {
        return read_coordinates(style, tagged, fields, names);
    }
    if (count != 1) {
        return (fault){names->point, "too many fields for a point; remove any other columns"};
    }
    if (is_named_point(fields[0])) {
        store_named(style, tagged, field_is(fields[0], "G"));
        return (fault){0};
    }
    return (fault){names->point, read_encoded(style, tagged, fields[0])};
}

/* Copies the fields, with what PARI and Sage print rewritten. */
static const char *make_plain(const notation *style, field *plain, const field *fields,
                              size_t *count) {
    memcpy(plain, fields, *count * sizeof *fields);
    if (style->radix == RADIX_DECIMAL) {
        return unwrap_algebra(plain, count, style->curve);
    }
    return has_algebra(fields, *count) ? "Mod and colons are read only in points as PARI and Sage "
                                         "print them, and with --decimal"
                                       : NULL;
}

fault read_point(const notation *style, uint8_t *tagged, const field *fields, size_t count) {
    field plain[MAX_FIELDS];
    const char *cause = make_plain(style, plain, fields, &count);
    return cause != NULL ? (fault){P.point, cause} : read_plain(style, tagged, plain, count, &P);
}

fault read_point_pair(const notation *style, uint8_t *left, uint8_t *right, const field *fields,
                      size_t count) {
    field plain[MAX_FIELDS];
    const char *cause = make_plain(style, plain, fields, &count);
    if (cause != NULL) {
        return (fault){NULL, cause};
    }
    if (count < 2 || count > 4) {
        return (fault){NULL, "expected two points, P Q; check for a lost or an extra cell"};
    }
    if (count == 3 && !is_named_point(plain[0]) && !is_named_point(plain[2])) {
        return (fault){NULL, "three fields are two points only if one is G or inf; check for a "
                             "lost cell, or write both points in the same form"};
    }
    size_t split = count == 3 && !is_named_point(plain[0]) ? 2 : count / 2;
    fault found = read_plain(style, left, plain, split, &P);
    return found.cause != NULL ? found : read_plain(style, right, plain + split, count - split, &Q);
}

const char *point_refusal(eccel_status status) {
    switch (status) {
    case ECCEL_BAD_ENCODING:
        return "the encoding does not allow this prefix, flag or padding; check --from";
    case ECCEL_NOT_REDUCED:
        return "a coordinate is not reduced; it must lie between 0 and p - 1";
    case ECCEL_NOT_ON_CURVE:
        return "the point is not on the curve; check its digits, --curve and --from";
    case ECCEL_NOT_IN_SUBGROUP:
        return "the point is outside the subgroup of order n; clear its cofactor first";
    default:
        return eccel_status_text(status);
    }
}

char *print_point(const notation *style, char *text, const uint8_t *point) {
    bool sec1_infinity = style->to->uncompressed == ECCEL_SEC1 && point[0] == SEC1_INFINITY;
    if (!style->to->coordinates) {
        return hex_print(text, point, sec1_infinity ? 1 : style->result_size);
    }
    if (sec1_infinity) {
        return stpcpy(text, "inf");
    }
    size_t size = eccel_field_size(style->curve);
    text = print_coordinate(text, point + 1, size, style->radix);
    *text++ = ' ';
    return print_coordinate(text, point + 1 + size, size, style->radix);
}
