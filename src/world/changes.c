// The part of world.h that ticks, and passes changes on to all that follows from blocks.
#include "sim/vitals.h"
#include "world/parts.h"

static void follow_change(World *world, int index, const Change *change) {
    LiveBody *body = &world->bodies[index];
    if (index == world_body(world)) {
        scene_apply(&world->scene, change);
    } else {
        Box unseen[DIRECTION_COUNT];
        sky_map_apply(body->sky, change, unseen);
    }
    sim_notice(&world->sim, index, body->loader.volume, change);
    Box places = chunk_places(change->box);
    EACH_CELL (place, places) {
        if (loader_is_edited(&body->loader, place)) far_tree_note_edit(&body->far, place);
    }
}

static void follow_logs(World *world) {
    world_enter_body(world);
    for (int body = 0; body < world->system.count; body++) {
        ChangeLog *changes = &world->volumes[body]->changes;
        for (size_t i = 0; i < changes->count; i++) follow_change(world, body, &changes->items[i]);
        changes->count = 0;
    }
}

void world_follow_changes(World *world) {
    follow_logs(world);
    const Scripts *scripts = &world->content->scripts;
    Things *things = &world->sim.things;
    for (size_t i = 0; scripts->hear != NULL && i < things->happenings.count; i++) {
        Happening happening = things->happenings.items[i];
        scripts->hear(scripts->context, world, &happening);
        follow_logs(world);
    }
    things->happenings.count = 0;
}

void world_tick(World *world, const Command *command) {
    Command commands[MAX_PLAYERS] = {*command};
    sim_tick(&world->sim, commands, &world->system, world->volumes);
    ARRAY_PUSH(world->sim.things.happenings,
               (Happening){.kind = HAPPENING_TICK, .body = world_body(world)});
    world_follow_changes(world);
}

int64_t world_undo(World *world, bool redo) {
    return (redo ? history_redo : history_undo)(&world->sim.history, world->volumes);
}

void world_respawn(World *world) {
    player_respawn(world_player(world), &world->sim.things, world->volumes, world->sim.start, true);
    world_follow_changes(world);
}
