#include "support/studio.h"

#include <stdio.h>

#include "platform/window.h"
#include "server/world/making.h"
#include "server/world/tick.h"

// Graphics drivers leak when they are unloaded, beyond the reach of a suppression.
// NOLINTNEXTLINE(bugprone-reserved-identifier): AddressSanitizer's hook
__attribute__((visibility("default"))) const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

int studio_start_graphics(void **window) {
    Error error;
    *window = window_open_hidden(&error);
    if (*window == NULL) print_error("%s\n", error.message);
    return *window == NULL;
}

int studio_stop_graphics(void **window) {
    window_close(*window);
    return 0;
}

void run(Studio *studio, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    json_t *reply = console_execute(&studio->console, line);
    const char *refusal = json_string_value(json_object_get(reply, "error"));
    if (refusal != NULL) fail_msg("%s: %s", line, refusal);
    json_decref(reply);
}

Studio studio_open(const char *name, const WorldRecipe *recipe) {
    Error error;
    const char *path = test_path(name);
    assert_true(world_create(path, test_content(), recipe, MODE_CREATIVE, &error));
    Session *session =
        session_open_with(path, test_content(), (SessionOptions){.threads = 1}, &error);
    Studio studio = {.console.session = session,
                     .client = session_client(session),
                     .world = server_world(session_server(session))};
    assert_true(client_start_drawing(studio.client, &error));
    studio.renderer = renderer_create(studio.client, &error);
    if (studio.renderer == NULL) fail_msg("%s", error.message);
    studio.picture = (Picture){.width = WIDTH, .height = HEIGHT, .graphics = GRAPHICS_LOW};
    return studio;
}

void studio_close(Studio *studio) {
    free(studio->image.pixels);
    renderer_destroy(studio->renderer);
    session_close(studio->console.session);
}

void studio_sync(Studio *studio) {
    world_follow_changes(studio->world);
    server_note_change(session_server(studio->console.session));
    session_exchange(studio->console.session);
}

void studio_aim(Studio *studio, Vec3 eye, Vec3 along) {
    Motion *motion = &studio->world->sim.players.items[0]->motion;
    run(studio, "tp %.17g %.17g %.17g", eye.x, eye.y, eye.z);
    pose_look(&motion->pose, along);
    studio_sync(studio);
    studio->picture.camera = camera_of(motion, motion->pose.aim, 0);
    studio->picture.camera.eye = eye;
}

void shoot(Studio *studio, Vec3 eye, Vec3 along) {
    studio_aim(studio, eye, along);
    studio_shoot(studio);
}

void studio_follow(Studio *studio, int ticks) {
    const Motion *motion = &client_player(studio->client)->motion;
    for (int tick = 0; tick <= ticks; tick++) {
        if (tick > 0) run(studio, "wait 1");
        studio->picture.camera = camera_of(motion, motion->pose.aim, 0);
        renderer_follow_player(studio->renderer, &studio->picture);
    }
}

void studio_shoot(Studio *studio) {
    free(studio->image.pixels);
    Error error;
    if (!renderer_capture(studio->renderer, &studio->picture, &studio->image, &error))
        fail_msg("%s", error.message);
}

Vec3 middle_colour(const Studio *studio) {
    const uint8_t *pixel = &studio->image.pixels[4 * (HEIGHT / 2 * WIDTH + WIDTH / 2)];
    return vec3_of(pixel[0], pixel[1], pixel[2]);
}
