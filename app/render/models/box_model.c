#include "render/models/box_model.h"

// Triangles with less than this share of the area of their bind's largest, such as an aerial's, do
// not widen its box.
#define DETAIL 0.2

// What the triangles of one bind add up to.
typedef struct Sums {
    double largest; // area
    bool any;
    Bounds bounds;
    Vec3 colours[DIRECTION_COUNT];
    double areas[DIRECTION_COUNT];
} Sums;

static Vec3 colour_at(const SkinnedModel *model, const Surface *surface, Vec3 uv) {
    if (surface->colour_map == NO_MODEL_TEXTURE) return surface->colour;
    const Image *image = &model->textures.items[surface->colour_map].image;
    int x = (int)clamp(uv.x * image->width, 0, image->width - 1);
    int y = (int)clamp(uv.y * image->height, 0, image->height - 1);
    const uint8_t *texel = image->pixels + 4 * ((ptrdiff_t)y * image->width + x);
    Vec3 colour = surface->colour;
    for (int channel = 0; channel < 3; channel++) colour.axis[channel] *= texel[channel] / 255.0;
    return colour;
}

static double area_of(const SkinnedModel *model, const uint32_t indices[3]) {
    Vec3 points[3];
    for (int i = 0; i < 3; i++)
        points[i] = vec3_from_floats(model->vertices.items[indices[i]].position);
    return vec3_length(vec3_cross(vec3_sub(points[1], points[0]), vec3_sub(points[2], points[0]))) /
           2;
}

static void add_triangle(Sums *by_bind, const SkinnedModel *model, const Surface *surface,
                         const uint32_t indices[3]) {
    const SkinVertex *vertices = model->vertices.items;
    Sums *sums = &by_bind[(int)vertices[indices[0]].binds[0]];
    Direction side = direction_nearest(vec3_from_floats(vertices[indices[0]].normal));
    double area = area_of(model, indices);
    Vec3 middle = vec3_of(0, 0, 0);
    for (int i = 0; i < 3; i++)
        middle = vec3_step(middle, vec3_from_floats(vertices[indices[i]].uv), 1 / 3.0);
    for (int i = 0; i < 3; i++) {
        Vec3 uv = vec3_lerp(middle, vec3_from_floats(vertices[indices[i]].uv), 0.5);
        sums->colours[side] = vec3_step(sums->colours[side], colour_at(model, surface, uv), area);
        sums->areas[side] += area;
        if (area < DETAIL * sums->largest) continue;
        Vec3 point = vec3_from_floats(vertices[indices[i]].position);
        sums->bounds = sums->any ? bounds_with(sums->bounds, point) : (Bounds){point, point};
        sums->any = true;
    }
}

static ModelBox box_of(const Sums *sums, int bind) {
    ModelBox box = {.bind = bind};
    Vec3 all = vec3_of(0, 0, 0);
    double area = 1e-12;
    EACH_DIRECTION (side) {
        all = vec3_add(all, sums->colours[side]);
        area += sums->areas[side];
    }
    EACH_DIRECTION (side) {
        box.sides[side] = tile_of_side(sums->bounds, side, NO_TEXTURE);
        box.sides[side].colour = sums->areas[side] > 0
                                     ? vec3_scale(sums->colours[side], 1 / sums->areas[side])
                                     : vec3_scale(all, 1 / area);
    }
    return box;
}

void box_model_build(BoxModel *boxes, const SkinnedModel *model) {
    Sums *by_bind = NEW_ARRAY(Sums, model->binds.count);
    for (size_t n = 0; n < model->indices.count; n += 3) {
        Sums *sums = &by_bind[(int)model->vertices.items[model->indices.items[n]].binds[0]];
        sums->largest = fmax(sums->largest, area_of(model, &model->indices.items[n]));
    }
    for (size_t i = 0; i < model->surfaces.count; i++) {
        const Surface *surface = &model->surfaces.items[i];
        for (size_t n = 0; n < surface->count; n += 3)
            add_triangle(by_bind, model, surface, &model->indices.items[surface->first + n]);
    }
    boxes->count = 0;
    for (size_t i = 0; i < model->binds.count; i++) {
        if (by_bind[i].any) ARRAY_PUSH(*boxes, box_of(&by_bind[i], (int)i));
    }
    free(by_bind);
}
