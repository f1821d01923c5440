/* The progress callback of every call from Python. It enters the interpreter, which then runs its
 * signal handlers, but only now and then: taking the GIL from a busy thread costs milliseconds. */
#include <eccel/eccel.h>
#include <time.h>

#define WATCH_NANOSECONDS 100000000

/* Starts as zeros. */
struct watch {
    void *listener; /* a handle of the user's callback, or NULL */
    int64_t due;
    bool cancelled;
};

/* In _call.py. Returns false if an exception was raised. */
static bool enter_python(void *listener, uint64_t done, uint64_t total);

static int64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static bool keep_watch(void *context, uint64_t done, uint64_t total) {
    struct watch *watch = context;
    const int64_t now = nanoseconds();
    if (watch->due == 0)
        watch->due = now + WATCH_NANOSECONDS;
    if (!watch->cancelled && (now >= watch->due || (watch->listener && done == total))) {
        watch->cancelled = !enter_python(watch->listener, done, total);
        watch->due = nanoseconds() + WATCH_NANOSECONDS;
    }
    return !watch->cancelled;
}
