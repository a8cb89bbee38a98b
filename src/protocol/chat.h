// What players have said.
#pragma once

#include "sim/player/player.h"

// The first is in bytes.
enum { LONGEST_CHAT = 512, CHAT_LINES_KEPT = 200 };

// The text is valid UTF-8 on one line, but may hold any other character.
typedef struct ChatLine {
    char from[PLAYER_NAME_SIZE];
    char text[LONGEST_CHAT + 1];
} ChatLine;

// All zero is empty.
typedef struct ChatLog {
    ARRAY(ChatLine) lines; // the latest, the oldest of them first
    uint64_t total;        // of all that were ever added
} ChatLog;

bool chat_check(const char *text, Error *error);

void chat_log_add(ChatLog *log, const ChatLine *line);
