#include "server/commands/server_console.h"

#include "base/parse.h"
#include "light/probe.h"
#include "reading/reader.h"
#include "server/commands/run.h"
#include "server/world/players.h"
#include "server/world/residency.h"

static const Rights EVERY_RIGHT = {ROLE_ADMIN, .may_cheat = true, .local = true};

static World *world_of(const ServerConsole *console) { return server_world(console->server); }

static json_t *run_on_world(const ServerConsole *console, const char *line, Player *player,
                            Clipboard *model) {
    ServerHost host = {.context = console->context, .progress = console->progress};
    server_note_change(console->server);
    return commands_run(
        world_of(console),
        &(Order){
            .line = line, .model = model, .player = player, .rights = EVERY_RIGHT, .host = &host});
}

static void make_room(void *world) { world_trim(world); }

static Edit begin_reading(void *console, const Call *call, Progress progress) {
    World *world = world_of(console);
    return (Edit){world->loaders[call->player->motion.body], progress, call->error, make_room,
                  .context = world};
}

// A server keeps no sky map, so one is made for the occasion.
static Light read_light(void *console, const Call *call, Cell cell) {
    const Loader *loader = world_of(console)->loaders[call->player->motion.body];
    SkyMap *sky = sky_map_create(
        loader->volume, loader->generator != NULL ? generator_ceiling(loader->generator) : -1);
    Cell place;
    for (size_t cursor = 0; place_set_next(&loader->stored, &cursor, &place);)
        sky_map_include(sky, place);
    MAP_EACH (Resident, resident, &loader->volume->residents) {
        if (resident->revision > 0) sky_map_include(sky, resident->place);
    }
    LightProbe probe = {0};
    Light light = light_probe(&probe, loader->volume, sky, cell);
    light_probe_free(&probe);
    sky_map_destroy(sky);
    return light;
}

static void end_reading(void *console) { world_trim_if_grown(world_of(console)); }

static bool spares_file(void *console, const char *path, Error *error) {
    return storage_spares_file(world_of(console)->storage, path, error);
}

static json_t *send_model(void *console, const Call *call, const char *line, Clipboard *model) {
    return run_on_world(console, line, world_player(world_of(console), call->player->id), model);
}

static bool is_named(const ConsoleCommand *command, const char *name) {
    return (command->flags & IS_SCRIPTED) == 0 && strcmp(command->name, name) == 0;
}

static bool run_wait(const ServerConsole *console, Call *call) {
    int ticks = 0;
    return parse_int(call->arguments[0], "the number of ticks", 0, WAIT_LIMIT, &ticks,
                     call->error) &&
           console->wait(console->context, ticks, call->error) &&
           reply(call, "tick", json_integer(world_of(console)->sim.tick));
}

static bool run_here(const ServerConsole *console, Call *call) {
    const ConsoleCommand *command = &call->command;
    Reader reader = {(void *)console, begin_reading, read_light,
                     end_reading,     spares_file,   send_model};
    if (!call_is_brief(call)) storage_catch_up(world_of(console)->storage);
    if (reader_has_command(command)) return reader_run(&reader, call);
    if (is_named(command, "wait")) return run_wait(console, call);
    if ((command->flags & IS_PERSONAL) != 0)
        return FAIL(call->error, "console_is_no_player|the server's console is not a player; "
                                 "write 'as NAME' before the command");
    if ((command->flags & IS_LOCAL) != 0)
        return FAIL(call->error, "players_join_themselves|on a server, players join and leave by "
                                 "themselves; 'kick NAME' sends one away");
    return FAIL(call->error, "needs_client|that needs a player's own program");
}

json_t *server_console_run(const ServerConsole *console, const char *text) {
    World *world = world_of(console);
    const Content *content = world->universe->content;
    Error error;
    Line line;
    if (!line_read(&line, text, content, &EVERY_RIGHT, &error)) return reply_refusal(&error);
    if (line.command.name == NULL) return NULL;
    unsigned kept = IS_ON_CLIENT | IS_LOCAL | (line.player == NULL ? IS_PERSONAL : 0);
    if ((line.command.flags & kept) == 0 && !is_named(&line.command, "wait"))
        return run_on_world(console, text, &world->console, NULL);
    const Player *player =
        line.player != NULL ? world_find_online(world, line.player, &error) : &world->console;
    if (player == NULL) {
        error_prefix(&error, "%s", "as");
        return reply_refusal(&error);
    }
    Call call = {.command = line.command,
                 .count = line.count,
                 .arguments = line.arguments,
                 .rights = EVERY_RIGHT,
                 .player = player,
                 .content = content,
                 .selection = &world_toolkit(world, player)->selection,
                 .progress = {.go_on = console->progress, .context = console->context},
                 .reply = reply_success(),
                 .error = &error};
    return reader_conclude(&call, run_here(console, &call));
}
