// Commands for time, saving and the picture.
#include "base/text.h"
#include "console/pacing.h"
#include "space/sun.h"
#include "store/world_files.h"

enum { WAIT_LIMIT = 10000000, PICTURE_WIDTH = 1280, PICTURE_HEIGHT = 720 };

static bool run_wait(Call *call) {
    int ticks = 0;
    if (!text_to_int(call->arguments[0], "the number of ticks", 0, WAIT_LIMIT, &ticks, call->error))
        return false;
    const ConsoleHost *host = &call->console->host;
    Command command = {.held = call->console->held};
    for (int i = 0; i < ticks; i++) {
        if (host->interrupted != NULL && host->interrupted(host->context))
            return FAIL(call->error, "interrupted after %d ticks", i);
        world_load_surroundings(call->world);
        world_tick(call->world, &command);
        world_autosave(call->world, AUTOSAVE_PERIOD);
    }
    return reply(call, "tick", json_integer(world_sim(call->world)->tick));
}

static bool read_hour(Call *call, double *hour) {
    static const char *const names[] = {"dawn", "morning", "noon", "dusk", "night", "midnight"};
    static const double hours[] = {6.3, 9, 12, 17.7, 21, 0};
    const char *text = call->arguments[0];
    int named = 0;
    if (text_to_choice(text, "the time, if not an hour from 0 to 24,", names, (int)COUNT_OF(names),
                       &named, call->error)) {
        *hour = hours[named];
        return true;
    }
    Error unused;
    return text_to_double(text, "the hour", hour, &unused) && *hour >= 0 && *hour <= 24;
}

static bool run_time(Call *call) {
    Sim *sim = world_sim(call->world);
    Region region = call->player->motion.pose.region;
    const StarSystem *system = world_system(call->world);
    const Body *body = &system->bodies[world_body(call->world)];
    if (body->kind == BODY_STAR) return FAIL(call->error, "there is no time of day in deep space");
    if (call->count == 1) {
        double hour = 0;
        if (!read_hour(call, &hour)) return false;
        int64_t then = sun_next_hour(sim->clock, body->day, region, hour);
        const Motion *motion = &call->player->motion;
        int there = system_body_at(system, motion->body, motion->pose.eye, (double)then);
        if (system->bodies[there].parent == motion->body)
            return FAIL(call->error, "%s would be here by then; move first",
                        system->bodies[there].name);
        sim->clock = then;
    }
    return reply(call, "hour", json_real(sun_hour(sim->clock, body->day, region)));
}

static bool run_view(Call *call) {
    int blocks = world_view_distance(call->world);
    if (call->count == 1 && !text_to_int(call->arguments[0], "the distance", VIEW_NEAREST,
                                         VIEW_FARTHEST, &blocks, call->error))
        return false;
    world_set_view_distance(call->world, blocks);
    return reply(call, "distance", json_integer(blocks));
}

static bool run_horizon(Call *call) {
    int blocks = world_horizon(call->world);
    if (call->count == 1 && !text_to_int(call->arguments[0], "the distance", HORIZON_NEAREST,
                                         HORIZON_FARTHEST, &blocks, call->error))
        return false;
    world_set_horizon(call->world, blocks);
    return reply(call, "distance", json_integer(blocks));
}

static bool run_graphics(Call *call) {
    int graphics = (int)call->console->graphics;
    if (call->count == 1 && !text_to_choice(call->arguments[0], "the preset", GRAPHICS_NAMES,
                                            GRAPHICS_COUNT, &graphics, call->error))
        return false;
    call->console->graphics = (Graphics)graphics;
    return reply(call, "graphics", json_string(GRAPHICS_NAMES[graphics]));
}

static bool run_fov(Call *call) {
    int *degrees = &call->console->field_of_view;
    if (call->count == 1 &&
        !text_to_int(call->arguments[0], "the angle", 10, 100, degrees, call->error))
        return false;
    return reply(call, "degrees", json_integer(*degrees != 0 ? *degrees : FIELD_OF_VIEW));
}

static bool run_save(Call *call) {
    if (call->count == 0)
        return world_save_with_progress(call->world, call_saving_progress(call), call->error);
    const char *path = call->arguments[0];
    if (!text_ends_with(path, WORLD_ENDING))
        return FAIL(call->error, "a world's file must end in " WORLD_ENDING);
    const char *warning = NULL;
    bool ok = world_save_elsewhere(call->world, path, call_progress(call), &warning, call->error);
    if (warning != NULL) world_tell(call->world, warning);
    return ok;
}

static bool run_screenshot(Call *call) {
    Screenshot shot = {.path = call->arguments[0],
                       .field_of_view = call->console->field_of_view,
                       .width = PICTURE_WIDTH,
                       .height = PICTURE_HEIGHT};
    if (call->count == 3 && (!text_to_int(call->arguments[1], "the width", 1, PICTURE_LIMIT,
                                          &shot.width, call->error) ||
                             !text_to_int(call->arguments[2], "the height", 1, PICTURE_LIMIT,
                                          &shot.height, call->error))) {
        return false;
    }
    if (!world_spares_file(call->world, shot.path, call->error)) return false;
    const ConsoleHost *host = &call->console->host;
    if (host->screenshot == NULL) return FAIL(call->error, "this program has no renderer");
    if (!host->screenshot(host->context, call->console->graphics, &shot, call->error)) return false;
    reply(call, "quads", json_integer(shot.quads));
    return reply(call, "draw_calls", json_integer(shot.draw_calls));
}

static bool run_verify(Call *call) {
    int compared = 0;
    int mismatches = 0;
    world_verify(call->world, &compared, &mismatches);
    reply(call, "chunks", json_integer(compared));
    return reply(call, "mismatches", json_integer(mismatches));
}

const ConsoleCommand WORLD_COMMANDS[] = {
    {"wait", "TICKS", "lets time pass; 60 ticks are a second", TAKES(1), run_wait},
    {"time", "[HOUR|dawn|morning|noon|dusk|night|midnight]",
     "the hour where the player is, or skips ahead to one", TAKES(0) | TAKES(1), run_time},
    {"view", "[BLOCKS]", "how far each block is drawn by itself, or sets it", TAKES(0) | TAKES(1),
     run_view},
    {"horizon", "[BLOCKS]", "how far the flat world is drawn, or sets it", TAKES(0) | TAKES(1),
     run_horizon},
    {"graphics", "[auto|low|high]", "the graphics preset, or sets it", TAKES(0) | TAKES(1),
     run_graphics},
    {"fov", "[DEGREES]", "the field of view from top to bottom, or sets it", TAKES(0) | TAKES(1),
     run_fov},
    {"save", "[FILE]", "replies once everything is durable, or writes a copy of the world",
     TAKES(0) | TAKES(1), run_save},
    {"screenshot", "FILE [W H]", "writes the player's view as a PNG", TAKES(1) | TAKES(3),
     run_screenshot},
    {"verify", "", "compares the live meshes and light with a rebuild from nothing", TAKES(0),
     run_verify},
    {NULL, NULL, NULL, 0, NULL},
};
