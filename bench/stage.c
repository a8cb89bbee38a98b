#include "stage.h"

#include <stdio.h>

#include "bench.h"

bool stage_open(Stage *stage, const Content *content, const WorldRecipe *recipe, Error *error) {
    *stage = (Stage){.graphics = GRAPHICS_LOW, .path = temporary_world_path()};
    if (mods_create_world(stage->path, &(ExtraMods){.alone = true}, NULL, recipe, MODE_CREATIVE,
                          error))
        stage->session =
            session_open_with(stage->path, content, (SessionOptions){.interactive = true}, error);
    if (stage->session == NULL) return false;
    stage->client = session_client(stage->session);
    stage->scenery = client_scenery(stage->client);
    stage->window = window_open_hidden(error);
    if (stage->window != NULL) stage->renderer = renderer_create(stage->client, error);
    return stage->renderer != NULL;
}

void stage_close(Stage *stage) {
    if (stage->renderer != NULL) render_target_free(&stage->target);
    renderer_destroy(stage->renderer);
    window_close(stage->window);
    session_close(stage->session);
    remove(stage->path);
    free(stage->path);
}

void stage_say(const Stage *stage, const char *format, ...) {
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    json_t *reply = console_execute(&(Console){.session = stage->session}, line);
    if (!reply_is_ok(reply, &(Error){0})) abort();
    json_decref(reply);
}

void stage_hover(const Stage *stage, Vec3 soles, Vec3 look) {
    stage_say(stage, "fly on");
    stage_say(stage, "tp %.17g %.17g %.17g", soles.x, soles.y, soles.z);
    stage_say(stage, "look %.17g %.17g %.17g", look.x, look.y, look.z);
}

int stage_stream(const Stage *stage) {
    session_exchange(stage->session);
    int behind = scenery_stream(stage->scenery, STREAM_BUDGET);
    storage_autosave(session_storage(stage->session), AUTOSAVE_PERIOD);
    return behind;
}

static Picture picture_of(const Stage *stage, int width, int height) {
    const Motion *motion = &client_player(stage->client)->motion;
    return (Picture){.camera = camera_of(motion, motion->pose.aim, 0),
                     .width = width,
                     .height = height,
                     .graphics = stage->graphics,
                     .creatures = stage->creatures};
}

bool stage_draw_now(Stage *stage, int width, int height, Error *error) {
    Picture picture = picture_of(stage, width, height);
    return render_target_prepare(&stage->target, width, height, 0, error) &&
           renderer_draw(stage->renderer, &picture, stage->target.framebuffer, error);
}

bool stage_draw(const Stage *stage, int width, int height, Error *error) {
    Picture picture = picture_of(stage, width, height);
    Image image;
    if (!renderer_capture(stage->renderer, &picture, &image, error)) return false;
    free(image.pixels);
    return true;
}
