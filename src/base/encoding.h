// From the bytes of a text file, which is in UTF-8 or UTF-16, to UTF-8.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// iconv's name for it, from a file's first two bytes.
const char *encoding_of(const char *bytes, size_t size);

// Converts the whole characters among `*size` bytes into `text`, which has room for twice as many,
// and leaves in `*size` how many are left over. `*length` bytes are written, with no zero after
// them. False if it stopped at broken UTF-16. UTF-8 is passed on as it is.
bool encoding_convert(const char *encoding, const char *bytes, size_t *size, char *text,
                      size_t *length);

// A whole file, without its byte order mark. NULL if it is not text. The caller frees it.
char *encoding_read(const char *bytes, size_t size);
