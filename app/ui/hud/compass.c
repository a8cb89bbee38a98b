#include "ui/hud/compass.h"

#include "base/angle.h"
#include "space/unfolding.h"
#include "ui/hud/body_text.h"
#include "ui/hud/waypoint_marks.h"

enum { STRIP_WIDTH = 340, STRIP_HEIGHT = 24, NAME_WIDTH = 76, TICKS = 24 };

// Radians from the middle of the strip to either end.
#define SPAN (0.62 * M_PI)

typedef struct Compass {
    Rect strip;
    Vec3 ahead, right, up;
    double opacity;
} Compass;

static double angle_of(const Compass *compass, Vec3 way) {
    return atan2(vec3_dot(way, compass->right), vec3_dot(way, compass->ahead));
}

static double place_of(const Compass *compass, double angle) {
    return compass->strip.x + compass->strip.width / 2 * (1 + angle / SPAN);
}

// A direction counts for less the farther it is from level, and toward the ends of the strip.
static double weight_of(const Compass *compass, Vec3 way, double end) {
    return compass->opacity * smoothstep(0.7, 0.2, fabs(vec3_dot(way, compass->up))) *
           smoothstep(end, end - 0.25, fabs(angle_of(compass, way)));
}

static void draw_points(Ui *ui, const Compass *compass) {
    Rect strip = compass->strip;
    EACH_DIRECTION (face) {
        Vec3 way = direction_vector(face);
        double weight = weight_of(compass, way, SPAN - 0.12);
        if (weight > 0) {
            Rect box = {place_of(compass, angle_of(compass, way)) - 32, strip.y, 64,
                        STRIP_HEIGHT - 4};
            text_line(
                ui->canvas, box,
                (TextStyle){TEXT_SMALL, colour_faded(COLOUR_TEXT, weight), ALIGN_CENTRE, true},
                face_title(ui, face));
        }
        // Its ring of ticks shows while the face is underfoot.
        Vec3 first = vec3_of(way.y, way.z, way.x);
        for (int i = 0; vec3_dot(way, compass->up) > 0.3 && i < TICKS; i++) {
            double turn = 2 * M_PI * i / TICKS;
            Vec3 tick = vec3_step(vec3_scale(first, cos(turn)), vec3_cross(way, first), sin(turn));
            double length = i % 6 == 3 ? 7 : 3;
            canvas_fill(ui->canvas,
                        (Rect){place_of(compass, angle_of(compass, tick)) - 0.5,
                               rect_bottom(strip) - length - 1, 1, length},
                        colour_faded(0xffffffa0U, weight_of(compass, tick, SPAN)));
        }
    }
}

// Those that are behind wait at the nearer end.
static void draw_waypoints(Ui *ui, const Client *client, const Compass *compass) {
    const Waypoints *waypoints = client_waypoints(client);
    const Body *body = &client_system(client)->bodies[client_body(client)];
    const Pose *pose = &client_player(client)->motion.pose;
    // At an edge the view turns after the player, and the bearings turn with the view.
    Vec3 up = direction_vector(pose->region);
    Rotation lag = rotation_between(up, compass->up, compass->right);
    for (size_t i = 0; i < waypoints->count; i++) {
        const Waypoint *waypoint = &waypoints->items[i];
        if (waypoint->site.body != client_body(client)) continue;
        Vec3 to = cell_centre(waypoint->site.cell);
        if (vec3_length(vec3_sub(to, pose->eye)) < WAYPOINT_REACHED) continue;
        double angle = angle_of(
            compass, rotation_apply(lag, surface_bearing(body, pose->region, pose->eye, to)));
        waypoint_draw(ui->canvas, place_of(compass, clamp(angle, -SPAN, SPAN)),
                      rect_bottom(compass->strip), fabs(angle) < SPAN ? 6 : 4,
                      colour_faded(waypoint_colour(waypoint), compass->opacity));
    }
}

void compass_draw(Ui *ui, const Client *client, const Camera *camera) {
    const Motion *motion = &client_player(client)->motion;
    const Body *body = &client_system(client)->bodies[motion->body];
    Canvas *canvas = ui->canvas;
    Compass compass = {rect_centred(canvas->screen, STRIP_WIDTH, STRIP_HEIGHT),
                       .up = camera->zenith,
                       .opacity = 1 - body_space_share(body, motion->pose.soles)};
    if (body->kind == BODY_STAR || compass.opacity <= 0) return;
    compass.strip.y = 4;
    compass.right = vec3_unit(vec3_flatten(vec3_cross(camera->forward, camera->up), compass.up));
    compass.ahead = vec3_cross(compass.up, compass.right);
    Colour glass = colour_faded(COLOUR_GLASS, compass.opacity);
    canvas_box(canvas, compass.strip, glass);
    if (!body->space.flat) {
        Rect name = {compass.strip.x - NAME_WIDTH - 8, compass.strip.y, NAME_WIDTH, STRIP_HEIGHT};
        Colour ink = colour_faded(COLOUR_ACCENT, compass.opacity);
        canvas_box(canvas, name, glass);
        canvas_fill(canvas, rect_centred(rect_cut_left(&name, 20, 0), 8, 8), ink);
        name.width -= 4;
        text_line(canvas, name, (TextStyle){TEXT_SMALL, ink, ALIGN_CENTRE, true},
                  face_title(ui, motion->pose.region));
    }
    draw_points(ui, &compass);
    canvas_fill(canvas, (Rect){place_of(&compass, 0) - 1, rect_bottom(compass.strip) - 5, 2, 8},
                colour_faded(COLOUR_ACCENT, compass.opacity));
    draw_waypoints(ui, client, &compass);
}
