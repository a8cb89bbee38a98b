#include "render/effects/ghost.h"

enum { MOST_FACES = 14000, CUBES = GHOST_SIDE * GHOST_SIDE * GHOST_SIDE };

static const Box GRID = {{{0, 0, 0}}, {{GHOST_SIDE - 1, GHOST_SIDE - 1, GHOST_SIDE - 1}}};

static State *cube_at(const Ghost *ghost, Cell cube) {
    return &ghost->cubes[(cube.y * GHOST_SIDE + cube.z) * GHOST_SIDE + cube.x];
}

void ghost_free(Ghost *ghost) {
    free(ghost->cubes);
    ARRAY_FREE(ghost->faces);
    *ghost = (Ghost){0};
}

void ghost_begin(Ghost *ghost, Cell size) {
    ghost_free(ghost);
    ghost->size = size;
    ghost->step = max_int(size.x, max_int(size.y, size.z)) / (GHOST_SIDE + 1) + 1;
    while (max_int(size.x, max_int(size.y, size.z)) > ghost->step * GHOST_SIDE) ghost->step++;
    ghost->cubes = NEW_ARRAY(State, CUBES);
}

void ghost_put(Ghost *ghost, Cell cell, State state) {
    Cell cube = cell_at(cell.x / ghost->step, cell.y / ghost->step, cell.z / ghost->step);
    if (box_contains(GRID, cube)) *cube_at(ghost, cube) = state;
}

static void find_faces(Ghost *ghost) {
    ghost->faces.count = 0;
    EACH_CELL (cube, GRID) {
        for (int side = 0; *cube_at(ghost, cube) != STATE_AIR && side < DIRECTION_COUNT; side++) {
            Cell next = cell_step(cube, (Direction)side);
            if (!box_contains(GRID, next) || *cube_at(ghost, next) == STATE_AIR)
                ARRAY_PUSH(ghost->faces,
                           (GhostFace){{(uint8_t)cube.x, (uint8_t)cube.y, (uint8_t)cube.z},
                                       (uint8_t)side,
                                       *cube_at(ghost, cube)});
        }
    }
}

void ghost_finish(Ghost *ghost) {
    for (find_faces(ghost); ghost->faces.count > MOST_FACES; find_faces(ghost)) {
        ghost->step *= 2;
        // Each goes to a place that has been passed.
        EACH_CELL (cube, GRID) {
            State state = *cube_at(ghost, cube);
            *cube_at(ghost, cube) = STATE_AIR;
            if (state != STATE_AIR)
                *cube_at(ghost, cell_at(cube.x / 2, cube.y / 2, cube.z / 2)) = state;
        }
    }
    free(ghost->cubes);
    ghost->cubes = NULL;
}

void ghost_draw(const Ghost *ghost, Cell corner, ModelDrawer *models, ModelPass pass,
                Frame *frame) {
    const Content *content = client_content(frame->client);
    ModelStyle style = {.pass = pass, .presence = 0.75};
    for (const GhostFace *face = ghost->faces.items; face < ghost->faces.items + ghost->faces.count;
         face++) {
        Vec3 cube = vec3_scale(vec3_of(face->cube[0], face->cube[1], face->cube[2]), ghost->step);
        Vec3 from_eye = vec3_sub(vec3_add(cell_corner(corner), cube), frame->camera.eye);
        Vec3 normal = direction_vector((Direction)face->side);
        if (vec3_dot(from_eye, normal) > ghost->step) continue;
        const StateInfo *info = content_state(content, face->state);
        Tile tile = tile_of_side(
            (Bounds){vec3_of(0, 0, 0), vec3_of(1, 1, 1)}, (Direction)face->side,
            info->guise->textures[vec3_dot(normal, frame->camera.zenith) > 0.5 ? TEXTURE_TOP
                                                                               : TEXTURE_SIDE]);
        uint32_t rgb = info->variant;
        uint32_t tint = info->block->shape == SHAPE_PAINT
                            ? ((rgb & 0xf00) << 8 | (rgb & 0xf0) << 4 | (rgb & 0xf)) * 17
                            : info->block->tint;
        tile.colour = vec3_from_colour(tint);
        if (models->count + 6 > models->capacity) model_drawer_draw_tiles(models, &style, frame);
        model_drawer_add_tile(models, &tile, affine_scaled(from_eye, rotation_none(), ghost->step),
                              (Lighting){1, 0.85});
    }
    model_drawer_draw_tiles(models, &style, frame);
}
