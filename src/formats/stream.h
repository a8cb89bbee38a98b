// Unpacks gzip or zlib data as it is read, so that what it unpacks to is never held in memory.
// After the first fault every read gives zeros, and the reader asks for the cause when it suits.
#pragma once

#define ZLIB_CONST
#include <zlib.h>

#include "base/progress.h"
#include "formats/source.h"

typedef struct Stream {
    const uint8_t *at, *end; // unpacked, and not yet read
    size_t unpacked;         // bytes up to `end`
    bool ended, failed;
    Error fault;
    z_stream zlib;
    Cursor packed; // not yet given to zlib
    Progress progress;
    uint8_t input[SOURCE_WINDOW], buffer[1 << 15];
} Stream;

// Starts `offset` bytes into the unpacked data. Its progress is its way through the file, and
// being cancelled is a fault.
Stream *stream_open(Cursor packed, size_t offset, Progress progress);
// Closing is false, with the cause, if there has been a fault.
bool stream_close(Stream *stream, Error *error);

// Records a fault, unless there is one already.
void stream_fail(Stream *stream, const char *format, ...) PRINTF_LIKE(2, 3);

// Unpacks more, once all is read. It is a fault if there is no more.
bool stream_refill(Stream *stream);

static inline uint8_t stream_byte(Stream *stream) {
    return stream->at != stream->end || stream_refill(stream) ? *stream->at++ : 0;
}

static inline size_t stream_offset(const Stream *stream) {
    return stream->unpacked - (size_t)(stream->end - stream->at);
}

// An unsigned big-endian number of 1 to 4 bytes.
uint32_t stream_big(Stream *stream, int size);

void stream_skip(Stream *stream, uint64_t size);

// Skips to the end, where the checksum is tested.
void stream_drain(Stream *stream);
