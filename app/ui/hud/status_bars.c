#include "ui/hud/status_bars.h"

#include <stdio.h>

#include "sim/items/equipment.h"
#include "sim/player/bow.h"
#include "sim/player/goals.h"
#include "sim/player/jetpack.h"
#include "sim/player/vitals.h"
#include "ui/hud/hud.h"
#include "ui/hud/icons.h"

enum { PIP = 20, PIPS = 10 };

// Of the arc that shows where a hit came from: points, and radians to each side.
#define ARC_RADIUS 96.0
#define ARC_SPREAD 0.5

// Each pip is shown by halves. The row moves up for the next.
static void stack_pips(Canvas *canvas, Rect *row, int texture, double share) {
    Rect line = *row;
    row->y -= PIP;
    int halves = (int)ceil(share * 2 * PIPS - 1e-9);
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
    Rect left = {line.x, line.y, PIPS * PIP, PIP};
    Rect right = rect_cut_right(&line, PIPS * PIP, 0);
    const Vitals *vitals = &player->vitals;
    int armour = equipment_armour(&player->inventory, content);
    if (!client_state(client)->peaceful) {
        stack_pips(ui->canvas, &left, TEXTURE_HEART, 1 - (double)vitals->wounds / FULL_HEALTH);
        if (vitals_are_famished(vitals))
            canvas_box(ui->canvas, rect_inset(right, -2, 0), 0xd0181870U);
        stack_pips(ui->canvas, &right, TEXTURE_FOOD, (double)vitals_food(vitals) / FULL_FOOD);
        if (armour > 0) stack_pips(ui->canvas, &left, TEXTURE_ARMOUR, (double)armour / FULL_ARMOUR);
    }
    int air = max_int(air_capacity(gear) - vitals->air_used, 0);
    if (vitals->air_used > 0) {
        stack_pips(ui->canvas, &right, TEXTURE_BUBBLE, (double)air / air_capacity(gear));
        if ((gear >> GEAR_SUIT & 1) != 0) draw_time(ui, right, ALIGN_RIGHT, tr(ui, "Air"), air);
    }
    if ((gear >> GEAR_JETPACK & 1) != 0 && (gear >> GEAR_SOLAR & 1) == 0)
        draw_time(ui, left, ALIGN_LEFT, tr(ui, "Fuel"), player_fuel(player, content));
}

void status_bars_draw_bow(Ui *ui, const Client *client) {
    double share = bow_share(client_player(client), client_content(client));
    if (share == 0) return;
    Rect gauge = rect_move(rect_centred(ui->canvas->screen, 32, 3), 0, 20);
    canvas_fill(ui->canvas, rect_grow(gauge, 1), 0x00000090U);
    gauge.width *= share;
    canvas_fill(ui->canvas, gauge, share < 1 ? COLOUR_TEXT : COLOUR_ACCENT);
}

// Of that arc, at a share of the way from its middle to either end.
static Corner arc_corner(Rect middle, double angle, double share, bool outer, double strength) {
    double taper = 1 - fabs(share);
    double radius = ARC_RADIUS + (outer ? 5 + 22 * taper * taper * taper + 6 * taper : 0);
    angle += share * ARC_SPREAD;
    return (Corner){middle.x + radius * sin(angle), middle.y - radius * cos(angle), 0, 0,
                    colour_faded(0xff3020f0U, strength * fmin(3 * taper, 1))};
}

void status_bars_draw_hit(Canvas *canvas, const Camera *camera, Vec3 from, double strength) {
    enum { STEPS = 8 };
    Vec3 right = vec3_cross(camera->forward, camera->up);
    double aside = vec3_dot(from, right);
    double ahead = vec3_dot(from, vec3_cross(camera->zenith, right));
    // From straight above or below, no way is the one to turn.
    if (hypot(aside, ahead) < 0.2) return;
    double angle = atan2(aside, ahead);
    Rect middle = rect_centred(canvas->screen, 0, 0);
    for (int i = -STEPS; i < STEPS; i++) {
        Corner corners[4];
        for (int n = 0; n < 4; n++)
            corners[n] = arc_corner(middle, angle, (i + (n < 2 ? 0.0 : 1.0)) / STEPS,
                                    n == 1 || n == 2, strength);
        canvas_quad(canvas, corners, LAYER_NONE);
    }
}

// NULL if the world has no goals.
static const Goal *last_goal(const Content *content, const StarSystem *system) {
    for (size_t i = content->goals.count; i-- > 0;) {
        if (goal_applies(&content->goals.items[i], system)) return &content->goals.items[i];
    }
    return NULL;
}

void status_bars_draw_goal(Ui *ui, const Client *client, double top) {
    enum { WIDTH = 260, ICON = 32 };
    const Goal *goal =
        player_next_goal(client_player(client), client_content(client), client_system(client));
    Goal after = {.title = N_("Every goal is reached"),
                  .advice = N_("The world is yours. Build, farm, and see what is still unfound.")};
    if (goal == NULL) {
        const Goal *last = last_goal(client_content(client), client_system(client));
        if (last == NULL) return;
        after.item = last->item;
        goal = &after;
    }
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
