#include "sim/entities/creature_json.h"

#include <stdio.h>

#include "base/parse.h"
#include "voxel/space_json.h"

static const struct {
    const char *name;
    size_t offset;
} TIMES[] = {{"grown_at", offsetof(Creature, grown_at)},
             {"produce_at", offsetof(Creature, produce_at)},
             {"breeds_at", offsetof(Creature, breeds_at)},
             {"loves_until", offsetof(Creature, loves_until)}};

// What is empty, false or zero is left out.
json_t *creature_to_json(const Creature *creature) {
    const Pose *pose = &creature->motion.pose;
    json_t *json = json_pack(
        "{s:s, s:s, s:o, s:i, s:s*, s:s*, s:o*, s:o*, s:o*}", "species", creature->kind, "up",
        DIRECTION_NAMES[pose->region], "heading", vec3_to_json(pose->aim.heading), "health",
        creature->health, "name", creature->name[0] != '\0' ? creature->name : NULL, "owner",
        creature_is_tame(creature) ? creature->owner : NULL, "kept",
        creature->kept ? json_true() : NULL, "sitting", creature->sitting ? json_true() : NULL,
        "trust", creature->trust > 0 ? json_integer(creature->trust) : NULL);
    if (creature->penned) json_object_set_new(json, "pen", vec3_to_json(creature->pen));
    if (creature->tethered) json_object_set_new(json, "post", vec3_to_json(creature->post));
    for (size_t i = 0; i < COUNT_OF(TIMES); i++) {
        int64_t time = *(const int64_t *)(const void *)((const char *)creature + TIMES[i].offset);
        if (time > 0) json_object_set_new(json, TIMES[i].name, json_integer(time));
    }
    return json;
}

Creature *creature_from_json(json_t *json, Vec3 anchor, const Content *content) {
    const char *kind = NULL;
    const char *up_name = NULL;
    const char *name = "";
    const char *owner = "";
    int health = 0;
    int trust = 0;
    int up = 0;
    Vec3 heading;
    if (json_unpack(json, "{s:s, s:s, s:i, s?s, s?s, s?i}", "species", &kind, "up", &up_name,
                    "health", &health, "name", &name, "owner", &owner, "trust", &trust) != 0 ||
        strlen(kind) >= NAME_SIZE || strlen(name) >= CREATURE_NAME_SIZE ||
        strlen(owner) >= CREATURE_NAME_SIZE || health < 0 || trust < 0 || trust > INT16_MAX ||
        !parse_choice(up_name, "up", DIRECTION_NAMES, DIRECTION_COUNT, &up, &(Error){0}) ||
        !vec3_from_json(json_object_get(json, "heading"), 2, &heading))
        return NULL;
    const Species *species = content_find_species(content, kind, &(Error){0});
    Creature *creature = creature_create(species, anchor, (Direction)up, heading);
    Pose *pose = &creature->motion.pose;
    pose->soles =
        vec3_step(pose->soles, direction_vector(pose->region), -creature->physique.half_width);
    if (species == NULL) snprintf(creature->kind, sizeof creature->kind, "%s", kind);
    snprintf(creature->name, sizeof creature->name, "%s", name);
    snprintf(creature->owner, sizeof creature->owner, "%s", owner);
    creature->health = species != NULL ? min_int(health, species->health) : health;
    creature->trust = trust;
    creature->kept = json_is_true(json_object_get(json, "kept"));
    creature->penned = vec3_from_json(json_object_get(json, "pen"), INT32_MAX, &creature->pen);
    creature->tethered = vec3_from_json(json_object_get(json, "post"), INT32_MAX, &creature->post);
    creature->sitting = json_is_true(json_object_get(json, "sitting"));
    for (size_t i = 0; i < COUNT_OF(TIMES); i++) {
        json_int_t time = json_integer_value(json_object_get(json, TIMES[i].name));
        *(int64_t *)(void *)((char *)creature + TIMES[i].offset) =
            time > 0 && time <= INT64_MAX / 2 ? time : 0;
    }
    return creature;
}
