#include "game/menus/join_flow.h"

#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/terminal.h"
#include "base/text.h"
#include "game/menus/world_forms.h"
#include "game/shell/profile.h"
#include "net/known_servers.h"
#include "ui/toolkit/widgets.h"

// Seconds: that a frame waits for the server, and between two tries at rejoining.
#define FRAME_WAIT 0.005
#define RETRY_PERIOD 2.0

void join_flow_stop(JoinFlow *flow) {
    if (flow->joining != NULL) session_close(joining_finish(flow->joining));
    flow->joining = NULL;
    flow->under_way = flow->rejoining = false;
}

// The first try is made with the next frame.
static void begin(JoinFlow *flow) {
    flow->under_way = true;
    flow->stage = JOINING_CONNECTING;
    flow->retry_at = 0;
    shell_push_screen(flow->active->shell, SCREEN_JOINING);
}

void join_flow_start(JoinFlow *flow, const SavedServer *server, bool pinned, const char *name) {
    Settings *settings = &flow->active->shell->settings;
    join_flow_stop(flow);
    if (name == NULL) profile_require_name(settings);
    flow->profile = profile_of(settings);
    if (name != NULL) snprintf(flow->profile.name, sizeof flow->profile.name, "%s", name);
    flow->server = *server;
    flow->pinned = pinned;
    flow->password = (TextField){.limit = PASSWORD_SIZE - 1};
    if (server->title[0] == '\0') {
        char address[ADDRESS_TEXT_SIZE];
        host_port_to_text(&server->invitation.places[0], address);
        text_append(flow->server.title, sizeof flow->server.title, "%s", address);
    }
    begin(flow);
}

static bool connect_once(JoinFlow *flow, Error *error) {
    JoinOptions options = {.server = flow->server.invitation,
                           .profile = flow->profile,
                           .threads = flow->active->options.threads,
                           .interactive = true};
    if (joining_options_fill(&options, error)) flow->joining = joining_start(&options, error);
    joining_options_free(&options);
    return flow->joining != NULL;
}

static void enter(JoinFlow *flow) {
    Invitation *invitation = &flow->server.invitation;
    invitation->key = joining_server_key(flow->joining);
    invitation->has_key = true;
    Session *session = joining_finish(flow->joining);
    flow->joining = NULL;
    join_flow_stop(flow);
    char *title = terminal_escape(flow->server.title);
    active_world_enter(flow->active, session, title);
    free(title);
    Error error;
    if (!server_list_remember(flow->saved, &flow->server, &error))
        shell_refuse(flow->active->shell, &error);
}

static void give_up(JoinFlow *flow, const Error *error) {
    Shell *shell = flow->active->shell;
    bool rejoined = flow->rejoining;
    if (flow->joining != NULL) flow->new_key = joining_server_key(flow->joining);
    join_flow_stop(flow);
    if (rejoined) {
        active_world_show_title(flow->active);
    } else {
        shell_pop_screen(shell);
    }
    flow->password_refused = strcmp(error->code, "wrong_password") == 0;
    if (flow->password_refused || strcmp(error->code, "password_needed") == 0) {
        flow->password.selected = true;
        shell_push_screen(shell, SCREEN_PASSWORD);
    } else if (strcmp(error->code, "wrong_key") == 0 && !flow->pinned) {
        shell_push_screen(shell, SCREEN_NEW_KEY);
    } else {
        shell_notify(shell, N_("The server could not be joined"), error);
    }
}

static void follow_ending(JoinFlow *flow) {
    ActiveWorld *active = flow->active;
    if (active->play == NULL || !session_is_remote(active->session) ||
        session_ending(active->session) == NULL)
        return;
    Error reason = *session_ending(active->session);
    if (joining_may_retry(&reason)) {
        shell_reset_screens(active->shell, SCREEN_PLAY);
        flow->rejoining = true;
        Profile chosen = profile_of(&active->shell->settings);
        memcpy(flow->profile.colours, chosen.colours, sizeof chosen.colours);
        begin(flow);
    } else {
        active_world_show_title(active);
        shell_notify(active->shell, N_("You have left the server"), &reason);
    }
}

void join_flow_advance(JoinFlow *flow) {
    if (!flow->under_way) follow_ending(flow);
    // Something else may have taken the window, as a file that was dropped on it does.
    if (flow->under_way && !shell_has_screen(flow->active->shell, SCREEN_JOINING))
        join_flow_stop(flow);
    if (!flow->under_way || shell_screen(flow->active->shell) != SCREEN_JOINING ||
        system_seconds() < flow->retry_at)
        return;
    Error error;
    flow->stage = flow->joining != NULL || connect_once(flow, &error)
                      ? joining_advance(flow->joining, FRAME_WAIT, &error)
                      : JOINING_FAILED;
    if (flow->stage == JOINING_READY) enter(flow);
    if (flow->stage != JOINING_FAILED) return;
    if (!flow->rejoining || !joining_may_retry(&error)) {
        give_up(flow, &error);
        return;
    }
    if (flow->joining != NULL) joining_finish(flow->joining);
    flow->joining = NULL;
    flow->stage = JOINING_CONNECTING;
    flow->retry_at = system_seconds() + RETRY_PERIOD;
}

static void server_line(const JoinFlow *flow, Ui *ui, Rect *page) {
    char *title = terminal_escape(flow->server.title);
    text_line(ui->canvas, rect_cut_top(page, 24, 6), STYLE(TEXT_PLAIN, COLOUR_ACCENT, ALIGN_LEFT),
              title);
    free(title);
}

static void leave_server(void *active) { active_world_show_title(active); }

void join_flow_run_progress(JoinFlow *flow) {
    static const char *const stages[] = {
        N_("Calling the server"), N_("Fetching its blocks and sounds"), N_("Entering the world")};
    Shell *shell = flow->active->shell;
    Ui *ui = &shell->ui;
    int stage = min_int((int)flow->stage, JOINING_ENTERING);
    Rect page =
        ui_page(ui, 600, 226,
                flow->rejoining ? tr(ui, "The link was lost. Joining again") : tr(ui, "Joining"));
    server_line(flow, ui, &page);
    text_line(ui->canvas, rect_cut_top(&page, 24, 6), STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT),
              tr(ui, stages[stage]));
    double share = stage == JOINING_CONNECTING    ? 0.1 * fmod(system_seconds(), 1)
                   : stage == JOINING_DOWNLOADING ? lerp(0.1, 0.9, joining_share(flow->joining))
                                                  : 0.9;
    ui_progress(ui, rect_cut_top(&page, 16, 0), share);
    if (ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_PLAIN, NULL) == 0) return;
    if (flow->rejoining) {
        shell_defer(shell, leave_server, flow->active);
    } else {
        shell_pop_screen(shell);
    }
    join_flow_stop(flow);
}

void join_flow_run_password(JoinFlow *flow) {
    Shell *shell = flow->active->shell;
    Ui *ui = &shell->ui;
    Rect page = ui_page(ui, 600, 240, tr(ui, "This server has a password"));
    server_line(flow, ui, &page);
    ui_prefer_next(ui);
    bool entered = form_field(ui, &page, tr(ui, "Password"), &flow->password, "");
    form_remark(ui, &page, flow->password_refused ? COLOUR_ALARM : COLOUR_QUIET,
                flow->password_refused
                    ? tr(ui, "That was not it. Ask the host for the present one.")
                    : tr(ui, "Ask the host for it, or for an invitation."));
    int choice = ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_MAIN, tr(ui, "Join"));
    if (choice == 0 && !entered) return;
    shell_pop_screen(shell);
    if (choice < 0) return;
    TextField typed = field_trimmed(&flow->password);
    memcpy(flow->server.invitation.password, typed.text, strlen(typed.text) + 1);
    begin(flow);
}

// The old key's password is not offered to the new one.
static bool trust_new_key(JoinFlow *flow, Error *error) {
    Invitation *invitation = &flow->server.invitation;
    JoinOptions folders = {0};
    bool ok = joining_options_fill(&folders, error) &&
              known_servers_remember(folders.known_servers, &invitation->places[0], &flow->new_key,
                                     error) &&
              (!invitation->has_key || server_list_forget(flow->saved, &flow->server, error));
    joining_options_free(&folders);
    invitation->key = flow->new_key;
    invitation->has_key = true;
    invitation->password[0] = '\0';
    return ok;
}

void join_flow_run_new_key(JoinFlow *flow) {
    Shell *shell = flow->active->shell;
    Ui *ui = &shell->ui;
    Rect page = ui_page(ui, 640, 290, tr(ui, "This server's key has changed"));
    server_line(flow, ui, &page);
    char key[KEY_TEXT_SIZE];
    key_to_text(&flow->new_key, key);
    ui_prefer_next(ui);
    int choice =
        ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_DANGER, tr(ui, "Trust the new key"));
    text_line(ui->canvas, rect_cut_bottom(&page, 24, 0),
              STYLE(TEXT_PLAIN, COLOUR_QUIET, ALIGN_LEFT), key);
    text_paragraph(ui->canvas, page, STYLE(TEXT_PLAIN, COLOUR_ALARM, ALIGN_LEFT),
                   tr(ui, "It may have been set up anew, or somebody may be posing as it. Ask the "
                          "host whether this is its key, or for a new invitation."));
    if (choice == 0) return;
    shell_pop_screen(shell);
    Error error;
    if (choice < 0) return;
    if (trust_new_key(flow, &error)) {
        begin(flow);
    } else {
        shell_notify(shell, N_("The server could not be joined"), &error);
    }
}
