#include "ui/screens/player_list.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/hud/body_text.h"
#include "ui/toolkit/widgets.h"

enum { ROWS = 7, ROW = ROW_HEIGHT + 2 };

static const char *const ROLE_TITLES[ROLE_COUNT] = {N_("Visitor"), N_("Player"), N_("Builder"),
                                                    N_("Admin")};

// Their body, and how far away they are.
static void describe_place(const Ui *ui, const Client *client, const Player *player,
                           char text[LABEL_SIZE]) {
    const Player *own = client_player(client);
    const Motion *motion = player->id == own->id ? &own->motion : &player->motion;
    body_title(ui, &client_system(client)->bodies[motion->body], text);
    if (player->id == own->id) return;
    char distance[BODY_TEXT_SIZE];
    distance_text(ui,
                  vec3_length(vec3_sub(place_from_here(client, motion->body, motion->pose.eye, 0),
                                       own->motion.pose.eye)),
                  distance);
    text_append(text, LABEL_SIZE, " · %s", distance);
}

static void player_row(Ui *ui, const Client *client, Rect row, const Player *player, bool manages,
                       PlayerOrder *order) {
    Canvas *canvas = ui->canvas;
    bool own = player->id == client_player(client)->id;
    ui_row(ui, row, false, "");
    row = rect_inset(row, 8, 2);
    canvas_box(canvas, rect_centred(rect_cut_left(&row, 14, 8), 14, 14), player_colour(player));
    text_line(canvas, rect_cut_left(&row, 176, 6),
              STYLE(TEXT_PLAIN, own ? COLOUR_ACCENT : COLOUR_TEXT, ALIGN_LEFT),
              player_shown_name(player));
    char text[LABEL_SIZE];
    describe_place(ui, client, player, text);
    text_line(canvas, rect_cut_left(&row, 160, 4), STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
              text);
    int ping = client_ping(client, player->id);
    snprintf(text, sizeof text, "%d%s", ping, tr(ui, " ms"));
    text_line(canvas, rect_cut_left(&row, 60, GAP),
              STYLE(TEXT_SMALL, ping > 250 ? COLOUR_ALARM : COLOUR_QUIET, ALIGN_RIGHT),
              ping >= 0 ? text : "");
    Rect role = rect_cut_left(&row, 124, 4);
    if (!manages || own) {
        text_line(canvas, role, STYLE(TEXT_PLAIN, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, ROLE_TITLES[player->role]));
        return;
    }
    // An admin is made only in the console, so that nobody is one in passing.
    if (ui_button(ui, role, TONE_PLAIN, tr(ui, ROLE_TITLES[player->role])))
        *order = (PlayerOrder){player, .role = player->role >= ROLE_BUILDER ? ROLE_VISITOR
                                                                            : player->role + 1};
    if (ui_button(ui, row, TONE_DANGER, tr(ui, "Kick")))
        *order = (PlayerOrder){player, .kicks = true};
}

Rect player_list_screen(PlayerList *list, Ui *ui, const Client *client, bool manages,
                        PlayerOrder *order) {
    Crowd roster = client_roster(client);
    ARRAY(const Player *) online = {0};
    for (size_t i = 0; i < roster.count; i++) {
        if (roster.players[i]->online) ARRAY_PUSH(online, roster.players[i]);
    }
    char heading[LABEL_SIZE];
    snprintf(heading, sizeof heading, "%s: %zu", tr(ui, "Players"), online.count);
    Rect page = ui_page(ui, 740, ROWS * ROW + 136, heading);
    Rect rows = rect_cut_top(&page, ROWS * ROW, 0);
    int end = ui_list(ui, &rows, (int)online.count, ROWS, &list->first_row);
    for (int i = list->first_row; i < end && online.count > 0; i++)
        player_row(ui, client, rect_cut_top(&rows, ROW_HEIGHT, 2), online.items[i], manages, order);
    ARRAY_FREE(online);
    return page;
}
