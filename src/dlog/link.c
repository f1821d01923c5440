#include "dlog/link.h"

#include <stdlib.h>
#include <time.h>

#include "dlog/team.h"

#define VERSION 1
#define STEPS_SIZE 8

/* An assistant gathers points for this long, or for a part of the search so far if that is less. */
#define REPORT_SECONDS 0.1
#define REPORT_PART 0.01

/* So that a crowd of assistants cannot keep the solver from saving or from stopping. */
#define MAX_MESSAGES_AT_ONCE 4096

void link_announce(const struct engine *e, const uint8_t *name) {
    uint8_t message[1 + MAX_NAME_SIZE] = {VERSION};
    const size_t size = name ? search_name_size(e->g->curve) : 0;
    if (name)
        memcpy(message + 1, name, size);
    if (e->link.send)
        e->link.send(e->link.context, message, 1 + size);
}

bool link_collect(struct engine *e, const uint8_t *name, struct collisions *c) {
    const size_t name_size = search_name_size(e->g->curve), head = 1 + name_size + STEPS_SIZE;
    uint8_t message[ECCEL_DLOG_MAX_MESSAGE];
    for (size_t i = 0; e->link.send && !c->solved && i < MAX_MESSAGES_AT_ONCE; i++) {
        const size_t size = e->link.receive(e->link.context, message);
        if (size == 0)
            break;
        if (size < head || size > sizeof message || message[0] != VERSION ||
            memcmp(message + 1, name, name_size) != 0)
            continue;
        uint64_t steps;
        words_from_bytes(&steps, 1, message + 1 + name_size, STEPS_SIZE);
        e->steps += steps;
        if (!collisions_add(c, message + head, (size - head) / record_size(e->g->curve), e->arena))
            return false;
    }
    return true;
}

struct assistant {
    struct engine *e;
    uint8_t message[ECCEL_DLOG_MAX_MESSAGE]; /* the solver's latest, and then a report's tail */
    size_t announced;                        /* the size of that message */
    struct records waiting;
    uint64_t reported_steps;
    double start, reported_at;
};

/* Whether the solver has said anything new. */
static bool listen(struct assistant *a) {
    bool news = false;
    for (size_t size; (size = a->e->link.receive(a->e->link.context, a->message)) != 0; news = true)
        a->announced = size;
    return news;
}

static void report(struct assistant *a) {
    const size_t size = record_size(a->e->g->curve), head = a->announced + STEPS_SIZE;
    size_t sent = 0;
    do {
        const size_t count = MIN(a->waiting.count - sent, (sizeof a->message - head) / size);
        const uint64_t steps = a->e->steps - a->reported_steps;
        a->reported_steps += steps;
        words_to_bytes(a->message + a->announced, STEPS_SIZE, &steps);
        if (count > 0)
            memcpy(a->message + head, a->waiting.bytes + sent * size, count * size);
        a->e->link.send(a->e->link.context, a->message, head + count * size);
        sent += count;
    } while (sent < a->waiting.count);
    a->waiting.count = 0;
}

static eccel_status forward(void *context, const struct records *found, bool *enough) {
    struct assistant *a = context;
    const double now = engine_clock();
    if (!records_append(&a->waiting, a->e->g->curve, found->bytes, found->count))
        return ECCEL_OUT_OF_MEMORY;
    *enough = listen(a);
    if (!*enough && now - a->reported_at >= MIN(REPORT_SECONDS, REPORT_PART * (now - a->start))) {
        report(a);
        a->reported_at = now;
    }
    return ECCEL_OK;
}

static eccel_status obey(struct assistant *a, struct search *s) {
    struct engine *e = a->e;
    if (a->message[0] == VERSION && a->announced == 1) {
        if (!listen(a))
            nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
        return engine_poll(e);
    }
    if (a->message[0] != VERSION || a->announced != 1 + search_name_size(e->g->curve) ||
        !search_read(s, a->message + 1, e->arena))
        return ECCEL_BAD_ARGUMENT;
    a->waiting.count = 0;
    a->reported_steps = e->steps;
    a->start = engine_clock();
    const eccel_status status = engine_seed(&e->seed);
    return status == ECCEL_OK ? team_walk(e, s, e->seed, forward, a) : status;
}

eccel_status link_assist(struct engine *e) {
    struct assistant a = {e, {VERSION}, .announced = 1};
    struct search s = {.g = e->g};
    eccel_status status = ECCEL_OK;
    mpz_inits(s.order, s.width, NULL);
    while (status == ECCEL_OK)
        status = obey(&a, &s);
    mpz_clears(s.order, s.width, NULL);
    free(a.waiting.bytes);
    return status;
}
