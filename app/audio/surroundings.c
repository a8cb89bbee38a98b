#include "audio/surroundings.h"

#include "client/furniture.h"

// Blocks.
enum { EARSHOT = 12, ROOF_HEIGHT = 16 };

// Shares of power: what passes through a block, and a flow's against a still surface's.
#define THROUGH_SOLID 0.2
#define FLOWING 5.0

// The power of an open sea, as `power_of` sums it.
#define SEA_POWER 7.0

// The share of the wind that is left under a roof, however much daylight comes in.
#define SHELTERED 0.3

// Air, where the chunk is not in memory.
static const StateInfo *peek(const Volume *volume, Cell cell) {
    const Resident *resident = volume_find(volume, chunk_place(cell));
    return content_medium(volume->content, resident != NULL
                                               ? chunk_get(resident->chunk, chunk_index(cell))
                                               : STATE_AIR);
}

// Deep space has places that no cell can name.
static bool is_near_blocks(const Volume *volume, Vec3 point) {
    return box_distance(volume->space.buildable, point) <= EARSHOT;
}

static bool is_open(const StateInfo *info) {
    return !info->solid && info->block->shape != SHAPE_LIQUID;
}

static bool may_hold_liquid(const Chunk *chunk, const Content *content) {
    for (int i = 0; i < chunk->palette_count; i++) {
        if (content_block(content, chunk->palette[i])->shape == SHAPE_LIQUID) return true;
    }
    return chunk->palette_count == 0;
}

// The share of the power that gets from one point to another.
static double passage(const Volume *volume, Vec3 from, Vec3 to) {
    int steps = (int)vec3_length(vec3_sub(to, from)) + 1;
    double share = 1;
    for (int i = 1; i < steps; i++) {
        if (peek(volume, cell_of(vec3_lerp(from, to, (double)i / steps)))->solid)
            share *= THROUGH_SOLID;
    }
    return share;
}

// A still liquid is heard from its top, and a flowing one from any open side.
static double power_of(const Volume *volume, Cell cell, const StateInfo *info, Vec3 listener) {
    double distance = vec3_length(vec3_sub(cell_centre(cell), listener));
    if (distance >= EARSHOT) return 0;
    bool flows = info->variant != LIQUID_SOURCE;
    Region up = space_owner(&volume->space, cell);
    EACH_DIRECTION (side) {
        Cell beside = cell_step(cell, side);
        if ((!flows && side != up) || !is_open(peek(volume, beside))) continue;
        return (flows ? FLOWING : 1) * smoothstep(EARSHOT, EARSHOT / 2.0, distance) *
               passage(volume, cell_centre(beside), listener) / (4 + distance * distance);
    }
    return 0;
}

// Until `finish`, a pool holds sums of power.
static void add_cell(NearbySounds *nearby, const Volume *volume, Cell cell, const StateInfo *info,
                     Vec3 listener) {
    Sound sound = info->block->sound;
    if (info->block->shape != SHAPE_LIQUID || (sound != SOUND_WATER && sound != SOUND_LAVA)) return;
    double power = power_of(volume, cell, info, listener);
    if (power == 0) return;
    LiquidSound *pool = sound == SOUND_LAVA ? &nearby->lava : &nearby->water;
    pool->loudness += power;
    pool->toward = vec3_step(pool->toward, vec3_unit(vec3_sub(cell_centre(cell), listener)), power);
}

static void finish(LiquidSound *pool) {
    if (pool->loudness == 0) return;
    pool->toward = vec3_scale(pool->toward, 1 / pool->loudness);
    pool->loudness = fmin(sqrt(pool->loudness / SEA_POWER), 1);
}

static void find_pools(NearbySounds *nearby, const Volume *volume, Vec3 listener) {
    Box reach = box_grow(box_of_cell(cell_of(listener)), EARSHOT);
    Box places = chunk_places(reach);
    EACH_CELL (place, places) {
        const Resident *resident = volume_find(volume, place);
        if (resident == NULL || !may_hold_liquid(resident->chunk, volume->content)) continue;
        Box cells = box_intersect(reach, chunk_box(place));
        EACH_CELL (cell, cells) {
            State state = chunk_get(resident->chunk, chunk_index(cell));
            add_cell(nearby, volume, cell, content_state(volume->content, state), listener);
        }
    }
    finish(&nearby->water);
    finish(&nearby->lava);
}

static void find_fires(LiquidSound *fire, const Client *client, Vec3 listener) {
    Furnaces furnaces = {0};
    furniture_list_burning(client, cell_of(listener), EARSHOT, &furnaces);
    for (size_t i = 0; i < furnaces.count; i++) {
        Vec3 away = vec3_sub(cell_centre(furnaces.items[i]), listener);
        double distance = vec3_length(away);
        double power = 2 * SEA_POWER * smoothstep(EARSHOT, EARSHOT / 2.0, distance) /
                       (2 + distance * distance);
        fire->loudness += power;
        fire->toward = vec3_step(fire->toward, vec3_unit(away), power);
    }
    ARRAY_FREE(furnaces);
    finish(fire);
}

// Glass lets the sky's light in, but not the wind.
static bool has_roof(const Volume *volume, Cell cell) {
    Region up = space_owner(&volume->space, cell);
    for (int i = 0; i < ROOF_HEIGHT; i++) {
        cell = cell_step(cell, up);
        const StateInfo *info = peek(volume, cell);
        if (info->solid && !info->block->foliage) return true;
    }
    return false;
}

static void find_exposure(NearbySounds *nearby, const Client *client, Cell cell) {
    // Light that is not known yet comes back as whatever stands in for it.
    Light light = scenery_light_nearby(client_scenery(client), cell, 0);
    if (light != scenery_light_nearby(client_scenery(client), cell, LIGHT_MAX)) return;
    double sky = light_sky(light) / (double)LIGHT_MAX;
    nearby->exposure = sky * sky * (has_roof(client_volume(client), cell) ? SHELTERED : 1);
}

void surroundings_scan(NearbySounds *nearby, const Client *client, Vec3 listener) {
    const Volume *volume = client_volume(client);
    if (!is_near_blocks(volume, listener)) {
        *nearby = (NearbySounds){.exposure = 1};
        return;
    }
    *nearby = (NearbySounds){.exposure = nearby->exposure};
    find_pools(nearby, volume, listener);
    find_fires(&nearby->fire, client, listener);
    find_exposure(nearby, client, cell_of(listener));
}

const Block *surroundings_liquid_at(const Volume *volume, Vec3 point) {
    if (!is_near_blocks(volume, point)) return NULL;
    Cell cell = cell_of(point);
    const StateInfo *info = peek(volume, cell);
    if (info->block->shape != SHAPE_LIQUID) return NULL;
    // A flow that has thinned fills only the bottom of its cell.
    double depth = 1 - (info->variant % LIQUID_FALLING) / (LIQUID_THINNEST + 1.0);
    Vec3 up = direction_vector(space_owner(&volume->space, cell));
    return 0.5 + vec3_dot(vec3_sub(point, cell_centre(cell)), up) <= depth ? info->block : NULL;
}
