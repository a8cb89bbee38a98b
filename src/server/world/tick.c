#include "server/world/tick.h"

#include "server/world/player_map.h"
#include "server/world/players.h"
#include "server/world/residency.h"
#include "server/world/scripting.h"
#include "server/world/structures.h"

static Notice explain_waking(BedTrouble trouble) {
    if (trouble == BED_TAKEN) return notice_of("bed_taken|somebody is asleep in that bed");
    if (trouble == BED_HUNTED)
        return notice_of("bed_hunted|you cannot sleep while a hunter is near");
    if (trouble == BED_GONE)
        return notice_of("bed_gone|your bed is gone, so you wake at the start");
    if (trouble == BED_AIRLESS)
        return notice_of("bed_airless|there is no air at your bed, and you have no suit, so you "
                         "wake at the start");
    return notice_of("bed_unsafe|there is no safe place beside your bed, so you wake at the start");
}

void world_follow_changes(World *world) {
    world_commit(world, 0);
    Sim *sim = &world->sim;
    // What the scripts cause meanwhile waits for the next time, so that this always ends.
    ScriptEvents events = sim->script_events;
    sim->script_events = (ScriptEvents){0};
    for (size_t i = 0; i < events.count; i++) world_tell_scripts(world, events.items[i]);
    script_events_free(&events);
    for (size_t i = 0; i < sim->wakings.count; i++)
        world_tell(world, sim->wakings.items[i].player,
                   explain_waking(sim->wakings.items[i].trouble));
    sim->wakings.count = 0;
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
    world_approach_structures(world);
    for (ScriptEvent timer; sim_take_timer(&world->sim, &timer);) world_tell_scripts(world, timer);
    world_tell_scripts(world, (ScriptEvent){.kind = SCRIPT_EVENT_TICK,
                                            .body = world_first_player(world)->motion.body,
                                            .player = NO_PLAYER});
    world_explore(world);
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

void world_dismiss_all(World *world) {
    if ((world->universe->content->scripts.hears >> SCRIPT_EVENT_LEAVE & 1) == 0) return;
    for (size_t i = 0; i < world->sim.players.count; i++) {
        if (world->sim.players.items[i]->online) world_leave(world, world->sim.players.items[i]);
    }
    world_follow_changes(world);
    if (storage_trouble(world->storage, HOME) == NULL)
        storage_save(world->storage, (Progress){0}, &(Error){0});
}
