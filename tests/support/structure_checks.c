#include "support/structure_checks.h"

#include "base/system.h"
#include "base/text.h"
#include "terrain/structures/ground.h"

// Of a shaft, only so many blocks at each end are looked at.
enum { SHAFT_END = 40 };

typedef struct Inspection {
    const Structure *structure;
    Volume *volume;
    const char *label;
    Map grounded; // cells
} Inspection;

void test_add_anchors(void) {
    size_t size = 0;
    char *source = system_read_file(ANCHORS_MOD, 1 << 20, &size, &(Error){0});
    assert_non_null(source);
    json_t *kinds = structure_list(test_content()->terrain);
    for (size_t i = json_array_size(kinds); i-- > 0;) {
        json_t *name = json_object_get(json_array_get(kinds, i), "name");
        if (strcmp(json_string_value(name), "base:watchtower") != 0)
            json_object_set_new(json_array_get(kinds, i), "planets", json_pack("[s]", "nowhere"));
    }
    test_add_mod("anchors", source);
    free(source);
}

Universe *test_universe(WorldKind kind, int size, int seed) {
    WorldRecipe recipe = {kind, TERRAIN_NATURAL, size, .generator = GENERATOR_VERSION};
    text_append(recipe.seed, sizeof recipe.seed, "%d", seed);
    Error error;
    Universe *universe = universe_create(&recipe, test_content()->terrain, test_content(), &error);
    if (universe == NULL) fail_msg("%s", error.message);
    return universe;
}

static Chunk *generate(void *generator, Cell place) {
    return generator_make_chunk(generator, place);
}

Volume *generated_volume(const Universe *universe, int body) {
    return volume_create(universe_land(universe, body)->space, universe->content, generate,
                         universe->generators[body]);
}

static void fault(const Inspection *inspection, const PlacedPiece *piece, Cell cell,
                  const char *what) {
    fail_msg("%s: %s, piece %s: %s at %d %d %d %s", inspection->label,
             inspection->structure->kind->name, piece->kind->name,
             volume_info(inspection->volume, cell)->block->name, cell.x, cell.y, cell.z, what);
}

static bool is_matter(const StateInfo *info) {
    return info->block->shape != SHAPE_NONE && info->block->shape != SHAPE_LIQUID;
}

// Searches downward first, for the ground below all that the piece changes. Blocks that meet at a
// corner hold each other, as in a roof.
static bool is_grounded(Inspection *inspection, const PlacedPiece *piece, Cell from) {
    const Space *space = &inspection->volume->space;
    int depth = piece->floor - 48;
    Map seen = {0};
    ARRAY(Cell) open = {0};
    ARRAY(Cell) all = {0};
    ARRAY_PUSH(open, from);
    bool found = false;
    while (open.count > 0 && !found) {
        Cell cell = open.items[--open.count];
        if (map_get(&seen, cell_key(cell)) != NULL ||
            !is_matter(volume_info(inspection->volume, cell)))
            continue;
        map_put(&seen, cell_key(cell), inspection);
        ARRAY_PUSH(all, cell);
        found = map_get(&inspection->grounded, cell_key(cell)) != NULL || all.count > 20000 ||
                space_shell(space, cell) <= (space->flat ? depth : max_int(depth, 3));
        Box around = box_grow(box_of_cell(cell), 1);
        EACH_CELL (next, around) {
            ARRAY_PUSH(open, next);
        }
        ARRAY_PUSH(open, cell_step(cell, direction_opposite(space_owner(space, cell))));
    }
    for (size_t i = 0; found && i < all.count; i++)
        map_put(&inspection->grounded, cell_key(all.items[i]), inspection);
    ARRAY_FREE(open);
    ARRAY_FREE(all);
    map_free(&seen);
    return found;
}

static void check_cell(Inspection *inspection, const PlacedPiece *piece, Cell own) {
    const Structure *structure = inspection->structure;
    Cell cell = piece_to_body(piece, own);
    if (piece->footing == FOOTING_FOLLOW) {
        Column column = column_of(piece->up, cell);
        cell = column_cell(
            column, ground_followed(structure, column, ground_natural(structure->land, column)) +
                        own.y - piece->kind->origin.y);
    }
    if (structure_piece_at(structure, cell) != piece) return;
    State wanted = STATE_AIR;
    const StateInfo *info = volume_info(inspection->volume, cell);
    if (!piece_state_in(structure, piece, own, cell, &wanted)) {
        if (info->block->foliage && piece_is_exposed(piece))
            fault(inspection, piece, cell, "grows in it");
        return;
    }
    if (volume_get(inspection->volume, cell) != wanted) fault(inspection, piece, cell, "cuts it");
    const Land *land = structure->land;
    if (space_owner(&land->space, cell) != piece->up && (land->space.flat || land->sea > 64))
        fault(inspection, piece, cell, "is over a border");
    if (!piece_is_exposed(piece) || !is_matter(info) ||
        region_height(piece->up, cell) < piece->floor - SHAFT_END)
        return;
    if (!is_grounded(inspection, piece, cell)) fault(inspection, piece, cell, "floats");
    Cell under = cell_step(cell, direction_opposite(piece->up));
    if (own.y == 0 && info->solid && !piece_stretches(piece->kind) &&
        (piece->footing == FOOTING_LEVEL || piece->footing == FOOTING_PIERS) &&
        space_owner(&land->space, under) == piece->up &&
        structure_piece_at(structure, under) == NULL &&
        !volume_info(inspection->volume, under)->solid)
        fault(inspection, piece, cell, "has no foundation");
}

static void check_neighbours(const Universe *universe, int body, const Inspection *inspection) {
    const Structure *structure = inspection->structure;
    Structures near = {0};
    structures_in_box(universe_structures(universe, body), structure->reach, &near);
    for (size_t i = 0; i < near.count; i++) {
        if (near.items[i]->seed != structure->seed && structures_collide(structure, near.items[i]))
            fail_msg("%s: %s overlaps %s", inspection->label, structure->kind->name,
                     near.items[i]->kind->name);
    }
    structures_free(&near);
    if (body == HOME && structure_distance(structure, universe_start(universe).soles) < 4)
        fail_msg("%s: %s is on the start", inspection->label, structure->kind->name);
}

void check_structure(const Universe *universe, int body, const Structure *structure,
                     const char *label) {
    Inspection inspection = {structure, generated_volume(universe, body), label};
    check_neighbours(universe, body, &inspection);
    for (size_t i = 0; i < structure->pieces.count; i++) {
        const PlacedPiece *piece = &structure->pieces.items[i];
        Box own = {cell_at(0, 0, 0),
                   cell_add(piece->kind->size, cell_at(-1, piece->added - 1, -1))};
        EACH_CELL (cell, own) {
            if (piece->added > 0 && cell.y > SHAFT_END && cell.y < own.high.y - SHAFT_END) break;
            check_cell(&inspection, piece, cell);
        }
    }
    map_free(&inspection.grounded);
    volume_destroy(inspection.volume);
}

static bool lets_through(const StateInfo *info) {
    Shape shape = info->block->shape;
    return shape != SHAPE_LIQUID && (!info->solid || shape == SHAPE_DOOR || shape == SHAPE_GATE ||
                                     shape == SHAPE_TRAPDOOR || shape == SHAPE_LADDER);
}

void check_enterable(const Universe *universe, int body, const Structure *structure,
                     const char *label) {
    Volume *volume = generated_volume(universe, body);
    int sky = generator_ceiling(universe->generators[body]);
    Map seen = {0};
    ARRAY(Cell) open = {0};
    ARRAY_PUSH(open, structure->entrance);
    bool out = false;
    while (open.count > 0 && !out && seen.count < 200000) {
        Cell cell = open.items[--open.count];
        if (map_get(&seen, cell_key(cell)) != NULL || !lets_through(volume_info(volume, cell)))
            continue;
        map_put(&seen, cell_key(cell), volume);
        out = space_shell(&volume->space, cell) >= sky;
        EACH_DIRECTION (side) {
            ARRAY_PUSH(open, cell_step(cell, side));
        }
        ARRAY_PUSH(open, cell_step(cell, space_owner(&volume->space, cell)));
    }
    ARRAY_FREE(open);
    map_free(&seen);
    volume_destroy(volume);
    if (!out) fail_msg("%s: no dry way leads to the entrance of %s", label, structure->kind->name);
}
