#include "stage.h"

#include <stdio.h>

#include "base/system.h"
#include "base/text.h"

bool stage_open(Stage *stage, const Content *content, const WorldRecipe *recipe, Error *error) {
    const char *folder = getenv("TMPDIR");
    *stage =
        (Stage){.graphics = GRAPHICS_LOW,
                .path = text_format("%s/sixfold-bench-%08x.sixfold",
                                    folder != NULL ? folder : P_tmpdir, (unsigned)system_random())};
    if (world_create(stage->path, content, recipe, MODE_CREATIVE, error))
        stage->world = world_open(stage->path, content, (Opening){.threads = 0}, error);
    if (stage->world != NULL) stage->window = window_open_hidden(error);
    if (stage->window != NULL) stage->renderer = renderer_create(stage->world, error);
    return stage->renderer != NULL;
}

void stage_close(Stage *stage) {
    if (stage->renderer != NULL) render_target_free(&stage->target);
    renderer_destroy(stage->renderer);
    window_close(stage->window);
    world_close(stage->world);
    remove(stage->path);
    free(stage->path);
}

static Picture picture_of(const Stage *stage, int width, int height) {
    const Motion *motion = &world_player(stage->world)->motion;
    return (Picture){.camera = camera_of(motion, motion->pose.aim, 0),
                     .width = width,
                     .height = height,
                     .graphics = stage->graphics};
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
