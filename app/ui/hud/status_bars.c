#include "ui/hud/status_bars.h"

#include <stdio.h>

#include "sim/player/goals.h"
#include "sim/player/jetpack.h"
#include "sim/player/vitals.h"
#include "ui/hud/hud.h"
#include "ui/hud/icons.h"

enum { PIP = 20, PIPS = 10 };

// Each pip is shown by halves.
static void draw_pips(Canvas *canvas, Rect line, int texture, double share) {
    int halves = (int)ceil(share * 2 * PIPS);
    for (int i = 0; i < PIPS; i++) {
        Rect pip = rect_cut_left(&line, PIP, 0);
        canvas_tile(canvas, pip, (Rect){0, 0, 1, 1}, texture, 0x20202080U);
        double full = clamp(halves / 2.0 - i, 0, 1);
        pip.width *= full;
        if (full > 0) canvas_tile(canvas, pip, (Rect){0, 0, full, 1}, texture, ~0U);
    }
}

static void draw_time(Ui *ui, Rect line, Align align, const char *label, int64_t ticks) {
    char text[LABEL_SIZE];
    int seconds = (int)((ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    snprintf(text, sizeof text, "%s %d:%02d", label, seconds / 60, seconds % 60);
    text_line(ui->canvas, line,
              (TextStyle){TEXT_PLAIN, seconds < 10 ? COLOUR_ALARM : COLOUR_TEXT, align, true},
              text);
}

void status_bars_draw(Ui *ui, const Client *client) {
    const Player *player = client_player(client);
    const Content *content = client_content(client);
    unsigned gear = inventory_gear(&player->inventory, content);
    Rect screen = ui->canvas->screen;
    Rect line = rect_centred(screen, HOTBAR_SLOTS * SLOT_SIZE, PIP);
    line.y = screen.height - HOTBAR_ROOM - PIP + 5;
    Rect above = rect_move(line, 0, -PIP);
    if (!client_state(client)->peaceful)
        draw_pips(ui->canvas, line, TEXTURE_HEART, 1 - (double)player->vitals.wounds / FULL_HEALTH);
    int air = max_int(air_capacity(gear) - player->vitals.air_used, 0);
    if (player->vitals.air_used > 0) {
        draw_pips(ui->canvas, rect_cut_right(&line, PIPS * PIP, 0), TEXTURE_BUBBLE,
                  (double)air / air_capacity(gear));
        if ((gear >> GEAR_SUIT & 1) != 0) draw_time(ui, above, ALIGN_RIGHT, tr(ui, "Air"), air);
    }
    if ((gear >> GEAR_JETPACK & 1) != 0 && (gear >> GEAR_SOLAR & 1) == 0)
        draw_time(ui, above, ALIGN_LEFT, tr(ui, "Fuel"), player_fuel(player, content));
}

void status_bars_draw_goal(Ui *ui, const Client *client, double top) {
    enum { WIDTH = 260, ICON = 32 };
    const Goal *goal =
        player_next_goal(client_player(client), client_content(client), client_system(client));
    if (goal == NULL) return;
    Canvas *canvas = ui->canvas;
    const char *advice = ui->settings->values[SETTING_HINTS] ? tr(ui, goal->advice) : "";
    double height = text_measure(canvas, advice, TEXT_SMALL, WIDTH - 20).height;
    Rect card = {canvas->screen.width - WIDTH - 12, top, WIDTH, ICON + 14 + height};
    canvas_box(canvas, card, COLOUR_GLASS);
    card = rect_inset(card, 10, 6);
    Rect head = rect_cut_top(&card, ICON, 0);
    icon_draw(canvas, client, rect_grow(rect_cut_left(&head, ICON, 4), -3), goal->item);
    text_line(canvas, head, STYLE(TEXT_PLAIN, COLOUR_ACCENT, ALIGN_LEFT), tr(ui, goal->title));
    text_paragraph(canvas, card, STYLE(TEXT_SMALL, COLOUR_TEXT, ALIGN_LEFT), advice);
}

void status_bars_draw_hurt(Canvas *canvas, double strength) {
    Rect screen = canvas->screen;
    Colour red = colour_faded(0xd01818c0U, strength);
    double width = screen.width / 4;
    canvas_gradient(canvas, rect_cut_left(&screen, width, 0), red, red & ~255U);
    canvas_gradient(canvas, rect_cut_right(&screen, width, 0), red & ~255U, red);
}
