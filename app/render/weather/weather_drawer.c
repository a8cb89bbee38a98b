#include "render/weather/weather_drawer.h"

#include "render/weather/precipitation.h"

enum { BOLT_STROKES = 14, BRANCH_STROKES = 4 };

// Blocks. A nearer bolt is not drawn, as it would pass through the player's roof.
#define NEAREST_BOLT 24.0

void weather_drawer_free(WeatherDrawer *drawer) {
    glDeleteProgram(drawer->program);
    vertex_stream_destroy(&drawer->stream);
    ARRAY_FREE(drawer->streaks);
}

static Vec3 jolted(Vec3 point, Vec3 up, double by, Random *random) {
    Vec3 jolt;
    for (int axis = 0; axis < 3; axis++) jolt.axis[axis] = 2 * random_unit(random) - 1;
    return vec3_step(point, vec3_flatten(jolt, up), by);
}

static void add_stroke(Streaks *streaks, const Frame *frame, Vec3 from, Vec3 to, double width) {
    // Its glare makes a far one look as wide as a near one.
    width *= 0.6 + vec3_length(from) / 100;
    streaks_add(streaks, frame, (Streak){from, to, 3 * width, vec3_of(0.7, 0.75, 1), 0.2, 0, true});
    streaks_add(streaks, frame, (Streak){from, to, width, vec3_of(1, 1, 1), 1, 0, true});
}

// From the ground up, with branches that hang from it.
static void add_bolt(Streaks *streaks, const Lightning *bolt, const Frame *frame) {
    const Land *land = client_land(frame->client, frame->body);
    Vec3 up = direction_vector(space_region_at(&land->space, bolt->ground));
    Vec3 at = vec3_sub(bolt->ground, frame->camera.eye);
    double step = (weather_cloud_height(land) - vec3_dot(bolt->ground, up)) / BOLT_STROKES;
    if (step <= 0 || vec3_length(vec3_flatten(at, up)) < NEAREST_BOLT) return;
    Random random = {bolt->seed};
    for (int i = 0; i < BOLT_STROKES; i++) {
        Vec3 next = jolted(vec3_step(at, up, step), up, 0.7 * step, &random);
        add_stroke(streaks, frame, at, next, 0.4);
        at = next;
        Vec3 drift = jolted(vec3_scale(up, -0.7 * step), up, step, &random);
        Vec3 twig = at;
        for (int n = 0; i > BRANCH_STROKES && i % 3 == 0 && n < BRANCH_STROKES; n++) {
            next = jolted(vec3_add(twig, drift), up, 0.5 * step, &random);
            add_stroke(streaks, frame, twig, next, 0.12);
            twig = next;
        }
    }
}

bool weather_drawer_prepare(WeatherDrawer *drawer, const ShownWeather *shown, const Frame *frame,
                            Error *error) {
    drawer->streaks.count = 0;
    if (!shown->any || shown->share == 0 || !frame->shows_sky) return true;
    if (shown->has_bolt) add_bolt(&drawer->streaks, &shown->bolt, frame);
    precipitation_add(&drawer->streaks, shown, frame);
    if (drawer->streaks.count == 0 || drawer->program != 0) return true;
    drawer->program = program_build("streak.vert", "colour.frag", "", error);
    if (drawer->program != 0) drawer->stream = vertex_stream_create((const int[]){3, 4, 2, 0});
    return drawer->program != 0;
}

void weather_drawer_draw(const WeatherDrawer *drawer, Frame *frame) {
    if (drawer->streaks.count == 0) return;
    blend_set(BLEND_ALPHA);
    glUseProgram(drawer->program);
    vertex_stream_draw(&drawer->stream, drawer->streaks.items, drawer->streaks.count,
                       sizeof(StreakVertex));
    frame->counts->draw_calls++;
}
