// What mods have put on one player's screen. It lasts until that player leaves.
#pragma once

#include "protocol/display.h"

struct World;

// Called once for each form, when it is over. `answer` is NULL if it was taken away unanswered.
typedef struct FormHandler {
    void (*finish)(const struct FormHandler *handler, struct World *world, Player *player,
                   const Form *form, const FormAnswer *answer);
    void *context;
    int number;
} FormHandler;

// All zero is nothing.
typedef struct PlayerScreen {
    Form *form; // or NULL
    FormHandler handler;
    uint32_t form_revision; // counts the forms that have come and gone

    Display display;
    struct {
        uint64_t key;
        int64_t until; // the tick at which it goes
    } lines[MOST_SCREEN_LINES];
    unsigned display_revision;
} PlayerScreen;

// Sets the line that has a key, or with NULL takes it away. False if there is no room for another.
bool screen_set_line(PlayerScreen *screen, uint64_t key, const char *text, int64_t until);

// Sets the prop that has an id, or with NULL takes it away. False if there is no room for another.
bool screen_set_prop(PlayerScreen *screen, uint32_t id, const Prop *prop);

void screen_expire_lines(PlayerScreen *screen, int64_t tick);
