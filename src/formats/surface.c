#include "formats/surface.h"

#include "base/headroom.h"
#include "base/map.h"
#include "formats/cells.h"
#include "formats/colour.h"

typedef struct Maker {
    Surface *surface;
    const ModelCells *cells;
    uint16_t *skin_of; // by material
    Error *error;
} Maker;

static SurfaceSkin make_skin(const Content *content, const ModelMaterial *material,
                             ModelGeometry geometry) {
    const StateInfo *info = content_state(content, material->state);
    Shape shape = info->block->shape;
    SurfaceSkin skin = {.info = info, .is_plain = material_is_plain(content, material)};
    skin.is_cube = shape == SHAPE_CUBE || shape == SHAPE_PAINT || shape == SHAPE_LIQUID;
    skin.is_opaque = skin.is_cube && info->block->pass == PASS_OPAQUE;
    Block cube = *info->block;
    Guise guise = *info->guise;
    StateInfo drawn = *info;
    if (geometry == MODEL_CUBES && !skin.is_opaque) {
        // Only what is made of a whole block's texture can wear it as a cube.
        skin.is_plain = shape != SHAPE_SLAB && shape != SHAPE_STAIRS && shape != SHAPE_FENCE &&
                        shape != SHAPE_GATE && shape != SHAPE_BED;
        skin.is_cube = skin.is_opaque = true;
        cube.shape = SHAPE_CUBE;
        guise.box_count = 0;
        drawn = (StateInfo){.block = &cube, .guise = &guise, .stance = STANCE_NATURAL};
    }
    Face faces[MAX_BLOCK_FACES];
    skin.face_count = block_faces(&drawn, state_orientation(&drawn, PLUS_Y), faces);
    uint32_t colour = skin.is_plain ? material_colour(content, material) : 0;
    for (int i = 0; i < skin.face_count && skin.is_plain; i++) faces[i].tint = colour;
    skin.faces = memory_copy(faces, (size_t)skin.face_count * sizeof *faces);
    return skin;
}

static void make_skins(Maker *maker, const Model *model, const Content *content,
                       ModelGeometry geometry) {
    Map known = {0}; // to the entry of skin_of that first had it
    for (size_t i = 0; i < model->materials.count; i++) {
        const ModelMaterial *material = &model->materials.items[i];
        if (material->count == 0) continue;
        MapKey key = {material->state, material->is_colour, (int32_t)material->colour, 0};
        const uint16_t *same = map_get(&known, key);
        maker->skin_of[i] = same != NULL ? *same : (uint16_t)maker->surface->skins.count;
        if (same != NULL) continue;
        map_put(&known, key, &maker->skin_of[i]);
        ARRAY_PUSH(maker->surface->skins, make_skin(content, material, geometry));
    }
    map_free(&known);
}

// NULL for no cell.
static const SurfaceSkin *skin_at(const Maker *maker, const ModelCell *cell) {
    return cell != NULL ? &maker->surface->skins.items[maker->skin_of[cell->material]] : NULL;
}

static bool is_hidden(const SurfaceSkin *skin, const SurfaceSkin *neighbour) {
    return neighbour != NULL &&
           (neighbour->is_opaque || (skin->is_cube && neighbour->info->block == skin->info->block));
}

// The showing faces of cubes, as (u, plane, v) with their skins, so that sorting makes rows.
static bool gather_sides(const Maker *maker, Direction direction, ModelCells *sides) {
    int axis = direction_axis(direction);
    size_t cursor = 0;
    sides->count = 0;
    for (size_t i = 0; i < maker->cells->count; i++) {
        const ModelCell *own = &maker->cells->items[i];
        const SurfaceSkin *skin = skin_at(maker, own);
        const ModelCell *next = cells_seek(maker->cells, &cursor, cell_step(own->cell, direction));
        if (!skin->is_cube || is_hidden(skin, skin_at(maker, next))) continue;
        const int32_t *at = own->cell.axis;
        Cell in_plane = cell_at(at[plane_u_axis(axis)], at[axis], at[plane_v_axis(axis)]);
        if (!ARRAY_TRY_RESERVE(*sides, 1, maker->error)) return false;
        ARRAY_PUSH(*sides, (ModelCell){in_plane, maker->skin_of[own->material]});
    }
    return true;
}

static bool add_face(const Maker *maker, SurfaceFace face) {
    Surface *surface = maker->surface;
    if (surface->faces.count == SURFACE_MOST_FACES)
        return FAIL(maker->error, "too_many_faces|it would have more than the limit of %d faces",
                    SURFACE_MOST_FACES);
    if (!ARRAY_TRY_RESERVE(surface->faces, 1, maker->error)) return false;
    ARRAY_PUSH(surface->faces, face);
    return true;
}

static int run_length(const ModelCells *sides, size_t start) {
    const ModelCell *first = &sides->items[start];
    int length = 1;
    while (start + (size_t)length < sides->count && first[length].material == first->material &&
           cell_equal(first[length].cell, cell_add(first->cell, cell_at(length, 0, 0))))
        length++;
    return length;
}

// A run along u joins the rectangle that ends in just the same run in the row before.
static bool merge_sides(const Maker *maker, Direction direction, const ModelCells *sides) {
    if (!headroom_check_whole(sides->count * sizeof(uint32_t), maker->error)) return false;
    Surface *surface = maker->surface;
    bool ok = true;
    int axis = direction_axis(direction);
    uint32_t *owners = NEW_ARRAY(uint32_t, sides->count); // at a run's start: its face + 1
    size_t cursor = 0;
    for (size_t i = 0; i < sides->count && ok;) {
        const ModelCell *side = &sides->items[i];
        int width = run_length(sides, i);
        bool follows = cells_seek(sides, &cursor, cell_step(side->cell, MINUS_Z)) != NULL;
        SurfaceFace *face =
            follows && owners[cursor] != 0 ? &surface->faces.items[owners[cursor] - 1] : NULL;
        if (face != NULL && face->width == width && face->skin == side->material) {
            face->height++;
            owners[i] = owners[cursor];
        } else {
            Cell cell = side->cell;
            cell.axis[plane_u_axis(axis)] = side->cell.x;
            cell.axis[axis] = side->cell.y;
            cell.axis[plane_v_axis(axis)] = side->cell.z;
            ok = add_face(maker, (SurfaceFace){cell, width, 1, (uint16_t)side->material,
                                               (uint16_t)direction});
            owners[i] = (uint32_t)surface->faces.count;
        }
        i += (size_t)width;
    }
    free(owners);
    return ok;
}

static bool add_shaped_cells(const Maker *maker) {
    size_t cursors[DIRECTION_COUNT] = {0};
    for (size_t i = 0; i < maker->cells->count; i++) {
        const ModelCell *own = &maker->cells->items[i];
        const SurfaceSkin *skin = skin_at(maker, own);
        if (skin->is_cube) continue;
        const SurfaceSkin *around[DIRECTION_COUNT];
        EACH_DIRECTION (side) {
            around[side] = skin_at(
                maker, cells_seek(maker->cells, &cursors[side], cell_step(own->cell, side)));
        }
        for (int n = 0; n < skin->face_count; n++) {
            const Face *face = &skin->faces[n];
            if (face->on_border && is_hidden(skin, around[face->direction])) continue;
            if (face->link != PART_ALWAYS &&
                (around[face->link] == NULL || !state_takes_links(around[face->link]->info)))
                continue;
            if (!add_face(maker, (SurfaceFace){own->cell, 1, 1, maker->skin_of[own->material],
                                               (uint16_t)n}))
                return false;
        }
    }
    return true;
}

bool surface_make(Surface *surface, const Writing *writing, Progress progress, Error *error) {
    const Model *model = writing->model;
    *surface = (Surface){0};
    Maker maker = {surface, &model->cells, NEW_ARRAY(uint16_t, model->materials.count), error};
    make_skins(&maker, model, writing->content, writing->geometry);
    ModelCells sides = {0};
    bool ok = true;
    EACH_DIRECTION (direction) {
        Progress part = progress_part(progress, (int)direction / 6.0, ((int)direction + 1) / 6.0);
        ok = ok && gather_sides(&maker, direction, &sides) && progress_report(part, 0, error) &&
             cells_sort(&sides, part, error) && merge_sides(&maker, direction, &sides);
    }
    ARRAY_FREE(sides);
    ok = ok && add_shaped_cells(&maker);
    free(maker.skin_of);
    return ok;
}

void surface_free(Surface *surface) {
    for (size_t i = 0; i < surface->skins.count; i++) free(surface->skins.items[i].faces);
    ARRAY_FREE(surface->skins);
    ARRAY_FREE(surface->faces);
}
