#include "ui/hud/markers.h"

#include "ui/hud/body_text.h"
#include "ui/hud/icons.h"

enum { MARKER_WIDTH = 72, MARKER_HEIGHT = 34 };

typedef struct Marker {
    int body;
    double rank;         // where two would overlap, the lesser is drawn
    double x, y, radius; // points
} Marker;

static bool is_destination(World *world, int body) {
    const Voyage *voyage = &world_player(world)->voyage;
    return voyage->leg != LEG_NONE && voyage->landing.body == body;
}

static bool is_hidden(const StarSystem *system, int body, Vec3 eye, Vec3 centre, int target,
                      double clock) {
    for (int i = 0; i < system->count; i++) {
        Transform there = system_transform(system, body, i, clock);
        Vec3 from = transform_point(&there, eye);
        // From a valley or a cave the body is taken to reach up to the feet.
        double height = fmax(fabs(from.x), fmax(fabs(from.y), fabs(from.z))) - 1;
        if (i != target && cube_hides(fmin(system->bodies[i].ground, height), from,
                                      box_of_cell(cell_of(transform_point(&there, centre)))))
            return true;
    }
    return false;
}

static bool place_marker(Marker *marker, Rect screen, World *world, const Picture *picture) {
    const StarSystem *system = world_system(world);
    const Body *body = &system->bodies[marker->body];
    const Camera *camera = &picture->camera;
    double clock = (double)world_sim(world)->clock - picture->early;
    Vec3 centre = system_transform(system, marker->body, world_body(world), clock).position;
    Vec3 gap = vec3_sub(centre, camera->eye);
    double depth = vec3_dot(gap, camera->forward);
    if (depth < 3.2 * body->ground ||
        is_hidden(system, world_body(world), camera->eye, centre, marker->body, clock))
        return false;
    int degrees = picture_field_of_view(picture);
    double scale = screen.height / 2 / tan(degrees * M_PI / 360) / depth;
    marker->x = screen.width / 2 + scale * vec3_dot(gap, vec3_cross(camera->forward, camera->up));
    marker->y = screen.height / 2 - scale * vec3_dot(gap, camera->up);
    marker->radius = 1.6 * body->ground * scale;
    // A far moon gives way to its planet, and a near one to nothing.
    marker->rank = is_destination(world, marker->body) ? -INFINITY : -body->ground / depth;
    return rect_contains(screen, marker->x, marker->y);
}

static int compare_markers(const void *a, const void *b) {
    return COMPARE(((const Marker *)a)->rank, ((const Marker *)b)->rank);
}

static void draw_marker(Ui *ui, World *world, const Marker *marker, Rect label) {
    Canvas *canvas = ui->canvas;
    char text[BODY_TEXT_SIZE];
    Colour colour = is_destination(world, marker->body) ? COLOUR_ACCENT : COLOUR_TEXT;
    if (marker->radius < 6) {
        canvas_frame(canvas, rect_grow((Rect){marker->x, marker->y, 0, 0}, 7), 1,
                     (colour & ~255U) | 0xa0U);
    }
    body_title(ui, &world_system(world)->bodies[marker->body], text);
    text_line(canvas, rect_cut_top(&label, 18, 0),
              (TextStyle){TEXT_PLAIN, colour, ALIGN_CENTRE, true}, text);
    body_distance_text(ui, world, marker->body, text);
    text_line(canvas, label,
              (TextStyle){TEXT_SMALL, colour_faded(colour, 0.75), ALIGN_CENTRE, true}, text);
}

static void draw_box(Ui *ui, World *world, const Picture *picture, const Container *box) {
    const Camera *camera = &picture->camera;
    Rect screen = ui->canvas->screen;
    Transform there = system_transform(world_system(world), box->site.body, world_body(world),
                                       (double)world_sim(world)->clock);
    Vec3 gap = vec3_sub(transform_point(&there, cell_centre(box->site.cell)), camera->eye);
    if (vec3_length(gap) < 4) return;
    int degrees = picture_field_of_view(picture);
    double scale =
        screen.height / 2 / tan(degrees * M_PI / 360) / fmax(vec3_dot(gap, camera->forward), 1e-3);
    double x = scale * vec3_dot(gap, vec3_cross(camera->forward, camera->up));
    double y = -scale * vec3_dot(gap, camera->up);
    double past =
        fmax(fmax(fabs(x) / (screen.width / 2 - 50), fabs(y) / (screen.height / 2 - 130)), 1);
    Rect icon = rect_move(rect_centred(screen, 26, 26), x / past, y / past);
    char text[BODY_TEXT_SIZE];
    icon_draw(ui->canvas, world, icon, box->block);
    distance_text(ui, vec3_length(gap), text);
    text_line(ui->canvas, rect_inset(rect_move(icon, 0, 22), -30, 0),
              (TextStyle){TEXT_SMALL, COLOUR_ACCENT, ALIGN_CENTRE, true}, text);
}

void markers_draw_boxes(Ui *ui, World *world, const Picture *picture) {
    for (int body = 0; body < world_system(world)->count; body++) {
        const Containers *containers = &sim_grid(world_sim(world), body)->containers;
        for (size_t i = 0; i < containers->lost_boxes.count; i++)
            draw_box(ui, world, picture,
                     containers_find(containers, containers->lost_boxes.items[i]));
    }
}

void markers_draw(Ui *ui, World *world, const Picture *picture) {
    const StarSystem *system = world_system(world);
    const Motion *motion = &world_player(world)->motion;
    Rect screen = ui->canvas->screen;
    Light light = world_light_nearby(world, cell_of(picture->camera.eye), LIGHT_MAX);
    if (system->star == NO_BODY || light_sky(light) < LIGHT_MAX) return;
    bool aloft = body_altitude(&system->bodies[motion->body], motion->pose.soles) > 0;
    Marker markers[MAX_BODIES];
    size_t count = 0;
    for (int body = 0; body < system->count; body++) {
        Marker marker = {.body = body};
        if (!place_marker(&marker, screen, world, picture)) continue;
        double aside = hypot(marker.x - screen.width / 2, marker.y - screen.height / 2);
        if (aloft || is_destination(world, body) ||
            (marker.radius > 2 && aside < marker.radius + 20))
            markers[count++] = marker;
    }
    qsort(markers, count, sizeof *markers, compare_markers);
    Rect taken[MAX_BODIES];
    size_t drawn = 0;
    for (size_t i = 0; i < count; i++) {
        Rect label = {markers[i].x - MARKER_WIDTH / 2.0, markers[i].y + fmax(markers[i].radius, 9),
                      MARKER_WIDTH, MARKER_HEIGHT};
        bool clear = true;
        for (size_t n = 0; n < drawn; n++) clear = clear && !rects_overlap(label, taken[n]);
        if (!clear) continue;
        draw_marker(ui, world, &markers[i], label);
        taken[drawn++] = label;
    }
}
