#include "render/atmosphere.h"

#include "space/sun.h"

// Sky and daylight blend over this many blocks at a border, as in frame.glsl.
#define BORDER_BLEND 16.0

typedef struct Hour {
    double sun;                 // its height: the dot product with up
    Vec3 zenith, horizon, glow; // as displayed
    Vec3 ambient, direct;       // linear
} Hour;

static const Hour HOURS[] = {
    {-0.3,
     {{0.02, 0.03, 0.09}},
     {{0.06, 0.09, 0.18}},
     {{0.06, 0.09, 0.18}},
     {{0.07, 0.098, 0.22}},
     {{0, 0, 0}}},
    {-0.12,
     {{0.07, 0.09, 0.24}},
     {{0.22, 0.2, 0.38}},
     {{0.62, 0.3, 0.34}},
     {{0.11, 0.12, 0.25}},
     {{0, 0, 0}}},
    {0,
     {{0.19, 0.25, 0.52}},
     {{0.66, 0.5, 0.6}},
     {{1, 0.52, 0.26}},
     {{0.24, 0.2, 0.31}},
     {{0.42, 0.13, 0.03}}},
    {0.1,
     {{0.27, 0.4, 0.72}},
     {{0.86, 0.7, 0.66}},
     {{1, 0.7, 0.38}},
     {{0.33, 0.31, 0.42}},
     {{1.05, 0.5, 0.15}}},
    {0.28,
     {{0.28, 0.5, 0.88}},
     {{0.76, 0.83, 0.93}},
     {{1, 0.92, 0.76}},
     {{0.4, 0.46, 0.6}},
     {{0.92, 0.72, 0.42}}},
    {0.55,
     {{0.26, 0.51, 0.92}},
     {{0.72, 0.85, 0.98}},
     {{0.9, 0.95, 1}},
     {{0.44, 0.52, 0.67}},
     {{0.78, 0.68, 0.47}}},
};

static Hour hour_mix(Hour from, Hour to, double t) {
    return (Hour){lerp(from.sun, to.sun, t),
                  vec3_lerp(from.zenith, to.zenith, t),
                  vec3_lerp(from.horizon, to.horizon, t),
                  vec3_lerp(from.glow, to.glow, t),
                  vec3_lerp(from.ambient, to.ambient, t),
                  vec3_lerp(from.direct, to.direct, t)};
}

static Hour hour_at(double sun) {
    size_t i = 1;
    while (i < COUNT_OF(HOURS) - 1 && sun > HOURS[i].sun) i++;
    return hour_mix(HOURS[i - 1], HOURS[i],
                    clamp((sun - HOURS[i - 1].sun) / (HOURS[i].sun - HOURS[i - 1].sun), 0, 1));
}

// 1 up to a planet's mountain tops, thinning to 0 above them.
static double air_at(const Land *land, Vec3 eye) {
    if (land->space.flat) return 1;
    Vec3 below = space_bring_down(&land->space, eye, land_ground(land, land->peak + 10));
    double air = smoothstep(16 + 0.5 * land->sea, 0, vec3_length(vec3_sub(eye, below)));
    return air * air;
}

static Hour one_colour(Hour hour, Vec3 colour) {
    hour.zenith = hour.horizon = hour.glow = colour;
    return hour;
}

// The liquid that the eye is in, or NULL.
static const Block *liquid_at(Volume *volume, Vec3 eye, Vec3 up) {
    // A surface lies a little below the top of its cell.
    Cell cell = cell_of(vec3_step(eye, up, 0.125));
    if (!volume_has(volume, box_of_cell(cell))) return NULL;
    const Block *block = volume_info(volume, cell)->block;
    return block->shape == SHAPE_LIQUID ? block : NULL;
}

static bool is_walled_in(Volume *volume, Vec3 eye) {
    Cell cell = cell_of(eye);
    return volume_has(volume, box_of_cell(cell)) &&
           volume_info(volume, cell)->optics == OPTICS_OPAQUE;
}

static Vec3 liquid_colour(const Block *liquid, Hour hour, double exposure) {
    uint32_t colour = liquid->liquid.fog_colour;
    double light = liquid->light > 0 ? 1 : sqrt(hour.ambient.y / 0.52) * (0.3 + 0.7 * exposure);
    return vec3_scale(vec3_of(colour >> 16, colour >> 8 & 255, colour & 255), light / 255);
}

void atmosphere_apply(Frame *frame, double exposure) {
    FrameUniforms *uniforms = &frame->uniforms;
    Volume *volume = world_volume(frame->world);
    Vec3 eye = frame->camera.eye;
    Vec3 sun = sun_direction(frame->clock);
    double weights[DIRECTION_COUNT];
    space_blend(&volume->space, eye, BORDER_BLEND, weights);
    Vec3 up = frame->camera.zenith;
    double sun_height = 0;
    double total = 0;
    EACH_DIRECTION (region) {
        Hour there = hour_at(vec3_dot(sun, direction_vector(region)));
        vec4_set(uniforms->ambient[region], there.ambient, 0);
        vec4_set(uniforms->direct[region], there.direct, 0);
        // The sky keeps to the player's own face for longer than the ground does.
        double weight = pow(weights[region], 6);
        sun_height += weight * vec3_dot(sun, direction_vector(region));
        total += weight;
    }

    Hour hour = hour_at(sun_height / total);
    double air = air_at(world_land(frame->world), eye);
    double stars = fmax(smoothstep(-0.02, -0.2, hour.sun), smoothstep(0.5, 0.05, air));
    hour = hour_mix(one_colour(hour, vec3_of(0.01, 0.012, 0.035)), hour, air);
    const Block *liquid = liquid_at(volume, eye, up);
    // Far caves are not drawn, so deep down what lies behind everything must be dark.
    double depth = world_land(frame->world)->sea - space_shell(&volume->space, cell_of(eye));
    bool natural = world_recipe(frame->world)->terrain == TERRAIN_NATURAL;
    double buried = natural ? smoothstep(0, 16, depth) * smoothstep(0.2, 0, exposure) : 0;
    hour = liquid != NULL ? one_colour(hour, liquid_colour(liquid, hour, exposure))
                          : hour_mix(hour, one_colour(hour, vec3_of(0.01, 0.01, 0.02)), buried);
    // From inside a block the faces around are all turned away, and must not show the world beyond.
    bool walled_in = is_walled_in(volume, eye);
    if (walled_in) hour = one_colour(hour, vec3_of(0.04, 0.035, 0.03));
    double sight = walled_in ? 0.01 : liquid != NULL ? liquid->liquid.fog_distance : 0;
    frame->shows_sky = sight == 0 && buried < 0.5;

    vec4_set(uniforms->up, up, air);
    vec4_set(uniforms->sun, sun, stars);
    vec4_set(uniforms->zenith, hour.zenith, liquid != NULL ? 1 - buried : exposure);
    vec4_set(uniforms->horizon, hour.horizon, sight);
    vec4_set(uniforms->glow, hour.glow, fmax(1, round(frame->height / 720.0)));
}
