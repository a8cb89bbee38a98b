#include "sim/tick/targets.h"

#include "sim/tick/encounters.h"

// Blocks: within which a creature may have been in reach a trail's time ago, and by which one may
// have been shown off its true course, between two states.
enum { TRAIL_RADIUS = 11 };
#define SMOOTHING_MARGIN 0.25

static Sightings creatures_near(const Sim *sim, int body, Box cells) {
    EntityList near = {0};
    Sightings creatures = {0};
    entities_gather(&sim->entities, body, cells, 1U << ENTITY_CREATURE, &near);
    ARRAY_RESERVE(creatures, near.count);
    for (size_t i = 0; i < near.count; i++) {
        if (i + 2 < near.count) creature_prefetch(near.items[i + 2]->creature);
        if (creature_is_alive(near.items[i]->creature))
            ARRAY_PUSH(creatures, creature_sighting(near.items[i], sim->tick));
    }
    ARRAY_FREE(near);
    return creatures;
}

static Sightings creatures_around(const Sim *sim, const Player *player) {
    Box cells = box_grow(box_of_cell(cell_of(player->motion.pose.eye)), TRAIL_RADIUS);
    return creatures_near(sim, player->motion.body, cells);
}

static bool players_fight(const Sim *sim) { return sim->pvp && !sim->peaceful; }

void targets_note_creatures(Sim *sim) {
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        // Every second tick will do, as a trail bridges its gaps.
        if (!player->online || (sim->tick + player->id) % 2 != 0) continue;
        Sightings near = creatures_around(sim, player);
        for (size_t n = 0; n < near.count; n++) {
            HitBox box = hit_box_of_creature(&near.items[n]);
            trails_note(&sim->trails, (Aimed){TARGET_CREATURE, near.items[n].id, sim->tick, false},
                        player->motion.body, &box, sim->tick);
        }
        ARRAY_FREE(near);
    }
    if (sim->tick % TRAIL_TICKS == 0) trails_prune(&sim->trails, sim->tick);
}

void targets_note_player(Sim *sim, const Player *player, int64_t clock) {
    if (!players_fight(sim)) return;
    HitBox box = hit_box_of_player(&player->motion.pose);
    trails_note(&sim->trails, (Aimed){TARGET_PLAYER, (uint64_t)player->id, clock, false},
                player->motion.body, &box, sim->tick);
}

// INFINITY if they were not along the line at that moment.
static double distance_then(const Sim *sim, const Player *player, const LineOfSight *line,
                            Aimed target, double margin) {
    const HitBox *box = trails_find(&sim->trails, target, player->motion.body, sim->tick);
    return box != NULL ? line_of_sight_meets(line, box, margin) : INFINITY;
}

static Aimed find_in_past(const Sim *sim, const Player *player, const LineOfSight *line,
                          const Sightings *near, int ago) {
    Aimed found = {.kind = TARGET_NONE};
    double nearest = CREATURE_REACH;
    for (size_t i = 0; i < near->count + sim->players.count; i++) {
        Aimed other = i < near->count
                          ? (Aimed){TARGET_CREATURE, near->items[i].id, sim->tick - ago, false}
                          : (Aimed){TARGET_PLAYER, i - near->count, sim->clock - ago, false};
        double distance = distance_then(sim, player, line, other, 0);
        if (distance > nearest || !targets_confirm(sim, player, line, other)) continue;
        nearest = distance;
        found = other;
    }
    return found;
}

Aimed targets_find(Sim *sim, const Player *player, const LineOfSight *line, int hindsight) {
    Sightings near = creatures_around(sim, player);
    Aimed target = aiming_pick(line, player, sim_volume(sim, player)->content, &near,
                               players_fight(sim) ? sim_crowd(sim) : (Crowd){0});
    target.moment = target.kind == TARGET_PLAYER ? sim->clock : sim->tick;
    for (int ago = 1;
         ago <= min_int(hindsight, TRAIL_TICKS) && !targets_confirm(sim, player, line, target);
         ago++) {
        Aimed past = find_in_past(sim, player, line, &near, ago);
        if (past.kind != TARGET_NONE) target = past;
    }
    ARRAY_FREE(near);
    return target;
}

// False unless they are on the player's body, and may be clicked.
static bool find_box(const Sim *sim, const Player *player, Aimed target, HitBox *box) {
    if (target.kind == TARGET_CREATURE) {
        const Entity *entity = entities_find(&sim->entities, target.id);
        if (entity == NULL || !creature_is_alive(entity->creature)) return false;
        Sighting seen = creature_sighting(entity, sim->tick);
        *box = hit_box_of_creature(&seen);
        return entity->body == player->motion.body && creature_is_target(&seen, player);
    }
    if (target.kind != TARGET_PLAYER || !players_fight(sim) || target.id >= sim->players.count)
        return false;
    const Player *other = sim->players.items[target.id];
    *box = hit_box_of_player(&other->motion.pose);
    return other != player && other->online && other->motion.body == player->motion.body;
}

bool targets_confirm(const Sim *sim, const Player *player, const LineOfSight *line, Aimed target) {
    HitBox now;
    double reach = target.kind == TARGET_CREATURE ? CREATURE_REACH : FOE_REACH;
    return player->role > ROLE_VISITOR && find_box(sim, player, target, &now) &&
           (line_of_sight_meets(line, &now, 0) <= reach ||
            distance_then(sim, player, line, target, SMOOTHING_MARGIN) <= reach);
}

bool targets_allow(const Sim *sim, const Player *player, const Plan *plan, Error *error) {
    // Cells from a creature's feet to the top of the tallest.
    enum { TALLEST = 5 };
    if (plan->kind != PLAN_PLACE) return true;
    Sightings near =
        creatures_near(sim, player->motion.body, box_grow(box_of_cell(plan->cell), TALLEST));
    bool buries = false;
    for (size_t i = 0; i < near.count; i++)
        buries |= plan_buries(plan, player, sim_volume(sim, player)->content, &near.items[i]);
    ARRAY_FREE(near);
    return !buries || FAIL(error, "creature_in_the_way|a creature is in the way");
}
