#include "game/menus/failure_menus.h"

#include "base/text.h"
#include "ui/toolkit/widgets.h"

// A page that fits the notice, with `below` points of room under it, which it returns.
static Rect notice_page(Shell *shell, const char *heading, const char *advice, double below) {
    enum { WIDTH = 640 };
    Ui *ui = &shell->ui;
    char text[4 * ERROR_MESSAGE_SIZE];
    ui_explain(ui, &shell->notice, text, sizeof text);
    text_capitalise(text);
    if (advice != NULL) text_append(text, sizeof text, "\n\n%s", advice);
    double height = text_measure(ui->canvas, text, TEXT_PLAIN, WIDTH - 2 * PAGE_MARGIN).height + 1;
    height = fmin(height, LEAST_HEIGHT - 130 - below);
    Rect page = ui_page(ui, WIDTH, height + below + 100, heading);
    text_paragraph(ui->canvas, rect_cut_top(&page, height, 2 * GAP),
                   STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), text);
    return page;
}

void notice_menu_run(Shell *shell) {
    Ui *ui = &shell->ui;
    Rect page = notice_page(shell, tr(ui, shell->notice_heading), NULL, BUTTON_HEIGHT);
    if (ui_button(ui, rect_cut_right(&page, 180, 0), TONE_MAIN, tr(ui, "OK")) || ui_backs(ui))
        shell_pop_screen(shell);
}

static void abandon(void *active) { active_world_abandon(active); }

static void save_elsewhere(void *context) {
    UnsavedMenu *menu = context;
    TextField typed = field_trimmed(&menu->path);
    active_world_leave_saving_as(menu->active, typed.text);
}

void unsaved_menu_run(UnsavedMenu *menu) {
    Ui *ui = &menu->shell->ui;
    Rect page = notice_page(
        menu->shell, tr(ui, "The world could not be saved"),
        tr(ui, "Make room and try again, or save it elsewhere. Until you leave, nothing is lost."),
        2 * BUTTON_HEIGHT + GAP);
    Rect row = rect_cut_top(&page, BUTTON_HEIGHT, GAP);
    if (ui_button(ui, rect_column(row, 0, 2, GAP), TONE_PLAIN, tr(ui, "Try again")))
        active_world_leave_soon(menu->active, menu->active->quitting);
    ui_prefer_next(ui);
    if (ui_button(ui, rect_column(row, 1, 2, GAP), TONE_MAIN, tr(ui, "Save elsewhere"))) {
        char *path = active_world_fallback_path(menu->active);
        field_set(&menu->path, path);
        free(path);
        shell_push_screen(menu->shell, SCREEN_ELSEWHERE);
    }
    if (ui_button(ui, rect_column(page, 0, 2, GAP), TONE_PLAIN, tr(ui, "Back")) || ui_backs(ui))
        shell_pop_screen(menu->shell);
    if (ui_button(ui, rect_column(page, 1, 2, GAP), TONE_DANGER, tr(ui, "Lose the changes")))
        shell_defer(menu->shell, abandon, menu->active);
}

void unsaved_menu_run_elsewhere(UnsavedMenu *menu) {
    Ui *ui = &menu->shell->ui;
    Rect page = ui_page(ui, 760, 236, tr(ui, "Save elsewhere"));
    ui_prefer_next(ui);
    bool entered = ui_field(ui, rect_cut_top(&page, ROW_HEIGHT + 2, GAP), &menu->path, "");
    int choice = ui_page_buttons(ui, &page, tr(ui, "Back"), TONE_MAIN, tr(ui, "Save and leave"));
    text_paragraph(
        ui->canvas, page, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
        tr(ui,
           "The whole world goes into this new file. To play it, drop the file on the window."));
    if (choice < 0) shell_pop_screen(menu->shell);
    if (choice > 0 || entered) shell_defer(menu->shell, save_elsewhere, menu);
}
