#include "render/models/box_model.h"

// Triangles with less than this share of the area of their bind's largest, such as an aerial's, do
// not widen its box.
#define DETAIL 0.2

// Each side is looked at through a grid of GRID cells each way, from STEPS points along a triangle.
enum { GRID = 6, STEPS = 10, NO_TINT = -1 };

typedef struct Sample {
    bool taken;
    double height; // toward the side
    Vec3 colour;
    int tint;
} Sample;

typedef struct BindViews {
    double largest; // area
    bool any;
    Bounds bounds;
    Sample outermost[DIRECTION_COUNT][GRID * GRID];
} BindViews;

static const uint8_t *texel_at(const SkinnedModel *model, int map, Vec3 uv) {
    static const uint8_t white[4] = {255, 255, 255, 255};
    if (map == NO_MODEL_TEXTURE) return white;
    const Image *image = &model->textures.items[map].image;
    int x = (int)clamp(uv.x * image->width, 0, image->width - 1);
    int y = (int)clamp(uv.y * image->height, 0, image->height - 1);
    return image->pixels + 4 * ((ptrdiff_t)y * image->width + x);
}

// As model.frag does.
static Sample sample_at(const SkinnedModel *model, const Surface *surface, Vec3 uv) {
    const uint8_t *texel = texel_at(model, surface->colour_map, uv);
    int mark = texel_at(model, surface->glow_map, uv)[3];
    Sample sample = {
        .taken = true, .colour = surface->colour, .tint = mark > 212 ? NO_TINT : mark <= 127};
    for (int channel = 0; channel < 3; channel++)
        sample.colour.axis[channel] *= texel[channel] / 255.0;
    return sample;
}

static const SkinVertex *corner(const SkinnedModel *model, size_t index) {
    return &model->vertices.items[model->indices.items[index]];
}

static double area_of(const SkinnedModel *model, size_t first) {
    Vec3 points[3];
    for (size_t i = 0; i < 3; i++) points[i] = vec3_from_floats(corner(model, first + i)->position);
    return vec3_length(vec3_cross(vec3_sub(points[1], points[0]), vec3_sub(points[2], points[0]))) /
           2;
}

static void find_bounds(BindViews *by_bind, const SkinnedModel *model) {
    for (size_t n = 0; n < model->indices.count; n += 3) {
        BindViews *views = &by_bind[(int)corner(model, n)->binds[0]];
        views->largest = fmax(views->largest, area_of(model, n));
    }
    for (size_t n = 0; n < model->indices.count; n++) {
        BindViews *views = &by_bind[(int)corner(model, n - n % 3)->binds[0]];
        if (area_of(model, n - n % 3) < DETAIL * views->largest) continue;
        Vec3 point = vec3_from_floats(corner(model, n)->position);
        views->bounds = views->any ? bounds_with(views->bounds, point) : (Bounds){point, point};
        views->any = true;
    }
}

static void note_sample(BindViews *views, Direction side, Vec3 point, Sample sample) {
    int axis = direction_axis(side);
    int cell = 0;
    for (int n = 1; n <= 2; n++) {
        int across = (axis + n) % 3;
        double low = views->bounds.low.axis[across];
        double share =
            (point.axis[across] - low) / fmax(views->bounds.high.axis[across] - low, 1e-9);
        cell = cell * GRID + (int)clamp(share * GRID, 0, GRID - 1);
    }
    sample.height = point.axis[axis] * direction_sign(side);
    Sample *kept = &views->outermost[side][cell];
    if (!kept->taken || sample.height > kept->height + 1e-6) *kept = sample;
}

static void sample_triangle(BindViews *by_bind, const SkinnedModel *model, const Surface *surface,
                            size_t first) {
    const SkinVertex *leading = corner(model, first);
    Direction side = direction_nearest(vec3_from_floats(leading->normal));
    for (int a = 0; a < STEPS; a++) {
        for (int b = 0; a + b < STEPS; b++) {
            double weights[3] = {(a + 0.33) / STEPS, (b + 0.33) / STEPS,
                                 (STEPS - a - b - 0.66) / STEPS};
            Vec3 point = vec3_of(0, 0, 0);
            Vec3 uv = point;
            for (size_t i = 0; i < 3; i++) {
                point = vec3_step(point, vec3_from_floats(corner(model, first + i)->position),
                                  weights[i]);
                uv = vec3_step(uv, vec3_from_floats(corner(model, first + i)->uv), weights[i]);
            }
            note_sample(&by_bind[(int)leading->binds[0]], side, point,
                        sample_at(model, surface, uv));
        }
    }
}

static void paint_side(ModelBox *box, Direction side, const Sample samples[GRID * GRID]) {
    int count = 0;
    for (int i = 0; i < GRID * GRID; i++) count += samples[i].taken;
    // The model has no face that way, as that is inside another part.
    Vec3 mean = count > 0 ? vec3_of(0, 0, 0) : vec3_of(0.3, 0.3, 0.35);
    for (const Sample *sample = samples; sample < samples + (ptrdiff_t)GRID * GRID; sample++) {
        if (!sample->taken) continue;
        Vec3 part = vec3_scale(sample->colour, 1.0 / count);
        mean = vec3_add(mean, part);
        if (sample->tint == NO_TINT) continue;
        box->tinted[side][sample->tint] += fmax(part.x, fmax(part.y, part.z));
        box->replaced[side][sample->tint] = vec3_add(box->replaced[side][sample->tint], part);
    }
    box->sides[side].colour = mean;
}

void box_model_build(BoxModel *boxes, const SkinnedModel *model) {
    BindViews *by_bind = NEW_ARRAY(BindViews, model->binds.count);
    find_bounds(by_bind, model);
    for (size_t i = 0; i < model->surfaces.count; i++) {
        const Surface *surface = &model->surfaces.items[i];
        for (size_t n = 0; n < surface->count; n += 3)
            sample_triangle(by_bind, model, surface, surface->first + n);
    }
    boxes->count = 0;
    for (size_t i = 0; i < model->binds.count; i++) {
        if (!by_bind[i].any) continue;
        ModelBox box = {.bind = (int)i};
        EACH_DIRECTION (side) {
            box.sides[side] = tile_of_side(by_bind[i].bounds, side, NO_TEXTURE);
            paint_side(&box, side, by_bind[i].outermost[side]);
        }
        ARRAY_PUSH(*boxes, box);
    }
    free(by_bind);
}

void model_box_sides(const ModelBox *box, const uint32_t colours[PLAYER_COLOURS],
                     Tile sides[DIRECTION_COUNT]) {
    EACH_DIRECTION (side) {
        sides[side] = box->sides[side];
        for (int i = 0; i < PLAYER_COLOURS; i++) {
            if (colours[i] == 0) continue;
            sides[side].colour =
                vec3_step(vec3_sub(sides[side].colour, box->replaced[side][i]),
                          vec3_from_colour(colours[i] & 0xffffff), box->tinted[side][i]);
        }
    }
}
