#include "game/worlds/backdrop.h"

#define SECONDS_A_TURN 150.0

enum { SIDE = 256, DISTANCE = 560, FIELD = 44 };

Session *backdrop_open(const Content *content, int threads, Error *error) {
    WorldRecipe recipe = {.kind = WORLD_PLANET, .size = SIDE, .seed = "sixfold"};
    Session *session = session_open_scratch(
        content, &recipe, (SessionOptions){.threads = threads, .interactive = true}, error);
    if (session != NULL) client_set_view_distance(session_client(session), VIEW_FARTHEST);
    return session;
}

void backdrop_aim(Session *session, double seconds, Picture *picture) {
    double clock = DAY_TICKS * (0.52 + seconds / SECONDS_A_TURN);
    Vec3 axis = sun_axis();
    Vec3 sun = vec3_unit(vec3_flatten(
        system_sun(client_system(session_client(session)), HOME, vec3_of(0, 0, 0), clock), axis));
    Vec3 out = vec3_unit(vec3_step(vec3_step(sun, vec3_cross(axis, sun), 0.55), axis, 0.35));
    Vec3 up = vec3_unit(vec3_flatten(vec3_step(axis, vec3_cross(axis, out), 0.25), out));
    // The menu has the left of the window, and the planet the middle of the rest.
    double aspect = (double)picture->width / picture->height;
    Vec3 eye = vec3_scale(out, DISTANCE * clamp(1.6 / aspect, 1, 1.3));
    double aside = 0.42 * fmin(aspect, 2) * tan(FIELD * M_PI / 360);
    Vec3 forward = vec3_unit(vec3_step(vec3_scale(out, -1), vec3_cross(out, up), aside));
    session_stage(session, (int64_t)ceil(clock), eye);
    picture->camera = (Camera){
        .eye = eye,
        .forward = forward,
        .up = up,
        .zenith = direction_vector(client_player(session_client(session))->motion.pose.region)};
    picture->early = ceil(clock) - clock;
    picture->field_of_view = FIELD;
}
