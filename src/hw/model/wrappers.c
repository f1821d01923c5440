#include "hw/model/wrappers.h"

bool lane_open(struct lane *l, const struct machine *m, const struct microcode *microcode,
               struct tally *counts) {
    *l = (struct lane){.m = m};
    bool allocated = queue_open(&l->bits, OUTPUT_DEPTH);
    allocated &= queue_open(&l->returns, (size_t)2 * SCHEDULER_WORDS * m->batch);
    for (size_t i = 0; i < machine_units(m); i++)
        allocated &= core_open(l->cores + i, m, microcode + i, counts);
    return allocated;
}

void lane_close(struct lane *l) {
    for (size_t i = 0; i < machine_units(l->m); i++)
        core_close(l->cores + i);
    free(l->bits.beats);
    free(l->returns.beats);
}

void lane_reset(struct lane *l, struct stream_pins *pins) {
    for (size_t i = 0; i < machine_units(l->m); i++)
        core_reset(l->cores + i);
    l->bits.count = l->returns.count = 0;
    l->turn = l->word = l->rounds[0] = l->rounds[1] = 0;
    pins->s_ready = pins->m_valid = false;
}

/* Shows a word, or NULL, on the output stream. Returns whether it is taken. */
static bool offer(const struct lane *l, struct stream_pins *pins, const struct beat *beat) {
    pins->m_valid = beat;
    if (!beat)
        return false;
    pins->m_last = beat->last;
    element_write(pins->m_data, machine_word_size(l->m), &beat->data);
    return pins->m_ready;
}

static void keep_width(const struct lane *l, struct element *e) {
    const unsigned width = l->m->ring.width;
    e->words[width / 64] &= ((uint64_t)1 << width % 64) - 1;
}

/* Stores the input word and returns it, if there is one. */
static const struct element *input_of(const struct lane *l, const struct stream_pins *pins,
                                      struct element *word) {
    if (!pins->s_valid)
        return NULL;
    *word = element_read(pins->s_data, machine_word_size(l->m));
    keep_width(l, word);
    return word;
}

static void shift_in(const struct lane *l, struct element *e, bool bit) {
    mpn_lshift(e->words, e->words, MAX_WORDS, 1);
    e->words[0] |= bit;
    keep_width(l, e);
}

static void clock_serial(struct lane *l, struct stream_pins *pins) {
    const unsigned code = pins->s_data[0] >> 1 & 7, top = l->m->ring.width - 1;
    const bool collects = code >= SERIAL_COLLECT_X, has_room = !queue_is_full(&l->bits);
    const struct beat *result = queue_front(&l->cores->output);
    const bool reads = pins->s_valid && code == SERIAL_READ && result;
    if (reads)
        l->out = result->data;
    const bool writes =
        core_clock(l->cores, pins->s_valid && code == SERIAL_WRITE ? &l->in : NULL, reads);
    if (offer(l, pins, queue_front(&l->bits)))
        queue_pop(&l->bits);
    pins->s_ready =
        reads || writes || (pins->s_valid && code >= SERIAL_X && (!collects || has_room));
    if (pins->s_ready && collects) {
        queue_push(&l->bits, (struct beat){.data = {{l->out.words[top / 64] >> top % 64 & 1}}});
        shift_in(l, &l->out, false);
    } else if (pins->s_ready && code >= SERIAL_X) {
        shift_in(l, &l->in, pins->s_data[0] & 1);
    }
}

/* Runs the two units, of which the first feeds the second. Returns whether `input` is taken. */
static bool clock_units(struct lane *l, const struct element *input) {
    const struct beat *doubled = queue_front(&l->cores[0].output);
    const struct beat *added = queue_is_full(&l->returns) ? NULL : queue_front(&l->cores[1].output);
    if (added)
        queue_push(&l->returns, *added);
    const bool passed = core_clock(l->cores + 1, doubled ? &doubled->data : NULL, added);
    return core_clock(l->cores, input, passed);
}

static void clock_scheduler(struct lane *l, struct stream_pins *pins, unsigned last_round) {
    unsigned *rounds = l->rounds + l->turn;
    const bool admits = *rounds == 0, retires = !admits && *rounds == last_round;
    const struct beat *back = queue_front(&l->returns);
    struct element word;
    const struct element *input = admits ? input_of(l, pins, &word) : NULL;
    if (back && !admits && !retires) {
        word = back->data;
        if (l->word < l->m->batch)
            shift_in(l, &word, false);
        input = &word;
    }
    const bool leaves = offer(l, pins, retires ? back : NULL), fed = clock_units(l, input);
    pins->s_ready = admits && fed;
    if (leaves || (fed && !admits))
        queue_pop(&l->returns);
    if ((leaves || fed) && ++l->word == SCHEDULER_WORDS * l->m->batch) {
        l->word = 0;
        *rounds = retires ? 0 : *rounds + 1;
        l->turn ^= !retires;
    } else if (admits && l->word == 0 && !pins->s_valid && l->rounds[l->turn ^ 1] != 0) {
        l->turn ^= 1;
    }
}

void lane_clock(struct lane *l, struct stream_pins *pins, unsigned rounds) {
    struct element word;
    if (l->m->wrapper == WRAPPER_SERIAL)
        clock_serial(l, pins);
    else if (l->m->wrapper == WRAPPER_SCHEDULER)
        clock_scheduler(l, pins, rounds);
    else
        pins->s_ready = core_clock(l->cores, input_of(l, pins, &word),
                                   offer(l, pins, queue_front(&l->cores->output)));
}
