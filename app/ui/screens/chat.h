// What players say: its last lines over the world, and the screen on which one is typed. What
// others write is only ever drawn as text, beside a name that it cannot change.
#pragma once

#include "client/client.h"
#include "ui/toolkit/text_field.h"

enum { CHAT_SHOWN = 6 };

// All zero at the start of play.
typedef struct ChatBox {
    TextField line;
    int scrolled;               // lines, back from the latest
    uint64_t total;             // of lines, when it last looked
    double came_at[CHAT_SHOWN]; // of the last few, by their number
} ChatBox;

// Once a frame. True if somebody has said something new.
bool chat_follow(ChatBox *chat, const Client *client);

// The recent lines, up from `bottom`.
void chat_draw_recent(const ChatBox *chat, Ui *ui, const Client *client, double bottom);

// True when Enter is pressed on `line`.
bool chat_screen(ChatBox *chat, Ui *ui, const Client *client, double bottom);
