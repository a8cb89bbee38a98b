#include "platform/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/system.h"

enum { PATIENCE_MS = 100 };

bool lines_open(Lines *lines, const char *path, Error *error) {
    *lines = (Lines){.descriptor = STDIN_FILENO};
    if (path == NULL) return true;
    if (system_path_kind(path) == PATH_FOLDER)
        return FAIL(error, "cannot read %s: it is a folder", path);
    lines->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return lines->descriptor >= 0 || FAIL(error, "cannot read %s: %s", path, strerror(errno));
}

void lines_close(Lines *lines) {
    if (lines->descriptor > STDIN_FILENO) close(lines->descriptor);
}

static LineStatus refill(Lines *lines, Error *error) {
    struct pollfd wanted = {.fd = lines->descriptor, .events = POLLIN};
    if (poll(&wanted, 1, PATIENCE_MS) <= 0) return LINE_LATER;
    ssize_t count = read(lines->descriptor, lines->buffer, sizeof lines->buffer);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return LINE_LATER;
    if (count < 0 || memchr(lines->buffer, '\0', (size_t)count) != NULL) {
        error_set(error, "cannot read the script: %s",
                  count < 0 ? strerror(errno) : "it is not UTF-8 text (is it UTF-16?)");
        return LINE_FAILED;
    }
    lines->taken = 0;
    lines->filled = (size_t)count;
    lines->ended = count == 0;
    return LINE_READY;
}

static LineStatus give_line(Lines *lines, const char **line) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    lines->line[lines->length] = '\0';
    lines->length = 0;
    *line = lines->line +
            (lines->number++ == 0 && strncmp(lines->line, byte_order_mark, 3) == 0 ? 3 : 0);
    return LINE_READY;
}

LineStatus lines_next(Lines *lines, const char **line, Error *error) {
    while (!lines->ended) {
        while (lines->taken < lines->filled) {
            char letter = lines->buffer[lines->taken++];
            if (letter == '\n') return give_line(lines, line);
            if (lines->length < sizeof lines->line - 1) lines->line[lines->length++] = letter;
        }
        LineStatus status = refill(lines, error);
        if (status != LINE_READY) return status;
    }
    return lines->length > 0 ? give_line(lines, line) : LINE_END;
}
