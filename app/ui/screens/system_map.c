#include "ui/screens/system_map.h"

#include <stdio.h>

#include "sim/player/jetpack.h"
#include "ui/hud/body_text.h"
#include "ui/hud/icons.h"
#include "ui/toolkit/widgets.h"

enum { LIST_WIDTH = 420, LIST_ROW = 28 };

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

static void draw_cells(Canvas *canvas, Rect row, double indent, Colour first,
                       const char *const cells[5]) {
    static const double widths[5] = {120, 100, 52, 60, 72};
    for (int i = 0; i < 5; i++) {
        Rect cell = rect_cut_left(&row, widths[i], 2);
        if (i == 0) rect_cut_left(&cell, indent, 0);
        text_line(canvas, cell,
                  STYLE(i == 0 ? TEXT_PLAIN : TEXT_SMALL, i == 0 ? first : COLOUR_QUIET,
                        i < 2 ? ALIGN_LEFT : ALIGN_RIGHT),
                  cells[i]);
    }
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
    draw_cells(ui->canvas, row, indent + 24, here ? COLOUR_ACCENT : COLOUR_TEXT,
               (const char *const[]){texts[0], tr(ui, land->tables.traits.name), texts[1], texts[2],
                                     here ? tr(ui, "here") : texts[3]});
    return use;
}

static int choose_body(Ui *ui, const Client *client, int *first_row) {
    Canvas *canvas = ui->canvas;
    const StarSystem *system = client_system(client);
    Rect page = ui_page(ui, fmin(canvas->screen.width - 16, 980),
                        fmin(canvas->screen.height - 56, 600), tr(ui, "Star system"));
    text_line(canvas, (Rect){page.x + 260, page.y - 44, page.width - 260, 34},
              STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_RIGHT),
              tr(ui, "Choose a moon or a planet to fly to"));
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
    draw_orbits(canvas, &chart);
    canvas_box(canvas, rect_grow(chart.icons[system->star], 4), 0xffc86030U);
    canvas_box(canvas, chart.icons[system->star], 0xfff0c0ffU);
    for (int i = 0; i < chart.listed; i++) {
        int body = chart.order[i];
        if (body == pointed || body == client_body(client))
            canvas_frame(canvas, rect_grow(chart.icons[body], 3), 1,
                         body == pointed ? COLOUR_TEXT : COLOUR_ACCENT);
        icon_draw(canvas, client, chart.icons[body], emblem_of(client_land(client, body)));
    }
    if (client_body(client) == system->star) draw_player(canvas, client, &chart);
    return chosen;
}

// Returns -1 if the player declines, 1 if they insist, and else 0.
static int warn(const SystemMap *map, Ui *ui, const Client *client) {
    char title[BODY_TEXT_SIZE];
    body_title(ui, &client_system(client)->bodies[map->chosen], title);
    Rect page = ui_page(ui, 560, 220, title);
    ui_prefer_next(ui);
    int choice = ui_page_buttons(ui, &page, tr(ui, "Cancel"), TONE_DANGER, tr(ui, "Fly anyway"));
    text_paragraph(
        ui->canvas, page, STYLE(TEXT_PLAIN, COLOUR_ALARM, ALIGN_LEFT),
        map->risk == AIR_NONE_THERE
            ? tr(ui, "There is no air there. Without a suit full of air you will suffocate.")
            : tr(ui, "There is no air on the way. Without a suit full of air you may suffocate."));
    return choice;
}

int system_map_screen(SystemMap *map, Ui *ui, const Client *client) {
    if (map->risk != AIR_ENOUGH) {
        int choice = warn(map, ui, client);
        if (choice == 0) return NO_BODY;
        map->risk = AIR_ENOUGH;
        ui_reset(ui);
        return choice > 0 ? map->chosen : NO_BODY;
    }
    int body = choose_body(ui, client, &map->first_row);
    // A flight that will be refused needs no warning.
    if (body == NO_BODY || !player_can_fly(client_player(client), client_content(client),
                                           client_system(client), body, &(Error){0}))
        return body;
    map->chosen = body;
    map->risk = client_travel_risk(client, body);
    if (map->risk == AIR_ENOUGH) return body;
    ui_reset(ui);
    ui->cue = CUE_REFUSE;
    return NO_BODY;
}
