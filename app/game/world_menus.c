// The list of worlds, and what can be done to one of them.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "game/parts.h"
#include "ui/hud/icons.h"
#include "ui/toolkit/widgets.h"

enum { ROWS = 4, ROW = 84, LINE_SIZE = 512 };

void menu_play_chosen(Game *game) {
    char *path = memory_copy_text(game->worlds.worlds.items[game->worlds.chosen].path);
    stage_open(game, path);
    free(path);
}

static void draw_picture(Game *game, size_t index, Rect rect) {
    Canvas *canvas = game->ui.canvas;
    if (world_list_draw_picture(&game->worlds, index, canvas, rect)) return;
    canvas_fill(canvas, rect, COLOUR_WELL);
    Error missing;
    const Block *block = content_find_block(
        game->content, world_list_at(&game->worlds, index)->readable ? "grass" : "stone", &missing);
    if (block != NULL)
        icon_draw(canvas, game->world, rect_centred(rect, rect.height * 0.6, rect.height * 0.6),
                  block_plain_state(block));
}

static void describe_kind(const Ui *ui, const ListedWorld *world, char line[LINE_SIZE]) {
    const WorldRecipe *recipe = &world->summary.recipe;
    if (!world->readable) {
        catalogue_explain(ui->catalogue, world->fault.message, line, LINE_SIZE);
        return;
    }
    snprintf(line, LINE_SIZE, "%s · %s",
             tr(ui, MODE_TITLES[world->summary.survival ? MODE_SURVIVAL : MODE_CREATIVE]),
             tr(ui, KIND_TITLES[recipe->kind]));
    if (recipe->kind != WORLD_FLAT) text_append(line, LINE_SIZE, " · %d", recipe->size);
}

static void describe_age(const Ui *ui, const ListedWorld *world, char line[LINE_SIZE]) {
    text_of_time(line, LINE_SIZE, world->changed, false);
    text_append(line, LINE_SIZE, " · ");
    int minutes = (int)(world->summary.tick / TICKS_PER_SECOND / 60 % INT32_MAX);
    if (world->readable) {
        text_append(line, LINE_SIZE, tr(ui, "%d:%02d played"), minutes / 60, minutes % 60);
        text_append(line, LINE_SIZE, " · ");
    }
    text_append(line, LINE_SIZE, tr(ui, "%.1f MB"), fmax((double)world->size / 1e6, 0.1));
}

static void draw_facts(Ui *ui, const ListedWorld *world, Rect *room) {
    char line[LINE_SIZE];
    describe_kind(ui, world, line);
    text_line(ui->canvas, rect_cut_top(room, 20, 0),
              STYLE(TEXT_SMALL, world->readable ? COLOUR_QUIET : COLOUR_ALARM, ALIGN_LEFT), line);
    describe_age(ui, world, line);
    text_line(ui->canvas, rect_cut_top(room, 20, 0), STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
              line);
}

static void world_row(Game *game, Rect row, size_t index) {
    Ui *ui = &game->ui;
    WorldList *list = &game->worlds;
    const ListedWorld *world = world_list_at(list, index);
    Rect more = rect_cut_right(&row, 96, 6);
    if (index == list->chosen) ui_prefer_next(ui);
    Interaction touch = ui_interact(ui, row, world->name);
    ui_row(ui, row, touch.lit, "");
    row = rect_grow(row, -4);
    draw_picture(game, index, rect_cut_left(&row, 128, 12));
    rect_cut_top(&row, 2, 0);
    text_line(ui->canvas, rect_cut_top(&row, 26, 0), STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_LEFT),
              world->name);
    draw_facts(ui, world, &row);
    bool opens =
        ui_button(ui, rect_centred(more, more.width, ROW_HEIGHT), TONE_PLAIN, tr(ui, "More"));
    if (opens || touch.activated) list->chosen = index;
    if (opens) screen_open(game, SCREEN_WORLD);
    if (touch.activated) {
        ui->cue = CUE_CLICK;
        game->errand = menu_play_chosen;
    }
}

void menu_worlds(Game *game) {
    Ui *ui = &game->ui;
    WorldList *list = &game->worlds;
    int count = (int)list->worlds.count;
    Rect page = ui_page(ui, 700, ROWS * ROW + 130, tr(ui, "Worlds"));
    Rect rows = rect_cut_top(&page, ROWS * ROW, 0);
    int end = ui_list(ui, &rows, count, ROWS, &list->first_row);
    for (int i = list->first_row; i < end; i++)
        world_row(game, rect_cut_top(&rows, ROW - 4, 4), (size_t)i);
    if (count == 0)
        text_line(ui->canvas, rows, STYLE(TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, "There are no worlds yet"));
    int choice = ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_MAIN, tr(ui, "New world"));
    if (choice < 0) screen_close(game);
    if (choice > 0) menu_begin_creating(game);
}

void menu_conclude(Game *game, bool ok, const char *name, const char *heading, Error *error) {
    if (!ok) {
        screen_notify(game, heading, error);
        return;
    }
    screen_start(game, SCREEN_TITLE);
    screen_open(game, SCREEN_WORLDS);
    game->ui.cue = CUE_DONE;
    if (!world_list_read(&game->worlds, name, error))
        screen_notify(game, N_("The worlds could not be listed"), error);
}

static bool show_copying(void *game, double share) {
    screen_show_progress(game, N_("Copying the world"), share);
    return true;
}

Progress menu_copying(Game *game) { return (Progress){.go_on = show_copying, .context = game}; }

static void duplicate(Game *game) {
    const ListedWorld *world = chosen_world(game);
    char name[WORLD_NAME_LIMIT + 1];
    world_list_free_name(&game->worlds, world->name, name);
    Error error;
    char *path = world_path_of(name, &error);
    bool ok = path != NULL && world_files_copy(world->path, path, menu_copying(game), &error);
    menu_conclude(game, ok, name, N_("The world could not be copied"), &error);
    free(path);
}

static void rename_world(Game *game) {
    const ListedWorld *world = chosen_world(game);
    TextField typed = field_trimmed(&game->form.name);
    const char *name = typed.text;
    Error error;
    char *path = world_path_of(name, &error);
    bool ok = path != NULL &&
              (strcmp(path, world->path) == 0 || world_files_rename(world->path, path, &error));
    menu_conclude(game, ok, name, N_("The world could not be renamed"), &error);
    free(path);
}

static void delete_world(Game *game) {
    Error error;
    menu_conclude(game, world_files_delete(chosen_world(game)->path, &error), NULL,
                  N_("The world could not be deleted"), &error);
}

void menu_world(Game *game) {
    Ui *ui = &game->ui;
    const ListedWorld *world = chosen_world(game);
    Rect page = ui_page(ui, 640, 426, world->name);
    Rect left = rect_cut_left(&page, THUMBNAIL_WIDTH, 2 * GAP);
    Rect strip = {left.x, page.y, rect_right(page) - left.x, page.height};
    draw_picture(game, game->worlds.chosen, rect_cut_top(&left, THUMBNAIL_HEIGHT, GAP));
    draw_facts(ui, world, &left);
    char seed[LINE_SIZE];
    snprintf(seed, sizeof seed, "%s: %s", tr(ui, "Seed"), world->summary.recipe.seed);
    if (world->readable)
        text_line(ui->canvas, rect_cut_top(&left, 20, 0),
                  STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), seed);
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_PLAIN, tr(ui, "Rename"))) {
        game->form.name.limit = WORLD_NAME_LIMIT;
        field_set(&game->form.name, world->name);
        game->form.name.selected = true;
        screen_open(game, SCREEN_RENAME);
    }
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_PLAIN, tr(ui, "Duplicate")))
        game->errand = duplicate;
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_PLAIN, tr(ui, "Mods")))
        menu_begin_mods(game, world->path);
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_PLAIN, tr(ui, "Backups")))
        menu_begin_backups(game);
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_DANGER, tr(ui, "Delete")))
        screen_open(game, SCREEN_DELETE);
    int choice = ui_page_buttons(ui, &strip, tr(ui, "Back"), TONE_MAIN, tr(ui, "Play"));
    if (choice < 0) screen_close(game);
    if (choice > 0) game->errand = menu_play_chosen;
}

void menu_rename(Game *game) {
    Ui *ui = &game->ui;
    Rect page = ui_page(ui, 560, 204, tr(ui, "Rename"));
    bool entered = false;
    ui_prefer_next(ui);
    bool good = menu_name_row(game, &page, chosen_world(game)->name, &entered);
    int choice = ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_MAIN, tr(ui, "Rename"));
    if (choice < 0) screen_close(game);
    if (choice <= 0 && !entered) return;
    ui->cue = good ? CUE_CLICK : CUE_REFUSE;
    if (good) game->errand = rename_world;
}

void menu_delete(Game *game) {
    Ui *ui = &game->ui;
    Rect page = ui_page(ui, 600, 264, tr(ui, "Delete this world?"));
    Rect row = rect_cut_top(&page, 72, GAP);
    draw_picture(game, game->worlds.chosen, rect_cut_left(&row, 128, 12));
    text_line(ui->canvas, rect_cut_top(&row, 28, 0), STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_LEFT),
              chosen_world(game)->name);
    draw_facts(ui, chosen_world(game), &row);
    text_line(ui->canvas, rect_cut_top(&page, 36, 0), STYLE(TEXT_PLAIN, COLOUR_ALARM, ALIGN_LEFT),
              tr(ui, "It and its backups will be gone for good."));
    ui_prefer_next(ui);
    int choice = ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_DANGER, tr(ui, "Delete"));
    if (choice < 0) screen_close(game);
    if (choice > 0) game->errand = delete_world;
}
