#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void *checked(void *memory) {
    if (memory == NULL) {
        fputs("sixfold: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size) {
    return checked(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *memory, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) return checked(NULL);
    return checked(realloc(memory, bytes > 0 ? bytes : 1));
}

void *memory_copy(const void *memory, size_t size) {
    void *copy = memory_resize(NULL, size, 1);
    if (size > 0) memcpy(copy, memory, size);
    return copy;
}

char *memory_copy_text(const char *text) { return memory_copy(text, strlen(text) + 1); }

void *array_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, size);
}

void *memory_aligned(size_t size, size_t alignment) {
    return memset(checked(aligned_alloc(alignment, size)), 0, size);
}
