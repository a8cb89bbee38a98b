#include "ui/screens/death_screen.h"

#include <stdio.h>

#include "base/system.h"
#include "base/text.h"
#include "ui/hud/body_text.h"
#include "ui/hud/icons.h"
#include "ui/toolkit/widgets.h"

// Seconds in which the button does nothing, as the player may still be pressing keys to fight.
#define DEAF_TIME 0.7

enum { TEXT_SIZE = 512, ICON_SIDE = 48 };

// NULL for nobody.
static const char *culprit_title(const Ui *ui, const Client *client, Culprit culprit) {
    Crowd roster = client_roster(client);
    const Content *content = client_content(client);
    if (culprit.kind == BY_PLAYER && (size_t)culprit.index < roster.count)
        return player_shown_name(roster.players[culprit.index]);
    if (culprit.kind == BY_SPECIES && (size_t)culprit.index < content->species.count)
        return tr(ui, content->species.items[culprit.index]->title);
    return NULL;
}

static void tell_cause(const Ui *ui, const Client *client, char text[TEXT_SIZE]) {
    static const char *const causes[HARM_COUNT] = {
        [HARM_FALL] = N_("You fell too far."), [HARM_HEAT] = N_("You burned."),
        [HARM_DROWNING] = N_("You drowned."),  [HARM_VACUUM] = N_("You ran out of air."),
        [HARM_BLOW] = N_("You were beaten."),  [HARM_CREATURE] = N_("You were beaten."),
        [HARM_MISSILE] = N_("You were shot.")};
    const Death *death = &client_player(client)->death;
    const char *culprit = culprit_title(ui, client, death->culprit);
    if (culprit == NULL) {
        snprintf(text, TEXT_SIZE, "%s",
                 tr(ui, causes[death->harm] != NULL ? causes[death->harm]
                                                    : N_("Your wounds were too much.")));
    } else if (death->harm == HARM_MISSILE) {
        snprintf(text, TEXT_SIZE, tr(ui, "%s shot you."), culprit);
    } else {
        snprintf(text, TEXT_SIZE, tr(ui, "%s struck you down."), culprit);
    }
}

static void tell_box(const Ui *ui, const Client *client, Site box, char text[TEXT_SIZE]) {
    const Motion *motion = &client_player(client)->motion;
    const Body *body = &client_system(client)->bodies[box.body];
    Vec3 place = place_from_here(client, box.body, cell_centre(box.cell), 0);
    char distance[BODY_TEXT_SIZE];
    char title[BODY_TEXT_SIZE];
    distance_text(ui, vec3_length(vec3_sub(place, motion->pose.eye)), distance);
    body_title(ui, body, title);
    if (box.body != motion->body) {
        snprintf(text, TEXT_SIZE, tr(ui, "Your backpack is in a box on another body, %s, %s away."),
                 title, distance);
    } else if (space_owner(&body->space, box.cell) != motion->pose.region) {
        snprintf(text, TEXT_SIZE, tr(ui, "Your backpack is in a box on another face, %s away."),
                 distance);
    } else {
        snprintf(text, TEXT_SIZE, tr(ui, "Your backpack is in a box, %s away."), distance);
    }
    text_append(text, TEXT_SIZE, "\n");
    text_append(text, TEXT_SIZE,
                tr(ui, "It lies at %d %d %d. This mark shows the way, from any distance."),
                box.cell.x, box.cell.y, box.cell.z);
}

static void draw_backpack(Ui *ui, const Client *client, Rect room) {
    const Death *death = &client_player(client)->death;
    char text[TEXT_SIZE];
    canvas_box(ui->canvas, room, COLOUR_WELL);
    room = rect_inset(room, 14, 8);
    if (death->has_box) {
        const Block *block = content_named(client_content(client), "lost_box");
        Rect icon = rect_centred(rect_cut_left(&room, ICON_SIDE, 14), ICON_SIDE, ICON_SIDE);
        if (block != NULL) icon_draw(ui->canvas, client, icon, block_plain_state(block));
        tell_box(ui, client, death->box, text);
    } else {
        snprintf(text, sizeof text, "%s", tr(ui, "You left nothing behind."));
    }
    double height =
        fmin(text_measure(ui->canvas, text, TEXT_PLAIN, room.width).height, room.height);
    text_paragraph(ui->canvas, rect_centred(room, room.width, height + 1),
                   STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), text);
}

bool death_screen(const DeathScreen *screen, Ui *ui, const Client *client) {
    enum { WIDTH = 560, WELL_HEIGHT = 104 };
    canvas_fill(ui->canvas, ui->canvas->screen, 0x50080868U);
    double waking = screen->waking[0] != '\0' ? 44 : 0;
    Rect page = ui_page(ui, WIDTH, 296 + waking, tr(ui, "You died"));
    char cause[TEXT_SIZE];
    tell_cause(ui, client, cause);
    text_line(ui->canvas, rect_cut_top(&page, 26, GAP), STYLE(TEXT_LARGE, COLOUR_ALARM, ALIGN_LEFT),
              cause);
    draw_backpack(ui, client, rect_cut_top(&page, WELL_HEIGHT, GAP));
    ui_prefer_next(ui);
    bool goes_on =
        ui_button(ui, rect_cut_bottom(&page, BUTTON_HEIGHT, 0), TONE_MAIN, tr(ui, "Go on")) ||
        ui_backs(ui);
    text_paragraph(ui->canvas, page, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), screen->waking);
    return goes_on && system_seconds() > screen->opened_at + DEAF_TIME;
}
