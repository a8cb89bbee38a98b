#include "game/shell/desktop.h"

void desktop_follow_focus(Shell *shell) {
    const Ui *ui = &shell->ui;
    double units = ui->canvas->scale / window_density(shell->window);
    TextArea caret = {(int)(ui->caret.x * units), (int)(ui->caret.y * units),
                      (int)(ui->caret.width * units), (int)(ui->caret.height * units)};
    // A gamepad has the game's own keyboard, and must be able to pass over a field.
    bool typing = ui->typing != NULL && !shell->screens.turned && ui->device == DEVICE_KEYBOARD;
    bool playing = shell_screen(shell) == SCREEN_PLAY;
    const Key *keys = shell->settings.bindings[DEVICE_KEYBOARD];
    input_accept_text(shell->devices, typing ? &caret : NULL,
                      (const Key[]){playing ? keys[CONTROL_CONSOLE] : KEY_NONE,
                                    playing ? keys[CONTROL_CHAT] : KEY_NONE});
}

void desktop_follow(Shell *shell) {
    bool playing = shell_screen(shell) == SCREEN_PLAY;
    input_capture_mouse(playing);
    window_keep_awake(playing);
    desktop_follow_focus(shell);
}
