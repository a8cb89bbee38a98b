// The kinds of structure, and finding the nearest.
#include "server/commands/structure_commands.h"

static bool run_structures(Call *call) {
    const StructureKinds *kinds = world_of(call)->universe->structure_kinds;
    json_t *names = json_array();
    for (int i = 0; i < kinds->count; i++)
        json_array_append_new(names, json_string(kinds->items[i].name));
    return reply(call, "structures", names);
}

Structure *call_nearest_structure(Call *call, const StructureKind *kind) {
    const Motion *motion = &call->player->motion;
    StructureAtlas *atlas = universe_structures(world_of(call)->universe, motion->body);
    Structure *nearest = atlas != NULL ? structure_nearest(atlas, kind, motion->pose.soles) : NULL;
    if (nearest == NULL)
        error_set(call->error, "no_structure_here|there is no %s on this body", kind->name);
    return nearest;
}

static bool run_locate(Call *call) {
    const StructureKind *kind = structure_kind_find(world_of(call)->universe->structure_kinds,
                                                    call->arguments[0], call->error);
    Structure *nearest = kind != NULL ? call_nearest_structure(call, kind) : NULL;
    if (nearest == NULL) return false;
    Region up = space_owner(&nearest->land->space, nearest->entrance);
    Vec3 soles = vec3_step(cell_centre(nearest->entrance), direction_vector(up), -0.5);
    structure_release(nearest);
    return reply(call, "position", vec3_to_json(soles)) &&
           reply(call, "distance",
                 json_real(round(vec3_length(vec3_sub(soles, call->player->motion.pose.soles)))));
}

const Handler STRUCTURE_HANDLERS[] = {
    {"structures", run_structures},
    {"locate", run_locate},
    {NULL, NULL},
};
