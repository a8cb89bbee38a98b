#include "ui/system_map.h"

#include <stdio.h>

#include "ui/markers.h"

enum { HEADING = 48, MARGIN = 16, LIST_WIDTH = 380, HOTBAR_ROOM = 76 };

// The chart keeps each body's true bearing, but spaces the orbits evenly.
typedef struct Chart {
    Rect panel, list;
    double x, y, step; // the star, and the distance between two orbits
    int planets;
    Rect icons[MAX_BODIES], rows[MAX_BODIES];
} Chart;

static Rect square_at(double x, double y, double side) {
    return (Rect){x - side / 2, y - side / 2, side, side};
}

static Vec3 bearing_of(World *world, int body) {
    const StarSystem *system = world_system(world);
    double clock = (double)world_sim(world)->clock;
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

// Places a body's children, from the innermost out, and returns the next row of the list.
// NOLINTNEXTLINE(misc-no-recursion): star, planet, moon
static int place_children(Chart *chart, World *world, int parent, int row) {
    const StarSystem *system = world_system(world);
    Rect around = chart->icons[parent];
    double row_height = fmin(chart->list.height / system->count, 30);
    for (int rank = 0; rank < system->count; rank++) {
        for (int i = 0; i < system->count; i++) {
            const Body *body = &system->bodies[i];
            if (body->parent != parent || orbits_within(system, i) != rank) continue;
            bool moon = body->kind == BODY_MOON;
            double radius = moon ? around.width / 2 + chart->step * (0.25 + 0.3 * rank)
                                 : chart->step * (rank + 1.4);
            Vec3 at = vec3_scale(bearing_of(world, i), radius);
            chart->icons[i] = square_at(
                around.x + around.width / 2 + at.x, around.y + around.height / 2 + at.z,
                chart->step * (moon ? 0.36 : clamp(log2(body->size) / 11 - 0.1, 0.6, 1.1)));
            chart->rows[i] = (Rect){chart->list.x, chart->list.y + row_height * row++,
                                    chart->list.width, row_height};
            row = place_children(chart, world, i, row);
        }
    }
    return row;
}

static Chart lay_out(const Canvas *canvas, World *world) {
    const StarSystem *system = world_system(world);
    Rect screen = canvas_screen(canvas);
    double side = fmin(fmin(screen.height - HOTBAR_ROOM - HEADING - 2 * MARGIN, 560),
                       screen.width - LIST_WIDTH - 4 * MARGIN);
    double height =
        fmax(side, fmin(screen.height - HOTBAR_ROOM - HEADING - 2 * MARGIN, 24 * system->count));
    Chart chart = {
        .panel = {.width = side + LIST_WIDTH + 3 * MARGIN, .height = height + HEADING + MARGIN}};
    chart.panel.x = (screen.width - chart.panel.width) / 2;
    chart.panel.y = (screen.height - HOTBAR_ROOM - chart.panel.height) / 2;
    chart.list =
        (Rect){chart.panel.x + side + 2 * MARGIN, chart.panel.y + HEADING, LIST_WIDTH, height};
    chart.x = chart.panel.x + MARGIN + side / 2;
    chart.y = chart.list.y + height / 2;
    for (int i = 0; i < system->count; i++) chart.planets += system->bodies[i].kind == BODY_PLANET;
    chart.step = side / 2 / (chart.planets + 1.3);
    chart.icons[system->star] = square_at(chart.x, chart.y, chart.step * 0.8);
    place_children(&chart, world, system->star, 1);
    return chart;
}

static int body_at(const Chart *chart, const StarSystem *system, double x, double y) {
    for (int i = system->count; i-- > 0;) {
        if (i != system->star && (rect_contains(rect_grow(chart->icons[i], 2), x, y) ||
                                  rect_contains(chart->rows[i], x, y)))
            return i;
    }
    return NO_BODY;
}

int system_map_body_at(const Canvas *canvas, World *world, double x, double y) {
    Chart chart = lay_out(canvas, world);
    return body_at(&chart, world_system(world), x, y);
}

// The block that a body is mostly covered with.
static State emblem_of(const Land *land) {
    return land->tables.form.flood > 0.2 ? land->tables.materials[MATERIAL_WATER]
                                         : land->tables.biomes[0].top;
}

static void draw_orbits(Canvas *canvas, const Chart *chart) {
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

static void draw_cells(Canvas *canvas, Rect row, double indent, Colour first, Colour rest,
                       const char *const cells[5]) {
    static const double ends[5] = {0, 118, 244, 298, LIST_WIDTH - 8};
    double size = fmin(14, row.height - 4);
    for (int i = 0; i < 5; i++) {
        canvas_text(canvas, row.x + (i == 0 ? indent : ends[i]),
                    row.y + (row.height - size) / 2 - 2, i < 2 ? ALIGN_LEFT : ALIGN_RIGHT,
                    i == 0 ? size : size - 1, i == 0 ? first : rest, cells[i]);
    }
}

static void draw_body(Canvas *canvas, World *world, const Chart *chart, int index, bool chosen) {
    const Body *body = &world_system(world)->bodies[index];
    const Land *land = world_land(world, index);
    Rect row = chart->rows[index];
    bool here = index == world_body(world);
    if (chosen) canvas_fill(canvas, row, 0xffffff30U);
    if (chosen || here)
        canvas_frame(canvas, rect_grow(chart->icons[index], 3), 1,
                     here ? COLOUR_ACCENT : COLOUR_TEXT);
    canvas_icon(canvas, chart->icons[index], emblem_of(land));
    double indent = body->kind == BODY_MOON ? 18 : 4;
    canvas_icon(canvas,
                square_at(row.x + indent + 9, row.y + row.height / 2, fmin(18, row.height - 2)),
                emblem_of(land));
    char texts[4][BODY_TEXT_SIZE] = {[3] = "here"};
    body_title(body, texts[0]);
    snprintf(texts[1], BODY_TEXT_SIZE, "%d", body->size);
    snprintf(texts[2], BODY_TEXT_SIZE, "%.2f", body->gravity / HOME_GRAVITY);
    if (!here) body_distance_text(world, index, texts[3]);
    draw_cells(
        canvas, row, indent + 24, here ? COLOUR_ACCENT : COLOUR_TEXT, COLOUR_QUIET,
        (const char *const[]){texts[0], land->tables.traits.name, texts[1], texts[2], texts[3]});
}

void system_map_draw(Canvas *canvas, World *world, double pointer_x, double pointer_y) {
    const StarSystem *system = world_system(world);
    Chart chart = lay_out(canvas, world);
    Rect panel = chart.panel;
    canvas_fill(canvas, panel, COLOUR_PANEL | 0xf0U);
    canvas_text(canvas, panel.x + MARGIN, panel.y + 12, ALIGN_LEFT, 18, COLOUR_TEXT, "Star system");
    canvas_text(canvas, panel.x + panel.width - MARGIN, panel.y + 17, ALIGN_RIGHT, 13, COLOUR_QUIET,
                "Click a planet or moon to fly there");
    draw_orbits(canvas, &chart);
    canvas_fill(canvas, rect_grow(chart.icons[system->star], 4), 0xffc86030U);
    canvas_fill(canvas, chart.icons[system->star], 0xfff0c0ffU);
    Rect head = chart.list;
    head.height = chart.rows[HOME].height;
    draw_cells(canvas, head, 4, COLOUR_QUIET, 0xb4bac890U,
               (const char *const[]){"", "Type", "Size", "Gravity", "Distance"});
    int chosen = body_at(&chart, system, pointer_x, pointer_y);
    for (int i = 0; i < system->count; i++) {
        if (i != system->star) draw_body(canvas, world, &chart, i, i == chosen);
    }
    if (world_body(world) != system->star) return;
    // In deep space the player is put between the orbits that they are between.
    Vec3 at = world_player(world)->motion.pose.eye;
    double ring = 0.9;
    for (int i = 0; i < system->count; i++)
        ring += system->bodies[i].kind == BODY_PLANET &&
                system->bodies[i].orbit.radius < vec3_length(at);
    at = vec3_scale(vec3_unit(vec3_of(at.x, 0, at.z)), ring * chart.step);
    canvas_fill(canvas, square_at(chart.x + at.x, chart.y + at.z, 5), COLOUR_ACCENT);
}
