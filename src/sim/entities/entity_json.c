#include "sim/entities/entity_json.h"

#include "sim/entities/creature_json.h"
#include "sim/items/slots_json.h"
#include "voxel/space_json.h"

// Blocks, and blocks a second.
#define FARTHEST 1.6e9
#define FASTEST 1000.0

json_t *entity_to_json(const Entity *entity, const Content *content) {
    json_t *json =
        json_pack("{s:I, s:s, s:o, s:o}", "id", (json_int_t)entity->id, "kind",
                  ENTITY_TYPES[entity->kind].name, "position", vec3_to_json(entity->position),
                  "velocity", vec3_to_json(entity->velocity));
    json_object_update_new(json,
                           entity->creature != NULL
                               ? creature_to_json(entity->creature)
                               : json_pack("{s:b, s:o, s:i}", "resting", entity->resting, "stack",
                                           slots_to_json(&entity->drop.stack, 1, content), "wait",
                                           entity->drop.wait));
    return json;
}

static bool read_kind(const char *name, EntityKind *kind) {
    for (*kind = 0; *kind < ENTITY_KINDS; ++*kind) {
        if (strcmp(name, ENTITY_TYPES[*kind].name) == 0) return true;
    }
    return false;
}

static bool read_drop(Drop *drop, json_t *json, const Content *content) {
    return json_unpack(json, "{s:i}", "wait", &drop->wait) == 0 && drop->wait >= 0 &&
           slots_from_json(&drop->stack, 1, json_object_get(json, "stack"), content, &(Error){0}) &&
           drop->stack.count > 0;
}

static bool read_creature(Entity *entity, json_t *json, const Content *content) {
    entity->creature = creature_from_json(json, entity->position, content);
    return entity->creature != NULL;
}

bool entity_from_json(Entity *entity, json_t *json, const Content *content) {
    json_int_t id = 0;
    const char *kind = NULL;
    if (json_unpack(json, "{s:I, s:s}", "id", &id, "kind", &kind) != 0 || id < 1 ||
        id > INT64_MAX / 2)
        return false;
    *entity =
        (Entity){.id = (EntityId)id, .resting = json_is_true(json_object_get(json, "resting"))};
    return read_kind(kind, &entity->kind) &&
           vec3_from_json(json_object_get(json, "position"), FARTHEST, &entity->position) &&
           vec3_from_json(json_object_get(json, "velocity"), FASTEST, &entity->velocity) &&
           (entity->kind == ENTITY_CREATURE ? read_creature(entity, json, content)
                                            : read_drop(&entity->drop, json, content));
}
