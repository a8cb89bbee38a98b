#include "ui/hud/icons.h"

#include <string.h>

static double nearness(const Face *face) {
    const float *low = face->vertices[0].position;
    const float *high = face->vertices[2].position;
    return low[0] + high[0] + low[1] + high[1] - low[2] - high[2];
}

static int compare_nearness(const void *a, const void *b) {
    return COMPARE(nearness(a), nearness(b));
}

// The block as seen from above its +x, -z corner.
static void add_model(Canvas *canvas, const AppearanceTable *appearances, Rect at,
                      Appearance look) {
    static const double shades[DIRECTION_COUNT] = {[PLUS_Y] = 1, [PLUS_X] = 0.84, [MINUS_Z] = 0.68};
    const AppearanceInfo *info = &appearances->infos[look];
    Face faces[MAX_BLOCK_FACES];
    memcpy(faces, &appearances->faces.items[info->first_face], info->face_count * sizeof(Face));
    qsort(faces, info->face_count, sizeof(Face), compare_nearness);
    for (const Face *face = faces; face < faces + info->face_count; face++) {
        if (shades[face->direction] == 0) continue;
        Corner corners[4];
        for (int i = 0; i < 4; i++) {
            const float *p = face->vertices[i].position;
            corners[i] = (Corner){at.x + at.width * (0.5 + 0.45 * (1 - p[0] - p[2])),
                                  at.y + at.height * (0.775 - 0.55 * p[1] + 0.225 * (p[0] - p[2])),
                                  clamp(face->vertices[i].uv[0], 0.002, 0.998),
                                  clamp(face->vertices[i].uv[1], 0.002, 0.998),
                                  colour_shaded(face->tint, shades[face->direction])};
        }
        canvas_quad(canvas, corners, face->texture);
    }
}

// The head is a cell farther off than the foot.
static void add_bed(Canvas *canvas, const AppearanceTable *appearances, Rect at, const Block *bed) {
    at = rect_centred(at, 0.76 * at.width, 0.76 * at.height);
    for (int variant = VARIANT_HEAD; variant >= VARIANT_FACED; variant--) {
        double back = variant == VARIANT_HEAD ? 0.5 : -0.5;
        State half = block_state(bed, orientation_make(PLUS_Y, PLUS_Z), variant);
        add_model(canvas, appearances,
                  rect_move(at, -0.45 * back * at.width, -0.225 * back * at.height),
                  appearances->of_state[PLUS_Y][half]);
    }
}

// Two rails, and two posts over them.
static void add_fence(Canvas *canvas, Rect at, int texture) {
    static const Rect parts[] = {
        {0, 0.25, 1, 0.16}, {0, 0.6, 1, 0.16}, {0.14, 0.08, 0.22, 0.86}, {0.64, 0.08, 0.22, 0.86}};
    for (const Rect *part = parts; part < parts + COUNT_OF(parts); part++) {
        Rect rect = {at.x + part->x * at.width, at.y + part->y * at.height, part->width * at.width,
                     part->height * at.height};
        canvas_tile(canvas, rect, *part, texture, colour_shaded(0xffffff, part->x == 0 ? 0.75 : 1));
    }
}

void icon_draw(Canvas *canvas, const Client *client, Rect rect, State item) {
    const Block *block = content_block(client_content(client), item);
    const AppearanceTable *appearances = scenery_appearances(client_scenery(client));
    Rect whole = {0, 0, 1, 1};
    int side = block->guises->textures[TEXTURE_SIDE];
    // Thin things read better flat.
    switch (block->shape) {
    case SHAPE_NONE: break;
    case SHAPE_DOOR:
        rect = rect_inset(rect, rect.width / 4, 0);
        canvas_tile(canvas, rect_cut_top(&rect, rect.height / 2, 0), whole,
                    block->guises->textures[TEXTURE_TOP], ~0U);
        canvas_tile(canvas, rect, whole, side, ~0U);
        break;
    case SHAPE_TORCH: canvas_tile(canvas, rect, (Rect){0.125, 0.25, 0.75, 0.75}, side, ~0U); break;
    case SHAPE_LANTERN:
        canvas_tile(canvas, rect_grow(rect, -rect.width / 8), (Rect){0.25, 0.5, 0.5, 0.5}, side,
                    ~0U);
        break;
    case SHAPE_BED: add_bed(canvas, appearances, rect, block); break;
    case SHAPE_FENCE: add_fence(canvas, rect, side); break;
    case SHAPE_ITEM:
    case SHAPE_PLANT:
    case SHAPE_PANE:
    case SHAPE_LADDER:
        canvas_tile(canvas, rect_grow(rect, -rect.width / 18), whole, side,
                    colour_shaded(block->tint, 1));
        break;
    default:
        if (block->shape == SHAPE_STAIRS)
            item = block_state(block, orientation_make(PLUS_Y, PLUS_Z), 0);
        if (block->shape == SHAPE_BOXES)
            item = block_state(block, orientation_make(PLUS_Y, MINUS_Z), 0);
        if (block->fronted)
            item = block_state(block, orientation_make(PLUS_Y, MINUS_Z), VARIANT_FACED);
        add_model(canvas, appearances, rect, appearances->of_state[PLUS_Y][item]);
    }
}
