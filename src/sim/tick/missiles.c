#include "sim/tick/missiles.h"

#include "sim/creatures/senses.h"
#include "sim/player/aiming.h"
#include "sim/tick/encounters.h"
#include "sim/tick/hits.h"

// Blocks a second. The first is slow enough to be dodged; below the second a missile in a liquid is
// spent.
#define SPITTING_SPEED 16.0
#define SPENT_SPEED 3.0
#define TOP_SPEED 120.0

// The share of its speed that it keeps for a tick in a liquid.
#define LIQUID_DRAG 0.9

// Blocks: by which it is wider than a line; between its tip and a block that it is stuck in; from
// which a player picks it up; and from a creature's feet to the farthest part of it.
#define MISSILE_RADIUS 0.1
#define CLEARANCE 0.02
#define PICKING_REACH 1.0
#define CREATURE_SPAN 6.0

static void launch(Sim *sim, int body, const Shot *shot, Missile missile) {
    missile.damage = shot->damage;
    missile.heading = vec3_unit(shot->velocity);
    missile.ends_at = sim->tick + LONGEST_FLIGHT;
    entities_add(&sim->entities, (Entity){.kind = ENTITY_MISSILE,
                                          .body = body,
                                          .position = shot->position,
                                          .velocity = shot->velocity,
                                          .drop = {.stack = shot->stack},
                                          .missile = missile});
}

void missile_shoot(Sim *sim, const Player *player, int body, const Shot *shot) {
    launch(sim, body, shot, (Missile){.shooter = target_player(player)});
}

static Vec3 pull_at(const Sim *sim, int body, Vec3 point) {
    Region up = space_region_at(&sim_grid(sim, body)->volume->space, point);
    return vec3_scale(direction_vector(up), -MISSILE_WEIGHT * sim->system->bodies[body].gravity);
}

void missile_spit(Sim *sim, const Entity *creature, State item, int damage, Vec3 from, Vec3 to) {
    int body = creature->body;
    Vec3 gap = vec3_sub(to, from);
    double seconds = fmax(vec3_length(gap) / SPITTING_SPEED, TICK);
    // The pull at the start has the longer to act.
    Vec3 pull = vec3_lerp(pull_at(sim, body, from), pull_at(sim, body, to), 0.25);
    Shot shot = {
        {.item = item}, from, vec3_step(vec3_scale(gap, 1 / seconds), pull, -seconds / 2), damage};
    if (item != STATE_AIR)
        launch(sim, body, &shot,
               (Missile){.shooter = {.creature = creature->id},
                         .species = creature->creature->species});
}

// It falls from the middle of its cell, where it is clear of the walls.
static void end(Sim *sim, Entity *entity) {
    if (entity->drop.stack.count == 0) {
        entities_remove(&sim->entities, entity);
        return;
    }
    *entity = (Entity){entity->id, ENTITY_DROP, entity->body,
                       cell_centre(cell_of(entity->position)), .drop = entity->drop};
    entities_touch(&sim->entities, entity);
}

// NULL for a creature's missile, and if the world has lost that player's record.
static Player *archer_of(const Sim *sim, const Missile *missile) {
    size_t id = (size_t)missile->shooter.player - 1;
    return id < sim->players.count ? sim->players.items[id] : NULL;
}

static Culprit culprit_of(const Sim *sim, const Missile *missile) {
    const Player *archer = archer_of(sim, missile);
    if (archer != NULL) return (Culprit){BY_PLAYER, archer->id};
    return missile->species != NULL ? (Culprit){BY_SPECIES, missile->species->index} : (Culprit){0};
}

// Each of these two finds the first on a line, and shortens the line to them.

static Player *first_player(const Sim *sim, const Entity *entity, LineOfSight *line) {
    Culprit culprit = culprit_of(sim, &entity->missile);
    Player *first = NULL;
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        if (!sim_can_hit_player(sim, player, culprit) || player->motion.body != entity->body ||
            player == archer_of(sim, &entity->missile))
            continue;
        HitBox box = hit_box_of_player(&player->motion.pose);
        double distance = line_of_sight_meets(line, &box, MISSILE_RADIUS);
        if (distance >= line->clear) continue;
        line->clear = distance;
        first = player;
    }
    return first;
}

static Entity *first_creature(Sim *sim, const Entity *entity, LineOfSight *line) {
    const Player *archer = archer_of(sim, &entity->missile);
    CreatureContext context = sim_creature_context(sim);
    const EntityList *near =
        sense_creatures(&context, entity->body, line->eye, line->clear + CREATURE_SPAN);
    Entity *first = NULL;
    for (size_t i = 0; i < near->count; i++) {
        const Creature *creature = near->items[i]->creature;
        bool spared = archer != NULL ? strcmp(creature->owner, archer->name) == 0 ||
                                           creature->rider == archer->id
                                     : !creature_is_tame(creature) ||
                                           near->items[i]->id == entity->missile.shooter.creature;
        if (spared) continue;
        Sighting seen = creature_sighting(near->items[i], sim->tick);
        HitBox box = hit_box_of_creature(&seen);
        double distance = line_of_sight_meets(line, &box, MISSILE_RADIUS);
        if (distance >= line->clear) continue;
        line->clear = distance;
        first = near->items[i];
    }
    return first;
}

static bool hit_player(Sim *sim, const Missile *missile, Player *player) {
    const Entity *shooter = entities_find(&sim->entities, missile->shooter.creature);
    CreatureContext context = sim_creature_context(sim);
    if (shooter != NULL && creature_is_alive(shooter->creature))
        creatures_defend(&context, player, shooter);
    return sim_hit_player(
        sim, player,
        (Hit){missile->damage, HARM_MISSILE, culprit_of(sim, missile), missile->heading});
}

static bool hit_creature(Sim *sim, const Missile *missile, Entity *creature) {
    Target by = archer_of(sim, missile) != NULL ? missile->shooter
                                                : (Target){.creature = missile->shooter.creature};
    return sim_hurt_creature(sim, creature, (Wound){missile->damage, missile->heading, by},
                             &(Error){0}) > 0;
}

static void stick(Sim *sim, Entity *entity, const RayHit *wall) {
    Player *archer = archer_of(sim, &entity->missile);
    if (archer == NULL) {
        end(sim, entity);
        return;
    }
    entity->velocity = vec3_of(0, 0, 0);
    entity->resting = true;
    entity->missile.ends_at = sim->tick + LONGEST_STICKING;
    events_add(&archer->events,
               (Event){.kind = EVENT_STICK, .body = entity->body, .position = entity->position});
    Volume *volume = sim_grid(sim, entity->body)->volume;
    if ((volume->content->scripts.hears >> SCRIPT_EVENT_HIT & 1) != 0)
        ARRAY_PUSH(sim->script_events,
                   (ScriptEvent){SCRIPT_EVENT_HIT, entity->body, wall->cell,
                                 volume_get(volume, wall->cell), entity->drop.stack.item,
                                 .player = archer->id,
                                 .face = cell_step(cell_at(0, 0, 0), wall->face)});
}

static void fly(Sim *sim, Entity *entity, const Volume *volume) {
    bool is_wet = volume_medium(volume, cell_of(entity->position))->block->shape == SHAPE_LIQUID;
    Vec3 velocity = vec3_step(entity->velocity, pull_at(sim, entity->body, entity->position), TICK);
    double speed = fmin(vec3_length(velocity) * (is_wet ? LIQUID_DRAG : 1), TOP_SPEED);
    Missile *missile = &entity->missile;
    if (speed > 0) missile->heading = vec3_unit(velocity);
    entity->velocity = vec3_scale(missile->heading, speed);

    LineOfSight line = {entity->position, missile->heading, speed * TICK};
    RayHit wall;
    bool is_stopped =
        ray_cast(volume, line.eye, line.along, line.clear + CLEARANCE, RAY_MEETS_SOLIDS, &wall);
    if (is_stopped) line.clear = fmax(wall.distance - CLEARANCE, 0);
    Player *player = first_player(sim, entity, &line);
    Entity *creature = first_creature(sim, entity, &line);
    Vec3 reached = vec3_on_grid(vec3_step(line.eye, line.along, line.clear));
    bool is_lost = !box_contains(space_roaming(&volume->space), cell_of(reached));
    if (!is_lost) entity->position = reached;
    entities_touch(&sim->entities, entity);

    if (player != NULL || creature != NULL) {
        // One that does no harm glances off.
        if (creature != NULL ? hit_creature(sim, missile, creature)
                             : hit_player(sim, missile, player))
            entity->drop.stack.count = 0;
        end(sim, entity);
    } else if (is_stopped) {
        stick(sim, entity, &wall);
    } else if (is_lost || (is_wet && speed < SPENT_SPEED)) {
        end(sim, entity);
    }
}

static bool is_within_reach(const Sim *sim, const Entity *entity) {
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (!player->online || player->role == ROLE_VISITOR || player->motion.body != entity->body)
            continue;
        Vec3 reach = vec3_of(PICKING_REACH, PICKING_REACH, PICKING_REACH);
        if (bounds_overlap(
                pose_bounds(&player->motion.pose),
                (Bounds){vec3_sub(entity->position, reach), vec3_add(entity->position, reach)}))
            return true;
    }
    return false;
}

// It reads no chunk that is not in memory.
static bool stays_stuck(const Sim *sim, const Entity *entity, const Volume *volume) {
    RayHit wall;
    if (entity->drop.stack.count > 0 && is_within_reach(sim, entity)) return false;
    return !volume_has(volume, box_grow(box_of_cell(cell_of(entity->position)), 2)) ||
           ray_cast(volume, entity->position, entity->missile.heading, 4 * CLEARANCE,
                    RAY_MEETS_SOLIDS, &wall);
}

void missile_tick(Sim *sim, Entity *entity) {
    const Volume *volume = sim_grid(sim, entity->body)->volume;
    int reach = (int)(TOP_SPEED * TICK) + 2;
    entities_wake(&sim->entities, entity);
    if (sim->tick >= entity->missile.ends_at ||
        (entity->resting && !stays_stuck(sim, entity, volume))) {
        end(sim, entity);
    } else if (!entity->resting &&
               volume_is_ready(volume, box_grow(box_of_cell(cell_of(entity->position)), reach))) {
        fly(sim, entity, volume);
    }
}
