#include "sim/tick/respawn.h"

#include "sim/player/vitals.h"
#include "sim/tick/commit.h"

// Cells: how far from a bed and from the start a place is looked for, and how far above and below
// the start the ground is if there is none.
enum { BED_REACH = 3, START_REACH = 8, START_HEIGHT = 128, START_SPREAD = 64 };

static const unsigned BREATHING_GEAR = 1U << GEAR_SUIT | 1U << GEAR_REBREATHER;

static bool is_harmless(Volume *volume, Bounds box) {
    Box own = bounds_cells(box);
    Box near = box_grow(own, 1);
    EACH_CELL (cell, near) {
        const Block *block = volume_medium(volume, cell)->block;
        if (block->rules.burns > 0 || (block->shape == SHAPE_LIQUID && box_contains(own, cell)))
            return false;
    }
    return true;
}

// Whether someone of a height who is let down in a cell finds ground, room and no harm there.
static bool find_footing(Volume *volume, Cell cell, double height, Vec3 *soles) {
    Region region = space_owner(&volume->space, cell);
    Vec3 up = direction_vector(region);
    Pose pose = {.soles = vec3_step(cell_centre(cell), up, -0.5),
                 .region = region,
                 .height = HEIGHT_CRAWLING};
    if (collision_overlaps(volume, pose_bounds(&pose))) return false;
    double fall = collision_room(volume, pose_bounds(&pose), direction_opposite(region), 1);
    pose.soles = *soles = vec3_step(pose.soles, up, -fall);
    pose.height = height;
    return fall < 1 && space_region_at(&volume->space, pose_anchor(&pose)) == region &&
           !collision_overlaps(volume, pose_bounds(&pose)) &&
           is_harmless(volume, pose_bounds(&pose));
}

// The nearest place that is reached from a cell through no wall, and is above it or else level with
// it if that is as near.
static bool search_around(Volume *volume, Cell from, int reach, double height, Vec3 *soles) {
    static const Direction ways[] = {PLUS_Y, PLUS_X, MINUS_X, PLUS_Z, MINUS_Z, MINUS_Y};
    Orientation upright = orientation_upright(space_owner(&volume->space, from));
    Box within = box_grow(box_of_cell(from), reach);
    ARRAY(Cell) queue = {0};
    Map seen = {0};
    ARRAY_PUSH(queue, from);
    bool found = false;
    for (size_t i = 0; i < queue.count && !found; i++) {
        Cell cell = queue.items[i];
        found = find_footing(volume, cell, height, soles);
        for (size_t way = 0; way < COUNT_OF(ways); way++) {
            Cell next = cell_step(cell, orientation_turn_direction(upright, ways[way]));
            if (!box_contains(within, next) || volume_info(volume, next)->solid ||
                map_get(&seen, cell_key(next)) != NULL)
                continue;
            map_put(&seen, cell_key(next), &seen);
            ARRAY_PUSH(queue, next);
        }
    }
    ARRAY_FREE(queue);
    map_free(&seen);
    return found;
}

// The first cell from there upward with `height` cells of plain air, or just past the last that is
// buildable.
static Cell first_clear(Volume *volume, Cell cell, int height) {
    Region up = space_owner(&volume->space, cell);
    for (int clear = 0; clear < height; cell = cell_step(cell, up))
        clear = volume_get(volume, cell) == STATE_AIR ? clear + 1 : 0;
    for (; height > 0; height--) cell = cell_step(cell, direction_opposite(up));
    return cell;
}

// The highest ground in a column, if it is safe.
static bool search_column(Volume *volume, Cell middle, Vec3 *soles) {
    Cell cell = cell_add(middle, cell_at(0, START_HEIGHT, 0));
    while (cell.y > middle.y - START_HEIGHT &&
           !volume_info(volume, cell_step(cell, MINUS_Y))->solid)
        cell.y--;
    return find_footing(volume, cell, HEIGHT_STANDING, soles);
}

// The start is on home's +Y face. It may have been built over, flooded or dug away.
static Vec3 place_near_start(Volume *volume, Cell start) {
    Vec3 soles;
    Cell clear = first_clear(volume, start, 2);
    if (search_around(volume, start, START_REACH, HEIGHT_STANDING, &soles) ||
        search_around(volume, clear, START_REACH, HEIGHT_STANDING, &soles))
        return soles;
    for (int away = 0; away <= START_SPREAD; away++) {
        for (int way = 0; way < 9; way++) {
            if (search_column(
                    volume, cell_add(start, cell_at((way % 3 - 1) * away, 0, (way / 3 - 1) * away)),
                    &soles))
                return soles;
        }
    }
    return vec3_step(cell_centre(clear), direction_vector(PLUS_Y), -0.5);
}

// Returns why the player cannot wake at their bed, or else the place.
static BedTrouble place_near_bed(const Player *player, const StarSystem *system, Volume *volume,
                                 Vec3 *soles) {
    Cell bed = player->bed.cell;
    if (volume_info(volume, bed)->block->rules.use != USE_BED) return BED_GONE;
    if (system->bodies[player->bed.body].airless &&
        (inventory_gear(&player->inventory, volume->content) & BREATHING_GEAR) == 0)
        return BED_AIRLESS;
    return search_around(volume, bed, BED_REACH, HEIGHT_STANDING, soles) ||
                   search_around(volume, bed, BED_REACH, HEIGHT_CRAWLING, soles)
               ? BED_FINE
               : BED_UNSAFE;
}

static const Block *lost_box_block(const Content *content) {
    for (size_t i = 0; i < content->blocks.count; i++) {
        if (content->blocks.items[i]->rules.use == USE_LOST_BOX) return content->blocks.items[i];
    }
    return NULL;
}

// The player keeps any `gear`, and everything where there is no room for a box.
static void leave_backpack(Sim *sim, Player *player, Volume *volume, unsigned gear) {
    Inventory kept = player->inventory;
    inventory_put_back(&kept);
    inventory_keep_stock(&kept);
    player->inventory = kept;
    const Block *block = lost_box_block(volume->content);
    if (block == NULL || !player->has_footing) return;
    Site site = player->footing;
    if (volume_info(volume, site.cell)->block->shape != SHAPE_PLANT)
        site.cell = first_clear(volume, site.cell, 1);
    Container box = {.site = site, .block = block_plain_state(block)};
    bool empty = true;
    for (int i = 0; i < CARRIED_SLOTS; i++) {
        if (kept.slots[i].count == 0 ||
            (content_block(volume->content, kept.slots[i].item)->item.gear & gear) != 0)
            continue;
        box.slots[i] = slot_take(&kept.slots[i], kept.slots[i].count);
        empty = false;
    }
    State buried = volume_get(volume, site.cell);
    if (empty || !volume_set(volume, site.cell, box.block)) return;
    commit_play(sim, site.body);
    containers_add(&sim_grid(sim, site.body)->containers, &box, volume->content);
    player->inventory = kept;
    player->death.has_box = true;
    player->death.box = site;
    TransferContext context = sim_transfer_context(sim, site.body, NULL);
    transfer_spill_block(&context, site.cell, buried);
}

void player_put_at_start(Sim *sim, Player *player) {
    player->motion.body = HOME;
    movement_teleport(&player->motion, sim_grid(sim, HOME)->volume,
                      place_near_start(sim_grid(sim, HOME)->volume, cell_of(sim->start)));
}

void player_respawn(Sim *sim, Player *player, bool at_start) {
    const StarSystem *system = sim->system;
    Vec3 soles = sim->start;
    Motion *motion = &player->motion;
    const Vitals *vitals = &player->vitals;
    player->death = vitals->wounds == FULL_HEALTH
                        ? (Death){vitals->harm, .culprit = vitals->culprit}
                        : (Death){0};
    bool wants_bed = !at_start && player->has_bed;
    BedTrouble trouble =
        wants_bed ? place_near_bed(player, system, sim_grid(sim, player->bed.body)->volume, &soles)
                  : BED_FINE;
    if (trouble != BED_FINE) ARRAY_PUSH(sim->wakings, (Waking){player->id, trouble});
    bool in_bed = wants_bed && trouble == BED_FINE;
    motion->body = in_bed ? player->bed.body : HOME;
    if (player->mode == MODE_SURVIVAL && player->role != ROLE_VISITOR)
        leave_backpack(sim, player, sim_grid(sim, player->footing.body)->volume,
                       system->bodies[motion->body].airless ? BREATHING_GEAR : 0);
    // The box may have taken the place.
    Volume *volume = sim_grid(sim, motion->body)->volume;
    if (in_bed && place_near_bed(player, system, volume, &soles) != BED_FINE) {
        Cell clear = first_clear(volume, cell_of(soles), 1);
        soles = vec3_step(cell_centre(clear), direction_vector(space_owner(&volume->space, clear)),
                          -0.5);
    }
    if (!in_bed) soles = place_near_start(volume, cell_of(sim->start));
    player->sleep.lying = false;
    motion->flying = player->on_jetpack = player->has_footing = player->has_opened = false;
    movement_teleport(motion, volume, soles);
    player->voyage = (Voyage){0};
    player->vitals = (Vitals){.grace = GRACE, .may_linger = true};
    player->drawn = 0;
    player_announce(player, EVENT_DEATH, motion->pose.soles, STATE_AIR);
}
