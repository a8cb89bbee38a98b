#include "game/menus/pause_menu.h"

#include "ui/toolkit/widgets.h"

void pause_menu_run(ActiveWorld *active) {
    Ui *ui = &active->shell->ui;
    const WorldState *state = client_state(active->client);
    bool survival = client_player(active->client)->mode == MODE_SURVIVAL;
    Rect page = ui_page(
        ui, 360, 280 + (survival ? 2 * ROW_HEIGHT + BUTTON_HEIGHT + 3 * GAP : BUTTON_HEIGHT + GAP),
        tr(ui, "Paused"));
    ui_prefer_next(ui);
    if (ui_next_button(ui, &page, TONE_MAIN, tr(ui, "Resume")) || ui_backs(ui))
        shell_pop_screen(active->shell);
    if (ui_next_button(ui, &page, TONE_PLAIN, tr(ui, "Settings")))
        shell_push_screen(active->shell, SCREEN_SETTINGS);
    int cheats = state->cheats;
    int peaceful = state->peaceful;
    if (survival) {
        ui_switch(ui, rect_cut_top(&page, ROW_HEIGHT, GAP), tr(ui, "Allow cheats"), &cheats);
        ui_switch(ui, rect_cut_top(&page, ROW_HEIGHT, GAP), tr(ui, "Peaceful: no harm"), &peaceful);
    }
    if (cheats != state->cheats || peaceful != state->peaceful)
        client_set_rules(active->client, cheats != 0, peaceful != 0,
                         client_state(active->client)->pvp);
    if (survival && ui_next_button(ui, &page, TONE_PLAIN, tr(ui, "Return to the start")))
        shell_push_screen(active->shell, SCREEN_GIVE_UP);
    if (!survival && ui_next_button(ui, &page, TONE_PLAIN, tr(ui, "Builder's tools"))) {
        shell_reset_screens(active->shell, SCREEN_PLAY);
        shell_push_screen(active->shell, SCREEN_TOOLS);
    }
    if (ui_next_button(ui, &page, TONE_PLAIN, tr(ui, "Save and leave")))
        active_world_leave_soon(active, false);
    if (ui_next_button(ui, &page, TONE_PLAIN, tr(ui, "Save and quit")))
        active_world_leave_soon(active, true);
}

void give_up_menu_run(ActiveWorld *active) {
    Ui *ui = &active->shell->ui;
    Rect page = ui_page(ui, 560, 200, tr(ui, "Return to the start"));
    ui_prefer_next(ui);
    int choice =
        ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_DANGER, tr(ui, "Return to the start"));
    text_paragraph(
        ui->canvas, page, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT),
        tr(ui, "This is for when you are stranded. Your backpack stays behind, in a marked box."));
    if (choice < 0) shell_pop_screen(active->shell);
    if (choice <= 0) return;
    client_respawn(active->client);
    shell_reset_screens(active->shell, SCREEN_PLAY);
}
