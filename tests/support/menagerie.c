#include "support/menagerie.h"

#include "sim/tick/encounters.h"

EntityId face_spawn(const FaceConsole *face, const char *kind, double x, double y, double z) {
    json_t *reply = face_say(face, "spawn %s (%g %g %g)", kind, x, y, z);
    return (EntityId)json_integer_value(json_object_get(reply, "id"));
}

Creature *face_creature(const FaceConsole *face, EntityId id) {
    const Entity *entity = entities_find(&face->sitting->world->sim.entities, id);
    assert_non_null(entity);
    return entity->creature;
}

Vec3 face_creature_soles(const FaceConsole *face, EntityId id) {
    return face_local(face, face_creature(face, id)->motion.pose.soles);
}

double face_creature_distance(const FaceConsole *face, EntityId id) {
    return vec3_length(vec3_sub(face_creature_soles(face, id), face_soles(face)));
}

void face_handle(const FaceConsole *face, EntityId id) {
    Sim *sim = &face->sitting->world->sim;
    Handling handling = HANDLING_NONE;
    Error error;
    if (!sim_use_creature(sim, face->sitting->player, entities_find(&sim->entities, id), &handling,
                          &error))
        fail_msg("%s", error.message);
}

void face_await(const FaceConsole *face, EntityId id, double distance, int seconds) {
    enum { GLANCES = 10 }; // a second
    for (int i = 0; face_creature_distance(face, id) > distance; i++) {
        const Creature *creature = face_creature(face, id);
        Vec3 at = face_creature_soles(face, id);
        if (i == seconds * GLANCES || creature->motion.wet > 0 ||
            creature_is_stuck(creature, face->sitting->world->volumes[HOME]))
            fail_msg("on face %d, after %d tenths of a second %s is at %g %g %g", face->region, i,
                     creature->kind, at.x, at.y, at.z);
        face_say(face, "wait %d", TICKS_PER_SECOND / GLANCES);
    }
}
