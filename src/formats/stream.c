#include "formats/stream.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "formats/model.h"

enum { GZIP_OR_ZLIB = MAX_WBITS + 32, GZIP_FIRST_BYTE = 0x1f };

Stream *stream_open(Cursor packed, size_t offset, Progress progress) {
    Stream *stream = NEW(Stream);
    stream->at = stream->end = stream->buffer;
    stream->packed = packed;
    stream->progress = progress;
    if (inflateInit2(&stream->zlib, GZIP_OR_ZLIB) != Z_OK)
        stream_fail(stream, "no_zlib|cannot start zlib");
    stream_skip(stream, offset);
    return stream;
}

bool stream_close(Stream *stream, Error *error) {
    bool ok = !stream->failed || FAIL_WITH(error, &stream->fault);
    inflateEnd(&stream->zlib);
    free(stream);
    return ok;
}

void stream_fail(Stream *stream, const char *format, ...) {
    if (stream->failed) return;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&stream->fault, format, arguments);
    va_end(arguments);
    stream->failed = true;
    stream->at = stream->end;
}

static void refuse_size(Stream *stream) {
    stream_fail(stream, "unpacks_too_large|it unpacks to more than the limit of %d MiB",
                MODEL_MAX_UNPACKED >> 20);
}

static void feed(Stream *stream) {
    if (stream->zlib.avail_in > 0) return;
    const uint8_t *bytes = NULL;
    stream->zlib.avail_in = (uInt)cursor_take_some(&stream->packed, &bytes);
    stream->zlib.next_in = memcpy(stream->input, bytes, stream->zlib.avail_in);
}

static void unpack(Stream *stream) {
    z_stream *zlib = &stream->zlib;
    feed(stream);
    zlib->next_out = stream->buffer;
    zlib->avail_out = sizeof stream->buffer;
    int result = inflate(zlib, Z_NO_FLUSH);
    stream->at = stream->buffer;
    stream->end = zlib->next_out;
    stream->unpacked += sizeof stream->buffer - zlib->avail_out;
    if (result == Z_STREAM_END) {
        // A gzip file may be several, end to end.
        feed(stream);
        stream->ended =
            zlib->avail_in == 0 || *zlib->next_in != GZIP_FIRST_BYTE || inflateReset(zlib) != Z_OK;
    } else if (result == Z_BUF_ERROR) {
        stream_fail(stream, "cut_short|it is cut short");
    } else if (result != Z_OK) {
        stream_fail(stream, "bad_packing|it is damaged: its packed data is wrong (%s)",
                    zlib->msg != NULL ? zlib->msg : "zlib gives no cause");
    }
    if (stream->unpacked > MODEL_MAX_UNPACKED) refuse_size(stream);
    double share = (double)stream->packed.at / (double)(stream->packed.at + stream->packed.left);
    if (!progress_report(stream->progress, share, &(Error){0}))
        stream_fail(stream, "cancelled|it was cancelled");
}

bool stream_refill(Stream *stream) {
    while (stream->at == stream->end && !stream->failed && !stream->ended) unpack(stream);
    if (stream->at == stream->end) stream_fail(stream, "cut_short|it is cut short");
    return !stream->failed;
}

uint32_t stream_big(Stream *stream, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++) value = value << 8 | stream_byte(stream);
    return value;
}

void stream_skip(Stream *stream, uint64_t size) {
    if (stream_offset(stream) + size > MODEL_MAX_UNPACKED) refuse_size(stream);
    while (size > 0 && stream_refill(stream)) {
        size_t ready = (size_t)(stream->end - stream->at);
        size_t step = size < ready ? (size_t)size : ready;
        stream->at += step;
        size -= step;
    }
}

void stream_drain(Stream *stream) {
    while (!stream->failed && !stream->ended) unpack(stream);
}
