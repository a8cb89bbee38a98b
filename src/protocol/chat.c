#include "protocol/chat.h"

#include "base/text.h"

bool chat_check(const char *text, Error *error) {
    size_t length = strlen(text);
    if (length < 1 || length > LONGEST_CHAT)
        return FAIL(error, "chat_length|what is said must be of 1 to %d bytes", LONGEST_CHAT);
    return text_is_line(text) ||
           FAIL(error, "chat_text|what is said must be one line of UTF-8 text");
}

void chat_log_add(ChatLog *log, const ChatLine *line) {
    if (log->lines.count == CHAT_LINES_KEPT) ARRAY_REMOVE(log->lines, 0);
    ARRAY_PUSH(log->lines, *line);
    log->total++;
}
