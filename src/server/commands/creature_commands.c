// The kinds of creature, making one, and listing those that are near.
#include "base/catalogue.h"
#include "base/parse.h"
#include "server/commands/actor.h"
#include "sim/creatures/senses.h"
#include "sim/tick/encounters.h"

// Blocks.
#define USUAL_RADIUS 128.0
#define WIDEST_RADIUS 1e9

static json_t *planets_of(const Call *call, const Species *species) {
    json_t *planets = json_array();
    const json_t *types = json_object_get(call->content->terrain, "types");
    for (size_t i = 0; i < json_array_size(types); i++) {
        json_t *name = json_object_get(json_array_get(types, i), "name");
        bool lives = false;
        for (int n = 0; n < species->spawning_count; n++)
            lives |= spawning_suits(&species->spawnings[n], json_string_value(name));
        if (lives) json_array_append_new(planets, json_copy(name));
    }
    return planets;
}

static bool run_creatures(Call *call) {
    json_t *kinds = json_array();
    for (size_t i = 0; i < call->content->species.count; i++) {
        const Species *species = call->content->species.items[i];
        json_array_append_new(
            kinds, json_pack("{s:s, s:s, s:s, s:s, s:o, s:i}", "name", species->name, "title",
                             species->title, "temper", TEMPER_NAMES[species->temper], "moves",
                             LOCOMOTION_NAMES[species->moves], "planets", planets_of(call, species),
                             "health", species->health));
    }
    return reply(call, "creatures", kinds);
}

static bool run_spawn(Call *call) {
    const Species *species = content_find_species(call->content, call->arguments[0], call->error);
    Vec3 soles;
    if (species == NULL || !call_position(call, 1, &soles)) return false;
    CreatureContext context = sim_creature_context(sim_of(call));
    const Entity *entity =
        creatures_spawn(&context, species, call->player->motion.body, soles, call->error);
    return entity != NULL && reply(call, "id", json_integer((json_int_t)entity->id));
}

static json_t *describe(const Call *call, const Entity *entity) {
    const Creature *creature = entity->creature;
    Sighting seen = creature_sighting(entity, sim_of(call)->tick);
    return json_pack(
        "{s:I, s:s, s:o, s:o, s:i, s:b, s:s, s:b, s:s?, s:s?}", "id", (json_int_t)entity->id,
        "kind", creature->kind, "position", vec3_to_json(seen.soles), "up", vec3_to_json(seen.up),
        "health", creature->health, "stuck", creature_is_stuck(creature, volume_of(call)),
        "activity", ACTIVITY_NAMES[seen.activity], "young", sighting_has(&seen, MARK_YOUNG), "name",
        creature->name[0] != '\0' ? creature->name : NULL, "owner",
        creature_is_tame(creature) ? creature->owner : NULL);
}

static bool run_entities(Call *call) {
    double radius = USUAL_RADIUS;
    if (call->count > 0 &&
        !parse_double(call->arguments[0], N_("the radius"), &radius, call->error))
        return false;
    if (radius < 0) return FAIL(call->error, "negative_radius|the radius cannot be negative");
    // Telling whether one is stuck loads its chunk.
    if (radius > USUAL_RADIUS && !rights_check_role(&call->rights, ROLE_BUILDER, call->error))
        return false;
    radius = fmin(radius, WIDEST_RADIUS);
    CreatureContext context = sim_creature_context(sim_of(call));
    const Motion *motion = &call->player->motion;
    const EntityList *near = sense_creatures(&context, motion->body, motion->pose.soles, radius);
    json_t *entities = json_array();
    for (size_t i = 0; i < near->count; i++)
        json_array_append_new(entities, describe(call, near->items[i]));
    return reply(call, "entities", entities);
}

const Handler CREATURE_HANDLERS[] = {
    {"creatures", run_creatures},
    {"spawn", run_spawn},
    {"entities", run_entities},
    {NULL, NULL},
};
