#include "server/creature_replication.h"

#include "sim/creatures/creatures.h"

// Blocks: within which creatures are told of, and by which one that is known counts as nearer, so
// that it does not come and go at the limit.
#define SIGHT 72.0
#define LOYALTY 8.0

// Blocks, within which steps are in every round, and in every second one; else in every fourth.
#define NEAR 24.0
#define MIDDLING 48.0

// Steps in one message, which must fit a datagram; and in one round, the nearest first.
enum { STEPS_AT_ONCE = 24, STEPS_A_ROUND = 4 * STEPS_AT_ONCE };

typedef struct Candidate {
    const Entity *entity;
    double distance, rank;
} Candidate;

typedef ARRAY(Candidate) Candidates;

// One round for one client.
typedef struct Round {
    Connection *connection;
    Message facts, steps;
    bool has_ticked; // since the last
    bool has_room;   // for the facts
    int steps_left;
} Round;

static int compare_ranks(const void *a, const void *b) {
    const Candidate *first = a;
    const Candidate *second = b;
    return first->rank != second->rank ? COMPARE(first->rank, second->rank)
                                       : COMPARE(first->entity->id, second->entity->id);
}

static int compare_told(const void *a, const void *b) {
    return COMPARE(((const ToldCreature *)a)->seen.id, ((const ToldCreature *)b)->seen.id);
}

static ToldCreature *find_told(const ToldCreatures *told, EntityId id) {
    ToldCreature key;
    key.seen.id = id;
    return told->count > 0 ? bsearch(&key, told->items, told->count, sizeof key, compare_told)
                           : NULL;
}

// The nearest first.
static Candidates list_candidates(const Sim *sim, const Connection *connection) {
    const Motion *motion = &connection->watched->motion;
    EntityList near = {0};
    Candidates candidates = {0};
    entities_within(&sim->entities, motion->body,
                    box_grow(box_of_cell(cell_of(motion->pose.eye)), (int)(SIGHT + LOYALTY)),
                    &near);
    for (size_t i = 0; i < near.count; i++) {
        const Entity *entity = near.items[i];
        if (entity->kind != ENTITY_CREATURE || entity->creature->species == NULL) continue;
        double distance = vec3_length(vec3_sub(entity->position, motion->pose.eye));
        double rank =
            distance - (find_told(&connection->told.creatures, entity->id) != NULL ? LOYALTY : 0);
        if (rank < SIGHT) ARRAY_PUSH(candidates, (Candidate){entity, distance, rank});
    }
    ARRAY_FREE(near);
    ARRAY_SORT(candidates, compare_ranks);
    if (candidates.count > MOST_CREATURES_TOLD) candidates.count = MOST_CREATURES_TOLD;
    return candidates;
}

static bool has_changed(const Sighting *was, const Sighting *now) {
    return was->activity != now->activity || was->activity_ticks > now->activity_ticks ||
           was->marks != now->marks || was->health != now->health || was->rider != now->rider ||
           strcmp(was->name, now->name) != 0;
}

static bool differ(Vec3 a, Vec3 b, double by) { return vec3_length(vec3_sub(a, b)) > by; }

static bool has_moved(const Sighting *was, const Sighting *now) {
    return differ(was->soles, now->soles, 1.0 / 1024) || differ(was->up, now->up, 0) ||
           differ(was->heading, now->heading, 1.0 / 256) ||
           differ(was->gaze, now->gaze, 1.0 / 16) || was->on_ground != now->on_ground;
}

static void send_steps(Round *round) {
    Message steps = round->steps;
    round->steps.creatures.changed = (Sightings){0};
    if (steps.creatures.changed.count > 0) connection_send(round->connection, steps);
}

static void tell_step(Round *round, ToldCreature *told, const Sighting *now, double distance) {
    unsigned pace = distance < NEAR ? 1 : distance < MIDDLING ? 2 : 4;
    if ((round->connection->told.rounds + now->id) % pace != 0 || round->steps_left == 0) return;
    round->steps_left--;
    ARRAY_PUSH(round->steps.creatures.changed, *now);
    if (round->steps.creatures.changed.count == STEPS_AT_ONCE) send_steps(round);
    Sighting *seen = &told->seen;
    seen->soles = now->soles;
    seen->up = now->up;
    seen->heading = now->heading;
    seen->gaze = now->gaze;
    seen->on_ground = now->on_ground;
    told->is_settled = false;
}

// Returns what the client then knows; its id is 0 if that is nothing.
static ToldCreature tell(Round *round, const ToldCreature *before, Sighting now, double distance) {
    ToldCreature told = before != NULL ? *before : (ToldCreature){0};
    bool moves = before == NULL || has_moved(&told.seen, &now);
    bool is_news =
        before == NULL || has_changed(&told.seen, &now) ||
        (moves ? !connection_is_remote(round->connection) : !told.is_settled && round->has_ticked);
    if (is_news && round->has_room) {
        // One that only treads on the spot is not to be guessed onward.
        if (!moves && round->has_ticked) now.velocity = vec3_of(0, 0, 0);
        ARRAY_PUSH(round->facts.creatures.changed, now);
        return (ToldCreature){now, vec3_length(now.velocity) == 0};
    }
    if (before != NULL && moves) tell_step(round, &told, &now, distance);
    if (!is_news) told.seen.activity_ticks = now.activity_ticks;
    return told;
}

void creatures_send(World *world, Connection *connection) {
    Round round = {connection,
                   message_of(MESSAGE_CREATURES),
                   message_of(MESSAGE_CREATURE_MOTIONS),
                   connection->told.creatures_at != world->sim.tick,
                   connection_has_room(connection, MESSAGE_CREATURES),
                   STEPS_A_ROUND};
    round.facts.creatures.tick = round.steps.creatures.tick = world->sim.tick;
    round.facts.body = connection->watched->motion.body;
    ToldCreatures before = connection->told.creatures;
    ToldCreatures after = {0};
    Candidates near = list_candidates(&world->sim, connection);
    for (size_t i = 0; i < near.count; i++) {
        const Candidate *one = &near.items[i];
        ToldCreature told = tell(&round, find_told(&before, one->entity->id),
                                 creature_sighting(one->entity, world->sim.tick), one->distance);
        if (told.seen.id != 0) ARRAY_PUSH(after, told);
    }
    ARRAY_FREE(near);
    ARRAY_SORT(after, compare_told);
    for (size_t i = 0; i < before.count; i++) {
        if (find_told(&after, before.items[i].seen.id) == NULL)
            ARRAY_PUSH(round.facts.creatures.gone, before.items[i].seen.id);
    }
    ARRAY_FREE(before);
    connection->told.creatures = after;
    connection->told.creatures_at = world->sim.tick;
    if (round.facts.creatures.changed.count + round.facts.creatures.gone.count > 0)
        connection_send(connection, round.facts);
    send_steps(&round);
}
