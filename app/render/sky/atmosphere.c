#include "render/sky/atmosphere.h"

#include "render/view/affine.h"

// Sky and daylight blend over this many blocks at a border, as in frame.glsl.
#define BORDER_BLEND 16.0

// In an eclipse the sky is as it is with the sun at this height.
#define ECLIPSED_SUN (-0.15)

#define SPACE vec3_of(0.01, 0.012, 0.035)

// From space the night side of a body is this much darker than for eyes that are used to it.
#define NIGHT_FROM_SPACE 0.3

// Blocks from the eye that fog leaves clear: in the open, and in a room.
#define FOG_STARTS 2.0
#define FOG_STARTS_INDOORS 12.0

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

// Under no air: shadows have only what the ground throws back, and no sunset is red.
static Hour airless_hour(double sun) {
    double day = smoothstep(-0.05, 0.1, sun);
    return (Hour){sun,
                  SPACE,
                  SPACE,
                  SPACE,
                  vec3_lerp(vec3_of(0.05, 0.062, 0.11), vec3_of(0.2, 0.21, 0.25), day),
                  vec3_scale(vec3_of(1.05, 1.01, 0.92), day)};
}

static Vec3 shifted(Vec3 colour, Vec3 from, Vec3 to, double share) {
    for (int i = 0; i < 3; i++)
        colour.axis[i] = fmin(colour.axis[i] * lerp(1, to.axis[i] / from.axis[i], share), 1);
    return colour;
}

// Home's hours, with the colours of another sky and thinned to its air.
static Hour hour_on(const Land *land, double sun) {
    if (land == NULL) return airless_hour(sun);
    const Traits *traits = &land->tables.traits;
    const Hour *noon = &HOURS[COUNT_OF(HOURS) - 1];
    Hour hour = hour_at(sun);
    double share = lerp(0.4, 1, smoothstep(0, 0.3, sun));
    Vec3 haze = vec3_from_colour(traits->haze_colour);
    hour.zenith = shifted(hour.zenith, noon->zenith, vec3_from_colour(traits->sky_colour), share);
    hour.horizon = shifted(hour.horizon, noon->horizon, haze, share);
    hour.glow = shifted(hour.glow, noon->horizon, haze, share / 2);
    hour.ambient = shifted(hour.ambient, noon->horizon, haze, share / 2);
    // Thin air darkens the sky overhead long before the horizon.
    Hour thin = hour_mix(airless_hour(sun), hour, traits->air);
    Hour low = hour_mix(airless_hour(sun), hour, 1 - pow(1 - traits->air, 3));
    thin.horizon = low.horizon;
    thin.glow = low.glow;
    return thin;
}

// The sun's light is spread over the whole sky, which has the weather's colour, dimmed to the hour.
static Hour hour_under(Hour hour, Overcast overcast, double flash) {
    if (overcast.cover == 0) return hour;
    double day = smoothstep(-0.22, 0.3, hour.sun);
    Vec3 tint = vec3_lerp(vec3_of(0.13, 0.15, 0.22), vec3_of(1, 1, 1), day);
    Hour grey = {.sun = hour.sun};
    for (int i = 0; i < 3; i++) grey.horizon.axis[i] = overcast.colour.axis[i] * tint.axis[i];
    grey.horizon = vec3_lerp(grey.horizon, vec3_of(0.85, 0.88, 1), 0.7 * flash);
    grey.zenith = vec3_scale(grey.horizon, 0.86);
    grey.glow = vec3_lerp(grey.horizon, hour.glow, 0.12);
    grey.ambient = vec3_lerp(vec3_scale(HOURS[0].ambient, 0.8),
                             vec3_step(vec3_of(0.02, 0.02, 0.02), overcast.colour, 0.7), day * day);
    grey.ambient = vec3_step(grey.ambient, vec3_of(0.5, 0.53, 0.65), flash);
    grey.direct = vec3_scale(hour.direct, 0.05);
    return hour_mix(hour, grey, overcast.cover);
}

double halo_height(const Body *body) {
    return body->kind == BODY_STAR ? 5 * body->ground : body->ground + 0.8 * body->sky;
}

// 1 up to a body's mountain tops, thinning to 0 above them.
static double air_at(const Body *body, Vec3 eye) {
    if (body->kind == BODY_STAR) return 0;
    double air = smoothstep(0.9 * body->sky, 0.04 * body->sky, body_altitude(body, eye));
    return air * air;
}

static Hour one_colour(Hour hour, Vec3 colour) {
    hour.zenith = hour.horizon = hour.glow = colour;
    return hour;
}

// The liquid that the eye is in, or NULL.
static const Block *liquid_at(const Volume *volume, Vec3 eye, Vec3 up) {
    // A surface lies a little below the top of its cell.
    Cell cell = cell_of(vec3_step(eye, up, 0.125));
    if (!volume_has(volume, box_of_cell(cell))) return NULL;
    const Block *block = volume_medium(volume, cell)->block;
    return block->shape == SHAPE_LIQUID ? block : NULL;
}

static bool is_walled_in(const Volume *volume, Vec3 eye) {
    Cell cell = cell_of(eye);
    return volume_has(volume, box_of_cell(cell)) &&
           volume_info(volume, cell)->optics == OPTICS_OPAQUE;
}

static Vec3 liquid_colour(const Block *liquid, Hour hour, double exposure) {

    double light =
        liquid->guises->light > 0 ? 1 : sqrt(hour.ambient.y / 0.52) * (0.3 + 0.7 * exposure);
    return vec3_scale(vec3_from_colour(liquid->liquid.fog_colour), light);
}

static double sun_height_at(const Space *space, Vec3 eye, Vec3 sun) {
    double weights[DIRECTION_COUNT];
    space_blend(space, eye, BORDER_BLEND, weights);
    double height = 0;
    double total = 0;
    EACH_DIRECTION (region) {
        // The sky keeps to the player's own face for longer than the ground does.
        double weight = pow(weights[region], 6);
        height += weight * vec3_dot(sun, direction_vector(region));
        total += weight;
    }
    return height / total;
}

void atmosphere_set_sky(Frame *frame, double exposure) {
    FrameUniforms *uniforms = &frame->uniforms;
    const StarSystem *system = client_system(frame->client);
    const Land *land = client_land(frame->client, frame->body);
    const Volume *volume = client_volume(frame->client);
    Vec3 eye = frame->camera.eye;
    Vec3 up = frame->camera.zenith;
    Vec3 sun = system_sun(system, frame->body, eye, frame->clock);
    Eclipse eclipse = system_eclipse(system, frame->body, eye, frame->clock);
    double sun_height = sun_height_at(&volume->space, eye, sun);
    Hour hour = hour_mix(hour_on(land, fmin(sun_height, ECLIPSED_SUN)), hour_on(land, sun_height),
                         eclipse_sunshine(&eclipse, sun, eye));
    double air = air_at(frame_body(frame), eye);
    double thickness = land != NULL ? air * land->tables.traits.air : 0;
    double stars = fmax(smoothstep(-0.02, -0.2, hour.sun), smoothstep(0.5, 0.05, thickness));
    const FrameWeather *weather = &frame->weather;
    stars *= 1 - weather->at_eye.cover;
    hour =
        hour_under(hour_mix(one_colour(hour, SPACE), hour, air), weather->at_eye, weather->flash);
    const Block *liquid = liquid_at(volume, eye, up);
    // Far caves are not drawn, so deep down what lies behind everything must be dark.
    double depth = land != NULL ? land->sea - space_shell(&volume->space, cell_of(eye)) : 0;
    bool natural = client_recipe(frame->client)->terrain == TERRAIN_NATURAL;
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
    // A cave has no fog.
    double fog = weather->fog * smoothstep(0, 0.3, exposure);
    double starts = lerp(FOG_STARTS_INDOORS, FOG_STARTS, smoothstep(0.85, 1, exposure));
    vec4_set(uniforms->weather, vec3_of(weather->at_eye.cover, fog > 0 ? starts : 0, fog), 0);
}

static void turn_uniform(vec4 to, const vec4 from, Rotation turn) {
    vec4_set(to, rotation_apply(turn, vec3_of(from[0], from[1], from[2])), from[3]);
}

static void set_air(Frame *frame, const Land *land) {
    const Body *body = frame_body(frame);
    const Traits *traits = &land->tables.traits;
    // A small planet has nearer haze, or it would have none at all.
    double visibility = body->space.flat ? 3200 : clamp(7 * body->ground, 1200, 3200);
    double air = client_recipe(frame->client)->terrain == TERRAIN_NATURAL ? traits->air : 0;
    Vec3 shape =
        vec3_of(land->sea + 1, land->sea + (body->space.flat ? 300 : fmin(body->sky / 2, 300)),
                air / visibility);
    vec4_set(frame->uniforms.body, shape, body->space.flat ? client_horizon(frame->client) : 0);
    vec4_set(frame->uniforms.halo, vec3_from_colour(traits->sky_colour), halo_height(body));
}

void atmosphere_set_body(Frame *frame, const Frame *own) {
    FrameUniforms *uniforms = &frame->uniforms;
    const StarSystem *system = client_system(frame->client);
    const Land *land = client_land(frame->client, frame->body);
    bool other = frame->body != own->body;
    Rotation turn = system_transform(system, own->body, frame->body, frame->clock).turn;
    float air_at_eye = own->uniforms.up[3];
    turn_uniform(uniforms->up, own->uniforms.up, turn);
    turn_uniform(uniforms->sun, own->uniforms.sun, turn);
    if (other) uniforms->up[3] = 0;
    if (land == NULL) {
        const Land *below = client_land(own->client, own->body);
        vec4_set(uniforms->body, vec3_of(frame_body(frame)->ground, 0, 0), 0);
        vec4_set(uniforms->halo, SPACE, halo_height(frame_body(frame)));
        uniforms->haze[0] = below != NULL ? air_at_eye * (float)below->tables.traits.air : 0;
        return;
    }
    set_air(frame, land);
    if (!other) uniforms->body[2] += uniforms->weather[2];
    Vec3 sun = system_sun(system, frame->body, vec3_of(0, 0, 0), frame->clock);
    Eclipse eclipse =
        system_eclipse(system, frame->body,
                       uniforms->up[3] > 0 ? frame->camera.eye : vec3_of(0, 0, 0), frame->clock);
    vec4_set(uniforms->light, sun, other);
    vec4_set(uniforms->eclipse, vec3_sub(eclipse.centre, frame->camera.eye), eclipse.radius);
    vec4_set(uniforms->haze, vec3_from_colour(land->tables.traits.haze_colour), eclipse.sun_size);
    EACH_DIRECTION (region) {
        double height = vec3_dot(sun, direction_vector(region));
        Hour hour = hour_on(land, height);
        if (!other) hour = hour_under(hour, own->weather.faces[region], own->weather.flash);
        double dimming = lerp(NIGHT_FROM_SPACE, 1, smoothstep(-0.15, 0.9, height));
        vec4_set(uniforms->ambient[region],
                 vec3_scale(hour.ambient, lerp(dimming, 1, uniforms->up[3])), 0);
        vec4_set(uniforms->direct[region], hour.direct, 0);
    }
}

void atmosphere_set_close(Frame *frame) {
    const Vec3 starlight = vec3_of(0.2, 0.22, 0.3);
    const Vec3 sunlight = vec3_of(0.85, 0.8, 0.68);
    FrameUniforms *uniforms = &frame->uniforms;
    const Body *body = frame_body(frame);
    Vec3 eye = frame->camera.eye;
    double space = body->kind == BODY_STAR ? 1 : body_space_share(body, eye);
    if (space == 0) return;
    Vec3 sun = system_sun(client_system(frame->client), frame->body, eye, frame->clock);
    double off_shadow = vec3_dot(eye, sun) > 0 ? INFINITY : vec3_length(vec3_flatten(eye, sun));
    double sunshine =
        body->kind == BODY_STAR ? 1 : smoothstep(body->ground, 1.4 * body->ground, off_shadow);
    vec4_set(uniforms->light, sun, 0);
    EACH_DIRECTION (region) {
        float *ambient = uniforms->ambient[region];
        float *direct = uniforms->direct[region];
        vec4_set(ambient, vec3_lerp(vec3_from_floats(ambient), starlight, space), 0);
        vec4_set(direct, vec3_lerp(vec3_from_floats(direct), vec3_scale(sunlight, sunshine), space),
                 0);
    }
}
