// Commands for the picture.
#include "base/parse.h"
#include "session/handlers.h"

enum { PICTURE_WIDTH = 1280, PICTURE_HEIGHT = 720 };

static bool run_view(Call *call) {
    int blocks = client_view_distance(client_of(call));
    if (call->count == 1 && !parse_int(call->arguments[0], "the distance", VIEW_NEAREST,
                                       VIEW_FARTHEST, &blocks, call->error))
        return false;
    client_set_view_distance(client_of(call), blocks);
    return reply(call, "distance", json_integer(blocks));
}

static bool run_horizon(Call *call) {
    int blocks = client_horizon(client_of(call));
    if (call->count == 1 && !parse_int(call->arguments[0], "the distance", HORIZON_NEAREST,
                                       HORIZON_FARTHEST, &blocks, call->error))
        return false;
    client_set_horizon(client_of(call), blocks);
    return reply(call, "distance", json_integer(blocks));
}

static bool run_graphics(Call *call) {
    int graphics = (int)console_of(call)->graphics;
    if (call->count == 1 && !parse_choice(call->arguments[0], "the preset", GRAPHICS_NAMES,
                                          GRAPHICS_COUNT, &graphics, call->error))
        return false;
    console_of(call)->graphics = (Graphics)graphics;
    return reply(call, "graphics", json_string(GRAPHICS_NAMES[graphics]));
}

static bool run_fov(Call *call) {
    int *degrees = &console_of(call)->field_of_view;
    if (call->count == 1 &&
        !parse_int(call->arguments[0], "the angle", 10, 100, degrees, call->error))
        return false;
    return reply(call, "degrees", json_integer(*degrees != 0 ? *degrees : FIELD_OF_VIEW));
}

static bool run_screenshot(Call *call) {
    Screenshot shot = {.path = call->arguments[0],
                       .field_of_view = console_of(call)->field_of_view,
                       .width = PICTURE_WIDTH,
                       .height = PICTURE_HEIGHT};
    if (call->count == 3 &&
        (!parse_int(call->arguments[1], "the width", 1, PICTURE_LIMIT, &shot.width, call->error) ||
         !parse_int(call->arguments[2], "the height", 1, PICTURE_LIMIT, &shot.height,
                    call->error))) {
        return false;
    }
    if (!call_spares_file(call, shot.path)) return false;
    const ConsoleHost *host = &console_of(call)->host;
    if (host->screenshot == NULL)
        return FAIL(call->error, "no_renderer|this program has no renderer");
    // A graphics driver that runs out of memory may end the program. Trouble with saving is told
    // apart.
    Storage *storage = session_storage(console_of(call)->session);
    if (storage != NULL && !storage_is_read_only(storage))
        storage_save(storage, (Progress){0}, &(Error){0});
    if (!client_start_drawing(client_of(call), call->error) ||
        !host->screenshot(host->context, console_of(call)->graphics, &shot, call->error))
        return false;
    reply(call, "quads", json_integer(shot.quads));
    return reply(call, "draw_calls", json_integer(shot.draw_calls));
}

static bool run_verify(Call *call) {
    int compared = 0;
    int mismatches = 0;
    if (!client_start_drawing(client_of(call), call->error)) return false;
    scenery_verify(client_scenery(client_of(call)), &compared, &mismatches);
    reply(call, "chunks", json_integer(compared));
    return reply(call, "mismatches", json_integer(mismatches));
}

const Handler PICTURE_HANDLERS[] = {
    {"view", run_view}, {"horizon", run_horizon},       {"graphics", run_graphics},
    {"fov", run_fov},   {"screenshot", run_screenshot}, {"verify", run_verify},
    {NULL, NULL},
};
