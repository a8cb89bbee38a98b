// The part of world.h that ticks, and passes changes on to all that follows from blocks.
#include "sim/commit.h"
#include "sim/respawn.h"
#include "sim/undo.h"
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
        commit_consequence(&world->sim, body, world->volumes[body], cause);
        ChangeLog *changes = &world->volumes[body]->changes;
        for (size_t i = 0; i < changes->count; i++) follow_change(world, body, &changes->items[i]);
        changes->count = 0;
    }
}

static void tell_scripts(World *world, Happening happening) {
    const Scripts *scripts = &world->content->scripts;
    if (scripts->hear == NULL) return;
    scripts->hear(scripts->context, world, &happening);
    follow_logs(world, happening.cause);
}

void world_follow_changes(World *world) {
    follow_logs(world, 0);
    Things *things = &world->sim.things;
    for (size_t i = 0; i < things->happenings.count; i++)
        tell_scripts(world, things->happenings.items[i]);
    things->happenings.count = things->committed = 0;
    Vitals *vitals = &world_player(world)->vitals;
    if (vitals->why_not_in_bed != NULL) world_tell(world, vitals->why_not_in_bed);
    vitals->why_not_in_bed = NULL;
}

void world_tick(World *world, const Command *command) {
    Command commands[MAX_PLAYERS] = {*command};
    sim_tick(&world->sim, commands, &world->system, world->volumes);
    world_follow_changes(world);
    for (Happening timer; sim_take_timer(&world->sim, &world->system, world->volumes, &timer);)
        tell_scripts(world, timer);
    tell_scripts(world, (Happening){.kind = HAPPENING_TICK, .body = world_body(world)});
}

bool edit_undo(Edit *edit, bool redo) {
    World *world = edit->world;
    return sim_undo(&world->sim, world->volumes, redo, &world_player(world)->inventory,
                    &edit->changed, edit->error);
}

void world_respawn(World *world) {
    player_respawn(&world->sim, world_player(world), &world->system, world->volumes, true);
    world_follow_changes(world);
}
