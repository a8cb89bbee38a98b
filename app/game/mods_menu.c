// Switching the installed mods on and off, for a world or for one that is about to be made.
#include "base/text.h"
#include "game/parts.h"
#include "ui/toolkit/widgets.h"

enum { ROWS = 6, ROW = ROW_HEIGHT + 3 };

void menu_begin_mods(Game *game, const char *path) {
    ModsPage *page = &game->mods;
    names_free(&page->installed);
    page->path = path;
    Error error;
    json_t *needs = path != NULL ? world_files_read_mods(path, &error) : NULL;
    if ((path != NULL && needs == NULL) || !mods_installed(&page->installed, &error)) {
        screen_notify(game, N_("The mods could not be listed"), &error);
    } else {
        screen_open(game, SCREEN_MODS);
    }
    json_t *stored = json_object_get(needs, "off");
    if (path != NULL || page->off == NULL) {
        json_decref(page->off);
        page->off = json_is_array(stored) ? json_incref(stored) : json_array();
    }
    json_decref(needs);
}

static void switch_mod(Game *game, const char *name) {
    ModsPage *page = &game->mods;
    json_t *off = json_copy(page->off);
    int index = mods_find(off, name);
    if (index >= 0) {
        json_array_remove(off, (size_t)index);
    } else {
        json_array_append_new(off, json_string(name));
    }
    Error error;
    if (page->path != NULL && !world_files_switch_mods_off(page->path, off, &error)) {
        screen_notify(game, N_("The world could not be saved"), &error);
        json_decref(off);
        return;
    }
    json_decref(page->off);
    page->off = off;
}

void menu_mods(Game *game) {
    Ui *ui = &game->ui;
    ModsPage *page = &game->mods;
    int count = (int)page->installed.count;
    Rect room = ui_page(ui, 620, 450, tr(ui, "Mods"));
    Rect rows = rect_cut_top(&room, ROWS * ROW, 4);
    int end = ui_list(ui, &rows, count, ROWS, &page->first_row);
    for (int i = page->first_row; i < end; i++) {
        const char *name = page->installed.items[i];
        int on = mods_find(page->off, name) < 0;
        if (ui_switch(ui, rect_cut_top(&rows, ROW_HEIGHT, 3), name, &on)) switch_mod(game, name);
    }
    if (count == 0)
        text_line(ui->canvas, rows, STYLE(TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, "No mods are installed"));
    if (ui_page_buttons(ui, &room, tr(ui, "Back"), TONE_PLAIN, NULL) < 0) screen_close(game);
    char *folder = mods_folder(&(Error){0});
    char *text =
        text_format(tr(ui, "A mod is a folder in %s. Switching one off loses none of its blocks."),
                    folder != NULL ? folder : "?");
    text_paragraph(ui->canvas, room, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), text);
    free(text);
    free(folder);
}
