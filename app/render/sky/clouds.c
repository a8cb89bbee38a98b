#include "render/sky/clouds.h"

#include "terrain/noise.h"
#include "terrain/weather.h"

#define PUFF_SIZE 12.0
#define PUFFS_A_SECOND 0.05
#define OVERCAST_CLEARNESS (-0.05)

// A planet's layer is drawn whole if it is no higher than this, and no more than this many of its
// heights away.
#define HIGHEST_WHOLE_LAYER 1100.0
#define FARTHEST_WHOLE_LAYER 40.0

// The layer over one region. Puff (i, j) starts `i + drift` puffs along `wind` and j along
// `across`.
typedef struct Layer {
    Region region;
    Vec3 wind, across, up;
    double height, size, drift;
    double half;      // a planet's layer ends this far from its middle
    int belt;         // puffs all the way round, or 0
    int start;        // of this face, along the belt
    bool local;       // it is too wide to draw whole, and fades out around the eye
    double clearness; // of the noise, that below which there is no cloud
} Layer;

bool clouds_init(Clouds *clouds, Error *error) {
    clouds->program = program_build("cloud.vert", "colour.frag", "", error);
    clouds->stream = vertex_stream_create((const int[]){3, 4, 0});
    return clouds->program != 0;
}

void clouds_free(Clouds *clouds) {
    glDeleteProgram(clouds->program);
    vertex_stream_destroy(&clouds->stream);
    ARRAY_FREE(clouds->vertices);
}

static Layer layer_over(const Land *land, Region region, double seconds, double overcast) {
    static const int quarters[DIRECTION_COUNT] = {0, 2, 1, 3};
    Layer layer = {.region = region,
                   .up = direction_vector(region),
                   .height = weather_cloud_height(land),
                   .size = PUFF_SIZE,
                   .drift = seconds * PUFFS_A_SECOND,
                   .half = INFINITY};
    layer.local = land->space.flat || layer.height > HIGHEST_WHOLE_LAYER;
    layer.clearness = (layer.local ? 0.24 : 0.42) + 0.25 * (1 - land->tables.traits.clouds);
    layer.clearness = lerp(layer.clearness, OVERCAST_CLEARNESS, overcast);
    bool in_belt = direction_axis(region) != 2;
    layer.wind = weather_wind_direction(region);
    layer.across = vec3_cross(layer.wind, layer.up);
    if (!land->space.flat) layer.half = layer.height;
    if (layer.local) return layer;
    int half_puffs = min_int(CLOUD_REACH, 12 + (int)(layer.height / 8));
    layer.size = layer.height / half_puffs;
    layer.belt = in_belt ? 8 * half_puffs : 0;
    layer.start = 2 * half_puffs * quarters[region];
    return layer;
}

static float density_at(const Layer *layer, uint64_t seed, int i, int j) {
    Vec3 at = vec3_of(i, j, 100.0 * (int)layer->region);
    if (layer->belt > 0) {
        double angle = 2 * M_PI * (i + layer->start) / layer->belt;
        at = vec3_of(cos(angle) * layer->belt / (2 * M_PI), j,
                     sin(angle) * layer->belt / (2 * M_PI));
    }
    return (float)noise_layers(seed, at, 7, 2);
}

// In puffs; 0 in a clear sky.
static float thickness_of(const Layer *layer, double density) {
    density -= layer->clearness;
    return density < 0 ? 0 : density < 0.1 ? 0.3F : density < 0.22 ? 0.6F : 0.9F;
}

static const CloudSheet *require_sheet(Clouds *clouds, const Land *land, const Layer *layer,
                                       int first_i, int first_j) {
    CloudSheet *sheet = clouds->sheets;
    bool found = false;
    for (CloudSheet *other = sheet; other < clouds->sheets + CLOUD_SHEETS && !found; other++) {
        found = other->land == land && other->region == layer->region;
        if (found || other->used < sheet->used) sheet = other;
    }
    sheet->used = ++clouds->uses;
    if (found && sheet->first_i == first_i && sheet->first_j == first_j) return sheet;
    *sheet = (CloudSheet){land, layer->region, first_i, first_j, sheet->used, {{0}}};
    for (int j = 0; j < CLOUD_SIDE; j++) {
        for (int i = 0; i < CLOUD_SIDE; i++)
            sheet->densities[j][i] = density_at(layer, ~land->seed, first_i + i, first_j + j);
    }
    return sheet;
}

static Vec3 in_layer(const Layer *layer, Vec3 vector) {
    return vec3_of(vec3_dot(vector, layer->wind), vec3_dot(vector, layer->across),
                   vec3_dot(vector, layer->up));
}

// Adds one side of a box, given in the layer's axes relative to the eye, if it faces the eye.
static void add_side(Clouds *clouds, const Layer *layer, Bounds box, int axis, bool high,
                     double range) {
    static const int corners[6] = {0, 1, 3, 0, 3, 2};
    const Vec3 axes[3] = {layer->wind, layer->across, layer->up};
    Vec3 at = high ? box.high : box.low;
    if ((at.axis[axis] < 0) != high) return;
    Vec3 normal = vec3_scale(axes[axis], high ? 1 : -1);
    for (int n = 0; n < 6; n++) {
        at.axis[(axis + 1) % 3] = ((corners[n] & 1) != 0 ? box.high : box.low).axis[(axis + 1) % 3];
        at.axis[(axis + 2) % 3] = ((corners[n] & 2) != 0 ? box.high : box.low).axis[(axis + 2) % 3];
        Vec3 position =
            vec3_step(vec3_step(vec3_scale(axes[0], at.x), axes[1], at.y), axes[2], at.z);
        CloudVertex vertex = {{(float)position.x, (float)position.y, (float)position.z},
                              {(float)normal.x, (float)normal.y, (float)normal.z},
                              (float)smoothstep(range * 0.45, range, vec3_length(at))};
        ARRAY_PUSH(clouds->vertices, vertex);
    }
}

static void add_layer(Clouds *clouds, const Layer *layer, const Land *land, const Frame *frame) {
    Vec3 from = in_layer(layer, frame->camera.eye);
    Frustum frustum = frame_frustum(frame);
    for (int side = 0; side < 4; side++)
        frustum.inward[side] = in_layer(layer, frustum.inward[side]);
    int first_i = (int)floor(from.x / layer->size - layer->drift) - CLOUD_REACH - 1;
    int first_j = (int)floor(from.y / layer->size) - CLOUD_REACH - 1;
    double range = layer->local ? CLOUD_REACH * layer->size : 1e9;
    if (fabs(from.z - layer->height) > range) return;
    // A planet's whole face fits in the grid.
    if (!layer->local) {
        first_i = (int)floor(-layer->drift) - CLOUD_REACH;
        first_j = -CLOUD_REACH - 1;
    }
    const CloudSheet *sheet = require_sheet(clouds, land, layer, first_i, first_j);
    float thicknesses[CLOUD_SIDE][CLOUD_SIDE];
    for (int n = 0; n < CLOUD_SIDE * CLOUD_SIDE; n++) {
        int i = first_i + n % CLOUD_SIDE;
        int j = first_j + n / CLOUD_SIDE;
        bool inside =
            fabs((i + layer->drift + 0.5) * layer->size) < layer->half + layer->size / 2 &&
            fabs((j + 0.5) * layer->size) < layer->half;
        thicknesses[n / CLOUD_SIDE][n % CLOUD_SIDE] =
            inside ? thickness_of(layer, sheet->densities[n / CLOUD_SIDE][n % CLOUD_SIDE]) : 0;
    }
    for (int j = 1; j < CLOUD_SIDE - 1; j++) {
        for (int i = 1; i < CLOUD_SIDE - 1; i++) {
            float thickness = thicknesses[j][i];
            if (thickness == 0) continue;
            // A puff that is going round an edge is cut there, and fills the corner.
            double limit = layer->half + thickness * layer->size;
            double start = (first_i + i + layer->drift) * layer->size;
            double end = start + layer->size;
            Bounds box = {vec3_of(start < -layer->half ? -limit : start,
                                  (first_j + j) * layer->size, layer->height),
                          vec3_of(end > layer->half ? limit : end, (first_j + j + 1) * layer->size,
                                  layer->height + thickness * layer->size)};
            box = bounds_move(box, vec3_scale(from, -1));
            if (!frustum_meets(&frustum, box) || hypot(box.low.x, box.low.y) > range + layer->size)
                continue;
            for (int high = 0; high < 2; high++) {
                if (thicknesses[j][i - 1 + 2 * high] < thickness)
                    add_side(clouds, layer, box, 0, high, range);
                if (thicknesses[j - 1 + 2 * high][i] < thickness)
                    add_side(clouds, layer, box, 1, high, range);
                add_side(clouds, layer, box, 2, high, range);
            }
        }
    }
}

void clouds_draw(Clouds *clouds, Frame *frame) {
    const Land *land = client_land(frame->client, frame->body);
    Vec3 eye = frame->camera.eye;
    if (land == NULL || land->tables.traits.clouds == 0 ||
        (!land->space.flat && vec3_length(eye) > FARTHEST_WHOLE_LAYER * land->sea))
        return;
    clouds->vertices.count = 0;
    EACH_DIRECTION (region) {
        // A face's clouds are behind the planet until the eye is over that half of it.
        bool in_sight =
            land->space.flat ? region == PLUS_Y : vec3_dot(eye, direction_vector(region)) > 0;
        double overcast =
            frame->body == client_body(frame->client) ? frame->weather.faces[region].cover : 0;
        Layer layer = layer_over(land, region, frame->seconds, overcast);
        if (in_sight) add_layer(clouds, &layer, land, frame);
    }
    blend_set(BLEND_ALPHA);
    glUseProgram(clouds->program);
    vertex_stream_draw(&clouds->stream, clouds->vertices.items, clouds->vertices.count,
                       sizeof(CloudVertex));
    frame->counts->draw_calls++;
}
