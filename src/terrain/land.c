#include "terrain/land.h"

#include "terrain/landforms.h"
#include "terrain/noise.h"

#define FULL_PEAK 120.0

void land_init(Land *land, Space space, uint64_t seed) {
    land->space = space;
    land->seed = hash_mix(seed);
    int half = space.buildable.high.y + 1;
    int headroom = min_int(half * 3 / 8, 176);
    land->sea = space.flat ? -1 : half - headroom - 1;
    land->depth = clamp(half / 10.0, 4, 13); // some daylight still reaches the deepest bed
    land->peak = fmin(headroom * (0.46 + headroom / 700.0), FULL_PEAK);
    land->breadth = space.flat ? 1 : clamp(0.07 + land->sea / 560.0, 0, 1);
    land->relief = clamp(0.2 + land->peak / 90, 0, 1);
    land->vast_octaves = land->sea > 600 ? highest_bit((uint64_t)land->sea / 300) : 0;
}

// How much of a feature shows to columns `stride` apart.
static double sharpness(int stride, double wavelength) {
    return stride > 1 ? smoothstep(0.6 * wavelength, 0.1 * wavelength, stride) : 1;
}

// Adds to a field what a large planet has at its own scale, which keeps it varied from orbit.
static double with_vast(const Land *land, Field field, Vec3 point, double local, double sharp) {
    if (land->vast_octaves == 0) return local;
    uint64_t seed = hash_combine(land_seed(land, FIELD_VAST), field);
    int octaves = field == FIELD_CONTINENT ? land->vast_octaves : min_int(land->vast_octaves, 3);
    return 0.7 * sharp * local + 1.1 * noise_layers(seed, point, 0.9 * land->sea, octaves);
}

Vec3 land_point(const Land *land, Column column) {
    int lowest = land->sea - (int)land->depth - 1;
    int height = max_int(lowest, space_column_floor(&land->space, column));
    return cell_centre(column_cell(column, height));
}

// 1 near the home, fading to 0.
static double homeliness(const Land *land, Vec3 point, double radius) {
    return land->has_home
               ? smoothstep(radius, radius * 0.3, vec3_length(vec3_sub(point, land->home)))
               : 0;
}

// Bends coasts and rivers, which plain noise leaves too round.
static Vec3 warp(const Land *land, Vec3 point) {
    Vec3 shift;
    for (int axis = 0; axis < 3; axis++) {
        shift.axis[axis] =
            noise(land_seed(land, FIELD_WARP) + (uint64_t)axis, point, 110 * land->breadth);
    }
    return vec3_step(point, shift, 42 * land->breadth);
}

// From the deep sea over shelf and beach to the lowlands. `inland` is 0 at the coast.
static double base_altitude(const Land *land, double inland) {
    if (inland >= 0) {
        return 2.6 * smoothstep(-0.03, 0.07, inland) - 0.5616 + 9 * land->relief * inland;
    }
    return -2 * smoothstep(0, -0.07, inland) -
           (land->depth - 2.5) * smoothstep(-0.03, -0.36, inland);
}

static double hills(const Land *land, Vec3 point) {
    double field = noise(land_seed(land, FIELD_HILLINESS), point, 300 * land->breadth);
    double roll = noise_layers(land_seed(land, FIELD_HILLS), point, 96 * land->relief, 3) + 0.27;
    return roll * lerp(4, 22, smoothstep(-0.1, 0.4, field)) * land->relief;
}

// 1 along a planet's edges, fading to 0 a mountain's height away. High ground on an edge is an
// overhang to both of its faces.
static double edginess(const Land *land, Vec3 point) {
    if (land->space.flat) return 0;
    Vec3 size = vec3_of(fabs(point.x), fabs(point.y), fabs(point.z));
    double second = fmax(fmin(size.x, size.y), fmin(fmax(size.x, size.y), size.z));
    return smoothstep(land->sea - 1.1 * land->peak, land->sea - 0.05 * land->peak, second);
}

// A low rise with nothing higher near it, so that there is a view.
static double shape_home(const Land *land, Vec3 point, double altitude) {
    double radius = 14 + 56 * land->breadth;
    double away = land->has_home ? vec3_length(vec3_sub(point, land->home)) : radius;
    if (away >= radius) return altitude;
    double highest = land->home_altitude - fmin(away, 20) * 0.07;
    altitude = lerp(altitude, fmin(altitude, highest), smoothstep(radius, radius * 0.2, away));
    return lerp(altitude, land->home_altitude, smoothstep(6 + 14 * land->breadth, 1, away));
}

// Gathers a slope into ledges and walls.
static double cliffs(const Land *land, Vec3 point, double altitude, double mountainous) {
    double step = 15 * land->relief;
    double field = noise(land_seed(land, FIELD_CLIFFS), point, 120 * land->relief);
    double amount = smoothstep(0.2, 0.4, field + 0.4 * mountainous) * smoothstep(3, 9, altitude);
    double steps = altitude / step + field;
    double part = steps - floor(steps);
    return altitude + amount * 0.7 * step * (smoothstep(0.42, 0.58, part) - part);
}

// Rivers run at sea level along the zeros of a field, in valleys that close in the mountains.
static double rivers(const Land *land, Vec3 point, double altitude, double mountainous) {
    double field = fabs(noise_layers(land_seed(land, FIELD_RIVERS), point, 560 * land->breadth, 2));
    double away = field * (0.3 + 0.7 * land->breadth) + 0.2 * mountainous;
    double bed = -3.6 + 5.4 * smoothstep(0.004, 0.026, away);
    return altitude > bed ? lerp(bed, altitude, smoothstep(0.014, 0.13, away)) : altitude;
}

double land_altitude(const Land *land, Vec3 point) { return land_altitude_coarse(land, point, 1); }

double land_altitude_coarse(const Land *land, Vec3 point, int stride) {
    const Landform *form = &land->tables.form;
    Vec3 bent = warp(land, point);
    double sharp = sharpness(stride, 560);
    double inland = noise_layers(land_seed(land, FIELD_CONTINENT), bent, 560 * land->breadth, 4);
    inland = with_vast(land, FIELD_CONTINENT, bent, inland, sharp) + 0.14 - form->flood;
    double landmark = land->has_home ? smoothstep(8 + 1.9 * land->peak, 0.25 * land->peak,
                                                  vec3_length(vec3_sub(bent, land->landmark)))
                                     : 0;
    inland = lerp(inland, fmax(inland, 0.3), landmark);
    inland = lerp(inland, fmax(inland, 0.06), homeliness(land, point, 12 + 20 * land->breadth));
    double altitude = base_altitude(land, inland);
    altitude += hills(land, point) * lerp(0.12, 1, smoothstep(0.01, 0.2, inland));
    double range = noise_layers(land_seed(land, FIELD_RANGES), bent, 520 * land->breadth, 2);
    range = with_vast(land, FIELD_RANGES, bent, range, sharp) + form->mountains;
    // A planet's edges take up much of the room that mountains would have.
    range = lerp(range + 0.14 * (1 - land->breadth), 0.5, landmark * landmark);
    double edge = edginess(land, point);
    double mountainous =
        smoothstep(0.1, 0.46, range) * smoothstep(-0.04, 0.26, inland) * (1 - edge);
    if (mountainous > 0) {
        double crest = noise_ridges(land_seed(land, FIELD_RIDGES), point, 30 + 1.7 * land->peak, 4);
        altitude += mountainous * (0.16 + 0.8 * crest) * fmax(land->peak - altitude, 0);
        // Gullies and crags, without which a flank is a smooth ramp.
        double crags =
            noise_ridges(land_seed(land, FIELD_RIDGES) + 8, point, 16 + 24 * land->relief, 2) -
            0.45;
        altitude += smoothstep(0.05, 0.5, mountainous) * crags * 13 * land->relief;
    }
    altitude = cliffs(land, point, altitude, mountainous);
    if (form->dunes > 0) altitude += dunes(land, point) * smoothstep(0, 0.15, inland);
    double cut = form->rivers * sharpness(stride, 60);
    if (cut > 0) altitude = lerp(altitude, rivers(land, bent, altitude, mountainous), cut);
    if (form->volcanoes > 0) altitude += volcanoes(land, point) * (land->peak - altitude);
    if (altitude > 2) altitude = lerp(altitude, 2 + (altitude - 2) * 0.4, edge);
    if (form->craters > 0) altitude += craters(land, point, stride);
    return clamp(shape_home(land, point, altitude), -land->depth, land->peak);
}

static const Biome *nearest_biome(const TerrainTables *tables, double temperature,
                                  double humidity) {
    const Biome *nearest = tables->biomes;
    double least = INFINITY;
    for (const Biome *biome = tables->biomes; biome < tables->biomes + tables->biome_count;
         biome++) {
        double warmer = biome->temperature - temperature;
        double wetter = biome->humidity - humidity;
        if (warmer * warmer + wetter * wetter < least) {
            least = warmer * warmer + wetter * wetter;
            nearest = biome;
        }
    }
    return nearest;
}

static Cover bare(const Biome *biome, State top, State soil, State subsoil) {
    return (Cover){biome, top, soil, subsoil, false};
}

static double climate(const Land *land, Field field, Vec3 point, double wavelength, int stride) {
    double local = noise(land_seed(land, field), point, wavelength * land->breadth);
    return 2 * with_vast(land, field, point, local, sharpness(stride, wavelength));
}

Cover land_cover(const Land *land, Vec3 point, double altitude, double slope) {
    return land_cover_coarse(land, point, altitude, slope, 1);
}

Cover land_cover_coarse(const Land *land, Vec3 point, double altitude, double slope, int stride) {
    const State *materials = land->tables.materials;
    State rock = materials[MATERIAL_ROCK];
    // Frays every boundary, so that none is a clean curve.
    double fray = stride < 8 ? noise_layers(land_seed(land, FIELD_FRAY), point, 9, 2) : 0;
    double home = homeliness(land, point, 20 + 130 * land->breadth);
    double temperature = climate(land, FIELD_TEMPERATURE, point, 760, stride);
    double humidity = climate(land, FIELD_HUMIDITY, point, 420, stride);
    temperature = lerp(temperature, 0.1, home) + 0.07 * fray;
    humidity = lerp(humidity, -0.1, home * home) - 0.09 * fray;
    // 1 at the snow line, which hills never reach.
    double alpine = (altitude + 7 * fray * land->relief) /
                    (5 + land->peak * land->tables.form.snow_line * (1 + 0.24 * temperature));
    const Biome *biome =
        nearest_biome(&land->tables, temperature - 0.8 * smoothstep(0.3, 1, alpine), humidity);

    if (altitude < 0) {
        State bed = materials[altitude + 6 * fray < -7 ? MATERIAL_SEABED : MATERIAL_BEACH];
        return slope > 1.6 ? bare(biome, rock, rock, rock) : bare(biome, bed, bed, rock);
    }
    State snow = materials[MATERIAL_SNOW];
    if (alpine > 1 && slope < 1.2 + 1.1 * alpine + fray) return bare(biome, snow, snow, rock);
    if (slope > 1.75 + fray) return bare(biome, biome->subsoil, biome->subsoil, biome->subsoil);
    if (alpine > 0.8 && slope > 1 + fray)
        return bare(biome, materials[fray > 0.2 ? MATERIAL_SCREE : MATERIAL_ROCK], rock, rock);
    if (altitude < 1.25 + fray && !biome->frozen) {
        return bare(biome, materials[MATERIAL_BEACH], materials[MATERIAL_BEACH], biome->subsoil);
    }
    return (Cover){biome, biome->top, biome->soil, biome->subsoil, true};
}

State land_sea_top(const Land *land, const Cover *cover, double altitude) {
    bool iced = cover->biome->frozen && altitude > -land->tables.form.icing * land->depth;
    return land->tables.materials[iced ? MATERIAL_ICE : MATERIAL_WATER];
}

State land_plant(const Land *land, Column column, const Cover *cover, double altitude) {
    const Biome *biome = cover->biome;
    Vec3 point = land_point(land, column);
    double luck = hash_unit(
        hash_point(land_seed(land, FIELD_PLANTS), column.u, column.v, (int)column.region));
    if (altitude >= 0 && altitude < 0.4 && biome->humidity > 0 && !biome->frozen && luck < 0.3 &&
        noise(land_seed(land, FIELD_PATCHES), point, 14) > 0.15) {
        return land->tables.materials[MATERIAL_REEDS];
    }
    for (int i = 0; cover->fertile && i < biome->plant_count && luck >= 0; i++) {
        const PlantKind *plant = &biome->plants[i];
        if (luck < plant->chance) {
            double patch = noise(land_seed(land, FIELD_PATCHES) + (uint64_t)i, point, 22);
            double share = plant->patches ? smoothstep(0.15, 0.45, patch) : 0.55 + patch;
            if (luck < plant->chance * share) return plant->block;
        }
        luck -= plant->chance;
    }
    return STATE_AIR;
}
