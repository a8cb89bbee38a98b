#include "server/creature_replication.h"

#include "sim/creatures/creatures.h"

// Blocks: within which creatures are told of, and by which one that is known counts as nearer, so
// that it does not come and go at the limit.
#define SIGHT 72.0
#define LOYALTY 8.0

// Blocks, within which a remote client hears of one in every round, and in every second; else in
// every fourth.
#define NEAR 24.0
#define MIDDLING 48.0

// Steps in one message, which must fit a datagram; and in one round, the nearest first.
enum { STEPS_AT_ONCE = 24, STEPS_A_ROUND = 4 * STEPS_AT_ONCE };

typedef struct Candidate {
    EntityId id;
    const Entity *entity;
    double distance, rank;
    const ToldCreature *before; // or NULL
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
                                       : COMPARE(first->id, second->id);
}

static int compare_ids(const void *a, const void *b) {
    return COMPARE(((const Candidate *)a)->id, ((const Candidate *)b)->id);
}

// By id, as those that the client knows are.
static Candidates list_candidates(const Sim *sim, const Connection *connection) {
    const Motion *motion = &connection->watched->motion;
    EntityList near = {0};
    Candidates list = {0};
    entities_gather(&sim->entities, motion->body,
                    box_grow(box_of_cell(cell_of(motion->pose.eye)), (int)(SIGHT + LOYALTY)),
                    1U << ENTITY_CREATURE, &near);
    for (size_t i = 0; i < near.count; i++) {
        const Entity *entity = near.items[i];
        double distance = vec3_length(vec3_sub(entity->position, motion->pose.eye));
        if (distance < SIGHT + LOYALTY)
            ARRAY_PUSH(list, (Candidate){entity->id, entity, distance, distance, NULL});
    }
    ARRAY_FREE(near);
    ARRAY_SORT(list, compare_ids);
    const ToldCreatures *told = &connection->told.creatures;
    size_t count = 0;
    for (size_t i = 0, old = 0; i < list.count; i++) {
        Candidate one = list.items[i];
        while (old < told->count && told->items[old].seen.id < one.id) old++;
        if (old < told->count && told->items[old].seen.id == one.id) {
            one.before = &told->items[old];
            one.rank -= LOYALTY;
        }
        if (one.rank < SIGHT && (one.before != NULL || one.entity->creature->species != NULL))
            list.items[count++] = one;
    }
    list.count = count;
    if (count <= MOST_CREATURES_TOLD) return list;
    ARRAY_SORT(list, compare_ranks);
    list.count = MOST_CREATURES_TOLD;
    ARRAY_SORT(list, compare_ids);
    return list;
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

static void tell_step(Round *round, ToldCreature *told, const Sighting *now) {
    if (round->steps_left == 0) return;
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
static ToldCreature tell(Round *round, const ToldCreature *before, Sighting now) {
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
    if (before != NULL && moves) tell_step(round, &told, &now);
    if (!is_news) told.seen.activity_ticks = now.activity_ticks;
    return told;
}

// The near ones have the first claim on a round's steps. One that is not told of has the id 0.
static ToldCreatures tell_all(Round *round, const Candidates *near, int64_t tick) {
    ToldCreatures after = {0};
    ARRAY_RESERVE(after, near->count);
    after.count = near->count;
    bool remote = connection_is_remote(round->connection);
    size_t due[MOST_CREATURES_TOLD];
    size_t count = 0;
    for (unsigned pace = 1; pace <= 4; pace *= 2) {
        for (size_t i = 0; i < near->count; i++) {
            const Candidate *one = &near->items[i];
            if (pace != (one->distance < NEAR ? 1 : one->distance < MIDDLING ? 2 : 4)) continue;
            if (remote && one->before != NULL &&
                (round->connection->told.rounds + one->id) % pace != 0) {
                after.items[i] = *one->before;
            } else {
                due[count++] = i;
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (i + 2 < count) creature_prefetch(near->items[due[i + 2]].entity->creature);
        const Candidate *one = &near->items[due[i]];
        after.items[due[i]] = tell(round, one->before, creature_sighting(one->entity, tick));
    }
    return after;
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
    Candidates near = list_candidates(&world->sim, connection);
    ToldCreatures after = tell_all(&round, &near, world->sim.tick);
    ARRAY_FREE(near);
    size_t count = 0;
    for (size_t i = 0; i < after.count; i++) {
        if (after.items[i].seen.id != 0 && count++ != i) after.items[count - 1] = after.items[i];
    }
    after.count = count;
    for (size_t i = 0, now = 0; i < before.count; i++) {
        EntityId id = before.items[i].seen.id;
        while (now < after.count && after.items[now].seen.id < id) now++;
        if (now == after.count || after.items[now].seen.id != id)
            ARRAY_PUSH(round.facts.creatures.gone, id);
    }
    ARRAY_FREE(before);
    connection->told.creatures = after;
    connection->told.creatures_at = world->sim.tick;
    if (round.facts.creatures.changed.count + round.facts.creatures.gone.count > 0)
        connection_send(connection, round.facts);
    send_steps(&round);
}
