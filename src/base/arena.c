#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"

bool arena_open(struct arena *arena, size_t size) {
    size = ROUND_UP(size + 1, ARENA_ALIGNMENT);
    arena->next = aligned_alloc(ARENA_ALIGNMENT, size);
    arena->end = arena->next ? arena->next + size : NULL;
    return arena->next != NULL;
}

void arena_wipe(const struct arena *arena) {
    explicit_bzero(arena->next, (size_t)(arena->end - arena->next));
}

void arena_close(const struct arena *arena) {
    free(arena->next);
}

void *arena_take(struct arena *arena, size_t size) {
    void *taken = arena->next;
    size = ROUND_UP(size, ARENA_ALIGNMENT);
    CHECK(size <= (size_t)(arena->end - arena->next));
    arena->next += size;
    return taken;
}
