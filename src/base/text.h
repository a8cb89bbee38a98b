// Reading numbers and names from text, the same in every locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Each reads all of `text`. `what` names the value in the message.
bool text_to_int(const char *text, const char *what, int low, int high, int *value, Error *error);
bool text_to_double(const char *text, const char *what, double *value, Error *error);

// Finds `text` among `count` names, in any letter case; the message lists them.
bool text_to_choice(const char *text, const char *what, const char *const *names, int count,
                    int *choice, Error *error);

// Equality that ignores the case of ASCII letters.
bool text_same(const char *a, const char *b);

bool text_ends_with(const char *text, const char *ending);

// Appends to the string in `buffer`, cutting what does not fit.
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

// A new string, released with free().
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);

#define TEXT_BAD_CHARACTER 0xfffdU

// Decodes one UTF-8 character and steps over it; a bad byte gives TEXT_BAD_CHARACTER.
uint32_t text_next_character(const char **text);

// Writes a character as UTF-8, with no zero after it, and returns its length.
size_t text_put_character(char bytes[4], uint32_t character);

// The first letter, if it is in ASCII.
void text_capitalise(char *text);

// Takes the spaces off both ends.
void text_trim(char *text);

// Whether `part` is somewhere in `text`, ignoring the case of Latin and Cyrillic letters.
bool text_mentions(const char *text, const char *part);

typedef enum TextEncoding { TEXT_UTF8, TEXT_UTF16_LITTLE, TEXT_UTF16_BIG } TextEncoding;

// Told from a text's first two bytes.
TextEncoding text_encoding(const uint8_t *bytes, size_t size);

uint32_t text_utf16_unit(const uint8_t bytes[2], TextEncoding encoding);

// As text_put_character, for a unit of UTF-16 and the one before it. The first of a pair and a byte
// order mark give nothing.
size_t text_put_utf16(char bytes[4], uint32_t last, uint32_t unit);

// The text of a file, in UTF-8 with or without a byte order mark or in UTF-16, as plain UTF-8.
// NULL if it holds a zero character. The caller frees it.
char *text_decode(const void *bytes, size_t size);

// Replaces each byte that is not part of valid UTF-8 with '?'. True if there was none.
bool text_mend_utf8(char *text);

// Seconds since 1970 as local time: "2030-01-31 23:59", or for a file's name "2030-01-31_23.59.00".
void text_of_time(char *text, size_t size, int64_t seconds, bool for_file);
