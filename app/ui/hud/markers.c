#include "ui/hud/markers.h"

#include "ui/hud/body_text.h"
#include "ui/hud/icons.h"

enum { MARKER_WIDTH = 72, MARKER_HEIGHT = 34 };

typedef struct Marker {
    int body;
    double rank;         // where two would overlap, the lesser is drawn
    double x, y, radius; // points
} Marker;

static bool is_destination(const Client *client, int body) {
    const Voyage *voyage = &client_player(client)->voyage;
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

static bool place_marker(Marker *marker, Rect screen, const Client *client,
                         const Picture *picture) {
    const StarSystem *system = client_system(client);
    const Body *body = &system->bodies[marker->body];
    const Camera *camera = &picture->camera;
    double clock = (double)client_state(client)->clock - picture->early;
    Vec3 centre = system_transform(system, marker->body, client_body(client), clock).position;
    Vec3 gap = vec3_sub(centre, camera->eye);
    double depth = vec3_dot(gap, camera->forward);
    if (depth < 3.2 * body->ground ||
        is_hidden(system, client_body(client), camera->eye, centre, marker->body, clock))
        return false;
    int degrees = picture_field_of_view(picture);
    double scale = screen.height / 2 / tan(degrees * M_PI / 360) / depth;
    marker->x = screen.width / 2 + scale * vec3_dot(gap, vec3_cross(camera->forward, camera->up));
    marker->y = screen.height / 2 - scale * vec3_dot(gap, camera->up);
    marker->radius = 1.6 * body->ground * scale;
    // A far moon gives way to its planet, and a near one to nothing.
    marker->rank = is_destination(client, marker->body) ? -INFINITY : -body->ground / depth;
    return rect_contains(screen, marker->x, marker->y);
}

static int compare_markers(const void *a, const void *b) {
    return COMPARE(((const Marker *)a)->rank, ((const Marker *)b)->rank);
}

static void draw_marker(Ui *ui, const Client *client, const Marker *marker, Rect label) {
    Canvas *canvas = ui->canvas;
    char text[BODY_TEXT_SIZE];
    Colour colour = is_destination(client, marker->body) ? COLOUR_ACCENT : COLOUR_TEXT;
    if (marker->radius < 6) {
        canvas_frame(canvas, rect_grow((Rect){marker->x, marker->y, 0, 0}, 7), 1,
                     (colour & ~255U) | 0xa0U);
    }
    body_title(ui, &client_system(client)->bodies[marker->body], text);
    text_line(canvas, rect_cut_top(&label, 18, 0),
              (TextStyle){TEXT_PLAIN, colour, ALIGN_CENTRE, true}, text);
    body_distance_text(ui, client, marker->body, text);
    text_line(canvas, label,
              (TextStyle){TEXT_SMALL, colour_faded(colour, 0.75), ALIGN_CENTRE, true}, text);
}

static void draw_box(Ui *ui, const Client *client, const Picture *picture, Site site, State block) {
    const Camera *camera = &picture->camera;
    Rect screen = ui->canvas->screen;
    Transform there = system_transform(client_system(client), site.body, client_body(client),
                                       (double)client_state(client)->clock);
    Vec3 gap = vec3_sub(transform_point(&there, cell_centre(site.cell)), camera->eye);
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
    icon_draw(ui->canvas, client, icon, block);
    distance_text(ui, vec3_length(gap), text);
    text_line(ui->canvas, rect_inset(rect_move(icon, 0, 22), -30, 0),
              (TextStyle){TEXT_SMALL, COLOUR_ACCENT, ALIGN_CENTRE, true}, text);
}

void markers_draw_boxes(Ui *ui, const Client *client, const Picture *picture) {
    const Sites *boxes = client_lost_boxes(client);
    if (boxes->count == 0) return;
    const Block *block = content_find_block(client_content(client), "lost_box", &(Error){0});
    for (size_t i = 0; block != NULL && i < boxes->count; i++)
        draw_box(ui, client, picture, boxes->items[i], block_plain_state(block));
}

void markers_draw(Ui *ui, const Client *client, const Picture *picture) {
    const StarSystem *system = client_system(client);
    const Motion *motion = &client_player(client)->motion;
    Rect screen = ui->canvas->screen;
    Light light =
        scenery_light_nearby(client_scenery(client), cell_of(picture->camera.eye), LIGHT_MAX);
    if (system->star == NO_BODY || light_sky(light) < LIGHT_MAX) return;
    bool aloft = body_altitude(&system->bodies[motion->body], motion->pose.soles) > 0;
    Marker markers[MAX_BODIES];
    size_t count = 0;
    for (int body = 0; body < system->count; body++) {
        Marker marker = {.body = body};
        if (!place_marker(&marker, screen, client, picture)) continue;
        double aside = hypot(marker.x - screen.width / 2, marker.y - screen.height / 2);
        if (aloft || is_destination(client, body) ||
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
        draw_marker(ui, client, &markers[i], label);
        taken[drawn++] = label;
    }
}
