#include "game/menus/bindings_menu.h"

#include <stdio.h>

#include "ui/toolkit/widgets.h"

enum { ROWS = 7, ROW = 37, KEY_WIDTH = 176 };

static void control_title(const Ui *ui, int control, char title[LABEL_SIZE]) {
    int slot = control - CONTROL_SLOT;
    if (slot >= 0 && slot < HOTBAR_SLOTS) {
        snprintf(title, LABEL_SIZE, "%s %d", tr(ui, CONTROLS[control].title), slot + 1);
    } else {
        snprintf(title, LABEL_SIZE, "%s", tr(ui, CONTROLS[control].title));
    }
}

static void binding_row(BindingsMenu *menu, Rect row, int control) {
    Ui *ui = &menu->shell->ui;
    char text[LABEL_SIZE];
    ui_row(ui, row, false, "");
    control_title(ui, control, text);
    Rect line = rect_inset(rect_cut_left(&row, row.width - 2 * KEY_WIDTH, 0), 12, 0);
    text_line(ui->canvas, line, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), text);
    for (InputDevice device = DEVICE_KEYBOARD; device < DEVICE_COUNT; device++) {
        Key key = menu->shell->settings.bindings[device][control];
        key_label(key, text);
        if (!ui_button(ui, rect_inset(rect_column(row, (int)device, DEVICE_COUNT, 0), 2, 1),
                       TONE_PLAIN, key != KEY_NONE ? tr(ui, text) : "—"))
            continue;
        menu->control = control;
        menu->device = device;
        shell_push_screen(menu->shell, SCREEN_BINDING);
    }
}

void bindings_menu_run_list(BindingsMenu *menu, Rect room) {
    Ui *ui = &menu->shell->ui;
    room.width -= 14;
    Rect heads = rect_cut_top(&room, 20, 4);
    heads = rect_cut_right(&heads, 2 * KEY_WIDTH, 0);
    for (int device = 0; device < DEVICE_COUNT; device++) {
        text_line(ui->canvas, rect_column(heads, device, DEVICE_COUNT, 0),
                  STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_CENTRE),
                  device == DEVICE_KEYBOARD ? tr(ui, "Keyboard and mouse") : tr(ui, "Gamepad"));
    }
    room.height = ROWS * ROW;
    ui_scroll(ui, room, CONTROL_COUNT, ROWS, &menu->first_row);
    for (int i = 0; i < ROWS; i++)
        binding_row(menu, rect_cut_top(&room, ROW - 2, 2), menu->first_row + i);
}

void bindings_menu_run_capture(BindingsMenu *menu) {
    Ui *ui = &menu->shell->ui;
    bool for_pad = menu->device == DEVICE_GAMEPAD;
    char title[LABEL_SIZE];
    control_title(ui, menu->control, title);
    Rect room = ui_page(ui, 560, 176, title);
    text_line(ui->canvas, rect_cut_top(&room, 30, 0), STYLE(TEXT_LARGE, COLOUR_ACCENT, ALIGN_LEFT),
              for_pad ? tr(ui, "Press a button or push a stick")
                      : tr(ui, "Press a key or a mouse button"));
    text_line(ui->canvas, rect_cut_top(&room, 26, 0), STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
              tr(ui, "If it is in use, the two change places."));
    ui_legend(ui, rect_cut_bottom(&room, 24, 0),
              (const char *const[]){ui->device == DEVICE_GAMEPAD ? "Start" : "Esc",
                                    tr(ui, "Cancel"), NULL});
    Key key = ui->input.key;
    if (ui->input.kind != INPUT_PRESS) return;
    bool binds = !key_pauses(key) && key_is_on_pad(key) == for_pad && key_can_be_named(key);
    if (binds) settings_bind(&menu->shell->settings, menu->device, menu->control, key);
    ui->cue = binds ? CUE_DONE : CUE_BACK;
    shell_pop_screen(menu->shell);
}
