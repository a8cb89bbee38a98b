// The title, the pause, and the screens that tell of a failure.
#include "base/text.h"
#include "game/parts.h"
#include "ui/screens/logo.h"
#include "ui/toolkit/widgets.h"

static bool next_button(Ui *ui, Rect *column, Tone tone, const char *label) {
    return ui_button(ui, rect_cut_top(column, BUTTON_HEIGHT, GAP), tone, label);
}

static void leave(Game *game, bool quitting) {
    game->quitting = quitting;
    game->errand = stage_leave;
}

void menu_title(Game *game) {
    Ui *ui = &game->ui;
    Canvas *canvas = ui->canvas;
    Rect screen = canvas->screen;
    double width = clamp(screen.width * 0.36, 300, 460);
    Rect column = {fmax(screen.width * 0.25 - width / 2, 30), screen.height / 2 - 190, width, 380};
    rect_cut_top(&column, logo_draw(canvas, game->content, column), GAP);
    text_line(canvas, rect_cut_top(&column, 26, 30),
              (TextStyle){TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE, true},
              tr(ui, "Every side is up"));
    column = rect_inset(column, (width - 280) / 2, 0);
    WorldList *list = &game->worlds;
    ui_prefer_next(ui);
    if (list->worlds.count > 0) {
        if (next_button(ui, &column, TONE_MAIN, tr(ui, "Continue"))) {
            list->chosen = 0;
            game->errand = menu_play_chosen;
        }
        if (ui->pointing && rect_contains(ui->widgets.items[0].rect, ui->x, ui->y))
            ui_tooltip(ui, list->worlds.items[0].name);
        if (next_button(ui, &column, TONE_PLAIN, tr(ui, "Worlds"))) {
            Error error;
            screen_open(game, SCREEN_WORLDS);
            if (!world_list_read(list, NULL, &error))
                screen_notify(game, N_("The worlds could not be listed"), &error);
        }
    }
    if (next_button(ui, &column, list->worlds.count > 0 ? TONE_PLAIN : TONE_MAIN,
                    tr(ui, "New world")))
        menu_begin_creating(game);
    if (next_button(ui, &column, TONE_PLAIN, tr(ui, "Settings")))
        screen_open(game, SCREEN_SETTINGS);
    if (next_button(ui, &column, TONE_PLAIN, tr(ui, "Quit"))) leave(game, true);
    screen = rect_inset(screen, 12, 6);
    text_line(canvas, rect_cut_bottom(&screen, 20, 0), STYLE(TEXT_SMALL, 0x7580a2ffU, ALIGN_LEFT),
              "Sixfold " SIXFOLD_VERSION);
}

void menu_pause(Game *game) {
    Ui *ui = &game->ui;
    Sim *sim = world_sim(game->world);
    bool survival = world_player(game->world)->mode == MODE_SURVIVAL;
    Rect page = ui_page(
        ui, 360, 280 + (survival ? 2 * ROW_HEIGHT + BUTTON_HEIGHT + 3 * GAP : BUTTON_HEIGHT + GAP),
        tr(ui, "Paused"));
    ui_prefer_next(ui);
    if (next_button(ui, &page, TONE_MAIN, tr(ui, "Resume")) || ui_backs(ui)) screen_close(game);
    if (next_button(ui, &page, TONE_PLAIN, tr(ui, "Settings"))) screen_open(game, SCREEN_SETTINGS);
    int cheats = sim->cheats;
    if (survival &&
        ui_switch(ui, rect_cut_top(&page, ROW_HEIGHT, GAP), tr(ui, "Allow cheats"), &cheats))
        sim->cheats = cheats != 0;
    int peaceful = sim->peaceful;
    if (survival &&
        ui_switch(ui, rect_cut_top(&page, ROW_HEIGHT, GAP), tr(ui, "Peaceful: no harm"), &peaceful))
        sim->peaceful = peaceful != 0;
    if (survival && next_button(ui, &page, TONE_PLAIN, tr(ui, "Return to the start")))
        screen_open(game, SCREEN_GIVE_UP);
    if (!survival && next_button(ui, &page, TONE_PLAIN, tr(ui, "Builder's tools"))) {
        screen_start(game, SCREEN_PLAY);
        screen_open(game, SCREEN_TOOLS);
    }
    if (next_button(ui, &page, TONE_PLAIN, tr(ui, "Save and leave"))) leave(game, false);
    if (next_button(ui, &page, TONE_PLAIN, tr(ui, "Save and quit"))) leave(game, true);
}

void menu_give_up(Game *game) {
    Ui *ui = &game->ui;
    Rect page = ui_page(ui, 560, 200, tr(ui, "Return to the start"));
    ui_prefer_next(ui);
    int choice =
        ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_DANGER, tr(ui, "Return to the start"));
    text_paragraph(
        ui->canvas, page, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT),
        tr(ui, "This is for when you are stranded. Your backpack stays behind, in a marked box."));
    if (choice < 0) screen_close(game);
    if (choice <= 0) return;
    world_respawn(game->world);
    screen_start(game, SCREEN_PLAY);
}

// A page that fits the notice, with `below` points of room under it, which it returns.
static Rect notice_page(Game *game, const char *heading, const char *advice, double below) {
    enum { WIDTH = 640 };
    Ui *ui = &game->ui;
    char text[4 * sizeof(Error)];
    catalogue_explain(ui->catalogue, game->notice.message, text, sizeof text);
    text_capitalise(text);
    if (advice != NULL) text_append(text, sizeof text, "\n\n%s", advice);
    double height = text_measure(ui->canvas, text, TEXT_PLAIN, WIDTH - 2 * PAGE_MARGIN).height + 1;
    height = fmin(height, LEAST_HEIGHT - 130 - below);
    Rect page = ui_page(ui, WIDTH, height + below + 100, heading);
    text_paragraph(ui->canvas, rect_cut_top(&page, height, 2 * GAP),
                   STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), text);
    return page;
}

void menu_notice(Game *game) {
    Ui *ui = &game->ui;
    Rect page = notice_page(game, tr(ui, game->notice_heading), NULL, BUTTON_HEIGHT);
    if (ui_button(ui, rect_cut_right(&page, 180, 0), TONE_MAIN, tr(ui, "OK")) || ui_backs(ui))
        screen_close(game);
}

void menu_unsaved(Game *game) {
    Ui *ui = &game->ui;
    Rect page = notice_page(
        game, tr(ui, "The world could not be saved"),
        tr(ui, "Make room and try again, or save it elsewhere. Until you leave, nothing is lost."),
        2 * BUTTON_HEIGHT + GAP);
    Rect row = rect_cut_top(&page, BUTTON_HEIGHT, GAP);
    if (ui_button(ui, rect_column(row, 0, 2, GAP), TONE_PLAIN, tr(ui, "Try again")))
        game->errand = stage_leave;
    ui_prefer_next(ui);
    if (ui_button(ui, rect_column(row, 1, 2, GAP), TONE_MAIN, tr(ui, "Save elsewhere"))) {
        char *path = stage_refuge(game);
        field_set(&game->form.path, path);
        free(path);
        screen_open(game, SCREEN_ELSEWHERE);
    }
    if (ui_button(ui, rect_column(page, 0, 2, GAP), TONE_PLAIN, tr(ui, "Back")) || ui_backs(ui))
        screen_close(game);
    if (ui_button(ui, rect_column(page, 1, 2, GAP), TONE_DANGER, tr(ui, "Lose the changes")))
        game->errand = stage_abandon;
}

void menu_elsewhere(Game *game) {
    Ui *ui = &game->ui;
    Rect page = ui_page(ui, 760, 236, tr(ui, "Save elsewhere"));
    ui_prefer_next(ui);
    bool entered = ui_field(ui, rect_cut_top(&page, ROW_HEIGHT + 2, GAP), &game->form.path, "");
    int choice = ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_MAIN, tr(ui, "Save and leave"));
    text_paragraph(
        ui->canvas, page, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
        tr(ui,
           "The whole world goes into this new file. To play it, drop the file on the window."));
    if (choice < 0) screen_close(game);
    if (choice > 0 || entered) game->errand = stage_leave_elsewhere;
}
