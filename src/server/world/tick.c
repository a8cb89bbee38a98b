#include "server/world/tick.h"

#include "server/world/players.h"
#include "server/world/residency.h"
#include "sim/tick/commit.h"

static void follow_logs(World *world, StepId cause) {
    for (int body = 0; body < world->universe->system.count; body++) {
        commit_consequence(&world->sim, body, cause);
        changed_chunks_take(&world->changed, world->loaders[body]);
    }
}

static void tell_scripts(World *world, ScriptEvent event) {
    const Scripts *scripts = &world->universe->content->scripts;
    if (scripts->hear == NULL) return;
    scripts->hear(scripts->context, world, &event);
    follow_logs(world, event.cause);
}

static Notice explain_waking(BedTrouble trouble) {
    if (trouble == BED_GONE)
        return notice_of("bed_gone|your bed is gone, so you wake at the start");
    if (trouble == BED_AIRLESS)
        return notice_of("bed_airless|there is no air at your bed, and you have no suit, so you "
                         "wake at the start");
    return notice_of("bed_unsafe|there is no safe place beside your bed, so you wake at the start");
}

void world_follow_changes(World *world) {
    follow_logs(world, 0);
    Sim *sim = &world->sim;
    for (size_t i = 0; i < sim->script_events.count; i++)
        tell_scripts(world, sim->script_events.items[i]);
    for (size_t i = 0; i < sim->wakings.count; i++)
        world_tell(world, sim->wakings.items[i].player,
                   explain_waking(sim->wakings.items[i].trouble));
    sim->script_events.count = sim->wakings.count = 0;
}

void world_begin_tick(World *world) { sim_begin_tick(&world->sim); }

void world_run_player(World *world, Player *player, Command command, int64_t clock) {
    command.held |= world_toolkit(world, player)->held;
    world_presence(world, player)->moved_at = clock;
    sim_run_player_at(&world->sim, player, &command, clock);
}

void world_finish_tick(World *world) {
    sim_finish_tick(&world->sim);
    world_follow_changes(world);
    for (ScriptEvent timer; sim_take_timer(&world->sim, &timer);) tell_scripts(world, timer);
    tell_scripts(world, (ScriptEvent){.kind = SCRIPT_EVENT_TICK,
                                      .body = world_first_player(world)->motion.body,
                                      .player = NO_PLAYER});
    world_trim_if_grown(world);
}

void world_tick(World *world) {
    world_begin_tick(world);
    for (size_t i = 0; i < world->sim.players.count; i++) {
        Player *player = world->sim.players.items[i];
        if (!player->online) continue;
        world_load_surroundings(world, player);
        world_run_player(world, player, (Command){0}, world->sim.clock);
    }
    world_finish_tick(world);
}
