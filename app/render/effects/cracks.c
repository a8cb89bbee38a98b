#include "render/effects/cracks.h"

void cracks_draw(ModelDrawer *models, ModelPass pass, const Digging *digging, Lighting lighting,
                 Frame *frame) {
    if (digging->done == 0 || digging->done >= digging->needed ||
        !volume_has(client_volume(frame->client), box_grow(box_of_cell(digging->cell), 1)))
        return;
    int texture = TEXTURE_CRACKS + digging->done * CRACK_STAGES / digging->needed;
    Vec3 corner = cell_corner(digging->cell);
    Affine place = affine_scaled(vec3_sub(corner, frame->camera.eye), rotation_none(), 1);
    Bounds boxes[SHAPE_MAX_PARTS];
    int count = volume_bounds(client_volume(frame->client), digging->cell, boxes);
    for (int i = 0; i < count * DIRECTION_COUNT; i++) {
        Tile tile = tile_of_side(bounds_move(boxes[i / DIRECTION_COUNT], vec3_scale(corner, -1)),
                                 (Direction)(i % DIRECTION_COUNT), texture);
        model_drawer_add_tile(models, &tile, place, lighting);
    }
    model_drawer_draw_tiles(models, &(ModelStyle){.pass = pass, .presence = 1, .translucent = true},
                            frame);
}
