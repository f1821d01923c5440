#include "dlog/method.h"

#include <math.h>

#include "dlog/search.h"

/* Below these widths there are too few points to walk on, and a table is used whatever the memory.
 */
#define LEAST_RHO 0x1p7
#define LEAST_KANGAROO 0x1p16

/* In walk steps: a step that goes to the table, and setting a search up. */
#define TABLE_STEP_COST 2
#define SEARCH_COST 0x1p18

/* Targets that step together go on until the last of them is found. */
static double giant_steps(double width, double babies, double count) {
    return count * ceil(width / (2 * babies + 1)) * (count > 1 ? 1 : 0.5);
}

struct method method_for(const eccel_curve *curve, const mpz_t width, bool rho, double count,
                         double past, uint64_t built, uint64_t memory) {
    const double w = mpz_get_d(width), all = count + past, walked = search_steps(width, rho);
    const double best = fmax(1, fmin(floor(w / 2), ceil(sqrt(w * all / (all > 1 ? 2 : 4)))));
    const double room = (double)MIN(MAX(memory / BYTES_PER_BABY, 1), MAX_BABIES);
    const double babies = fmin(best, room) < 2 * (double)built ? (double)built : fmin(best, room);
    const double building = babies > (double)built ? babies : 0;

    const bool cheaper = TABLE_STEP_COST * (building + giant_steps(w, babies, all)) <
                         all * (walked + (all > 1 || best <= room ? SEARCH_COST : 0));
    const bool use_table = rho ? w < LEAST_RHO || (cheaper && room > 1)
                               : w < LEAST_KANGAROO || best <= room || (cheaper && room > 1);
    if (use_table)
        return (struct method){(uint64_t)babies, building + giant_steps(w, babies, count),
                               babies * BYTES_PER_BABY};

    /* The arrays of struct collisions are between half full and full. */
    const double points = ldexp(walked, -(int)search_rarity(width));
    return (struct method){0, count * walked,
                           1.5 * points * (double)(record_size(curve) + 2 * sizeof(size_t))};
}
