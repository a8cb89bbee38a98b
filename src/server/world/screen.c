#include "server/world/screen.h"

#include <stdio.h>

static void remove_line(PlayerScreen *screen, int index) {
    Display *display = &screen->display;
    size_t later = (size_t)(--display->line_count - index);
    memmove(display->lines + index, display->lines + index + 1, later * sizeof *display->lines);
    memmove(screen->lines + index, screen->lines + index + 1, later * sizeof *screen->lines);
    screen->display_revision++;
}

bool screen_set_line(PlayerScreen *screen, uint64_t key, const char *text, int64_t until) {
    Display *display = &screen->display;
    int index = 0;
    while (index < display->line_count && screen->lines[index].key != key) index++;
    if (text == NULL) {
        if (index < display->line_count) remove_line(screen, index);
        return true;
    }
    if (index == MOST_SCREEN_LINES) return false;
    screen->display_revision +=
        index == display->line_count || strcmp(display->lines[index], text) != 0;
    display->line_count = max_int(display->line_count, index + 1);
    snprintf(display->lines[index], FORM_TEXT_SIZE, "%s", text);
    screen->lines[index].key = key;
    screen->lines[index].until = until;
    return true;
}

bool screen_set_prop(PlayerScreen *screen, uint32_t id, const Prop *prop) {
    Display *display = &screen->display;
    int index = 0;
    while (index < display->prop_count && display->props[index].id != id) index++;
    if (index == (prop != NULL ? MOST_PROPS : display->prop_count)) return prop == NULL;
    if (prop != NULL) display->prop_count = max_int(display->prop_count, index + 1);
    display->props[index] = prop != NULL ? *prop : display->props[--display->prop_count];
    screen->display_revision++;
    return true;
}

void screen_expire_lines(PlayerScreen *screen, int64_t tick) {
    for (int i = screen->display.line_count; i-- > 0;) {
        if (screen->lines[i].until <= tick) remove_line(screen, i);
    }
}
