// UTF-8 strings: comparing, building, cutting and mending them, the same in every locale.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

// Equality that ignores letter case.
bool text_same(const char *a, const char *b);

bool text_ends_with(const char *text, const char *ending);

// Appends to the string in `buffer`, cutting what does not fit.
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

// A new string, released with free().
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);
char *text_format_list(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

#define TEXT_BAD_CHARACTER 0xfffdU

// Decodes one UTF-8 character and steps over it; a bad byte gives TEXT_BAD_CHARACTER.
uint32_t text_next_character(const char **text);

// Where the character that ends at the offset `at` begins; 0 at the start.
size_t text_character_before(const char *text, size_t at);

// The length of the whole characters in the first `limit` bytes.
size_t text_fitting_length(const char *text, size_t limit);

// Writes a character as UTF-8, with no zero after it, and returns its length.
size_t text_put_character(char bytes[4], uint32_t character);

// The first letter.
void text_capitalise(char *text);

// Takes ASCII spaces and tabs off both ends.
void text_trim(char *text);

// Whether `part` is somewhere in `text`, ignoring letter case and accents.
bool text_mentions(const char *text, const char *part);

// Whether it is valid UTF-8, with no line break.
bool text_is_line(const char *text);

// Replaces each byte that is not part of valid UTF-8 with '?'. True if there was none.
bool text_mend_utf8(char *text);

// Seconds since 1970 as local time: "2030-01-31 23:59", or for a file's name "2030-01-31_23.59.00".
void text_of_time(char *text, size_t size, int64_t seconds, bool for_file);
