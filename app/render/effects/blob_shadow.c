#include "render/effects/blob_shadow.h"

// Blocks: how far below the soles it has shrunk away, and its lift off a block.
#define DEPTH 3.0
#define LIFT 0.01

// `box` is counted from the soles. False if none of the shade falls on it.
static bool shade_box(Bounds box, Region region, double widest, Tile *tile) {
    int axis = direction_axis(region);
    int sign = direction_sign(region);
    double top = (sign > 0 ? box.high : box.low).axis[axis];
    double radius = widest * fmin(1 + sign * top / DEPTH, 1);
    if (sign * top > PLAYER_HALF_WIDTH || radius <= 0) return false;
    *tile = (Tile){.texture = SHADE_TEXTURE};
    for (int n = 0; n < 2; n++) {
        int across = (axis + 1 + n) % 3;
        double low = fmax(box.low.axis[across], -radius);
        double high = fmin(box.high.axis[across], radius);
        if (low >= high) return false;
        for (int i = 0; i < 4; i++) {
            int corner = sign > 0 ? i : 3 - i;
            double at = (n == 0 ? corner == 1 || corner == 2 : corner >= 2) ? high : low;
            tile->points[i].axis[axis] = top + sign * LIFT;
            tile->points[i].axis[across] = at;
            tile->uv[i][n] = at / radius;
        }
    }
    return true;
}

// The tiles are counted from `soles`. Returns how many there are.
static int blob_shadow(const Volume *volume, Vec3 soles, Region region, double radius,
                       Tile tiles[MAX_BLOB_TILES]) {
    Vec3 up = direction_vector(region);
    Vec3 reach = vec3_flatten(vec3_of(radius, radius, radius), up);
    Vec3 start = vec3_step(soles, up, PLAYER_HALF_WIDTH);
    Box cells = box_between(cell_of(vec3_sub(start, reach)),
                            cell_of(vec3_step(vec3_add(start, reach), up, -DEPTH)));
    if (!volume_has(volume, box_grow(cells, 1))) return 0;
    int count = 0;
    EACH_CELL (cell, cells) {
        if (!volume_info(volume, cell)->solid ||
            volume_info(volume, cell_step(cell, region))->optics == OPTICS_OPAQUE)
            continue;
        Bounds boxes[SHAPE_MAX_PARTS];
        int parts = volume_bounds(volume, cell, boxes);
        for (int i = 0; i < parts && count < MAX_BLOB_TILES; i++)
            count += shade_box(bounds_move(boxes[i], vec3_scale(soles, -1)), region, radius,
                               &tiles[count]);
    }
    return count;
}

void blob_shadow_add(ModelDrawer *models, Vec3 soles, Region region, double radius, double sky,
                     const Frame *frame) {
    Tile tiles[MAX_BLOB_TILES];
    int count = blob_shadow(client_volume(frame->client), soles, region, radius, tiles);
    Affine place = affine_scaled(vec3_sub(soles, frame->camera.eye), rotation_none(), 1);
    for (int i = 0; i < count; i++)
        model_drawer_add_tile(models, &tiles[i], place, (Lighting){sky, 0});
}
