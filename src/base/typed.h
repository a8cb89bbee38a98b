// Text as people type or paste it: web pages, word processors and input methods put their own
// spaces, dashes and quotation marks where ASCII was meant.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Stands for a character that shows as nothing, such as a zero-width space or a byte order mark.
#define TYPED_NOTHING 0xfeffU

// The ASCII for any space, dash or full-width form, or TYPED_NOTHING, or else the character itself.
uint32_t typed_meaning(uint32_t character);

// Replaces each character with its meaning, which is never longer.
void typed_simplify(char *text);

// Steps over spaces, and what shows as nothing.
const char *typed_skip_spaces(const char *text);

// The length of the first `length` bytes without those at their end.
size_t typed_trimmed_length(const char *text, size_t length);

typedef struct Quotation {
    const char *inside; // NULL if the text does not open with a quotation mark
    size_t length;
    const char *after; // NULL if it is not closed
    bool single;       // and so perhaps only an apostrophe
} Quotation;

// It runs from the start of `text` to the first mark of the same kind that ends a word.
Quotation typed_quotation(const char *text);
