// Commands for time, saving and the kinds of block.
#include "base/parse.h"
#include "base/text.h"
#include "server/commands/actor.h"
#include "server/world/tick.h"
#include "server/world/weather.h"
#include "space/sun.h"
#include "store/world_files.h"

static bool run_wait(Call *call) {
    // A remote client waits by itself, in real time.
    if (!rights_check_local(&call->rights, call->error)) return false;
    int ticks = 0;
    if (!parse_int(call->arguments[0], "the number of ticks", 0, WAIT_LIMIT, &ticks, call->error))
        return false;
    const ServerHost *host = order_of(call)->host;
    for (int i = 0; i < ticks; i++) {
        if (host->interrupted != NULL && host->interrupted(host->context))
            return FAIL(call->error, "interrupted|interrupted after %d ticks", i);
        world_tick(world_of(call));
        storage_autosave(world_of(call)->storage, AUTOSAVE_PERIOD);
    }
    return reply(call, "tick", json_integer(sim_of(call)->tick));
}

static bool read_hour(Call *call, double *hour) {
    static const char *const names[] = {"dawn", "morning", "noon", "dusk", "night", "midnight"};
    static const double hours[] = {6.3, 9, 12, 17.7, 21, 0};
    const char *text = call->arguments[0];
    int named = 0;
    if (parse_choice(text, "the time, if not an hour from 0 to 24,", names, (int)COUNT_OF(names),
                     &named, call->error)) {
        *hour = hours[named];
        return true;
    }
    Error unused;
    return parse_double(text, "the hour", hour, &unused) && *hour >= 0 && *hour <= 24;
}

static bool run_time(Call *call) {
    Sim *sim = sim_of(call);
    Region region = call->player->motion.pose.region;
    const StarSystem *system = system_of(call);
    const Body *body = &system->bodies[call->player->motion.body];
    if (body->kind == BODY_STAR)
        return FAIL(call->error, "no_time_in_space|there is no time of day in deep space");
    if (call->count == 1) {
        double hour = 0;
        if (!rights_check_cheat(&call->rights, call->error) || !read_hour(call, &hour))
            return false;
        int64_t then = sun_next_hour(sim->clock, body->day, region, hour);
        const Motion *motion = &call->player->motion;
        int there = system_body_at(system, motion->body, motion->pose.eye, (double)then);
        if (system->bodies[there].parent == motion->body)
            return FAIL(call->error, "body_would_hit|%s{body} would be here by then; move first",
                        system->bodies[there].name);
        sim->clock = then;
    }
    return reply(call, "hour", json_real(sun_hour(sim->clock, body->day, region)));
}

static bool run_weather(Call *call) {
    const Motion *motion = &call->player->motion;
    int kind = WEATHER_CLEAR;
    if (call->count == 1 &&
        !(rights_check_cheat(&call->rights, call->error) &&
          content_find_weather(call->content, call->arguments[0], &kind, call->error) &&
          world_set_weather(world_of(call), motion->body, motion->pose.region, kind, OVERRIDE_TICKS,
                            call->error)))
        return false;
    Forecast forecast = world_forecast(world_of(call), motion->body);
    Weather weather = weather_on_face(&forecast, motion->pose.region);
    Precipitation falls = weather_precipitation_at(&forecast, motion->pose.eye);
    reply(call, "weather", json_string(content_weather_name(call->content, weather.kind)));
    reply(call, "strength", json_real(weather.strength));
    return reply(call, "falls", json_string(PRECIPITATION_NAMES[falls]));
}

static bool run_save(Call *call) {
    Storage *storage = world_of(call)->storage;
    if (call->count == 0) return storage_save(storage, actor_saving_progress(call), call->error);
    const char *path = call->arguments[0];
    if (!rights_check_local(&call->rights, call->error)) return false;
    if (!text_ends_with(path, WORLD_ENDING))
        return FAIL(call->error, "world_ending|a world's file must end in %s", WORLD_ENDING);
    Notice warning;
    bool ok = storage_save_elsewhere(storage, path, call->progress, &warning, call->error);
    if (warning.message[0] != '\0') world_tell(world_of(call), order_of(call)->player->id, warning);
    return ok;
}

static bool run_blocks(Call *call) {
    const Content *content = call->content;
    json_t *names = json_array();
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *block = content->blocks.items[i];
        if (block->first_state != STATE_UNREADABLE && block->shape != SHAPE_ITEM)
            json_array_append_new(names, json_string(block->name));
    }
    return reply(call, "blocks", names);
}

const Handler WORLD_HANDLERS[] = {
    {"blocks", run_blocks},   {"wait", run_wait}, {"time", run_time},
    {"weather", run_weather}, {"save", run_save}, {NULL, NULL},
};
