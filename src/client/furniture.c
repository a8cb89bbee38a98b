#include "client/furniture.h"

#include "voxel/halves.h"

// Air, if the client does not have that cell.
static const StateInfo *info_at(const Client *client, Site site) {
    const Volume *volume = client_volume(client);
    bool has = site.body == client_body(client) && volume_has(volume, box_of_cell(site.cell));
    return content_state(volume->content, has ? volume_get(volume, site.cell) : STATE_AIR);
}

static Orientation stance_at(const Client *client, const StateInfo *info, Cell cell) {
    return state_orientation(info, space_owner(&client_volume(client)->space, cell));
}

bool open_chests_have(const OpenChests *chests, Cell cell) {
    for (int i = 0; i < chests->count; i++) {
        if (cell_equal(chests->items[i].cell, cell)) return true;
    }
    return false;
}

static void add_opened(const Client *client, const Player *player, OpenChests *chests) {
    Cell cell = player->opened.cell;
    if (!player->has_opened || chests->count == MOST_OPEN_CHESTS || open_chests_have(chests, cell))
        return;
    const StateInfo *info = info_at(client, player->opened);
    if (!info->block->lid) return;
    Orientation stance = stance_at(client, info, cell);
    Direction up = orientation_up(stance);
    Direction toward = direction_nearest(
        vec3_flatten(vec3_sub(player->motion.pose.eye, cell_centre(cell)), direction_vector(up)));
    if (info->variant != VARIANT_FACED && direction_axis(toward) != direction_axis(up))
        stance = orientation_make(up, toward);
    chests->items[chests->count++] = (OpenChest){cell, stance};
}

void furniture_list_open(const Client *client, OpenChests *chests) {
    chests->count = 0;
    add_opened(client, client_player(client), chests);
    Crowd others = client_others(client);
    for (size_t i = 0; i < others.count; i++) add_opened(client, others.players[i], chests);
}

// A mod's bed may have any shape.
static double mattress_height(const StateInfo *bed) {
    if (bed->block->shape == SHAPE_BED) return 0.5;
    Part parts[SHAPE_MAX_PARTS];
    int height = 0;
    for (int i = shape_parts(bed->block->shape, bed->variant, bed->guise, parts); i-- > 0;)
        height = max_int(height, parts[i].high[1]);
    return (double)height / SIXTEENTHS;
}

bool furniture_find_berth(const Client *client, const Player *player, Berth *berth) {
    if (!player->sleep.lying) return false;
    const StateInfo *info = info_at(client, player->bed);
    if (info->block->rules.use != USE_BED) return false;
    Orientation stance = stance_at(client, info, player->bed.cell);
    berth->up = direction_vector(orientation_up(stance));
    berth->toward_head = direction_vector(orientation_facing(stance));
    berth->middle =
        vec3_step(cell_centre(player->bed.cell), berth->up, mattress_height(info) - 0.5);
    if (state_is_half(info))
        berth->middle = vec3_step(berth->middle, direction_vector(half_other_side(info)), 0.5);
    return true;
}

void furniture_list_burning(const Client *client, Cell around, int reach, Furnaces *furnaces) {
    const Volume *volume = client_volume(client);
    Box near = box_grow(box_of_cell(around), reach);
    Box places = chunk_places(near);
    furnaces->count = 0;
    EACH_CELL (place, places) {
        const Resident *resident = volume_find(volume, place);
        if (resident == NULL || !chunk_may_hold(resident->chunk, volume->content, state_is_lit))
            continue;
        Box cells = box_intersect(near, chunk_box(place));
        EACH_CELL (cell, cells) {
            State state = chunk_get(resident->chunk, chunk_index(cell));
            if (state_is_lit(content_state(volume->content, state))) ARRAY_PUSH(*furnaces, cell);
        }
    }
}
