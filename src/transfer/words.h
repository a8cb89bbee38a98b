// The numbers and texts of which manifests and tables are made. A number is four bytes, the lowest
// first, and a text is its length and its bytes. Private to this module.
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "transfer/blob.h"

typedef ARRAY(uint8_t) WordWriter;

void words_write_bytes(WordWriter *writer, const void *bytes, size_t size);
void words_write_number(WordWriter *writer, size_t number);
void words_write_text(WordWriter *writer, const char *text);

// Each read takes from the front of `rest`, and fails if that is too short.
bool words_read_bytes(Blob *rest, void *bytes, size_t size, Error *error);

// `what` names the value in the message.
bool words_read_number(Blob *rest, const char *what, size_t least, size_t most, size_t *number,
                       Error *error);

// Valid UTF-8 that fits in `size` bytes with the zero after it.
bool words_read_text(Blob *rest, const char *what, char *text, size_t size, Error *error);

// Fails if anything is left.
bool words_read_end(const Blob *rest, Error *error);
