#include "game/menus/worlds_menu.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "game/menus/world_forms.h"
#include "ui/hud/icons.h"
#include "ui/toolkit/widgets.h"

enum { ROWS = 4, ROW = 84, LINE_SIZE = 512 };

static void play_chosen(void *context) {
    WorldsMenu *menu = context;
    char *path = memory_copy_text(menu->list->worlds.items[menu->list->chosen].path);
    active_world_open(menu->active, path);
    free(path);
}

void worlds_menu_play_chosen(WorldsMenu *menu) { shell_defer(menu->shell, play_chosen, menu); }

static void draw_picture(WorldsMenu *menu, size_t index, Rect rect) {
    Canvas *canvas = menu->shell->ui.canvas;
    if (world_list_draw_picture(menu->list, index, canvas, rect)) return;
    canvas_fill(canvas, rect, COLOUR_WELL);
    Error missing;
    const Block *block = content_find_block(
        menu->active->options.content,
        world_list_at(menu->list, index)->readable ? "grass" : "stone", &missing);
    if (block != NULL)
        icon_draw(canvas, menu->active->client,
                  rect_centred(rect, rect.height * 0.6, rect.height * 0.6),
                  block_plain_state(block));
}

static void describe_kind(const Ui *ui, const ListedWorld *world, char line[LINE_SIZE]) {
    const WorldRecipe *recipe = &world->summary.recipe;
    if (!world->readable) {
        ui_explain(ui, &world->fault, line, LINE_SIZE);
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

static void world_row(WorldsMenu *menu, Rect row, size_t index) {
    Ui *ui = &menu->shell->ui;
    WorldList *list = menu->list;
    const ListedWorld *world = world_list_at(list, index);
    Rect more = rect_cut_right(&row, 96, 6);
    if (index == list->chosen) ui_prefer_next(ui);
    Interaction use = ui_interact(ui, row, world->name);
    ui_row(ui, row, use.lit, "");
    row = rect_grow(row, -4);
    draw_picture(menu, index, rect_cut_left(&row, 128, 12));
    rect_cut_top(&row, 2, 0);
    text_line(ui->canvas, rect_cut_top(&row, 26, 0), STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_LEFT),
              world->name);
    draw_facts(ui, world, &row);
    bool opens =
        ui_button(ui, rect_centred(more, more.width, ROW_HEIGHT), TONE_PLAIN, tr(ui, "More"));
    if (opens || use.activated) list->chosen = index;
    if (opens) shell_push_screen(menu->shell, SCREEN_WORLD);
    if (use.activated) {
        ui->cue = CUE_CLICK;
        worlds_menu_play_chosen(menu);
    }
}

void worlds_menu_run_list(WorldsMenu *menu) {
    Ui *ui = &menu->shell->ui;
    WorldList *list = menu->list;
    int count = (int)list->worlds.count;
    Rect page = ui_page(ui, 700, ROWS * ROW + 130, tr(ui, "Worlds"));
    Rect rows = rect_cut_top(&page, ROWS * ROW, 0);
    int end = ui_list(ui, &rows, count, ROWS, &list->first_row);
    for (int i = list->first_row; i < end; i++)
        world_row(menu, rect_cut_top(&rows, ROW - 4, 4), (size_t)i);
    if (count == 0)
        text_line(ui->canvas, rows, STYLE(TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, "There are no worlds yet"));
    int choice = ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_MAIN, tr(ui, "New world"));
    if (choice < 0) shell_pop_screen(menu->shell);
    if (choice > 0) create_menu_open(menu->create);
}

static void duplicate(void *context) {
    WorldsMenu *menu = context;
    const ListedWorld *world = world_list_chosen(menu->list);
    char name[WORLD_NAME_LIMIT + 1];
    world_list_free_name(menu->list, world->name, name);
    Error error;
    char *path = world_path_of(name, &error);
    bool ok =
        path != NULL && world_files_copy(world->path, path, copying_progress(menu->shell), &error);
    return_to_list(menu->shell, menu->list, ok, name, N_("The world could not be copied"), &error);
    free(path);
}

static void rename_world(void *context) {
    WorldsMenu *menu = context;
    const ListedWorld *world = world_list_chosen(menu->list);
    TextField typed = field_trimmed(&menu->new_name);
    const char *name = typed.text;
    Error error;
    char *path = world_path_of(name, &error);
    bool ok = path != NULL &&
              (strcmp(path, world->path) == 0 || world_files_rename(world->path, path, &error));
    return_to_list(menu->shell, menu->list, ok, name, N_("The world could not be renamed"), &error);
    free(path);
}

static void delete_world(void *context) {
    WorldsMenu *menu = context;
    Error error;
    return_to_list(menu->shell, menu->list,
                   world_files_delete(world_list_chosen(menu->list)->path, &error), NULL,
                   N_("The world could not be deleted"), &error);
}

void worlds_menu_run_world(WorldsMenu *menu) {
    Ui *ui = &menu->shell->ui;
    const ListedWorld *world = world_list_chosen(menu->list);
    Rect page = ui_page(ui, 640, 426, world->name);
    Rect left = rect_cut_left(&page, THUMBNAIL_WIDTH, 2 * GAP);
    Rect strip = {left.x, page.y, rect_right(page) - left.x, page.height};
    draw_picture(menu, menu->list->chosen, rect_cut_top(&left, THUMBNAIL_HEIGHT, GAP));
    draw_facts(ui, world, &left);
    char seed[LINE_SIZE];
    snprintf(seed, sizeof seed, "%s: %s", tr(ui, "Seed"), world->summary.recipe.seed);
    if (world->readable)
        text_line(ui->canvas, rect_cut_top(&left, 20, 0),
                  STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), seed);
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_PLAIN, tr(ui, "Rename"))) {
        menu->new_name.limit = WORLD_NAME_LIMIT;
        field_set(&menu->new_name, world->name);
        menu->new_name.selected = true;
        shell_push_screen(menu->shell, SCREEN_RENAME);
    }
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_PLAIN, tr(ui, "Duplicate")))
        shell_defer(menu->shell, duplicate, menu);
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_PLAIN, tr(ui, "Mods")))
        mods_menu_open(menu->mods, world->path);
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_PLAIN, tr(ui, "Backups")))
        backups_menu_open(menu->backups, menu->active->options.content);
    if (ui_button(ui, rect_cut_top(&page, BUTTON_HEIGHT, GAP), TONE_DANGER, tr(ui, "Delete")))
        shell_push_screen(menu->shell, SCREEN_DELETE);
    int choice = ui_page_buttons(ui, &strip, tr(ui, "Back"), TONE_MAIN, tr(ui, "Play"));
    if (choice < 0) shell_pop_screen(menu->shell);
    if (choice > 0) worlds_menu_play_chosen(menu);
}

void worlds_menu_run_rename(WorldsMenu *menu) {
    Ui *ui = &menu->shell->ui;
    Rect page = ui_page(ui, 560, 204, tr(ui, "Rename"));
    bool entered = false;
    ui_prefer_next(ui);
    bool good = form_world_name(ui, &page, menu->list, &menu->new_name,
                                world_list_chosen(menu->list)->name, &entered);
    int choice = ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_MAIN, tr(ui, "Rename"));
    if (choice < 0) shell_pop_screen(menu->shell);
    if (choice <= 0 && !entered) return;
    ui->cue = good ? CUE_CLICK : CUE_REFUSE;
    if (good) shell_defer(menu->shell, rename_world, menu);
}

void worlds_menu_run_delete(WorldsMenu *menu) {
    Ui *ui = &menu->shell->ui;
    Rect page = ui_page(ui, 600, 264, tr(ui, "Delete this world?"));
    Rect row = rect_cut_top(&page, 72, GAP);
    draw_picture(menu, menu->list->chosen, rect_cut_left(&row, 128, 12));
    text_line(ui->canvas, rect_cut_top(&row, 28, 0), STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_LEFT),
              world_list_chosen(menu->list)->name);
    draw_facts(ui, world_list_chosen(menu->list), &row);
    text_line(ui->canvas, rect_cut_top(&page, 36, 0), STYLE(TEXT_PLAIN, COLOUR_ALARM, ALIGN_LEFT),
              tr(ui, "It and its backups will be gone for good."));
    ui_prefer_next(ui);
    int choice = ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_DANGER, tr(ui, "Delete"));
    if (choice < 0) shell_pop_screen(menu->shell);
    if (choice > 0) shell_defer(menu->shell, delete_world, menu);
}
