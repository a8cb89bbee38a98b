// A world's backups: making one, restoring one, and repairing the world from them. Nothing here
// changes the world itself; what is restored or repaired is a new world beside it.
#include "base/text.h"
#include "game/parts.h"
#include "store/backups.h"
#include "ui/toolkit/widgets.h"

enum { ROWS = 6, ROW = ROW_HEIGHT + 3, LINE_SIZE = 512 };

void backups_page_free(BackupsPage *page) {
    names_free(&page->paths);
    ARRAY_FREE(page->facts);
}

static void list_backups(Game *game) {
    BackupsPage *page = &game->backups;
    Error error;
    backups_page_free(page);
    page->first_row = 0;
    if (!backups_list(chosen_world(game)->path, &page->paths, &error))
        screen_notify(game, N_("The backups could not be listed"), &error);
    for (size_t i = 0; i < page->paths.count; i++) {
        BackupFacts facts = {0};
        system_file_facts(page->paths.items[i], &facts.size, &facts.changed);
        ARRAY_PUSH(page->facts, facts);
    }
}

void menu_begin_backups(Game *game) {
    screen_open(game, SCREEN_BACKUPS);
    list_backups(game);
}

static void back_up(Game *game) {
    Error error;
    char *path = world_files_back_up(chosen_world(game)->path, menu_copying(game), &error);
    if (path == NULL) screen_notify(game, N_("The world could not be copied"), &error);
    if (path != NULL) game->ui.cue = CUE_DONE;
    list_backups(game);
    free(path);
}

// Named as the chosen one, with a note after it. The caller frees the path.
static char *new_world(Game *game, const char *note, char name[WORLD_NAME_LIMIT + 1],
                       Error *error) {
    char *stem = text_format("%s %s", chosen_world(game)->name, note);
    world_list_free_name(&game->worlds, stem, name);
    free(stem);
    return world_path_of(name, error);
}

static void restore(Game *game) {
    char name[WORLD_NAME_LIMIT + 1];
    Error error;
    char *path = new_world(game, tr(&game->ui, "(restored)"), name, &error);
    bool ok = path != NULL && world_files_copy(game->backups.paths.items[game->backups.chosen],
                                               path, menu_copying(game), &error);
    menu_conclude(game, ok, name, N_("The world could not be copied"), &error);
    free(path);
}

typedef struct Losses {
    int count;
    Error text;
} Losses;

static void note_loss(void *context, const char *line) {
    enum { SHOWN = 4 };
    Losses *losses = context;
    if (++losses->count <= SHOWN + 1)
        text_append(losses->text.message, sizeof losses->text.message, "%s%s",
                    losses->count > 1 ? "\n" : "", losses->count > SHOWN ? "…" : line);
}

static void repair(Game *game) {
    char name[WORLD_NAME_LIMIT + 1];
    Error error;
    Losses losses = {0};
    screen_show_progress(game, N_("Copying the world"), 0.5);
    char *path = new_world(game, tr(&game->ui, "(repaired)"), name, &error);
    bool ok = path != NULL && world_repair(chosen_world(game)->path, path, game->content,
                                           (Report){note_loss, &losses}, &error);
    menu_conclude(game, ok, name, N_("The world could not be repaired"), &error);
    if (ok && losses.count > 0) screen_notify(game, N_("The world is repaired"), &losses.text);
    free(path);
}

static void backup_row(Game *game, Rect row, size_t index) {
    Ui *ui = &game->ui;
    const char *path = game->backups.paths.items[index];
    BackupFacts facts = game->backups.facts.items[index];
    char line[LINE_SIZE];
    text_of_time(line, sizeof line, facts.changed, false);
    text_append(line, sizeof line, " · ");
    text_append(line, sizeof line, tr(ui, "%.1f MB"), fmax((double)facts.size / 1e6, 0.1));
    if (backup_is_automatic(path)) text_append(line, sizeof line, " · %s", tr(ui, "automatic"));
    if (ui_button(ui, rect_cut_right(&row, 170, 4), TONE_PLAIN, tr(ui, "Restore"))) {
        game->backups.chosen = index;
        game->errand = restore;
    }
    ui_row(ui, row, false, "");
    text_line(ui->canvas, rect_inset(row, 12, 0), STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), line);
}

void menu_backups(Game *game) {
    Ui *ui = &game->ui;
    BackupsPage *page = &game->backups;
    int count = (int)page->paths.count;
    Rect room = ui_page(ui, 680, 440, tr(ui, "Backups"));
    Rect rows = rect_cut_top(&room, ROWS * ROW, 4);
    int end = ui_list(ui, &rows, count, ROWS, &page->first_row);
    for (int i = page->first_row; i < end; i++)
        backup_row(game, rect_cut_top(&rows, ROW_HEIGHT, 3), (size_t)i);
    if (count == 0)
        text_line(ui->canvas, rows, STYLE(TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, "There are no backups yet"));
    Rect buttons = rect_cut_bottom(&room, BUTTON_HEIGHT, GAP);
    if (ui_button(ui, rect_column(buttons, 0, 3, GAP), TONE_PLAIN, tr(ui, "Back")) || ui_backs(ui))
        screen_close(game);
    if (ui_button(ui, rect_column(buttons, 1, 3, GAP), TONE_PLAIN, tr(ui, "Repair")))
        game->errand = repair;
    ui_prefer_next(ui);
    if (ui_button(ui, rect_column(buttons, 2, 3, GAP), TONE_MAIN, tr(ui, "Back up now")))
        game->errand = back_up;
    text_paragraph(
        ui->canvas, room, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
        tr(ui, "Restoring or repairing makes a new world, and leaves this one as it is."));
}
