#include "parsing/lines.h"

#include <string.h>

#include "base/encoding.h"

bool lines_open(Lines *lines, const char *path, Error *error) {
    *lines = (Lines){.patience = 0.1};
    return system_stream_open(&lines->stream, path, error);
}

void lines_close(Lines *lines) { system_stream_close(lines->stream); }

static LineStatus refill(Lines *lines, Error *error) {
    size_t count = sizeof lines->bytes - lines->held;
    if (!system_stream_read(lines->stream, lines->patience, lines->bytes + lines->held, &count,
                            &lines->ended, error)) {
        error_prefix(error, "cannot_read_script|cannot read the script");
        return LINE_FAILED;
    }
    size_t size = lines->held += count;
    if (lines->encoding == NULL && (size >= 2 || lines->ended))
        lines->encoding = encoding_of(lines->bytes, size);
    if (lines->encoding != NULL) {
        lines->taken = 0;
        lines->broken = !encoding_convert(lines->encoding, lines->bytes, &lines->held, lines->text,
                                          &lines->filled);
        memmove(lines->bytes, lines->bytes + size - lines->held, lines->held);
    }
    return count > 0 || lines->ended ? LINE_READY : LINE_LATER;
}

static LineStatus give_line(Lines *lines, const char **line) {
    lines->line[lines->length] = '\0';
    lines->length = 0;
    lines->number++;
    *line = lines->line;
    return LINE_READY;
}

LineStatus lines_next(Lines *lines, const char **line, Error *error) {
    for (;;) {
        while (lines->taken < lines->filled && lines->text[lines->taken] != '\0') {
            char byte = lines->text[lines->taken++];
            bool ends_pair = byte == '\n' && lines->after_return;
            lines->after_return = byte == '\r';
            if (ends_pair) continue;
            if (byte == '\n' || byte == '\r') return give_line(lines, line);
            if (lines->length < sizeof lines->line - 1) lines->line[lines->length++] = byte;
        }
        if (lines->taken < lines->filled || lines->broken) {
            error_set(error, "script_not_text|cannot read the script: line %d is not text",
                      lines->number + 1);
            return LINE_FAILED;
        }
        if (lines->ended) return lines->length > 0 ? give_line(lines, line) : LINE_END;
        LineStatus status = refill(lines, error);
        if (status != LINE_READY) return status;
    }
}
