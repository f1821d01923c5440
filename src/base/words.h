/* Integers as arrays of 64-bit words, the lowest first. Lengths and bit positions are public;
 * nothing here has a branch or an address that depends on a value. Results may alias operands
 * unless a function says otherwise. */
#ifndef ECCEL_BASE_WORDS_H
#define ECCEL_BASE_WORDS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/compiler.h"

/* Enough for any field element, and for any scalar with a sign bit. */
#define MAX_WORDS 9

/* All ones if `bit` is 1, zero if it is 0. The compiler is kept from knowing that there are only
 * two values, since it could then turn a selection back into a branch. */
INLINE uint64_t word_mask(uint64_t bit) {
    uint64_t mask = 0 - bit;
    FORGET("r", mask);
    return mask;
}

/* 1/odd modulo 2^64. 3 odd ^ 2 is right in five bits, and each of Newton's steps doubles them. */
INLINE uint64_t word_inverse(uint64_t odd) {
    uint64_t inverse = 3 * odd ^ 2;
    for (int i = 0; i < 4; i++)
        inverse *= 2 - odd * inverse;
    return inverse;
}

/* r = a + (b & mask). Returns the carry. */
INLINE uint64_t words_add_if(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t mask,
                             size_t n) {
    uint128 sum = 0;
    for (size_t i = 0; i < n; i++) {
        sum += (uint128)a[i] + (b[i] & mask);
        r[i] = (uint64_t)sum;
        sum >>= 64;
    }
    return (uint64_t)sum;
}

/* r = a - (b & mask). Returns the borrow. */
INLINE uint64_t words_sub_if(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t mask,
                             size_t n) {
    uint64_t borrow = 0;
    for (size_t i = 0; i < n; i++) {
        const uint64_t subtrahend = b[i] & mask, difference = a[i] - subtrahend;
        const uint64_t next = (uint64_t)(a[i] < subtrahend) | (uint64_t)(difference < borrow);
        r[i] = difference - borrow;
        borrow = next;
    }
    return borrow;
}

/* 1 if a < b, else 0. */
INLINE uint64_t words_less(const uint64_t *a, const uint64_t *b, size_t n) {
    uint64_t difference[MAX_WORDS];
    return words_sub_if(difference, a, b, UINT64_MAX, n);
}

/* 1 if a = 0, else 0. */
INLINE uint64_t words_are_zero(const uint64_t *a, size_t n) {
    uint64_t any = 0;
    for (size_t i = 0; i < n; i++)
        any |= a[i];
    return ((any | (0 - any)) >> 63) ^ 1;
}

/* r = a*b modulo 2^(64 r_length). r must not alias a or b. */
INLINE void words_mul(uint64_t *r, size_t r_length, const uint64_t *a, size_t a_length,
                      const uint64_t *b, size_t b_length) {
    for (size_t i = 0; i < r_length; i++)
        r[i] = 0;
    for (size_t i = 0; i < MIN(a_length, r_length); i++) {
        size_t length = MIN(b_length, r_length - i);
        uint64_t carry = 0;
        for (size_t j = 0; j < length; j++) {
            uint128 sum = (uint128)a[i] * b[j] + r[i + j] + carry;
            r[i + j] = (uint64_t)sum;
            carry = (uint64_t)(sum >> 64);
        }
        if (i + length < r_length)
            r[i + length] = carry;
    }
}

/* The 64 bits of a from bit `position` up; those past its end are zero. */
INLINE uint64_t words_at(const uint64_t *a, size_t n, size_t position) {
    size_t word = position / 64, shift = position % 64;
    uint64_t low = word < n ? a[word] : 0, high = word + 1 < n ? a[word + 1] : 0;
    return low >> shift | high << 1 << (63 - shift);
}

/* The number of bits in a. The one function here whose time depends on the value. */
INLINE size_t words_length_vartime(const uint64_t *a, size_t n) {
    while (n > 0 && a[n - 1] == 0)
        n--;
    return n == 0 ? 0 : 64 * n - (size_t)__builtin_clzll(a[n - 1]);
}

INLINE uint64_t word_big_endian(uint64_t word) {
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? __builtin_bswap64(word) : word;
}

/* Reads `size` big-endian bytes, at most 8n. */
INLINE void words_from_bytes(uint64_t *r, size_t n, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < n; i++) {
        uint64_t word = 0;
        if (size >= 8) {
            size -= 8;
            memcpy(&word, bytes + size, 8);
            word = word_big_endian(word);
        } else {
            for (size_t j = 0; j < size; j++)
                word = word << 8 | bytes[j];
            size = 0;
        }
        r[i] = word;
    }
}

/* Writes the low `size` bytes of a, big-endian. */
INLINE void words_to_bytes(uint8_t *bytes, size_t size, const uint64_t *a) {
    for (; size >= 8; size -= 8) {
        uint64_t word = word_big_endian(*a++);
        memcpy(bytes + size - 8, &word, 8);
    }
    for (size_t j = 0; j < size; j++)
        bytes[size - 1 - j] = (uint8_t)(*a >> (8 * j));
}

#endif
