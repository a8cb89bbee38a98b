#include "render/weather/precipitation.h"

#include "render/view/affine.h"

// Blocks from the eye, at which the pattern repeats. There is a close one too, which is denser.
enum { FAR_REACH = 16, CLOSE_REACH = 6, SPLASH_REACH = 8, FLOORS_SIDE = 2 * FAR_REACH + 3 };

// Seconds.
#define SPLASH_PERIOD 0.55
#define SPLASH_TIME 0.2

typedef struct Style {
    int count;       // in each pattern, at most
    double speed;    // downward, in blocks a second
    double exposure; // seconds of its path that show
    double width, opacity;
    double sway; // blocks
} Style;

static const Style STYLES[PRECIPITATION_COUNT] = {
    [PRECIPITATION_RAIN] = {5200, 15, 0.04, 0.011, 0.45, 0},
    [PRECIPITATION_SNOW] = {5600, 1.5, 0, 0.045, 0.95, 0.3},
    [PRECIPITATION_DUST] = {3600, 0.7, 0.014, 0.016, 0.6, 0.35},
    [PRECIPITATION_ASH] = {5200, 0.9, 0, 0.045, 0.9, 0.45},
};

// What falls on one face.
typedef struct Shower {
    Streaks *streaks;
    const Frame *frame;
    Frustum frustum;
    const WeatherKind *kind;
    Vec3 up;
    Column eye;
    int eye_height;
    double floors[FLOORS_SIDE][FLOORS_SIDE]; // round the eye's column; NAN until it is needed
} Shower;

static double floor_of(Shower *shower, Column column) {
    double *floor = &shower->floors[column.v - shower->eye.v + FLOORS_SIDE / 2]
                                   [column.u - shower->eye.u + FLOORS_SIDE / 2];
    if (isnan(*floor))
        *floor = client_rain_floor(shower->frame->client, column, shower->eye_height);
    return *floor;
}

static bool is_in_view(const Shower *shower, Vec3 from_eye) {
    for (int side = 0; side < 4; side++) {
        if (vec3_dot(from_eye, shower->frustum.inward[side]) < -0.7) return false;
    }
    return true;
}

// It must be within FAR_REACH of the eye.
static bool is_in_the_open(Shower *shower, Vec3 point) {
    Region face = shower->eye.region;
    return space_region_at(&frame_body(shower->frame)->space, point) == face &&
           vec3_dot(point, shower->up) > floor_of(shower, column_of(face, cell_of(point)));
}

static double lamp_at(const Shower *shower, Vec3 point) {
    const Scenery *scenery = client_scenery(shower->frame->client);
    return light_block(scenery_light_nearby(scenery, cell_of(point), 0)) / (double)LIGHT_MAX;
}

static double wrapped(double value, double reach) {
    return value - 2 * reach * floor(value / (2 * reach) + 0.5);
}

static void add_pattern(Shower *shower, Precipitation falls, Vec3 colour, double amount,
                        int reach) {
    const Frame *frame = shower->frame;
    const Style *style = &STYLES[falls];
    Vec3 wind = weather_wind_direction(shower->eye.region);
    Vec3 velocity = vec3_step(vec3_scale(wind, shower->kind->wind), shower->up, -style->speed);
    int count = (int)(amount * style->count) / (reach == CLOSE_REACH ? 3 : 1);
    for (int i = 0; i < count; i++) {
        Random random = {hash_point(falls, i, reach, 0)};
        double pace = lerp(0.8, 1.2, random_unit(&random));
        Vec3 at = vec3_sub(vec3_scale(velocity, pace * frame->seconds), frame->camera.eye);
        for (int axis = 0; axis < 3; axis++)
            at.axis[axis] = wrapped(at.axis[axis] + 2 * reach * random_unit(&random), reach);
        double distance = vec3_length(at);
        if (distance > reach - style->sway || !is_in_view(shower, at)) continue;
        if (style->sway > 0) {
            double phase = pace * 1.3 * frame->seconds + 7 * random_unit(&random);
            at = vec3_step(at, wind, 0.7 * style->sway * sin(phase));
            at = vec3_step(at, vec3_cross(wind, shower->up), 0.7 * style->sway * cos(0.7 * phase));
        }
        Vec3 point = vec3_add(frame->camera.eye, at);
        Vec3 tail = vec3_step(at, velocity, -style->exposure);
        if (distance < 0.6 || !is_in_the_open(shower, point)) continue;
        bool ember = falls == PRECIPITATION_ASH && i % 16 == 0;
        double fading = smoothstep(reach, 0.7 * reach, distance) * smoothstep(0.6, 1.6, distance);
        streaks_add(shower->streaks, frame,
                    (Streak){at, tail, style->width * pace * (ember ? 0.7 : 1),
                             ember ? vec3_of(1, 0.5, 0.15) : colour, style->opacity * fading,
                             lamp_at(shower, point), ember});
    }
}

static void add_fall(Shower *shower, Precipitation falls, Vec3 colour, double amount) {
    add_pattern(shower, falls, colour, amount, FAR_REACH);
    add_pattern(shower, falls, colour, amount, CLOSE_REACH);
}

// Three droplets that leap apart.
static void add_splash(Shower *shower, Column column, double amount) {
    const Frame *frame = shower->frame;
    uint64_t seed = hash_point(0, column.u, column.v, 0);
    double time = frame->seconds / SPLASH_PERIOD + hash_unit(seed);
    double age = (time - floor(time)) * SPLASH_PERIOD / SPLASH_TIME;
    Random random = {hash_combine(seed, (uint64_t)(time + 1))};
    if (age >= 1 || random_unit(&random) > amount) return;
    Vec3 first = weather_wind_direction(column.region);
    Vec3 second = vec3_cross(first, shower->up);
    Vec3 point = vec3_flatten(cell_centre(column_cell(column, 0)), shower->up);
    point = vec3_step(point, first, 0.7 * (random_unit(&random) - 0.5));
    point = vec3_step(point, second, 0.7 * (random_unit(&random) - 0.5));
    point = vec3_step(point, shower->up, floor_of(shower, column) + 0.02);
    Vec3 from_eye = vec3_sub(point, frame->camera.eye);
    double fading = smoothstep(SPLASH_REACH + 1, SPLASH_REACH / 2.0, vec3_length(from_eye));
    if (fading == 0 || !is_in_view(shower, from_eye) || !is_in_the_open(shower, point)) return;
    double angle = 7 * random_unit(&random);
    for (int i = 0; i < 3; i++) {
        Vec3 out = vec3_step(vec3_scale(first, cos(angle + 2.1 * i)), second, sin(angle + 2.1 * i));
        Vec3 at =
            vec3_step(vec3_step(from_eye, out, 0.14 * age), shower->up, 0.5 * age * (1.2 - age));
        streaks_add(shower->streaks, frame,
                    (Streak){at, at, 0.03, vec3_from_colour(shower->kind->colour),
                             0.8 * fading * (1 - age * age), lamp_at(shower, point), false});
    }
}

static void add_shower(Shower *shower, double amount, double cold) {
    for (int i = 0; i < FLOORS_SIDE * FLOORS_SIDE; i++)
        shower->floors[i / FLOORS_SIDE][i % FLOORS_SIDE] = NAN;
    Precipitation falls = shower->kind->falls;
    double frozen = falls == PRECIPITATION_RAIN ? amount * cold : 0;
    add_fall(shower, falls, vec3_from_colour(shower->kind->colour), amount - frozen);
    if (falls != PRECIPITATION_RAIN) return;
    add_fall(shower, PRECIPITATION_SNOW, vec3_of(1, 1, 1), frozen);
    for (int v = -SPLASH_REACH; v <= SPLASH_REACH; v++) {
        for (int u = -SPLASH_REACH; u <= SPLASH_REACH; u++) {
            Column column = {shower->eye.region, shower->eye.u + u, shower->eye.v + v};
            add_splash(shower, column, amount - frozen);
        }
    }
}

void precipitation_add(Streaks *streaks, const ShownWeather *shown, const Frame *frame) {
    Cell eye = cell_of(frame->camera.eye);
    unsigned near = space_regions(&frame_body(frame)->space, box_grow(box_of_cell(eye), FAR_REACH));
    EACH_DIRECTION (face) {
        Weather weather = shown->faces[face];
        const WeatherKind *kind = weather_kind(client_content(frame->client), weather);
        if ((near >> face & 1) == 0 || kind == NULL || kind->falls == PRECIPITATION_NONE) continue;
        Shower shower = {.streaks = streaks,
                         .frame = frame,
                         .frustum = frame_frustum(frame),
                         .kind = kind,
                         .up = direction_vector(face),
                         .eye = column_of(face, eye),
                         .eye_height = region_height(face, eye)};
        double strength = weather.strength * shown->share;
        add_shower(&shower, strength * strength * kind->amount / 100, shown->cold);
    }
}
