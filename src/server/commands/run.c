#include "server/commands/run.h"

#include "server/commands/actor.h"
#include "server/world/tick.h"
#include "sim/player/goals.h"
#include "sim/tick/commit.h"

static bool run_handler(Call *call) {
    static const Handler *const tables[] = {
        PLAYER_HANDLERS, TRAVEL_HANDLERS, BUILDING_HANDLERS, SURVIVAL_HANDLERS,  WORLD_HANDLERS,
        ROSTER_HANDLERS, FORM_HANDLERS,   CREATURE_HANDLERS, STRUCTURE_HANDLERS, NULL};
    // What a visitor may ask of the game itself changes nothing.
    if (call->command.role > ROLE_VISITOR || (call->command.flags & IS_SCRIPTED) != 0)
        player_of(call)->vitals.lingers = false;
    if ((call->command.flags & IS_SCRIPTED) == 0) return call_handler(call, tables);
    const Scripts *scripts = &call->content->scripts;
    return scripts->command(scripts->context, world_of(call), call->player->id, call->command.name,
                            call->count, call->arguments, call->reply, call->error);
}

static bool run(Call *call) {
    World *world = world_of(call);
    int body = call->player->motion.body;
    if (!call_is_brief(call)) storage_catch_up(world->storage);
    bool ok = run_handler(call);
    if (!ok) volume_roll_back(world->volumes[body]);
    if ((call->command.flags & IS_STEP) != 0) commit_step(&world->sim, call->player->id, body);
    world_follow_changes(world);
    if (call->player->mode == MODE_SURVIVAL)
        player_note_goals(player_of(call), call->content, system_of(call));
    storage_acknowledge(world->storage, actor_saving_progress(call));
    return ok;
}

json_t *commands_run(World *world, const Order *order) {
    Error error;
    Line line;
    if (!line_read(&line, order->line, world->universe->content, &order->rights, &error))
        return reply_refusal(&error);
    if (line.command.name == NULL) return reply_success();
    Actor actor = {world, order->player, order};
    if (line.player != NULL) actor.player = world_find_online(world, line.player, &error);
    if (actor.player == NULL) {
        error_prefix(&error, "%s", "as");
        return reply_refusal(&error);
    }
    Call call = {.command = line.command,
                 .count = line.count,
                 .arguments = line.arguments,
                 .rights = order->rights,
                 .player = actor.player,
                 .content = world->universe->content,
                 .selection = &world_toolkit(world, actor.player)->selection,
                 .progress = {.go_on = order->host->progress, .context = order->host->context},
                 .reply = reply_success(),
                 .error = &error,
                 .context = &actor};
    return call_conclude(&call, run(&call));
}
