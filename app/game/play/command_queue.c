#include "game/play/command_queue.h"

void command_queue_free(CommandQueue *queue) {
    for (size_t i = 0; i < queue->sent.count; i++) {
        free(queue->sent.items[i].line);
        json_decref(queue->sent.items[i].reply);
    }
    ARRAY_FREE(queue->sent);
}

void command_queue_post(CommandQueue *queue, const char *line, bool typed) {
    SentLine sent = {.line = memory_copy_text(line), .typed = typed};
    sent.answered = console_post(queue->console, line, &sent.reply);
    ARRAY_PUSH(queue->sent, sent);
}

bool command_queue_take(CommandQueue *queue, SentLine *done) {
    if (queue->sent.count == 0) return false;
    *done = queue->sent.items[0];
    if (!done->answered) done->reply = console_take_reply(queue->console);
    if (!done->answered && done->reply == NULL) return false;
    ARRAY_REMOVE(queue->sent, 0);
    return true;
}
