#include "platform/lines.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"

#define PATIENCE 0.1

bool lines_open(Lines *lines, const char *path, Error *error) {
    *lines = (Lines){0};
    return system_stream_open(&lines->stream, path, error);
}

void lines_close(Lines *lines) { system_stream_close(lines->stream); }

// A part of a character stays at the front.
static LineStatus refill(Lines *lines, Error *error) {
    lines->filled -= lines->taken;
    memmove(lines->buffer, lines->buffer + lines->taken, lines->filled);
    lines->taken = 0;
    size_t count = sizeof lines->buffer - lines->filled;
    if (!system_stream_read(lines->stream, PATIENCE, lines->buffer + lines->filled, &count,
                            &lines->ended, error)) {
        error_prefix(error, "cannot read the script");
        return LINE_FAILED;
    }
    lines->filled += count;
    return count > 0 || lines->ended ? LINE_READY : LINE_LATER;
}

static LineStatus give_line(Lines *lines, const char **line) {
    lines->line[lines->length] = '\0';
    lines->length = 0;
    lines->number++;
    // Scripts that were joined together have a mark at each joint.
    *line = lines->line + (strncmp(lines->line, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
    return LINE_READY;
}

static void append(Lines *lines, const char *bytes, size_t count) {
    for (size_t i = 0; i < count && lines->length < sizeof lines->line - 1; i++)
        lines->line[lines->length++] = bytes[i];
}

// A byte, or two of UTF-16. False until they are there.
static bool next_unit(Lines *lines, uint32_t *unit) {
    const uint8_t *at = lines->buffer + lines->taken;
    size_t left = lines->filled - lines->taken;
    if (!lines->knows_encoding && left < 2 && !lines->ended) return false;
    if (!lines->knows_encoding) lines->encoding = text_encoding(at, left);
    lines->knows_encoding = true;
    size_t width = lines->encoding == TEXT_UTF8 ? 1 : 2;
    if (left < width) return false;
    *unit = width == 1 ? at[0] : text_utf16_unit(at, lines->encoding);
    lines->taken += width;
    return true;
}

LineStatus lines_next(Lines *lines, const char **line, Error *error) {
    for (;;) {
        for (uint32_t unit = 0; next_unit(lines, &unit);) {
            uint32_t last = lines->last_unit;
            lines->last_unit = unit;
            if (unit == 0) {
                error_set(error, "cannot read the script: line %d is not text", lines->number + 1);
                return LINE_FAILED;
            }
            if (unit == '\n' && last == '\r') continue;
            if (unit == '\n' || unit == '\r') return give_line(lines, line);
            char bytes[4] = {(char)unit};
            append(lines, bytes,
                   lines->encoding == TEXT_UTF8 ? 1 : text_put_utf16(bytes, last, unit));
        }
        if (lines->ended) return lines->length > 0 ? give_line(lines, line) : LINE_END;
        LineStatus status = refill(lines, error);
        if (status != LINE_READY) return status;
    }
}
