#include "sim/entities/entity_json.h"

#include "sim/entities/creature_json.h"
#include "sim/items/slots_json.h"
#include "voxel/space_json.h"

// Blocks, and blocks a second.
#define FARTHEST 1.6e9
#define FASTEST 1000.0

enum { STRONGEST = 1000000 };

static json_t *missile_to_json(const Missile *missile) {
    return json_pack("{s:i, s:i, s:I, s:s*, s:o, s:I}", "damage", missile->damage, "player",
                     missile->shooter.player - 1, "creature", (json_int_t)missile->shooter.creature,
                     "species", missile->species != NULL ? missile->species->name : NULL, "heading",
                     vec3_to_json(missile->heading), "ends_at", (json_int_t)missile->ends_at);
}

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
    if (entity->kind == ENTITY_MISSILE)
        json_object_update_new(json, missile_to_json(&entity->missile));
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

static bool read_missile(Entity *entity, json_t *json, const Content *content) {
    Missile *missile = &entity->missile;
    Slot *stack = &entity->drop.stack;
    int player = 0;
    json_int_t creature = 0;
    json_int_t ends_at = 0;
    const char *species = NULL;
    if (json_unpack(json, "{s:i, s:i, s:I, s?s, s:I}", "damage", &missile->damage, "player",
                    &player, "creature", &creature, "species", &species, "ends_at",
                    &ends_at) != 0 ||
        missile->damage < 0 || missile->damage > STRONGEST || player < NO_PLAYER ||
        player == INT32_MAX)
        return false;
    missile->shooter = (Target){player + 1, (EntityId)creature};
    missile->species = species != NULL ? content_find_species(content, species, &(Error){0}) : NULL;
    missile->ends_at = ends_at;
    return vec3_from_json(json_object_get(json, "heading"), 2, &missile->heading) &&
           slots_from_json(stack, 1, json_object_get(json, "stack"), content, &(Error){0}) &&
           stack->item != STATE_AIR;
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
           (entity->kind == ENTITY_CREATURE  ? read_creature(entity, json, content)
            : entity->kind == ENTITY_MISSILE ? read_missile(entity, json, content)
                                             : read_drop(&entity->drop, json, content));
}
