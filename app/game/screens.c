// Which screen is up, and what all of them have in common.
#include "base/system.h"
#include "game/parts.h"
#include "ui/toolkit/screen_keyboard.h"
#include "ui/toolkit/widgets.h"

// Seconds: between two pictures of progress, and for the title's planet to appear.
#define PROGRESS_PERIOD 0.1
#define UNVEILING 1.5

static void spell(Game *game) {
    ui_keyboard(&game->ui);
    if (game->ui.spelling == NULL) screen_close(game);
}

static const struct {
    void (*run)(Game *game);
    bool dims, has_legend;
} SCREENS[SCREEN_COUNT] = {
    [SCREEN_PLAY] = {play_draw, false, false},
    [SCREEN_BACKPACK] = {play_backpack, true, false},
    [SCREEN_CONTAINER] = {play_container, true, false},
    [SCREEN_GIVE_UP] = {menu_give_up, true, true},
    [SCREEN_MODS] = {menu_mods, true, true},
    [SCREEN_TOOLS] = {menu_tools, false, true},
    [SCREEN_MODELS] = {menu_models, false, true},
    [SCREEN_MAP] = {play_map, true, true},
    [SCREEN_CONSOLE] = {play_console, false, false},
    [SCREEN_PAUSE] = {menu_pause, true, true},
    [SCREEN_UNSAVED] = {menu_unsaved, true, true},
    [SCREEN_ELSEWHERE] = {menu_elsewhere, true, true},
    [SCREEN_BACKUPS] = {menu_backups, true, true},
    [SCREEN_TITLE] = {menu_title, false, false},
    [SCREEN_WORLDS] = {menu_worlds, true, true},
    [SCREEN_CREATE] = {menu_create, true, true},
    [SCREEN_WORLD] = {menu_world, true, true},
    [SCREEN_RENAME] = {menu_rename, true, true},
    [SCREEN_DELETE] = {menu_delete, true, true},
    [SCREEN_SETTINGS] = {menu_settings, false, true},
    [SCREEN_BINDING] = {menu_binding, true, false},
    [SCREEN_KEYBOARD] = {spell, true, true},
    [SCREEN_NOTICE] = {menu_notice, true, true},
};

static void turn(Game *game) {
    game->screens.turned = game->stale = true;
    game->visit.controls = (Controls){.jumped_at = -1};
}

void screen_start(Game *game, Screen screen) {
    game->screens.depth = 0;
    screen_open(game, screen);
}

void screen_open(Game *game, Screen screen) {
    Screens *screens = &game->screens;
    if (screens->depth > 0 && !screens->turned)
        screens->stack[screens->depth - 1].focus = game->ui.focus;
    screens->depth = min_int(screens->depth + 1, MOST_SCREENS);
    screens->stack[screens->depth - 1].screen = screen;
    screens->stack[screens->depth - 1].focus = NO_WIDGET;
    turn(game);
}

void screen_close(Game *game) {
    game->screens.depth = max_int(game->screens.depth - 1, 1);
    turn(game);
}

void screen_notify(Game *game, const char *heading, const Error *error) {
    game->notice_heading = heading;
    game->notice = *error;
    game->ui.cue = CUE_REFUSE;
    if (game_screen(game) != SCREEN_NOTICE) screen_open(game, SCREEN_NOTICE);
}

void screen_begin_canvas(Game *game) {
    int width = 0;
    int height = 0;
    window_size(game->window, &width, &height);
    canvas_begin(game->ui.canvas, width, height, game->settings.values[SETTING_SCALE] / 100.0);
}

static void draw_pad_legend(Game *game) {
    Ui *ui = &game->ui;
    Screen screen = game_screen(game);
    Rect room = ui->canvas->screen;
    const char *pairs[] = {"A", tr(ui, "Choose"), "B", tr(ui, "Back"), "LB RB", tr(ui, "Tabs"),
                           "X", tr(ui, "Erase"),  NULL};
    if (screen != SCREEN_KEYBOARD) pairs[screen == SCREEN_SETTINGS ? 6 : 4] = NULL;
    ui_legend(ui, rect_cut_bottom(&room, 26, 0), pairs);
}

void screen_pass(Game *game, const Input *input) {
    Ui *ui = &game->ui;
    Screen screen = game_screen(game);
    if (game->screens.turned) {
        TextField *spelling = ui->spelling;
        ui_reset(ui);
        ui->focus = game->screens.stack[game->screens.depth - 1].focus;
        if (screen == SCREEN_KEYBOARD) ui->spelling = spelling;
        game->screens.turned = false;
    }
    if (screen == SCREEN_KEYBOARD && ui->spelling == NULL) {
        screen_close(game);
        return;
    }
    screen_begin_canvas(game);
    ui_begin(ui, input);
    // The title's planet comes out of the dark as its detail is built.
    if (!game->visit.open && game->turned_for < UNVEILING)
        canvas_fill(ui->canvas, ui->canvas->screen,
                    colour_faded(0x020308ffU, fmin(1.5 * (1 - game->turned_for / UNVEILING), 1)));
    if (SCREENS[screen].dims) canvas_fill(ui->canvas, ui->canvas->screen, 0x06081270U);
    SCREENS[screen].run(game);
    if (SCREENS[screen].has_legend && ui->device == DEVICE_GAMEPAD) draw_pad_legend(game);
    ui_end(ui);
    if (ui->spelling != NULL && screen != SCREEN_KEYBOARD) screen_open(game, SCREEN_KEYBOARD);
}

void screen_show_progress(Game *game, const char *label, double share) {
    if (system_seconds() - game->progress_at < PROGRESS_PERIOD) return;
    Ui *ui = &game->ui;
    screen_begin_canvas(game);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    canvas_fill(ui->canvas, ui->canvas->screen, 0x080b18ffU);
    Rect page = ui_page(ui, 480, 108, NULL);
    text_line(ui->canvas, rect_cut_top(&page, 36, GAP),
              STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_CENTRE), tr(ui, label));
    ui_progress(ui, rect_cut_top(&page, 16, 0), share);
    canvas_end(ui->canvas);
    window_present(game->window);
    game->progress_at = system_seconds();
}
