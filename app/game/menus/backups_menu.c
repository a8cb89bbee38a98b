#include "game/menus/backups_menu.h"

#include "base/text.h"
#include "game/menus/world_forms.h"
#include "storage/storage.h"
#include "store/backups.h"
#include "ui/toolkit/widgets.h"

enum { ROWS = 6, ROW = ROW_HEIGHT + 3, LINE_SIZE = 512 };

void backups_menu_clear(BackupsMenu *menu) {
    names_free(&menu->paths);
    ARRAY_FREE(menu->facts);
}

static void list_backups(BackupsMenu *menu) {
    Error error;
    backups_menu_clear(menu);
    menu->first_row = 0;
    if (!backups_list(world_list_chosen(menu->list)->path, &menu->paths, &error))
        shell_notify(menu->shell, N_("The backups could not be listed"), &error);
    for (size_t i = 0; i < menu->paths.count; i++) {
        BackupFacts facts = {0};
        system_file_facts(menu->paths.items[i], &facts.size, &facts.changed);
        ARRAY_PUSH(menu->facts, facts);
    }
}

void backups_menu_open(BackupsMenu *menu, const Content *content) {
    menu->content = content;
    shell_push_screen(menu->shell, SCREEN_BACKUPS);
    list_backups(menu);
}

static void back_up(void *context) {
    BackupsMenu *menu = context;
    Error error;
    char *path = world_files_back_up(world_list_chosen(menu->list)->path,
                                     copying_progress(menu->shell), &error);
    if (path == NULL) shell_notify(menu->shell, N_("The world could not be copied"), &error);
    if (path != NULL) menu->shell->ui.cue = CUE_DONE;
    list_backups(menu);
    free(path);
}

// Named as the chosen one, with a note after it. The caller frees the path.
static char *new_world(BackupsMenu *menu, const char *note, char name[WORLD_NAME_LIMIT + 1],
                       Error *error) {
    char *stem = text_format("%s %s", world_list_chosen(menu->list)->name, note);
    world_list_free_name(menu->list, stem, name);
    free(stem);
    return world_path_of(name, error);
}

static void restore(void *context) {
    BackupsMenu *menu = context;
    char name[WORLD_NAME_LIMIT + 1];
    Error error;
    char *path = new_world(menu, tr(&menu->shell->ui, "(restored)"), name, &error);
    bool ok = path != NULL && world_files_copy(menu->paths.items[menu->chosen], path,
                                               copying_progress(menu->shell), &error);
    return_to_list(menu->shell, menu->list, ok, name, N_("The world could not be copied"), &error);
    free(path);
}

typedef struct Losses {
    int count;
    Error text;
} Losses;

static void note_loss(void *context, const Notice *line) {
    enum { SHOWN = 4 };
    Losses *losses = context;
    if (++losses->count > SHOWN + 1) return;
    if (losses->count > 1) error_append(&losses->text, "\n");
    if (losses->count > SHOWN) {
        error_append(&losses->text, "…");
    } else {
        error_join(&losses->text, line);
    }
}

static void repair(void *context) {
    BackupsMenu *menu = context;
    char name[WORLD_NAME_LIMIT + 1];
    Error error;
    Losses losses = {0};
    shell_show_progress(menu->shell, N_("Copying the world"), 0.5);
    char *path = new_world(menu, tr(&menu->shell->ui, "(repaired)"), name, &error);
    bool ok = path != NULL && storage_repair(world_list_chosen(menu->list)->path, path,
                                             menu->content, (Report){note_loss, &losses}, &error);
    return_to_list(menu->shell, menu->list, ok, name, N_("The world could not be repaired"),
                   &error);
    if (ok && losses.count > 0)
        shell_notify(menu->shell, N_("The world is repaired"), &losses.text);
    free(path);
}

static void backup_row(BackupsMenu *menu, Rect row, size_t index) {
    Ui *ui = &menu->shell->ui;
    const char *path = menu->paths.items[index];
    BackupFacts facts = menu->facts.items[index];
    char line[LINE_SIZE];
    text_of_time(line, sizeof line, facts.changed, false);
    text_append(line, sizeof line, " · ");
    text_append(line, sizeof line, tr(ui, "%.1f MB"), fmax((double)facts.size / 1e6, 0.1));
    if (backup_is_automatic(path)) text_append(line, sizeof line, " · %s", tr(ui, "automatic"));
    if (ui_button(ui, rect_cut_right(&row, 170, 4), TONE_PLAIN, tr(ui, "Restore"))) {
        menu->chosen = index;
        shell_defer(menu->shell, restore, menu);
    }
    ui_row(ui, row, false, "");
    text_line(ui->canvas, rect_inset(row, 12, 0), STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), line);
}

void backups_menu_run(BackupsMenu *menu) {
    Ui *ui = &menu->shell->ui;
    int count = (int)menu->paths.count;
    Rect room = ui_page(ui, 680, 440, tr(ui, "Backups"));
    Rect rows = rect_cut_top(&room, ROWS * ROW, 4);
    int end = ui_list(ui, &rows, count, ROWS, &menu->first_row);
    for (int i = menu->first_row; i < end; i++)
        backup_row(menu, rect_cut_top(&rows, ROW_HEIGHT, 3), (size_t)i);
    if (count == 0)
        text_line(ui->canvas, rows, STYLE(TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, "There are no backups yet"));
    Rect buttons = rect_cut_bottom(&room, BUTTON_HEIGHT, GAP);
    if (ui_button(ui, rect_column(buttons, 0, 3, GAP), TONE_PLAIN, tr(ui, "Back")) || ui_backs(ui))
        shell_pop_screen(menu->shell);
    if (ui_button(ui, rect_column(buttons, 1, 3, GAP), TONE_PLAIN, tr(ui, "Repair")))
        shell_defer(menu->shell, repair, menu);
    ui_prefer_next(ui);
    if (ui_button(ui, rect_column(buttons, 2, 3, GAP), TONE_MAIN, tr(ui, "Back up now")))
        shell_defer(menu->shell, back_up, menu);
    text_paragraph(
        ui->canvas, room, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
        tr(ui, "Restoring or repairing makes a new world, and leaves this one as it is."));
}
