#include "game/desktop.h"

#include "game/parts.h"

void desktop_follow_focus(Game *game) {
    const Ui *ui = &game->ui;
    double units = ui->canvas->scale / window_density(game->window);
    TextArea caret = {(int)(ui->caret.x * units), (int)(ui->caret.y * units),
                      (int)(ui->caret.width * units), (int)(ui->caret.height * units)};
    // A gamepad has the game's own keyboard, and must be able to pass over a field.
    bool typing = ui->typing != NULL && !game->screens.turned && ui->device == DEVICE_KEYBOARD;
    bool playing = game_screen(game) == SCREEN_PLAY;
    input_accept_text(game->devices, typing ? &caret : NULL,
                      playing ? game->settings.bindings[DEVICE_KEYBOARD][CONTROL_CONSOLE]
                              : KEY_NONE);
}

void desktop_follow(Game *game) {
    bool playing = game_screen(game) == SCREEN_PLAY;
    input_capture_mouse(playing);
    window_keep_awake(playing);
    desktop_follow_focus(game);
}
