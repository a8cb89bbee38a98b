#include "game/menus/mods_menu.h"

#include "base/text.h"
#include "script/mod_install.h"
#include "script/mod_loading.h"
#include "store/world_files.h"
#include "ui/toolkit/widgets.h"

enum { ROWS = 4, ROW = ROW_HEIGHT + 3, STATE_WIDTH = 120, ADVICE_HEIGHT = 57 };

static void forget(ModsMenu *menu) {
    mods_free(&menu->installed);
    json_decref(menu->translations);
    menu->translations = NULL;
}

static bool survey(ModsMenu *menu, json_t *off) {
    forget(menu);
    Error error;
    bool ok = mods_survey(&menu->installed, off, &menu->translations, &error);
    if (!ok) shell_notify(menu->shell, N_("The mods could not be listed"), &error);
    return ok;
}

void mods_menu_open(ModsMenu *menu, const char *path) {
    menu->path = path;
    menu->first_row = menu->shown = 0;
    Error error;
    json_t *needs = path != NULL ? world_files_read_mods(path, &error) : NULL;
    json_t *stored = json_object_get(needs, "off");
    if (path != NULL || menu->off == NULL) {
        json_decref(menu->off);
        menu->off = json_is_array(stored) ? json_incref(stored) : json_array();
    }
    if (path != NULL && needs == NULL) {
        shell_notify(menu->shell, N_("The mods could not be listed"), &error);
    } else if (survey(menu, menu->off)) {
        shell_push_screen(menu->shell, SCREEN_MODS);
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
    survey(menu, off);
}

// With its version. The caller frees it.
static char *title_of(const ModsMenu *menu, const Mod *mod) {
    const ModManifest *manifest = &mod->manifest;
    Catalogue catalogue = {menu->shell->ui.catalogue.language, NULL, menu->translations};
    const char *title =
        manifest->title[0] != '\0' ? catalogue_translate(catalogue, manifest->title) : mod->entry;
    return text_format("%s%s%s", title, manifest->version[0] != '\0' ? " " : "", manifest->version);
}

static Colour colour_of(const Mod *mod) {
    return mod->off ? COLOUR_QUIET : mod->state == MOD_BROKEN ? COLOUR_ALARM : COLOUR_ACCENT;
}

// True if it was switched.
static bool run_row(ModsMenu *menu, Rect row, int index) {
    Ui *ui = &menu->shell->ui;
    const Mod *mod = menu->installed.items[index];
    Rect focus = rect_centred(ui->focus_rect, 0, 0);
    if (ui->pointing ? rect_contains(row, ui->x, ui->y) : rect_contains(row, focus.x, focus.y))
        menu->shown = index;
    const char *state = mod->state == MOD_BROKEN     ? tr(ui, "Fails to load")
                        : mod->state == MOD_LEFT_OUT ? tr(ui, "Left out")
                        : mod->warnings.count > 0    ? tr(ui, "Has warnings")
                                                     : "";
    text_line(ui->canvas, rect_cut_right(&row, STATE_WIDTH, GAP),
              STYLE(TEXT_SMALL, colour_of(mod), ALIGN_LEFT), state);
    char *title = title_of(menu, mod);
    int on = !mod->off;
    bool switched = ui_switch(ui, row, title, &on);
    free(title);
    return switched;
}

// As many of its faults as there is room for.
static void show_details(Ui *ui, Rect room, const Mod *mod) {
    canvas_box(ui->canvas, room, COLOUR_WELL);
    room = rect_inset(room, 12, 6);
    char text[ERROR_MESSAGE_SIZE] = "";
    text_append(text, sizeof text, "%s", mod->entry);
    for (size_t i = 0; i < mod->manifest.depends.count; i++) {
        if (i == 0) text_append(text, sizeof text, " · %s ", tr(ui, "Depends on:"));
        text_append(text, sizeof text, "%s%s", i > 0 ? ", " : "", mod->manifest.depends.items[i]);
    }
    text_line(ui->canvas, rect_cut_top(&room, 22, 0), STYLE(TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT),
              text);
    size_t faults = mod->state != MOD_READY;
    for (size_t i = 0; i < faults + mod->warnings.count; i++) {
        ui_explain(ui, i < faults ? &mod->fault : &mod->warnings.items[i - faults], text,
                   sizeof text);
        double height = text_measure(ui->canvas, text, TEXT_SMALL, room.width).height;
        if (i > 0 && height > room.height) break;
        text_paragraph(ui->canvas, rect_cut_top(&room, fmin(height + 1, room.height), 0),
                       STYLE(TEXT_SMALL, i < faults ? colour_of(mod) : COLOUR_ACCENT, ALIGN_LEFT),
                       text);
    }
}

static void show_advice(Ui *ui, Rect room) {
    char *folder = mods_folder(&(Error){0});
    char *text =
        text_format(tr(ui, "Drop a mod's folder or .zip on this window, or put it in %s. "
                           "Switching one off loses none of its blocks. What mods print is "
                           "in mods.log, beside that folder."),
                    folder != NULL ? folder : "?");
    text_paragraph(ui->canvas, room, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), text);
    free(text);
    free(folder);
}

void mods_menu_run(ModsMenu *menu) {
    Ui *ui = &menu->shell->ui;
    int count = (int)menu->installed.count;
    Rect room = ui_page(ui, 680, 474, tr(ui, "Mods"));
    Rect rows = rect_cut_top(&room, ROWS * ROW, 4);
    int end = ui_list(ui, &rows, count, ROWS, &menu->first_row);
    int switched = -1;
    for (int i = menu->first_row; i < end; i++) {
        if (run_row(menu, rect_cut_top(&rows, ROW_HEIGHT, 3), i)) switched = i;
    }
    if (count == 0)
        text_line(ui->canvas, rows, STYLE(TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, "No mods are installed"));
    if (ui_page_buttons(ui, &room, tr(ui, "Back"), TONE_PLAIN, NULL) < 0)
        shell_pop_screen(menu->shell);
    show_advice(ui, rect_cut_bottom(&room, ADVICE_HEIGHT, 6));
    if (menu->shown < count) show_details(ui, room, menu->installed.items[menu->shown]);
    if (switched >= 0) switch_mod(menu, menu->installed.items[switched]->entry);
}

bool mods_menu_takes(const char *path) {
    return mod_source_is_zip(path) || system_path_kind(path) == PATH_FOLDER;
}

void mods_menu_install(ModsMenu *menu, const char *path) {
    Shell *shell = menu->shell;
    Error error;
    char *entry = mod_install(path, &error);
    if (entry == NULL) {
        shell_notify(shell, N_("The mod could not be installed"), &error);
        return;
    }
    survey(menu, menu->off);
    for (size_t i = 0; i < menu->installed.count; i++) {
        const Mod *mod = menu->installed.items[i];
        if (strcmp(mod->entry, entry) != 0) continue;
        menu->first_row = menu->shown = (int)i;
        char *title = title_of(menu, mod);
        if (mod->state == MOD_READY) {
            error = notice_of("mod_installed|%s will be on when a world is next opened", title);
            shell_notify(shell, N_("The mod is installed"), &error);
            shell->ui.cue = CUE_DONE;
        } else {
            shell_notify(shell, N_("The mod is installed, but fails to load"), &mod->fault);
        }
        free(title);
    }
    free(entry);
}

void mods_menu_clear(ModsMenu *menu) {
    forget(menu);
    json_decref(menu->off);
    menu->off = NULL;
}
