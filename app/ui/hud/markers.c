#include "ui/hud/markers.h"

#include <string.h>

#include "ui/hud/body_text.h"
#include "ui/hud/icons.h"
#include "ui/hud/waypoint_marks.h"

enum { MARKER_WIDTH = 72, MARKER_HEIGHT = 34, MOST_FRIENDS = 8, MOST_MARKED = 12 };

// Points from the sides of the picture, and from its top and bottom, that a marker keeps.
enum { EDGE_ACROSS = 60, EDGE_DOWN = 130 };

// Blocks.
#define FRIEND_NEAR 40.0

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

// The point of the screen toward something that is given from the eye; at the edge of the picture
// if that is out of it. What is behind is at the side to turn to, since below it would seem ahead.
static Rect point_toward(Rect screen, const Picture *picture, Vec3 gap) {
    const Camera *camera = &picture->camera;
    int degrees = picture_field_of_view(picture);
    double scale =
        screen.height / 2 / tan(degrees * M_PI / 360) / fmax(vec3_dot(gap, camera->forward), 1e-3);
    double x = scale * vec3_dot(gap, vec3_cross(camera->forward, camera->up));
    double y = -scale * vec3_dot(gap, camera->up);
    if (vec3_dot(gap, camera->forward) < 0 && fabs(vec3_dot(vec3_unit(gap), camera->up)) < 0.7) {
        x = copysign(screen.width, x);
        y = 0;
    }
    double past = fmax(
        fmax(fabs(x) / (screen.width / 2 - EDGE_ACROSS), fabs(y) / (screen.height / 2 - EDGE_DOWN)),
        1);
    return rect_move(rect_centred(screen, 0, 0), x / past, y / past);
}

static void draw_box(Ui *ui, const Client *client, const Picture *picture, Site site, State block) {
    Vec3 gap = vec3_sub(place_from_here(client, site.body, cell_centre(site.cell), picture->early),
                        picture->camera.eye);
    if (vec3_length(gap) < 4) return;
    Rect icon = rect_grow(point_toward(ui->canvas->screen, picture, gap), 13);
    char text[BODY_TEXT_SIZE];
    icon_draw(ui->canvas, client, icon, block);
    distance_text(ui, vec3_length(gap), text);
    text_line(ui->canvas, rect_inset(rect_move(icon, 0, 22), -30, 0),
              (TextStyle){TEXT_SMALL, COLOUR_ACCENT, ALIGN_CENTRE, true}, text);
}

typedef struct Friend {
    const Player *player;
    Vec3 gap; // from the eye
    double distance;
} Friend;

static int compare_friends(const void *a, const void *b) {
    return COMPARE(((const Friend *)a)->distance, ((const Friend *)b)->distance);
}

// One who is near on the same face is found by looking, and one whose name is clear needs no more.
static bool needs_marker(const Client *client, const Picture *picture, const Friend *friend) {
    const Motion *motion = &friend->player->motion;
    const Motion *own = &client_player(client)->motion;
    for (int i = 0; i < picture->names.count; i++) {
        const NameTag *tag = &picture->names.items[i];
        if (tag->opacity > 0.4 && strcmp(tag->name, player_shown_name(friend->player)) == 0)
            return false;
    }
    return motion->body != own->body || motion->pose.region != own->pose.region ||
           friend->distance > FRIEND_NEAR;
}

void markers_draw_friends(Ui *ui, const Client *client, const Picture *picture) {
    Crowd others = client_others(client);
    ARRAY(Friend) friends = {0};
    for (size_t i = 0; i < others.count; i++) {
        const Motion *motion = &others.players[i]->motion;
        Vec3 eye = vec3_step(motion->pose.eye, motion->stride, -picture->early);
        Vec3 gap = vec3_sub(place_from_here(client, motion->body, eye, picture->early),
                            picture->camera.eye);
        Friend friend = {others.players[i], gap, vec3_length(gap)};
        if (needs_marker(client, picture, &friend)) ARRAY_PUSH(friends, friend);
    }
    ARRAY_SORT(friends, compare_friends);
    Rect taken[MOST_FRIENDS];
    size_t drawn = 0;
    for (size_t i = 0; i < friends.count && i < MOST_FRIENDS; i++) {
        const Friend *friend = &friends.items[i];
        Rect point = point_toward(ui->canvas->screen, picture, friend->gap);
        Rect label = rect_move(rect_centred(point, 112, MARKER_HEIGHT), 0, -24);
        canvas_box(ui->canvas, rect_grow(point, 6), 0x000000b0U);
        canvas_box(ui->canvas, rect_grow(point, 4), player_colour(friend->player));
        bool clear = true;
        for (size_t n = 0; n < drawn; n++) clear = clear && !rects_overlap(label, taken[n]);
        if (!clear) continue;
        taken[drawn++] = label;
        char text[BODY_TEXT_SIZE];
        distance_text(ui, friend->distance, text);
        double width = fmax(text_width(ui->canvas, player_shown_name(friend->player), TEXT_SMALL),
                            text_width(ui->canvas, text, TEXT_SMALL));
        canvas_box(ui->canvas, rect_centred(label, fmin(width, label.width) + 10, label.height),
                   COLOUR_GLASS);
        text_line(ui->canvas, rect_cut_top(&label, 17, 0),
                  (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, true},
                  player_shown_name(friend->player));
        text_line(ui->canvas, label,
                  (TextStyle){TEXT_SMALL, colour_faded(COLOUR_TEXT, 0.75), ALIGN_CENTRE, true},
                  text);
    }
    ARRAY_FREE(friends);
}

void markers_draw_boxes(Ui *ui, const Client *client, const Picture *picture) {
    const Sites *boxes = client_lost_boxes(client);
    if (boxes->count == 0) return;
    const Block *block = content_find_block(client_content(client), "lost_box", &(Error){0});
    for (size_t i = 0; block != NULL && i < boxes->count; i++)
        draw_box(ui, client, picture, boxes->items[i], block_plain_state(block));
}

typedef struct WaypointMarker {
    const Waypoint *waypoint;
    Rect point;
    double distance;
} WaypointMarker;

static int compare_waypoints(const void *a, const void *b) {
    return COMPARE(((const WaypointMarker *)a)->distance, ((const WaypointMarker *)b)->distance);
}

static void name_waypoint(Ui *ui, const WaypointMarker *marker) {
    const char *title = waypoint_title(ui, marker->waypoint);
    char text[BODY_TEXT_SIZE];
    distance_text(ui, marker->distance, text);
    double width = fmin(
        fmax(text_width(ui->canvas, title, TEXT_SMALL), text_width(ui->canvas, text, TEXT_SMALL)),
        240);
    Rect label = rect_move(rect_centred(marker->point, width + 10, MARKER_HEIGHT), 0, -28);
    canvas_box(ui->canvas, label, COLOUR_GLASS);
    text_line(ui->canvas, rect_cut_top(&label, 17, 0),
              (TextStyle){TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, true}, title);
    text_line(ui->canvas, label,
              (TextStyle){TEXT_SMALL, colour_faded(COLOUR_TEXT, 0.75), ALIGN_CENTRE, true}, text);
}

void markers_draw_waypoints(Ui *ui, const Client *client, const Picture *picture) {
    const Waypoints *waypoints = client_waypoints(client);
    const Waypoint *goal = waypoint_of_voyage(client);
    Rect screen = ui->canvas->screen;
    WaypointMarker markers[MOST_WAYPOINTS];
    size_t count = 0;
    for (size_t i = 0; i < waypoints->count; i++) {
        const Waypoint *waypoint = &waypoints->items[i];
        Site site = waypoint->site;
        if (waypoint != goal && site.body != client_body(client)) continue;
        Vec3 gap =
            vec3_sub(place_from_here(client, site.body, cell_centre(site.cell), picture->early),
                     picture->camera.eye);
        Rect point = point_toward(screen, picture, gap);
        bool shows =
            vec3_dot(gap, picture->camera.forward) > 0 &&
            rect_contains(rect_inset(screen, EDGE_ACROSS + 1, EDGE_DOWN + 1), point.x, point.y);
        if ((shows || waypoint == goal) && vec3_length(gap) > WAYPOINT_REACHED)
            markers[count++] = (WaypointMarker){waypoint, point, vec3_length(gap)};
    }
    qsort(markers, count, sizeof *markers, compare_waypoints);
    const WaypointMarker *named = NULL;
    double least = screen.height / 4;
    for (size_t i = 0; i < count; i++) {
        const WaypointMarker *marker = &markers[i];
        if (i >= MOST_MARKED && marker->waypoint != goal) continue;
        waypoint_draw(ui->canvas, marker->point.x, marker->point.y, 6,
                      colour_faded(waypoint_colour(marker->waypoint), 0.85));
        double aside = marker->waypoint == goal ? -1
                                                : hypot(marker->point.x - screen.width / 2,
                                                        marker->point.y - screen.height / 2);
        if (aside >= least) continue;
        least = aside;
        named = marker;
    }
    if (named != NULL) name_waypoint(ui, named);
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
