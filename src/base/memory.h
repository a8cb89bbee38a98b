// Allocation and growable arrays. A job whose size input controls asks base/headroom.h first, so
// running out of memory is not handled here: it stops the program, and the last save stands.
#pragma once

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// All of these are released with free().
void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_aligned(size_t size, size_t alignment) __attribute__((returns_nonnull)); // zeroed
void *memory_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *memory, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

#define NEW(Type) ((Type *)memory_zeroed(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_zeroed(count, sizeof(Type)))

// A growable array; all zero is the empty one. The macros evaluate `array` more than once.
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count, capacity;                                                                    \
    }

void *array_grow(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

// Makes room for `extra` more items.
#define ARRAY_RESERVE(array, extra)                                                                \
    ((array).items == NULL || (array).count + (extra) > (array).capacity                           \
         ? (void)((array).items = array_grow((array).items, &(array).capacity,                     \
                                             (array).count + (extra), sizeof *(array).items))      \
         : (void)0)

#define ARRAY_PUSH(array, ...)                                                                     \
    (ARRAY_RESERVE(array, 1), (array).items[(array).count] = (__VA_ARGS__), (void)(array).count++)

// These two keep the order of the other items.
#define ARRAY_INSERT(array, at, ...)                                                               \
    (ARRAY_RESERVE(array, 1),                                                                      \
     memmove((array).items + (at) + 1, (array).items + (at),                                       \
             ((array).count++ - (at)) * sizeof *(array).items),                                    \
     (void)((array).items[at] = (__VA_ARGS__)))

#define ARRAY_REMOVE(array, at)                                                                    \
    ((void)memmove((array).items + (at), (array).items + (at) + 1,                                 \
                   (--(array).count - (at)) * sizeof *(array).items))

#define ARRAY_APPEND(array, other)                                                                 \
    ((other).count > 0 ? (ARRAY_RESERVE(array, (other).count),                                     \
                          memcpy((array).items + (array).count, (other).items,                     \
                                 (other).count * sizeof *(other).items),                           \
                          (void)((array).count += (other).count))                                  \
                       : (void)0)

#define ARRAY_SORT(array, compare)                                                                 \
    ((array).count > 1 ? qsort((array).items, (array).count, sizeof *(array).items, compare)       \
                       : (void)0)

#define ARRAY_FREE(array)                                                                          \
    (free((array).items), (array).items = NULL, (void)((array).count = (array).capacity = 0))
