#include "game/menus/mods_menu.h"

#include "base/text.h"
#include "script/mods.h"
#include "store/world_files.h"
#include "ui/toolkit/widgets.h"

enum { ROWS = 6, ROW = ROW_HEIGHT + 3 };

void mods_menu_open(ModsMenu *menu, const char *path) {
    names_free(&menu->installed);
    menu->path = path;
    Error error;
    json_t *needs = path != NULL ? world_files_read_mods(path, &error) : NULL;
    if ((path != NULL && needs == NULL) || !mods_installed(&menu->installed, &error)) {
        shell_notify(menu->shell, N_("The mods could not be listed"), &error);
    } else {
        shell_push_screen(menu->shell, SCREEN_MODS);
    }
    json_t *stored = json_object_get(needs, "off");
    if (path != NULL || menu->off == NULL) {
        json_decref(menu->off);
        menu->off = json_is_array(stored) ? json_incref(stored) : json_array();
    }
    json_decref(needs);
}

static void switch_mod(ModsMenu *menu, const char *name) {
    json_t *off = json_copy(menu->off);
    int index = mods_find(off, name);
    if (index >= 0) {
        json_array_remove(off, (size_t)index);
    } else {
        json_array_append_new(off, json_string(name));
    }
    Error error;
    if (menu->path != NULL && !world_files_switch_mods_off(menu->path, off, &error)) {
        shell_notify(menu->shell, N_("The world could not be saved"), &error);
        json_decref(off);
        return;
    }
    json_decref(menu->off);
    menu->off = off;
}

void mods_menu_run(ModsMenu *menu) {
    Ui *ui = &menu->shell->ui;
    int count = (int)menu->installed.count;
    Rect room = ui_page(ui, 620, 450, tr(ui, "Mods"));
    Rect rows = rect_cut_top(&room, ROWS * ROW, 4);
    int end = ui_list(ui, &rows, count, ROWS, &menu->first_row);
    for (int i = menu->first_row; i < end; i++) {
        const char *name = menu->installed.items[i];
        int on = mods_find(menu->off, name) < 0;
        if (ui_switch(ui, rect_cut_top(&rows, ROW_HEIGHT, 3), name, &on)) switch_mod(menu, name);
    }
    if (count == 0)
        text_line(ui->canvas, rows, STYLE(TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, "No mods are installed"));
    if (ui_page_buttons(ui, &room, tr(ui, "Back"), TONE_PLAIN, NULL) < 0)
        shell_pop_screen(menu->shell);
    char *folder = mods_folder(&(Error){0});
    char *text =
        text_format(tr(ui, "A mod is a folder in %s. Switching one off loses none of its blocks."),
                    folder != NULL ? folder : "?");
    text_paragraph(ui->canvas, room, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), text);
    free(text);
    free(folder);
}

void mods_menu_clear(ModsMenu *menu) {
    names_free(&menu->installed);
    json_decref(menu->off);
    menu->off = NULL;
}
