#include "server/world/scripting.h"

#include "sim/tick/commit.h"

void world_commit(World *world, StepId cause) {
    for (int body = 0; body < world->universe->system.count; body++) {
        commit_consequence(&world->sim, body, cause);
        body_light_take_changes(&world->lights[body], world->volumes[body]);
        changed_chunks_take(&world->changed, world->loaders[body]);
    }
}

void world_tell_scripts(World *world, ScriptEvent event) {
    const Scripts *scripts = &world->universe->content->scripts;
    if (scripts->hear == NULL) return;
    scripts->hear(scripts->context, world, &event);
    world_commit(world, event.cause);
}

bool world_ask_scripts(World *world, const ScriptEvent *event, Error *refusal) {
    const Scripts *scripts = &world->universe->content->scripts;
    if ((scripts->judges >> event->kind & 1) == 0) return true;
    bool allowed = scripts->allows(scripts->context, world, event, refusal);
    world_commit(world, 0);
    return allowed;
}

static bool allows(void *world, const ScriptEvent *event, Error *refusal) {
    return world_ask_scripts(world, event, refusal);
}

// A mod that gives no reason may have its own way of telling, or may have done something instead.
static void explain(void *world, int player, const Error *refusal) {
    if (strcmp(refusal->code, "mod_forbids") != 0) world_tell(world, player, *refusal);
}

void world_start_scripts(World *world) {
    world->sim.referee =
        (Referee){world->universe->content->scripts.judges, allows, explain, world};
    world_tell_scripts(world, (ScriptEvent){SCRIPT_EVENT_START, HOME, .player = NO_PLAYER});
}
