#include "game/menus/pause_menu.h"

#include "ui/toolkit/widgets.h"

static void rule_rows(ActiveWorld *active, Rect *page, bool survival, Rect *friends) {
    Ui *ui = &active->shell->ui;
    const WorldState *state = client_state(active->client);
    int cheats = state->cheats;
    int peaceful = state->peaceful;
    int pvp = state->pvp;
    if (survival) {
        ui_switch(ui, rect_cut_top(page, ROW_HEIGHT, GAP), tr(ui, "Allow cheats"), &cheats);
        ui_switch(ui, rect_cut_top(page, ROW_HEIGHT, GAP), tr(ui, "Peaceful: no harm"), &peaceful);
    }
    if (survival && friends != NULL)
        ui_switch(ui, rect_cut_bottom(friends, ROW_HEIGHT + 4, GAP),
                  tr(ui, "Players can hurt players"), &pvp);
    if (cheats != state->cheats || peaceful != state->peaceful || pvp != state->pvp)
        client_set_rules(active->client, cheats != 0, peaceful != 0, pvp != 0);
}

static void go_to(Shell *shell, Screen screen) {
    shell_reset_screens(shell, SCREEN_PLAY);
    shell_push_screen(shell, screen);
}

static void friends_column(InviteMenu *invite, Rect column) {
    Shell *shell = invite->active->shell;
    Ui *ui = &shell->ui;
    if (ui_next_button(ui, &column, TONE_PLAIN, tr(ui, "Players"))) go_to(shell, SCREEN_PLAYERS);
    if (ui_next_button(ui, &column, TONE_PLAIN, tr(ui, "Chat"))) go_to(shell, SCREEN_CHAT);
    profile_menu_button(invite->profile, rect_cut_top(&column, BUTTON_HEIGHT, GAP));
    if (invite->active->hosting.host != NULL &&
        ui_next_button(ui, &column, TONE_PLAIN, tr(ui, "Invitation")))
        invite_menu_open(invite);
}

void pause_menu_run(ActiveWorld *active, InviteMenu *invite) {
    Shell *shell = active->shell;
    Ui *ui = &shell->ui;
    bool survival = client_player(active->client)->mode == MODE_SURVIVAL;
    bool remote = session_is_remote(active->session);
    bool shared = remote || active_world_is_shared(active);
    bool rules = session_rights(active->session).role == ROLE_ADMIN;
    Rect page = ui_page(ui, shared ? 720 : 360,
                        72 + (shared ? 5 : 6) * (BUTTON_HEIGHT + GAP) +
                            (survival && rules ? 2 * (ROW_HEIGHT + GAP) : 0),
                        shared ? tr(ui, "The game goes on") : tr(ui, "Paused"));
    Rect friends = shared ? rect_cut_right(&page, (page.width - 2 * GAP) / 2, 2 * GAP) : (Rect){0};
    ui_prefer_next(ui);
    if (ui_next_button(ui, &page, TONE_MAIN, tr(ui, "Resume")) || ui_backs(ui))
        shell_pop_screen(shell);
    if (ui_next_button(ui, &page, TONE_PLAIN, tr(ui, "Settings")))
        shell_push_screen(shell, SCREEN_SETTINGS);
    if (!shared && ui_next_button(ui, &page, TONE_PLAIN, tr(ui, "Open to friends")))
        invite_menu_open(invite);
    if (rules) rule_rows(active, &page, survival, shared ? &friends : NULL);
    if (survival && ui_next_button(ui, &page, TONE_PLAIN, tr(ui, "Return to the start")))
        shell_push_screen(shell, SCREEN_GIVE_UP);
    if (!survival && ui_next_button(ui, &page, TONE_PLAIN, tr(ui, "Builder's tools")))
        go_to(shell, SCREEN_TOOLS);
    if (ui_next_button(ui, &page, TONE_PLAIN,
                       remote ? tr(ui, "Leave the server") : tr(ui, "Save and leave")))
        active_world_leave_soon(active, false);
    if (ui_next_button(ui, &page, TONE_PLAIN, remote ? tr(ui, "Quit") : tr(ui, "Save and quit")))
        active_world_leave_soon(active, true);
    if (shared) friends_column(invite, friends);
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
