#include "ui/screens/system_map.h"

#include <stdio.h>

#include "sim/player/jetpack.h"
#include "ui/hud/body_text.h"
#include "ui/hud/icons.h"
#include "ui/toolkit/widgets.h"

enum { LIST_WIDTH = 450, LIST_ROW = 28, NEED_ICON = 20 };

typedef enum Need { NEED_JETPACK, NEED_FUEL, NEED_DRIVE, NEED_SUIT, NEEDS } Need;

static const struct {
    const char *item, *reason;
} NEED_TEXTS[NEEDS] = {
    {"jetpack", N_("Flying takes a jetpack.")},
    {"fuel", N_("The jetpack needs fuel.")},
    {"drive", N_("Other planets are out of reach without a drive.")},
    {"suit", N_("Without a suit full of air you may suffocate.")},
};

// The chart keeps each body's true bearing, but spaces the orbits evenly.
typedef struct OrbitChart {
    double x, y, step; // the star, and the distance between two orbits
    int planets, listed;
    int order[MAX_BODIES]; // from the innermost out, each planet before its moons
    Rect icons[MAX_BODIES];
} OrbitChart;

static Rect square_at(double x, double y, double side) {
    return (Rect){x - side / 2, y - side / 2, side, side};
}

static Vec3 bearing_of(const Client *client, int body) {
    const StarSystem *system = client_system(client);
    double clock = (double)client_state(client)->clock;
    Vec3 gap = vec3_sub(system_place(system, body, clock).position,
                        system_place(system, system->bodies[body].parent, clock).position);
    return vec3_unit(vec3_of(gap.x, 0, gap.z));
}

static int orbits_within(const StarSystem *system, int body) {
    int count = 0;
    for (const Body *other = system->bodies; other < system->bodies + system->count; other++) {
        count += other->parent == system->bodies[body].parent &&
                 other->orbit.radius < system->bodies[body].orbit.radius;
    }
    return count;
}

// NOLINTNEXTLINE(misc-no-recursion): star, planet, moon
static void place_children(OrbitChart *chart, const Client *client, int parent) {
    const StarSystem *system = client_system(client);
    Rect around = chart->icons[parent];
    for (int rank = 0; rank < system->count; rank++) {
        for (int i = 0; i < system->count; i++) {
            const Body *body = &system->bodies[i];
            if (body->parent != parent || orbits_within(system, i) != rank) continue;
            bool moon = body->kind == BODY_MOON;
            double radius = moon ? around.width / 2 + chart->step * (0.25 + 0.3 * rank)
                                 : chart->step * (rank + 1.4);
            Vec3 at = vec3_scale(bearing_of(client, i), radius);
            chart->icons[i] = square_at(
                around.x + around.width / 2 + at.x, around.y + around.height / 2 + at.z,
                chart->step * (moon ? 0.36 : clamp(log2(body->size) / 11 - 0.1, 0.6, 1.1)));
            chart->order[chart->listed++] = i;
            place_children(chart, client, i);
        }
    }
}

static OrbitChart lay_out(const Client *client, Rect room) {
    const StarSystem *system = client_system(client);
    OrbitChart chart = {.x = room.x + room.width / 2, .y = room.y + room.height / 2};
    for (int i = 0; i < system->count; i++) chart.planets += system->bodies[i].kind == BODY_PLANET;
    chart.step = fmin(room.width, room.height) / 2 / (chart.planets + 1.3);
    chart.icons[system->star] = square_at(chart.x, chart.y, chart.step * 0.8);
    place_children(&chart, client, system->star);
    return chart;
}

// The block that a body is mostly covered with.
static State emblem_of(const Land *land) {
    return land->tables.form.flood > 0.2 ? land->tables.materials[MATERIAL_WATER]
                                         : land->tables.biomes[0].top;
}

static void draw_orbits(Canvas *canvas, const OrbitChart *chart) {
    for (int rank = 0; rank < chart->planets; rank++) {
        double radius = chart->step * (rank + 1.4);
        for (int dots = (int)radius, i = 0; i < dots; i++) {
            double angle = 2 * M_PI * i / dots;
            canvas_fill(
                canvas,
                square_at(chart->x + radius * cos(angle), chart->y + radius * sin(angle), 1.5),
                0xffffff40U);
        }
    }
}

// In deep space the player is put between the orbits that they are between.
static void draw_player(Canvas *canvas, const Client *client, const OrbitChart *chart) {
    const StarSystem *system = client_system(client);
    Vec3 at = client_player(client)->motion.pose.eye;
    double ring = 0.9;
    for (int i = 0; i < system->count; i++)
        ring += system->bodies[i].kind == BODY_PLANET &&
                system->bodies[i].orbit.radius < vec3_length(at);
    at = vec3_scale(vec3_unit(vec3_of(at.x, 0, at.z)), ring * chart->step);
    canvas_fill(canvas, square_at(chart->x + at.x, chart->y + at.z, 5), COLOUR_ACCENT);
}

// A bit for each Need.
static unsigned needs_for(const Client *client, int body) {
    if (body == client_body(client)) return 0;
    unsigned lacks =
        flight_lacks(client_player(client), client_content(client), client_system(client), body);
    return (unsigned)((lacks & LACKS_JETPACK) != 0) << NEED_JETPACK |
           (unsigned)((lacks & LACKS_FUEL) != 0) << NEED_FUEL |
           (unsigned)((lacks & LACKS_DRIVE) != 0) << NEED_DRIVE |
           (unsigned)(client_travel_risk(client, destination_body(body)) != AIR_ENOUGH)
               << NEED_SUIT;
}

static void draw_need(Canvas *canvas, const Client *client, Rect room, Need need) {
    const Block *block =
        content_find_block(client_content(client), NEED_TEXTS[need].item, &(Error){0});
    Rect rect = rect_centred(room, NEED_ICON, NEED_ICON);
    canvas_box(canvas, rect, 0xd24b4c70U);
    if (block != NULL) icon_draw(canvas, client, rect_grow(rect, -2), block_plain_state(block));
}

// Explains the pictures, and stresses those of the body that is pointed at.
static void draw_key(Ui *ui, const Client *client, Rect room, unsigned all, unsigned pointed) {
    for (Need need = 0; need < NEEDS; need++) {
        if ((all >> need & 1) == 0) continue;
        Rect line = rect_cut_top(&room, NEED_ICON + 2, 0);
        draw_need(ui->canvas, client, rect_cut_left(&line, NEED_ICON + 12, 0), need);
        text_line(
            ui->canvas, line,
            STYLE(TEXT_SMALL, (pointed >> need & 1) != 0 ? COLOUR_ALARM : COLOUR_QUIET, ALIGN_LEFT),
            tr(ui, NEED_TEXTS[need].reason));
    }
}

// Returns what is left of the row.
static Rect draw_cells(Canvas *canvas, Rect row, double indent, Colour first,
                       const char *const cells[5]) {
    static const double widths[5] = {108, 84, 46, 52, 66};
    for (int i = 0; i < 5; i++) {
        Rect cell = rect_cut_left(&row, widths[i], 1);
        if (i == 0) rect_cut_left(&cell, indent, 0);
        text_line(canvas, cell,
                  STYLE(i == 0 ? TEXT_PLAIN : TEXT_SMALL, i == 0 ? first : COLOUR_QUIET,
                        i < 2 ? ALIGN_LEFT : ALIGN_RIGHT),
                  cells[i]);
    }
    return row;
}

static Interaction body_row(Ui *ui, const Client *client, Rect row, int index, bool pointed) {
    const Body *body = &client_system(client)->bodies[index];
    const Land *land = client_land(client, index);
    bool here = index == client_body(client);
    char texts[4][BODY_TEXT_SIZE];
    body_title(ui, body, texts[0]);
    snprintf(texts[1], BODY_TEXT_SIZE, "%d", body->size);
    snprintf(texts[2], BODY_TEXT_SIZE, "%.2f", body->gravity / HOME_GRAVITY);
    body_distance_text(ui, client, index, texts[3]);
    if (here) ui_prefer_next(ui);
    Interaction use = ui_interact(ui, row, texts[0]);
    if (use.lit || pointed) ui_row(ui, row, true, "");
    double indent = body->kind == BODY_MOON ? 18 : 6;
    icon_draw(ui->canvas, client, square_at(row.x + indent + 9, row.y + row.height / 2, 18),
              emblem_of(land));
    unsigned needs = needs_for(client, index);
    Rect rest =
        draw_cells(ui->canvas, row, indent + 24,
                   here         ? COLOUR_ACCENT
                   : needs != 0 ? 0x8089a6ffU
                                : COLOUR_TEXT,
                   (const char *const[]){texts[0], tr(ui, land->tables.traits.name), texts[1],
                                         texts[2], here ? tr(ui, "here") : texts[3]});
    rect_cut_left(&rest, 4, 0);
    for (Need need = 0; need < NEEDS; need++) {
        if ((needs >> need & 1) != 0)
            draw_need(ui->canvas, client, rect_cut_left(&rest, NEED_ICON, 1), need);
    }
    return use;
}

static void draw_bodies(Canvas *canvas, const Client *client, const OrbitChart *chart,
                        int pointed) {
    const StarSystem *system = client_system(client);
    draw_orbits(canvas, chart);
    canvas_box(canvas, rect_grow(chart->icons[system->star], 4), 0xffc86030U);
    canvas_box(canvas, chart->icons[system->star], 0xfff0c0ffU);
    for (int i = 0; i < chart->listed; i++) {
        int body = chart->order[i];
        icon_draw(canvas, client, chart->icons[body], emblem_of(client_land(client, body)));
        if (needs_for(client, body) != 0)
            canvas_fill(canvas, chart->icons[body], colour_faded(COLOUR_PANEL, 0.6));
        if (body == pointed || body == client_body(client))
            canvas_frame(canvas, rect_grow(chart->icons[body], 3), 1,
                         body == pointed ? COLOUR_TEXT : COLOUR_ACCENT);
    }
    if (client_body(client) == system->star) draw_player(canvas, client, chart);
}

int system_map_run(Ui *ui, const Client *client, Rect page, int *first_row) {
    Canvas *canvas = ui->canvas;
    Rect list = rect_move(rect_cut_right(&page, LIST_WIDTH, GAP + 6), -6, 0);
    OrbitChart chart = lay_out(client, page);
    int pointed = NO_BODY;
    for (int i = 0; i < chart.listed && ui->pointing; i++) {
        if (rect_contains(rect_grow(chart.icons[chart.order[i]], 2), ui->x, ui->y))
            pointed = chart.order[i];
    }
    bool clicked = ui->input.kind == INPUT_PRESS && ui->input.intent == INTENT_ACCEPT;
    int chosen = clicked ? pointed : NO_BODY;
    draw_cells(canvas, rect_cut_top(&list, 24, 0), 0, COLOUR_QUIET,
               (const char *const[]){"", tr(ui, "Type"), tr(ui, "Size"), tr(ui, "Gravity"),
                                     tr(ui, "Distance")});
    unsigned needs = 0;
    for (int i = 0; i < chart.listed; i++) needs |= needs_for(client, chart.order[i]);
    Rect key = rect_cut_bottom(&list, __builtin_popcount(needs) * (NEED_ICON + 2), 6);
    int visible = min_int((int)(list.height / LIST_ROW), chart.listed);
    list.height = visible * LIST_ROW;
    ui_scroll(ui, list, chart.listed, visible, first_row);
    for (int i = 0; i < visible; i++) {
        int body = chart.order[*first_row + i];
        Interaction use =
            body_row(ui, client, rect_cut_top(&list, LIST_ROW, 0), body, body == pointed);
        if (use.lit) pointed = body;
        if (use.activated) chosen = body;
    }
    draw_bodies(canvas, client, &chart, pointed);
    draw_key(ui, client, key, needs, pointed != NO_BODY ? needs_for(client, pointed) : 0);
    return chosen;
}
