#include "game/play/screenshot.h"

#include <time.h>

#include "base/system.h"
#include "base/text.h"
#include "ui/hud/name_tags.h"

static bool draw_names(void *context, const Picture *picture, Error *error) {
    Canvas **canvas = context;
    if (picture->names.count == 0) return true;
    if (*canvas == NULL) *canvas = canvas_create(error);
    if (*canvas == NULL) return false;
    canvas_begin(*canvas, picture->width, picture->height, 1);
    name_tags_draw(*canvas, picture);
    canvas_end(*canvas);
    return true;
}

bool screenshot_for_console(const Client *client, Renderer *renderer, Canvas **canvas,
                            Graphics graphics, Screenshot *shot, Error *error) {
    const Motion *motion = &client_player(client)->motion;
    Picture picture = {.camera = camera_of(motion, motion->pose.aim, 0),
                       .width = shot->width,
                       .height = shot->height,
                       .field_of_view = shot->field_of_view,
                       .graphics = graphics,
                       .overlay = draw_names,
                       .overlay_context = canvas};
    Image image;
    if (!renderer_capture(renderer, &picture, &image, error)) return false;
    shot->quads = picture.quads;
    shot->draw_calls = picture.draw_calls;
    bool ok = image_write(&image, shot->path, error);
    free(image.pixels);
    return ok;
}

static bool write_screenshot(Renderer *renderer, Picture picture, const char *path, Error *error) {
    picture.outlines_target = false;
    picture.selection = picture.tool_box = NULL;
    picture.ghost = NULL;
    Image image;
    if (!system_make_parents(path, error) || !renderer_read(renderer, &picture, &image, error))
        return false;
    bool ok = image_write(&image, path, error);
    free(image.pixels);
    return ok;
}

char *dated_path(const char *folder, const char *ending) {
    char name[32];
    text_of_time(name, sizeof name, time(NULL), true);
    char *path = text_format("%s/%s%s", folder, name, ending);
    for (int number = 2; system_path_kind(path) != PATH_MISSING; number++) {
        free(path);
        path = text_format("%s/%s_%d%s", folder, name, number, ending);
    }
    return path;
}

void screenshot_save(Shell *shell, Renderer *renderer, Picture picture) {
    Error error;
    char *data = system_data_folder(&error);
    char *folder = data != NULL ? text_format("%s/screenshots", data) : NULL;
    char *path = folder != NULL ? dated_path(folder, ".png") : NULL;
    free(data);
    if (path != NULL && write_screenshot(renderer, picture, path, &error)) {
        toast_show(&shell->toast, 4, tr(&shell->ui, "Saved %s"), path);
        shell->ui.cue = CUE_DONE;
    } else {
        shell_refuse(shell, &error);
    }
    free(path);
    free(folder);
}
