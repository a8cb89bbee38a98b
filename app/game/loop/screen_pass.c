#include "game/loop/screen_pass.h"

#include "game/play/play_screens.h"
#include "ui/toolkit/widgets.h"

// Seconds for the title's planet to appear.
#define FADE_IN 1.5

static const struct {
    bool dims, has_legend;
} SCREENS[SCREEN_COUNT] = {
    [SCREEN_PLAY] = {false, false},     [SCREEN_BACKPACK] = {true, false},
    [SCREEN_CONTAINER] = {true, false}, [SCREEN_GIVE_UP] = {true, true},
    [SCREEN_MODS] = {true, true},       [SCREEN_TOOLS] = {false, true},
    [SCREEN_MODELS] = {false, true},    [SCREEN_MAP] = {true, true},
    [SCREEN_CONSOLE] = {false, false},  [SCREEN_PAUSE] = {true, true},
    [SCREEN_UNSAVED] = {true, true},    [SCREEN_ELSEWHERE] = {true, true},
    [SCREEN_BACKUPS] = {true, true},    [SCREEN_TITLE] = {false, false},
    [SCREEN_WORLDS] = {true, true},     [SCREEN_CREATE] = {true, true},
    [SCREEN_WORLD] = {true, true},      [SCREEN_RENAME] = {true, true},
    [SCREEN_DELETE] = {true, true},     [SCREEN_SETTINGS] = {false, true},
    [SCREEN_BINDING] = {true, false},   [SCREEN_KEYBOARD] = {true, true},
    [SCREEN_NOTICE] = {true, true},     [SCREEN_CHAT] = {false, false},
    [SCREEN_PLAYERS] = {true, true},    [SCREEN_FORM] = {true, true},
    [SCREEN_DEATH] = {false, true},     [SCREEN_INVITE] = {true, true},
    [SCREEN_PROFILE] = {true, true},    [SCREEN_SERVERS] = {true, true},
    [SCREEN_JOINING] = {true, true},    [SCREEN_PASSWORD] = {true, true},
    [SCREEN_NEW_KEY] = {true, true},
};

static void draw_pad_legend(Shell *shell) {
    Ui *ui = &shell->ui;
    Screen screen = shell_screen(shell);
    Rect room = ui->canvas->screen;
    const char *pairs[] = {"A", tr(ui, "Choose"), "B", tr(ui, "Back"), "LB RB", tr(ui, "Tabs"),
                           "X", tr(ui, "Erase"),  NULL};
    if (screen != SCREEN_KEYBOARD)
        pairs[screen == SCREEN_SETTINGS || screen == SCREEN_MAP ? 6 : 4] = NULL;
    ui_legend(ui, rect_cut_bottom(&room, 26, 0), pairs);
}

void screen_pass(ActiveWorld *active, Menus *menus, const Input *input) {
    Shell *shell = active->shell;
    Ui *ui = &shell->ui;
    Screen screen = shell_screen(shell);
    if (shell->screens.turned) {
        TextField *spelling = ui->spelling;
        ui_reset(ui);
        ui->focus = shell->screens.stack[shell->screens.depth - 1].focus;
        if (screen == SCREEN_KEYBOARD) ui->spelling = spelling;
        shell->screens.turned = false;
    }
    if (screen == SCREEN_KEYBOARD && ui->spelling == NULL) {
        shell_pop_screen(shell);
        return;
    }
    shell_begin_canvas(shell);
    ui_begin(ui, input);
    // The title's planet comes out of the dark as its detail is built.
    if (active->play == NULL && active->turned_for < FADE_IN)
        canvas_fill(ui->canvas, ui->canvas->screen,
                    colour_faded(0x020308ffU, fmin(1.5 * (1 - active->turned_for / FADE_IN), 1)));
    if (SCREENS[screen].dims) canvas_fill(ui->canvas, ui->canvas->screen, 0x06081270U);
    if (shell_is_playing(shell)) {
        play_run_screen(active->play, screen);
    } else {
        menus_run_screen(menus, screen);
    }
    if (SCREENS[screen].has_legend && ui->device == DEVICE_GAMEPAD) draw_pad_legend(shell);
    ui_end(ui);
    if (ui->spelling != NULL && screen != SCREEN_KEYBOARD)
        shell_push_screen(shell, SCREEN_KEYBOARD);
}
