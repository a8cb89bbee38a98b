#include "server/world/growth.h"

#include "terrain/trees.h"

static bool has_player(World *world, int body, Cell cell) {
    const Sim *sim = &world->sim;
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (player->online && player->motion.body == body &&
            box_contains(bounds_cells(pose_bounds(&player->motion.pose)), cell))
            return true;
    }
    return false;
}

bool world_grow_tree(World *world, Site site, const TreeKind *kind) {
    Volume *volume = world->volumes[site.body];
    Region up = space_owner(&volume->space, site.cell);
    Random random = {hash_point((uint64_t)site.body, site.cell.x, site.cell.y, site.cell.z)};
    Tree tree = {kind, column_of(up, site.cell), region_height(up, site.cell) - 1,
                 random_int(&random, kind->shortest, kind->tallest), 0};
    tree.seed = hash_point((uint64_t)tree.trunk, site.cell.x, site.cell.y, site.cell.z);
    for (int i = 1; i <= tree.trunk; i++) {
        Cell cell = column_cell(tree.root, tree.ground + i);
        const Block *block = volume_info(volume, cell)->block;
        if (!(block->shape == SHAPE_NONE || block->shape == SHAPE_PLANT || block->foliage) ||
            !box_contains(volume->space.buildable, cell) || has_player(world, site.body, cell))
            return false;
    }
    Box reach = box_grow(box_between(site.cell, column_cell(tree.root, tree.ground + tree.trunk)),
                         TREE_REACH);
    Box places = chunk_places(reach);
    State *states = NEW_ARRAY(State, CHUNK_CELLS);
    EACH_CELL (place, places) {
        chunk_unpack(volume_require(volume, place)->chunk, states);
        tree_draw(&tree, volume->content, place, states);
        Box cells = box_intersect(reach, chunk_box(place));
        EACH_CELL (cell, cells) {
            // Leaves would bury the plants that they reach.
            if (volume_get(volume, cell) != states[chunk_index(cell)] &&
                !has_player(world, site.body, cell) &&
                (states[chunk_index(cell)] == kind->trunk ||
                 volume_info(volume, cell)->block->shape != SHAPE_PLANT))
                volume_set(volume, cell, states[chunk_index(cell)]);
        }
    }
    free(states);
    return true;
}
