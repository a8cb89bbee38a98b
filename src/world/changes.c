// The part of world.h that ticks, and passes changes on to all that follows from blocks.
#include "sim/tick/commit.h"
#include "sim/tick/respawn.h"
#include "sim/tick/undo.h"
#include "world/parts.h"

static void follow_change(World *world, int index, const Change *change) {
    LiveBody *body = &world->bodies[index];
    if (index == world_body(world)) {
        scene_apply(&world->scene, change);
    } else {
        Box unseen[DIRECTION_COUNT];
        sky_map_apply(body->sky, change, unseen);
    }
    Box places = chunk_places(change->box);
    EACH_CELL (place, places) {
        if (loader_is_edited(&body->loader, place)) far_tree_note_edit(&body->far, place);
    }
}

static void follow_logs(World *world, StepId cause) {
    world_enter_body(world);
    for (int body = 0; body < world->system.count; body++) {
        commit_consequence(&world->sim, body, cause);
        ChangeLog *changes = &world->volumes[body]->changes;
        for (size_t i = 0; i < changes->count; i++) follow_change(world, body, &changes->items[i]);
        changes->count = 0;
    }
}

static void tell_scripts(World *world, ScriptEvent event) {
    const Scripts *scripts = &world->content->scripts;
    if (scripts->hear == NULL) return;
    scripts->hear(scripts->context, world, &event);
    follow_logs(world, event.cause);
}

void world_follow_changes(World *world) {
    follow_logs(world, 0);
    static const char *const troubles[] = {
        [BED_GONE] = "your bed is gone, so you wake at the start",
        [BED_AIRLESS] =
            "there is no air at your bed, and you have no suit, so you wake at the start",
        [BED_UNSAFE] = "there is no safe place beside your bed, so you wake at the start"};
    Sim *sim = &world->sim;
    for (size_t i = 0; i < sim->script_events.count; i++)
        tell_scripts(world, sim->script_events.items[i]);
    for (size_t i = 0; i < sim->wakings.count; i++)
        world_tell(world, troubles[sim->wakings.items[i].trouble]);
    sim->script_events.count = sim->wakings.count = 0;
}

void world_tick(World *world, const Command *command) {
    sim_begin_tick(&world->sim);
    sim_run_player(&world->sim, world_player(world), command);
    sim_finish_tick(&world->sim);
    world_follow_changes(world);
    for (ScriptEvent timer; sim_take_timer(&world->sim, &timer);) tell_scripts(world, timer);
    tell_scripts(
        world,
        (ScriptEvent){.kind = SCRIPT_EVENT_TICK, .body = world_body(world), .player = NO_PLAYER});
}

bool edit_undo(Edit *edit, bool redo) {
    return sim_undo(&edit->world->sim, world_player(edit->world), redo, &edit->changed,
                    edit->error);
}

void world_respawn(World *world) {
    player_respawn(&world->sim, world_player(world), true);
    world_follow_changes(world);
}
