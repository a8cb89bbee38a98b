#include "sim/creatures/senses.h"

enum { ROOF_HEIGHT = 24, LAMP_REACH = LIGHT_MAX - DIM_LIGHT, LAMP_SIDE = 2 * LAMP_REACH + 1 };

// The cells within LAMP_REACH steps of one.
enum { LAMP_CELLS = LAMP_SIDE * (2 * LAMP_REACH * (LAMP_REACH + 1) + 3) / 3 };

// Hours: hunters come a little after sunset, and go at sunrise.
#define NIGHTFALL 18.5
#define DAYBREAK 5.75

// The level of the brightest lamp that the chunks of some cells may hold.
static int brightest_in(const Volume *volume, Box cells) {
    int brightest = 0;
    Box places = chunk_places(cells);
    EACH_CELL (place, places) {
        const Chunk *chunk = volume_require(volume, place)->chunk;
        if (chunk->palette_count == 0) return LIGHT_MAX;
        for (int i = 0; i < chunk->palette_count; i++)
            brightest =
                max_int(brightest, content_state(volume->content, chunk->palette[i])->light);
    }
    return brightest;
}

// Light loses a level a step, so this floods outward from the cell until it meets a lamp.
bool sense_lamplight(const Volume *volume, Cell cell, int level, Cell *lamp) {
    Box cells = box_grow(box_of_cell(cell), LIGHT_MAX - level);
    if (!volume_is_ready(volume, cells)) return false;
    int reach = brightest_in(volume, cells) - level;
    if (reach < 0) return false;
    uint32_t seen[LAMP_SIDE][LAMP_SIDE] = {0};
    Cell queue[LAMP_CELLS];
    queue[0] = cell_at(0, 0, 0);
    seen[LAMP_REACH][LAMP_REACH] = 1U << LAMP_REACH;
    for (int steps = 0, next = 0, count = 1; next < count; steps++) {
        for (int end = count; next < end; next++) {
            *lamp = cell_add(cell, queue[next]);
            const StateInfo *info = volume_info(volume, *lamp);
            if (info->light - steps >= level) return true;
            if (steps == reach || (steps > 0 && info->optics >= OPTICS_HOLDS)) continue;
            EACH_DIRECTION (side) {
                Cell offset = cell_step(queue[next], side);
                uint32_t *row = &seen[offset.y + LAMP_REACH][offset.z + LAMP_REACH];
                uint32_t bit = 1U << (offset.x + LAMP_REACH);
                if ((*row & bit) == 0) queue[count++] = offset;
                *row |= bit;
            }
        }
    }
    return false;
}

int sense_roof(const Volume *volume, Cell cell) {
    Direction up = space_owner(&volume->space, cell);
    Cell top = cell_of(vec3_step(cell_centre(cell), direction_vector(up), ROOF_HEIGHT));
    if (!volume_is_ready(volume, box_between(cell, top))) return -1;
    int thickness = 0;
    while (!cell_equal(cell, top)) {
        cell = cell_step(cell, up);
        thickness += volume_info(volume, cell)->optics == OPTICS_OPAQUE;
    }
    return thickness;
}

bool sense_hours(const CreatureContext *context, int body, Cell cell, Hours hours) {
    const Body *own = &context->system->bodies[body];
    if (hours == HOURS_ALWAYS || own->kind == BODY_STAR) return hours != HOURS_NIGHT;
    double hour = sun_hour(context->clock, own->day, space_owner(&own->space, cell));
    return (hour >= NIGHTFALL || hour < DAYBREAK) == (hours == HOURS_NIGHT);
}

bool sense_line(const Volume *volume, Vec3 from, Vec3 to) {
    double distance = distance_between(from, to);
    RayHit hit;
    return distance == 0 ||
           (volume_is_ready(volume, box_grow(box_between(cell_of(from), cell_of(to)), 1)) &&
            !ray_cast(volume, from, vec3_unit(vec3_sub(to, from)), distance, RAY_MEETS_SOLIDS,
                      &hit));
}

const EntityList *sense_creatures(const CreatureContext *context, int body, Vec3 point,
                                  double distance) {
    EntityList *list = &context->population->nearby;
    entities_gather(context->entities, body,
                    box_grow(box_of_cell(cell_of(point)), (int)ceil(distance)),
                    1U << ENTITY_CREATURE, list);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        Entity *entity = list->items[i];
        if (distance_between(entity->position, point) <= distance &&
            creature_is_alive(entity->creature))
            list->items[count++] = entity;
    }
    list->count = count;
    entities_sort(list);
    return list;
}

static Quarry quarry_of(const Pose *pose, double radius) {
    return (Quarry){pose->soles,
                    vec3_step(pose->soles, direction_vector(pose->region), pose->height / 2),
                    radius};
}

bool sense_target(const CreatureContext *context, int body, Target target, Quarry *quarry) {
    if (target.player != 0) {
        const Player *player = context->crowd.players[target.player - 1];
        *quarry = quarry_of(&player->motion.pose, PLAYER_HALF_WIDTH);
        return player->online && player->motion.body == body;
    }
    const Entity *entity = entities_find(context->entities, target.creature);
    if (entity == NULL || entity->body != body || !creature_is_alive(entity->creature))
        return false;
    const Creature *creature = entity->creature;
    *quarry = quarry_of(&creature->motion.pose, creature->species->width / 2.0 / SIXTEENTHS);
    return true;
}

const Player *sense_owner(const CreatureContext *context, const Creature *creature) {
    const Population *population = context->population;
    for (size_t i = 0; creature_is_tame(creature) && i < population->online.count; i++) {
        if (strcmp(population->online.items[i]->name, creature->owner) == 0)
            return population->online.items[i];
    }
    return NULL;
}
