#include "game/shell/shell.h"

#include "base/system.h"
#include "base/text.h"
#include "ui/toolkit/widgets.h"

// Seconds between two pictures of progress.
#define PROGRESS_PERIOD 0.1

bool shell_open(Shell *shell, Error *error) {
    if (!window_has_display())
        return FAIL(error, "no_display|there is no display to open a window on");
    const int *values = shell->settings.values;
    shell->window = window_open("Sixfold", values[SETTING_WIDTH], values[SETTING_HEIGHT], error);
    if (shell->window != NULL) shell->ui.canvas = canvas_create(error);
    if (shell->ui.canvas == NULL) return false;
    shell->devices = devices_open();
    // What is clicked and typed before the first picture counts too.
    shell_begin_canvas(shell);
    shell->audio = audio_open();
    return true;
}

void shell_close(Shell *shell) {
    if (shell->audio != NULL) audio_close(shell->audio);
    ui_free(&shell->ui);
    canvas_destroy(shell->ui.canvas);
    devices_close(shell->devices);
    window_close(shell->window);
}

void shell_run_deferred(Shell *shell) {
    Deferred deferred = shell->deferred;
    shell->deferred = (Deferred){0};
    if (deferred.run != NULL) deferred.run(deferred.context);
}

static void turn(Shell *shell) {
    shell->screens.turned = shell->stale = true;
    shell->interruptions++;
}

bool shell_has_screen(const Shell *shell, Screen screen) {
    for (int i = 0; i < shell->screens.depth; i++) {
        if (shell->screens.stack[i].screen == screen) return true;
    }
    return false;
}

void shell_reset_screens(Shell *shell, Screen screen) {
    shell->screens.depth = 0;
    shell_push_screen(shell, screen);
}

void shell_push_screen(Shell *shell, Screen screen) {
    ScreenStack *screens = &shell->screens;
    if (screens->depth > 0 && !screens->turned)
        screens->stack[screens->depth - 1].focus = shell->ui.focus;
    screens->depth = min_int(screens->depth + 1, MOST_SCREENS);
    screens->stack[screens->depth - 1].screen = screen;
    screens->stack[screens->depth - 1].focus = NO_WIDGET;
    turn(shell);
}

void shell_pop_screen(Shell *shell) {
    shell->screens.depth = max_int(shell->screens.depth - 1, 1);
    turn(shell);
}

void shell_notify(Shell *shell, const char *heading, const Error *error) {
    shell->notice_heading = heading;
    shell->notice = *error;
    shell->ui.cue = CUE_REFUSE;
    if (shell_screen(shell) != SCREEN_NOTICE) shell_push_screen(shell, SCREEN_NOTICE);
}

void shell_begin_canvas(Shell *shell) {
    int width = 0;
    int height = 0;
    window_size(shell->window, &width, &height);
    canvas_begin(shell->ui.canvas, width, height, shell->settings.values[SETTING_SCALE] / 100.0);
}

void shell_show_progress(Shell *shell, const char *label, double share) {
    if (system_seconds() - shell->progress_at < PROGRESS_PERIOD) return;
    Ui *ui = &shell->ui;
    shell_begin_canvas(shell);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    canvas_fill(ui->canvas, ui->canvas->screen, 0x080b18ffU);
    Rect page = ui_page(ui, 480, 108, NULL);
    text_line(ui->canvas, rect_cut_top(&page, 36, GAP),
              STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_CENTRE), tr(ui, label));
    ui_progress(ui, rect_cut_top(&page, 16, 0), share);
    canvas_end(ui->canvas);
    window_present(shell->window);
    shell->progress_at = system_seconds();
}

void shell_refuse(Shell *shell, const Error *error) {
    char text[ERROR_MESSAGE_SIZE];
    ui_explain(&shell->ui, error, text, sizeof text);
    text_capitalise(text);
    toast_show(&shell->toast, 6, "%s", text);
    shell->ui.cue = CUE_REFUSE;
}
