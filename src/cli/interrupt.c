#include "interrupt.h"

#include <signal.h>
#include <stdatomic.h>

/* Atomic because the handler may run on one of the library's threads. */
static atomic_bool raised;

static void raise_flag(int number) {
    (void)number;
    raised = true;
}

static void handle(int number, void (*handler)(int)) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
        action = (struct sigaction){.sa_handler = handler};
        sigaction(number, &action, NULL);
    }
}

void interrupt_catch(void) {
    handle(SIGINT, raise_flag);
    handle(SIGTERM, raise_flag);
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
}

bool interrupted(void) {
    return raised;
}

bool until_interrupted(void *context, uint64_t done, uint64_t total) {
    (void)context, (void)done, (void)total;
    return !raised;
}
