#include "mul/multiples.h"

/* Adding 2m p to the first m entries gives the next m, all with one inversion. */
struct multiples multiples_make(const struct group *g, enum inputs inputs, const struct points *p,
                                size_t width, size_t count, struct arena *arena) {
    const size_t entries = (size_t)1 << (width - 1);
    const struct multiples table = {points_take(g, arena, entries * count), count, entries};
    struct arena rest = *arena;
    const struct points step = points_take(g, &rest, count);
    points_copy(g, &table.points, p, count);
    for (size_t m = 1; m < entries; m *= 2) {
        points_double(g, inputs, &step, m == 1 ? p : &step, count, rest);
        for (size_t e = m; e < 2 * m; e++) {
            const struct points entry = points_at(g, &table.points, e * count);
            points_copy(g, &entry, &step, count);
        }
        const struct points next = points_at(g, &table.points, m * count);
        points_add(g, inputs, &next, &table.points, &next, m * count, rest);
    }
    return table;
}

size_t multiples_need(const struct group *g, size_t width, size_t count) {
    return points_need(g, count << (width - 1));
}

size_t multiples_make_need(const struct group *g, size_t width, size_t count) {
    return points_need(g, count) + points_add_need(g, (count << width) / 4);
}
