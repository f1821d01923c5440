/* Marks memory as undefined, so that Valgrind or MemorySanitizer reports any branch or address
 * that depends on it. */
#ifndef TESTS_CONSTANT_TIME_SECRETS_H
#define TESTS_CONSTANT_TIME_SECRETS_H

#ifdef __has_feature
#if __has_feature(memory_sanitizer)
#define WATCHED_BY_MSAN
#endif
#endif

#ifdef WATCHED_BY_MSAN
#include <sanitizer/msan_interface.h>
#define IS_WATCHED 1
#define MARK_SECRET(memory, size) __msan_poison(memory, size)
#define MARK_PUBLIC(memory, size) __msan_unpoison(memory, size)
#else
#include <valgrind/memcheck.h>
#define IS_WATCHED RUNNING_ON_VALGRIND
#define MARK_SECRET(memory, size) VALGRIND_MAKE_MEM_UNDEFINED(memory, size)
#define MARK_PUBLIC(memory, size) VALGRIND_MAKE_MEM_DEFINED(memory, size)
#endif

#endif
