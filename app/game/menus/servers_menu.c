#include "game/menus/servers_menu.h"

#include <stdio.h>
#include <string.h>

#include "base/terminal.h"
#include "base/text.h"
#include "game/shell/profile.h"
#include "ui/toolkit/widgets.h"

enum { ROWS = 4, ROW = 54 };

void servers_menu_open(ServersMenu *menu) {
    Shell *shell = menu->shell;
    profile_require_name(&shell->settings);
    menu->typed = (TextField){0};
    menu->problem = (Error){0};
    menu->first_row = 0;
    shell_push_screen(shell, SCREEN_SERVERS);
    // Without either, an invitation can still be given.
    if (shell->settings.values[SETTING_ANNOUNCE] && menu->browser == NULL)
        menu->browser = browser_new(&menu->problem);
    server_list_read(&menu->saved, &menu->problem);
}

static void stop_listening(ServersMenu *menu) {
    if (menu->browser != NULL) browser_free(menu->browser);
    menu->browser = NULL;
}

void servers_menu_advance(ServersMenu *menu) {
    if (!shell_has_screen(menu->shell, SCREEN_SERVERS)) stop_listening(menu);
}

void servers_menu_free(ServersMenu *menu) {
    stop_listening(menu);
    ARRAY_FREE(menu->saved);
}

static void join_typed(ServersMenu *menu) {
    SavedServer server = {0};
    menu->problem = (Error){0};
    if (!invitation_from_text(menu->typed.text, &server.invitation, &menu->problem)) {
        menu->shell->ui.cue = CUE_REFUSE;
        return;
    }
    const SavedServer *known =
        server.invitation.has_key ? server_list_find(&menu->saved, &server.invitation.key) : NULL;
    if (known != NULL) memcpy(server.title, known->title, sizeof server.title);
    join_flow_start(menu->flow, &server, server.invitation.has_key, NULL);
}

// True if it is chosen.
static bool server_row(Ui *ui, Rect row, const SavedServer *server, const char *facts) {
    char *title = terminal_escape(server->title);
    Interaction use = ui_interact(ui, row, title);
    ui_row(ui, row, use.lit, "");
    row = rect_inset(row, 12, 4);
    text_line(ui->canvas, rect_cut_top(&row, 24, 0), STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_LEFT),
              title);
    char line[2 * ADDRESS_TEXT_SIZE];
    host_port_to_text(&server->invitation.places[0], line);
    text_append(line, sizeof line, " · %s", facts);
    text_line(ui->canvas, row, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), line);
    free(title);
    if (use.activated) ui->cue = CUE_CLICK;
    return use.activated;
}

// Anybody can announce any key, so one that is not yet known counts as a bare address does. A known
// one is proved while connecting, before its password is used.
static void nearby_row(ServersMenu *menu, Rect row, const AnnouncedServer *heard) {
    Ui *ui = &menu->shell->ui;
    Announcement announcement = {0};
    announcement_decode(&announcement, heard->payload, heard->size);
    const SavedServer *known = server_list_find(&menu->saved, &heard->key);
    SavedServer server = known != NULL ? *known : (SavedServer){0};
    server.invitation.places[0] = address_to_host_port(&heard->address);
    server.invitation.count = 1;
    memcpy(server.title, announcement.title, sizeof server.title);
    char facts[2 * LABEL_SIZE];
    snprintf(facts, sizeof facts, tr(ui, "on your network, players: %d"), announcement.players);
    if (server_row(ui, row, &server, facts))
        join_flow_start(menu->flow, &server, known != NULL, NULL);
}

static void saved_row(ServersMenu *menu, Rect row, size_t index) {
    Ui *ui = &menu->shell->ui;
    SavedServer server = menu->saved.items[index];
    Rect button = rect_cut_right(&row, 120, 6);
    if (server_row(ui, row, &server, tr(ui, "joined before")))
        join_flow_start(menu->flow, &server, false, NULL);
    if (ui_button(ui, rect_centred(button, button.width, ROW_HEIGHT), TONE_PLAIN, tr(ui, "Forget")))
        server_list_forget(&menu->saved, &server, &menu->problem);
}

// Saved ones come first, so that a row does not move when another server is heard of.
static void list_servers(ServersMenu *menu, Rect rows) {
    Ui *ui = &menu->shell->ui;
    size_t nearby = 0;
    const AnnouncedServer *heard =
        menu->browser != NULL ? browser_list(menu->browser, &nearby) : NULL;
    size_t saved = menu->saved.count;
    int end = ui_list(ui, &rows, (int)(saved + nearby), ROWS, &menu->first_row);
    if (end == 0)
        text_line(ui->canvas, rows, STYLE(TEXT_PLAIN, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, "Worlds that are open on your network will show here"));
    for (size_t i = (size_t)menu->first_row; i < (size_t)end && saved == menu->saved.count; i++) {
        Rect row = rect_cut_top(&rows, ROW - 4, 4);
        if (i < saved) {
            saved_row(menu, row, i);
        } else if (heard != NULL) {
            nearby_row(menu, row, &heard[i - saved]);
        }
    }
}

void servers_menu_run(ServersMenu *menu) {
    Shell *shell = menu->shell;
    Ui *ui = &shell->ui;
    Rect page = ui_page(ui, 720, ROWS * ROW + 226, tr(ui, "Join friends"));
    Rect line = rect_cut_top(&page, ROW_HEIGHT + 2, 2);
    Rect join = rect_cut_right(&line, 120, 6);
    Rect paste = rect_cut_right(&line, 120, 6);
    if (ui->input.kind == INPUT_TEXT) menu->problem = (Error){0};
    ui_prefer_next(ui);
    bool entered = ui_field(ui, line, &menu->typed, tr(ui, "Invitation or address"));
    if (ui_button(ui, paste, TONE_PLAIN, tr(ui, "Paste"))) {
        char *text = input_pasted_text();
        field_set(&menu->typed, "");
        field_insert(&menu->typed, text);
        free(text);
    }
    if (ui_button(ui, join, TONE_MAIN, tr(ui, "Join")) || entered) join_typed(menu);
    char text[ERROR_MESSAGE_SIZE];
    ui_explain(ui, &menu->problem, text, sizeof text);
    text_capitalise(text);
    text_paragraph(ui->canvas, rect_inset(rect_cut_top(&page, 42, 2), 4, 2),
                   STYLE(TEXT_SMALL, COLOUR_ALARM, ALIGN_LEFT), text);
    list_servers(menu, rect_cut_top(&page, ROWS * ROW, 0));
    Rect strip = rect_cut_bottom(&page, BUTTON_HEIGHT, 0);
    Rect button = rect_cut_right(&strip, 230, GAP);
    Rect name = rect_cut_right(&strip, 240, GAP);
    if (ui_page_buttons(ui, &strip, tr(ui, "Back"), TONE_PLAIN, NULL) < 0) shell_pop_screen(shell);
    text_line(ui->canvas, name, STYLE(TEXT_PLAIN, COLOUR_ACCENT, ALIGN_RIGHT),
              shell->settings.name);
    profile_menu_button(menu->profile, button);
}
