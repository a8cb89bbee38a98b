#include "mesh/cells.h"

#include "voxel/reader.h"

// Copies the cells of `part`, all of which are in one chunk.
static void gather_part(MeshCells *cells, const AppearanceTable *table, const Chunk *chunk,
                        Box part) {
    unsigned regions = space_regions(&cells->space, part);
    if (has_several_bits(regions) && (chunk->bits > 0 || chunk->palette[0] != STATE_AIR)) {
        EACH_CELL (cell, part) {
            const Appearance *appearances = table->of_state[space_owner(&cells->space, cell)];
            cells->appearances[padded_index(cell_sub(cell, cells->origin))] =
                appearances[chunk_get(chunk, chunk_index(cell))];
        }
        return;
    }
    ChunkReader reader;
    chunk_reader_open(&reader, chunk, table->of_state[lowest_bit(regions)]);
    int rows = part.high.z - part.low.z + 1;
    for (Cell start = part.low; start.y <= part.high.y; start.y++) {
        Appearance *appearances = &cells->appearances[padded_index(cell_sub(start, cells->origin))];
        int index = chunk_index(start);
        // A part is as wide as the chunk, or one cell.
        (part.high.x > part.low.x ? chunk_read_rows : chunk_read_column)(&reader, index, rows,
                                                                         appearances, PADDED_SIDE);
    }
}

void mesh_cells_gather(MeshCells *cells, const AppearanceTable *table, const Space *space,
                       const Neighbourhood *around) {
    cells->space = *space;
    cells->origin = chunk_origin(around->place);
    Box padded = padded_box(around->place);
    Box places = chunk_places(padded);
    EACH_CELL (place, places) {
        gather_part(cells, table, around->chunks[neighbourhood_index(around, place)],
                    box_intersect(padded, chunk_box(place)));
    }
}

void mesh_cells_prepare(MeshCells *cells, const AppearanceTable *table, const Space *space,
                        Flood *flood, const LightInput *input) {
    mesh_cells_gather(cells, table, space, &input->around);
    cells->daylight = flood_light(flood, input, cells->light);
}

// In sixteenths, by level.
static const uint8_t SINKS[LIQUID_FALLING + 1] = {2, 4, 5, 7, 9, 11, 13, 14, 2};

// How far a lattice corner of a liquid sinks, in sixteenths. It depends on the eight cells at the
// corner and on nothing else, so the faces that share it stay joined.
static unsigned liquid_sink(const MeshCells *cells, Appearance liquid, Cell corner) {
    Box touching = {cell_sub(corner, cell_at(1, 1, 1)), corner};
    int above = max_int(space_shell(&cells->space, cell_add(cells->origin, touching.low)),
                        space_shell(&cells->space, cell_add(cells->origin, touching.high)));
    unsigned sink = 15;
    EACH_CELL (cell, touching) {
        Appearance appearance = cells->appearances[padded_index(cell)];
        if (!appearances_same_liquid(liquid, appearance)) continue;
        if (space_shell(&cells->space, cell_add(cells->origin, cell)) == above) return 0;
        if (SINKS[appearance_liquid_level(appearance)] < sink)
            sink = SINKS[appearance_liquid_level(appearance)];
    }
    return sink;
}

static bool liquid_quad(const AppearanceTable *table, const MeshCells *cells, Cell cell,
                        Direction direction, Quad *quad) {
    int at = padded_index(cell);
    int front = at + padded_step(direction);
    Appearance liquid = cells->appearances[at];
    if (appearances_same_liquid(liquid, cells->appearances[front])) return false;
    Cell in_body = cell_add(cells->origin, cell);
    bool surface = space_shell(&cells->space, cell_step(in_body, direction)) >
                   space_shell(&cells->space, in_body);
    // A surface is lowered, so it shows even under a block.
    bool covered = appearance_is_opaque(cells->appearances[front]);
    if (covered && !surface) return false;
    uint32_t face = table->infos[liquid].first_face + direction;
    *quad = unit_quad(table, cells, chunk_index(cell), direction, face, covered ? at : front);

    // A liquid is not darkened at its corners; those bits mark where it laps a shore instead.
    int axis = direction_axis(direction);
    int u = plane_u_axis(axis);
    int v = plane_v_axis(axis);
    quad->face =
        face |
        (surface ? occlusions_at(table, cells, at, padded_stride(u), padded_stride(v)) << 24 : 0);
    if (surface) quad->place |= QUAD_SURFACE;
    unsigned sunk = 0;
    for (int i = 0; i < 4; i++) {
        Cell corner = direction_sign(direction) > 0 ? cell_step(cell, direction) : cell;
        corner.axis[u] += i & 1;
        corner.axis[v] += i >> 1;
        unsigned sink = liquid_sink(cells, liquid, corner);
        quad->corners[i] |= (uint16_t)(sink << 12);
        sunk |= sink;
    }
    return !covered || sunk != 0;
}

bool open_liquid_quad(const AppearanceTable *table, const MeshCells *cells, Cell cell, Direction up,
                      Quad *quad) {
    int du = padded_stride(plane_u_axis(direction_axis(up)));
    int dv = padded_stride(plane_v_axis(direction_axis(up)));
    int rise = padded_step(up);
    const Appearance *own = &cells->appearances[padded_index(cell)];
    unsigned unlike = 0;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        const Appearance *beside = own + (i % 3 - 1) * du + (i / 3 - 1) * dv;
        unlike |= (unsigned)(*beside ^ *own) | beside[rise];
    }
    if (unlike != 0 ||
        !(appearances_same_liquid(*own, own[-rise]) || appearance_is_opaque(own[-rise])))
        return false;
    *quad = (Quad){.place = quad_place(chunk_index(cell), 1, 1, up) | QUAD_SURFACE,
                   .face = table->infos[*own].first_face + up};
    quad_shade(quad, cells, padded_index(cell) + rise, du, dv, 0);
    for (int i = 0; i < 4; i++)
        quad->corners[i] |= (uint16_t)(SINKS[appearance_liquid_level(*own)] << 12);
    return true;
}

int cell_quads(const AppearanceTable *table, const MeshCells *cells, Cell cell,
               Appearance appearance, Quad quads[MAX_BLOCK_FACES]) {
    int at = padded_index(cell);
    int count = 0;
    if (appearance_is_liquid(appearance)) {
        EACH_DIRECTION (direction) {
            count += liquid_quad(table, cells, cell, direction, &quads[count]);
        }
        return count;
    }
    const AppearanceInfo *info = &table->infos[appearance];
    int last_front = at;
    for (uint32_t number = info->first_face; number < info->first_face + info->face_count;
         number++) {
        const Face *face = &table->faces.items[number];
        int front = face->on_border ? at + padded_step(face->direction) : at;
        if (face->on_border &&
            !cube_face_shows(appearance_is_cube(appearance) ? appearance : APPEARANCE_OPAQUE,
                             cells->appearances[front]))
            continue;
        if (face->link != PART_ALWAYS &&
            !table->infos[cells->appearances[at + padded_step(face->link)]].takes_links)
            continue;
        // Faces that are lit from one plane, as a plant's are, share their shading.
        Quad *quad = &quads[count++];
        if (count > 1 && front == last_front && quad_direction(&quad[-1]) == face->direction) {
            *quad = quad[-1];
            quad->face += number - quad_face(quad);
        } else {
            *quad = unit_quad(table, cells, chunk_index(cell), face->direction, number, front);
        }
        last_front = front;
    }
    return count;
}
