#include "sim/creatures/routes.h"

#include "sim/creatures/keeping.h"
#include "sim/creatures/path.h"

// Blocks that it steps down: when it has somewhere to be, and when it can as well stay where it
// could come back from.
#define BOLD_DROP 3.0
#define IDLE_DROP 1.0

// Ticks after the first search that fails. Each further one doubles it, four times at most.
enum { FIRST_BACKOFF = 30, BACKOFF_DOUBLINGS = 4 };

// For a flier or a swimmer: points that it tries, and the heights above the ground that it likes.
enum { TRIES = 6, LOWEST_FLIGHT = 2, HIGHEST_FLIGHT = 7 };

static bool goes_straight(const Creature *creature) {
    return creature->species->moves == FLIES || creature->species->moves == SWIMS;
}

void route_stop(Route *route) {
    route->count = route->next = 0;
    route->queued = false;
}

static void set_off(Entity *entity, int count) {
    Route *route = &entity->creature->mind.route;
    route->count = count;
    route->next = route->patience = 0;
    entity->resting = false;
}

bool route_is_clear(const Volume *volume, const Creature *creature, Vec3 goal) {
    Vec3 from = pose_anchor(&creature->motion.pose);
    Vec3 way = vec3_sub(goal, creature->motion.pose.soles);
    if (!volume_is_ready(volume, box_between(cell_of(from), cell_of(vec3_add(from, way)))))
        return false;
    bool swims = creature->species->moves == SWIMS;
    for (int i = 1, samples = 1 + (int)(2 * vec3_length(way)); i <= samples; i++) {
        Cell cell = cell_of(vec3_step(from, way, (double)i / samples));
        const StateInfo *info = volume_medium(volume, cell);
        if (info->solid || (info->block->shape == SHAPE_LIQUID) != swims ||
            (info->block->rules.burns > 0 && !creature->species->fireproof) ||
            !box_contains(volume->space.buildable, cell))
            return false;
    }
    return true;
}

static void make_for(Entity *entity, Vec3 goal, double near) {
    Mind *mind = &entity->creature->mind;
    mind->route.goal = goal;
    mind->route.near = near;
    mind->landed = false;
    set_off(entity, 1);
}

void route_to(const CreatureContext *context, Entity *entity, Vec3 goal, double near, int speed) {
    Route *route = &entity->creature->mind.route;
    route->speed = (double)speed / SIXTEENTHS;
    if (goes_straight(entity->creature)) {
        make_for(entity, goal, near);
    } else if (context->tick >= route->retry) {
        route->goal = goal;
        route->near = near;
        if (!route->queued) ARRAY_PUSH(context->population->searchers, entity->id);
        route->queued = true;
    }
}

// Moves a point to a height that a flier likes, above the ground of the point's own region.
static Vec3 at_flying_height(const Volume *volume, Vec3 point) {
    Cell cell = cell_of(point);
    if (!volume_is_ready(volume, box_grow(box_of_cell(cell), HIGHEST_FLIGHT))) return point;
    Direction up = space_owner(&volume->space, cell);
    int height = 0;
    for (; height < HIGHEST_FLIGHT; height++, cell = cell_step(cell, direction_opposite(up))) {
        const StateInfo *info = volume_medium(volume, cell);
        if (info->solid || info->block->shape == SHAPE_LIQUID) break;
    }
    int rise = height == HIGHEST_FLIGHT ? -LOWEST_FLIGHT : max_int(LOWEST_FLIGHT + 1 - height, 0);
    return vec3_step(point, direction_vector(up), rise);
}

static bool glide_along(const Volume *volume, Entity *entity, Vec3 along, int blocks) {
    Creature *creature = entity->creature;
    for (int i = 1; i <= TRIES; i++) {
        Vec3 stray = vec3_scale(creature_random_way(creature), 0.5);
        Vec3 way = vec3_unit(vec3_step(along, stray, 0.8 * i));
        Vec3 goal = vec3_step(creature->motion.pose.soles, way, fmax(2.0 * blocks / (i + 1), 1));
        if (creature->species->moves == FLIES && i < TRIES) goal = at_flying_height(volume, goal);
        if (!route_is_clear(volume, creature, goal)) continue;
        make_for(entity, goal, 0.5);
        return true;
    }
    return false;
}

static bool has_been_at(const Route *route, int count, Place start, Place place) {
    for (int i = -1; i < count; i++) {
        Place before = i < 0 ? start : route->steps[i].place;
        if (before.up == place.up && cell_equal(before.cell, place.cell)) return true;
    }
    return false;
}

// A climber does not stop in the middle of a corner.
static int ending_with_hold(const Traveller *traveller, const Route *route, int count) {
    return count - (traveller->climbs && count > 0 &&
                    !place_has_hold(traveller->volume, route->steps[count - 1].place));
}

// Takes the best step each time, and never looks ahead.
static int stroll(Traveller *traveller, Creature *creature, Vec3 along, int blocks) {
    Route *route = &creature->mind.route;
    Place start = place_of(creature, traveller->volume);
    Place at = start;
    int count = 0;
    while (count < min_int(blocks, PATH_LENGTH) &&
           volume_is_ready(traveller->volume, box_grow(box_of_cell(at.cell), STEP_REACH))) {
        Stride strides[MOST_STEPS];
        const RouteStep *best = NULL;
        double best_score = count == 0 ? -INFINITY : -0.5;
        for (int i = 0, ways = places_after(traveller, at, strides); i < ways; i++) {
            const RouteStep *to = &strides[i].to;
            Vec3 way = vec3_unit(vec3_sub(place_soles(to->place), place_soles(at)));
            double score =
                vec3_dot(way, along) - 0.15 * strides[i].cost + 0.15 * creature_chance(creature);
            if (score <= best_score || has_been_at(route, count, start, to->place)) continue;
            best = to;
            best_score = score;
        }
        if (best == NULL) break;
        if (best->place.up != at.up)
            along = rotation_apply(region_turn(at.up, best->place.up, along), along);
        route->steps[count++] = *best;
        at = best->place;
    }
    return ending_with_hold(traveller, route, count);
}

bool route_along(const CreatureContext *context, Entity *entity, Vec3 along, int blocks,
                 int speed) {
    Creature *creature = entity->creature;
    const Volume *volume = context_volume(context, entity->body);
    Route *route = &creature->mind.route;
    route_stop(route);
    route->speed = (double)speed / SIXTEENTHS;
    if (goes_straight(creature)) return glide_along(volume, entity, vec3_unit(along), blocks);
    Traveller traveller = traveller_of(
        creature, volume, speed > creature->species->walk_speed ? BOLD_DROP : IDLE_DROP);
    along = vec3_unit(vec3_flatten(along, creature_up(creature)));
    set_off(entity, stroll(&traveller, creature, along, blocks));
    if (traveller.met_fence) creature_pen(context, entity);
    return route->count > 0;
}

// It may have walked on while the search ran, and does not turn back for the first steps.
static void skip_what_is_behind(const Creature *creature, const Volume *volume, Route *route) {
    Place here = place_of(creature, volume);
    for (int i = 0; i < min_int(route->count - 1, 3); i++) {
        if (route->steps[i].place.up == here.up &&
            cell_equal(route->steps[i].place.cell, here.cell))
            route->next = i + 1;
    }
}

static void conclude(const CreatureContext *context, Entity *entity, const Traveller *traveller) {
    Route *route = &entity->creature->mind.route;
    int count = 0;
    bool found = path_search_result(context->population->search, route->steps, &count);
    set_off(entity, ending_with_hold(traveller, route, count));
    skip_what_is_behind(entity->creature, traveller->volume, route);
    route->queued = false;
    route->failures = found ? 0 : route->failures + 1;
    if (!found)
        route->retry =
            context->tick + (FIRST_BACKOFF << min_int(route->failures - 1, BACKOFF_DOUBLINGS));
}

// False if it needs more than the budget.
static bool search_for(const CreatureContext *context, Entity *entity, int *budget) {
    Creature *creature = entity->creature;
    Population *population = context->population;
    const Route *route = &creature->mind.route;
    const Volume *volume = context_volume(context, entity->body);
    if (population->search == NULL) {
        // In mid-air, or with its chunks on their way, it asks again later.
        if ((!creature->motion.on_ground && creature->motion.wet == 0) ||
            !volume_is_ready(volume, box_grow(box_of_cell(cell_of(entity->position)), 1))) {
            creature->mind.route.queued = false;
            return true;
        }
        population->search =
            path_search_start(place_of(creature, volume), route->goal, route->near);
    }
    Traveller traveller = traveller_of(creature, volume, BOLD_DROP);
    if (!path_search_run(population->search, &traveller, budget)) return false;
    conclude(context, entity, &traveller);
    return true;
}

void routes_search(const CreatureContext *context) {
    Population *population = context->population;
    int budget = SEARCH_BUDGET;
    size_t served = 0;
    for (; served < population->searchers.count && budget > 0; served++) {
        Entity *entity = entities_find(context->entities, population->searchers.items[served]);
        if (entity != NULL && entity->creature->mind.route.queued &&
            !search_for(context, entity, &budget))
            break;
        free(population->search);
        population->search = NULL;
    }
    population->places_searched += SEARCH_BUDGET - budget;
    population->searchers.count -= served;
    if (served > 0)
        memmove(population->searchers.items, population->searchers.items + served,
                population->searchers.count * sizeof(EntityId));
}
