#include "terrain/land.h"

#include "base/system.h"
#include "terrain/landforms.h"

#define FULL_PEAK 120.0

void land_init(Land *land, Space space, uint64_t seed) {
    land->space = space;
    land->seed = hash_mix(seed);
    int half = space.buildable.high.y + 1;
    int headroom = min_int(half * 3 / 8, 176);
    land->sea = space.flat ? -1 : half - headroom - 1;
    land->depth = clamp(half / 10.0, 4, 13); // some daylight still reaches the deepest bed
    land->peak = lesser(headroom * (0.46 + headroom / 700.0), FULL_PEAK);
    land->breadth = space.flat ? 1 : clamp(0.07 + land->sea / 560.0, 0, 1);
    land->relief = clamp(0.2 + land->peak / 90, 0, 1);
    land->vast_octaves = land->sea > 600 ? highest_bit((uint64_t)land->sea / 300) : 0;
}

// How much of a feature shows to columns `stride` apart.
static double sharpness(int stride, double wavelength) {
    return stride > 1 ? smoothstep(0.6 * wavelength, 0.1 * wavelength, stride) : 1;
}

// Adds to a field what a large planet has at its own scale, which keeps it varied from orbit.
static void add_vast(const Land *land, Field field, const Points *points, double sharp,
                     Samples *local) {
    if (land->vast_octaves == 0) return;
    uint64_t seed = hash_combine(land_seed(land, FIELD_VAST), field);
    int octaves = field == FIELD_CONTINENT ? land->vast_octaves : min_int(land->vast_octaves, 3);
    Samples vast = noise_layers_at_points(seed, points, 0.9 * land->sea, octaves);
    for (int i = 0; i < points->count; i++)
        local->at[i] = 0.7 * sharp * local->at[i] + 1.1 * vast.at[i];
}

static Points only(const Land *land, Vec3 point) {
    Points points = {.scalar = land->scalar};
    points_add(&points, point);
    return points;
}

Vec3 land_point(const Land *land, Column column) {
    int lowest = land->sea - (int)land->depth - 1;
    int height = max_int(lowest, space_column_floor(&land->space, column));
    return cell_centre(column_cell(column, height));
}

static double nearness(Vec3 point, Vec3 place, double far, double near) {
    return smoothstep(far, near, vec3_length(vec3_sub(point, place)));
}

// 1 near the home, fading to 0.
static double homeliness(const Land *land, Vec3 point, double radius) {
    return land->has_home ? nearness(point, land->home, radius, radius * 0.3) : 0;
}

// Bends coasts and rivers, which plain noise leaves too round.
static Points warp(const Land *land, const Points *points) {
    Points bent = *points;
    for (int axis = 0; axis < 3; axis++) {
        Samples shift = noise_at_points(land_seed(land, FIELD_WARP) + (uint64_t)axis, points,
                                        110 * land->breadth);
        for (int i = 0; i < points->count; i++)
            bent.axis[axis][i] += shift.at[i] * (42 * land->breadth);
    }
    return bent;
}

// From the deep sea over shelf and beach to the lowlands. `inland` is 0 at the coast.
static double base_altitude(const Land *land, double inland) {
    if (inland >= 0) {
        return 2.6 * smoothstep(-0.03, 0.07, inland) - 0.5616 + 9 * land->relief * inland;
    }
    return -2 * smoothstep(0, -0.07, inland) -
           (land->depth - 2.5) * smoothstep(-0.03, -0.36, inland);
}

static double hills(const Land *land, double hilliness, double roll) {
    return (roll + 0.27) * lerp(4, 22, smoothstep(-0.1, 0.4, hilliness)) * land->relief;
}

// 1 along a planet's edges, fading to 0 a mountain's height away. High ground on an edge is an
// overhang to both of its faces.
static double edginess(const Land *land, Vec3 point) {
    Vec3 size = vec3_of(fabs(point.x), fabs(point.y), fabs(point.z));
    double second = greater(lesser(size.x, size.y), lesser(greater(size.x, size.y), size.z));
    return smoothstep(land->sea - 1.1 * land->peak, land->sea - 0.05 * land->peak, second);
}

// A low rise with nothing higher near it, so that there is a view.
static double shape_home(const Land *land, Vec3 point, double altitude) {
    double radius = 14 + 56 * land->breadth;
    double away = land->has_home ? vec3_length(vec3_sub(point, land->home)) : radius;
    if (away >= radius) return altitude;
    double highest = land->home_altitude - lesser(away, 20) * 0.07;
    altitude = lerp(altitude, lesser(altitude, highest), smoothstep(radius, radius * 0.2, away));
    return lerp(altitude, land->home_altitude, smoothstep(6 + 14 * land->breadth, 1, away));
}

// Gathers a slope into ledges and walls.
static double cliffs(const Land *land, double field, double altitude, double mountainous) {
    double step = 15 * land->relief;
    double amount = smoothstep(0.2, 0.4, field + 0.4 * mountainous) * smoothstep(3, 9, altitude);
    double steps = altitude / step + field;
    double part = steps - floor(steps);
    return altitude + amount * 0.7 * step * (smoothstep(0.42, 0.58, part) - part);
}

// Rivers run at sea level along the zeros of a field, in valleys that close in the mountains.
static double rivers(const Land *land, double field, double altitude, double mountainous) {
    double away = fabs(field) * (0.3 + 0.7 * land->breadth) + 0.2 * mountainous;
    double bed = -3.6 + 5.4 * smoothstep(0.004, 0.026, away);
    return altitude > bed ? lerp(bed, altitude, smoothstep(0.014, 0.13, away)) : altitude;
}

double land_altitude(const Land *land, Vec3 point) {
    Points points = only(land, point);
    return land_altitudes(land, &points, 1).at[0];
}

// The land before its mountains are raised, and where those are to be.
typedef struct Lowland {
    Samples altitude, inland, edge, mountainous;
    bool has_mountains;
} Lowland;

static void lay_lowland(const Land *land, const Points *points, const Points *bent, int stride,
                        Lowland *low) {
    const Landform *form = &land->tables.form;
    double sharp = sharpness(stride, 560);
    Samples continent =
        noise_layers_at_points(land_seed(land, FIELD_CONTINENT), bent, 560 * land->breadth, 4);
    add_vast(land, FIELD_CONTINENT, bent, sharp, &continent);
    Samples ranges =
        noise_layers_at_points(land_seed(land, FIELD_RANGES), bent, 520 * land->breadth, 2);
    add_vast(land, FIELD_RANGES, bent, sharp, &ranges);
    Samples hilliness =
        noise_at_points(land_seed(land, FIELD_HILLINESS), points, 300 * land->breadth);
    Samples roll =
        noise_layers_at_points(land_seed(land, FIELD_HILLS), points, 96 * land->relief, 3);
    Samples landmarks = {0};
    Samples homes = {0};
    Samples waters = {0};
    Samples hinterlands = {0};
    low->edge = (Samples){0};
    for (int i = 0; i < (land->has_home ? points->count : 0); i++) {
        landmarks.at[i] =
            nearness(points_at(bent, i), land->landmark, 8 + 1.9 * land->peak, 0.25 * land->peak);
        hinterlands.at[i] = disc_share(land->hinterland, points_at(bent, i), 0.4);
        waters.at[i] = disc_share(land->water, points_at(bent, i), 0.3);
        homes.at[i] = homeliness(land, points_at(points, i), 12 + 20 * land->breadth);
    }
    for (int i = 0; i < (land->space.flat ? 0 : points->count); i++)
        low->edge.at[i] = edginess(land, points_at(points, i));
    for (int i = 0; i < points->count; i++) {
        double inland = continent.at[i] + 0.14 - form->flood;
        double landmark = landmarks.at[i];
        inland = lerp(inland, greater(inland, 0.3), landmark);
        inland = lerp(inland, greater(inland, 0.08), hinterlands.at[i]);
        inland = lerp(inland, lesser(inland, -0.25), waters.at[i]);
        inland = lerp(inland, greater(inland, 0.06), homes.at[i]);
        low->inland.at[i] = inland;
        low->altitude.at[i] =
            base_altitude(land, inland) +
            hills(land, hilliness.at[i], roll.at[i]) * lerp(0.12, 1, smoothstep(0.01, 0.2, inland));
        // A planet's edges take up much of the room that mountains would have.
        double range = lerp(ranges.at[i] + form->mountains + 0.14 * (1 - land->breadth), 0.5,
                            landmark * landmark);
        low->mountainous.at[i] =
            smoothstep(0.1, 0.46, range) * smoothstep(-0.04, 0.26, inland) * (1 - low->edge.at[i]);
    }
    low->has_mountains = false;
    for (int i = 0; i < points->count; i++) low->has_mountains |= low->mountainous.at[i] > 0;
}

static void raise_mountains(const Land *land, const Points *points, Lowland *low) {
    uint64_t seed = land_seed(land, FIELD_RIDGES);
    Samples crests = noise_ridges_at_points(seed, points, 30 + 1.7 * land->peak, 4);
    // Gullies and crags, without which a flank is a smooth ramp.
    Samples crags = noise_ridges_at_points(seed + 8, points, 16 + 24 * land->relief, 2);
    for (int i = 0; i < points->count; i++) {
        double mountainous = low->mountainous.at[i];
        double *altitude = &low->altitude.at[i];
        *altitude += mountainous * (0.16 + 0.8 * crests.at[i]) * greater(land->peak - *altitude, 0);
        *altitude += smoothstep(0.05, 0.5, mountainous) * (crags.at[i] - 0.45) * 13 * land->relief;
    }
}

// From 0 to 1: how fully a ravine may be cut at each point, where the ground is high enough.
static Samples ravine_shares(const Land *land, const Points *points) {
    Samples shares =
        noise_at_points(land_seed(land, FIELD_RAVINES), points, 70 + 130 * land->breadth);
    for (int i = 0; i < points->count; i++)
        shares.at[i] = smoothstep(0, 0.2, shares.at[i] - 0.64 + 0.54 * land->tables.form.ravines);
    return shares;
}

// Roughly the blocks to the middle of a ravine, which runs along the zeros of a field.
static Samples ravine_distances(const Land *land, const Points *bent) {
    double wavelength = 60 + 70 * land->breadth;
    Samples courses = noise_at_points(land_seed(land, FIELD_RAVINES) + 1, bent, wavelength);
    for (int i = 0; i < bent->count; i++) courses.at[i] = fabs(courses.at[i]) * wavelength;
    return courses;
}

static double share_by_home(const Land *land, Vec3 point, double share) {
    return share * (1 - homeliness(land, point, 1.4 * home_climate_radius(land)));
}

uint32_t land_by_ravines(const Land *land, const Points *points) {
    if (land->tables.form.ravines == 0) return 0;
    Samples shares = ravine_shares(land, points);
    Points bent = warp(land, points);
    Samples distances = ravine_distances(land, &bent);
    uint32_t near = 0;
    for (int i = 0; i < points->count; i++)
        near |= (uint32_t)(distances.at[i] < 10 &&
                           share_by_home(land, points_at(points, i), shares.at[i]) > 0.25)
                << i;
    return near;
}

// A tableland is raised round a ravine to give it depth. Its floor is over the sea's level, and
// dry.
static void cut_ravines(const Land *land, const Points *points, const Points *bent,
                        const Lowland *low, double sharp, double *altitudes) {
    Samples shares = ravine_shares(land, points);
    bool any = false;
    for (int i = 0; i < points->count; i++) {
        shares.at[i] *= smoothstep(1.5, 5, altitudes[i]) * (1 - low->edge.at[i]);
        any |= shares.at[i] > 0;
    }
    if (!any) return;
    Samples distances = ravine_distances(land, bent);
    Samples jags = noise_at_points(land_seed(land, FIELD_RAVINES) + 2, points, 7);
    for (int i = 0; i < points->count; i++) {
        double share = share_by_home(land, points_at(points, i), shares.at[i]);
        double away = distances.at[i];
        double rim = altitudes[i] + share * 15 * land->relief * smoothstep(42, 8, away);
        double width = 4.5 * share + 1.8 * jags.at[i];
        double cut = smoothstep(width + 1, width - 1, away) * smoothstep(0.25, 0.55, share) * sharp;
        altitudes[i] = lerp(rim, lesser(rim, greater(rim - 32, 2.4 + 0.6 * jags.at[i])), cut);
    }
}

static Samples altitudes_at(const Land *land, const Points *points, int stride) {
    const Landform *form = &land->tables.form;
    Points bent = warp(land, points);
    Lowland low;
    lay_lowland(land, points, &bent, stride, &low);
    if (low.has_mountains) raise_mountains(land, points, &low);
    Samples ledges = noise_at_points(land_seed(land, FIELD_CLIFFS), points, 120 * land->relief);
    double cut = form->rivers * sharpness(stride, 60);
    Samples courses = noise_layers_at_points(land_seed(land, FIELD_RIVERS), &bent,
                                             560 * land->breadth, cut > 0 ? 2 : 0);
    // A loop for each step lets the compiler turn those that every planet has into vector code.
    Samples altitudes = {0};
    double *at = altitudes.at;
    int count = points->count;
    for (int i = 0; i < count; i++)
        at[i] = cliffs(land, ledges.at[i], low.altitude.at[i], low.mountainous.at[i]);
    for (int i = 0; i < count && form->dunes > 0; i++)
        at[i] += dunes(land, points_at(points, i)) * smoothstep(0, 0.15, low.inland.at[i]);
    for (int i = 0; i < (cut > 0 ? count : 0); i++)
        at[i] = lerp(at[i], rivers(land, courses.at[i], at[i], low.mountainous.at[i]), cut);
    for (int i = 0; i < count && form->volcanoes > 0; i++)
        at[i] += volcanoes(land, points_at(points, i)) * (land->peak - at[i]);
    for (int i = 0; i < count; i++)
        at[i] = at[i] > 2 ? lerp(at[i], 2 + (at[i] - 2) * 0.4, low.edge.at[i]) : at[i];
    if (form->ravines > 0) cut_ravines(land, points, &bent, &low, sharpness(stride, 24), at);
    for (int i = 0; i < count && land->hill.radius > 0; i++)
        at[i] = lerp(at[i], greater(at[i], land->home_altitude),
                     disc_share(land->hill, points_at(points, i), 0));
    for (int i = 0; i < count && form->craters > 0; i++)
        at[i] += craters(land, points_at(points, i), stride);
    for (int i = 0; i < count; i++)
        at[i] = clamp(shape_home(land, points_at(points, i), at[i]), -land->depth, land->peak);
    return altitudes;
}

WITH_AVX2 static Samples altitudes_wide(const Land *land, const Points *points, int stride) {
    return altitudes_at(land, points, stride);
}

Samples land_altitudes(const Land *land, const Points *points, int stride) {
    return (land->scalar ? altitudes_at : altitudes_wide)(land, points, stride);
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

static Samples climate(const Land *land, Field field, const Points *points, double wavelength,
                       int stride) {
    Samples local = noise_at_points(land_seed(land, field), points, wavelength * land->breadth);
    add_vast(land, field, points, sharpness(stride, wavelength), &local);
    return local;
}

// `fray` frays every boundary, so that none is a clean curve.
static Cover cover_of(const Land *land, Vec3 point, double altitude, double slope, double fray,
                      double temperature, double humidity) {
    const State *materials = land->tables.materials;
    State rock = materials[MATERIAL_ROCK];
    double home = homeliness(land, point, home_climate_radius(land));
    temperature = lerp(temperature, land->home_temperature, home) + 0.07 * fray;
    humidity = lerp(humidity, land->home_humidity, home * home) - 0.09 * fray;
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

// Both are half of what a biome names. The points of a batch are mostly far from every site.
static void bend_climate(const Land *land, const Points *points, Samples *temperature,
                         Samples *humidity) {
    Vec3 first = points_at(points, 0);
    double spread = 0;
    for (int axis = 0; axis < 3; axis++) {
        double most = 0;
        for (int i = 0; i < points->count; i++)
            most = greater(most, fabs(points->axis[axis][i] - first.axis[axis]));
        spread += most;
    }
    for (const BiomeSite *site = land->sites; site < land->sites + land->site_count; site++) {
        Disc disc = {site->centre, biome_site_radius(land)};
        if (vec3_length(vec3_sub(first, disc.centre)) > disc.radius + spread + 1) continue;
        const Biome *biome = &land->tables.biomes[site->biome];
        for (int i = 0; i < points->count; i++) {
            double share = disc_share(disc, points_at(points, i), 0.5);
            temperature->at[i] = lerp(temperature->at[i], biome->temperature / 2, share);
            humidity->at[i] = lerp(humidity->at[i], biome->humidity / 2, share);
        }
    }
}

void land_covers(const Land *land, const Points *points, const double *altitudes,
                 const double *slopes, int stride, Cover *covers) {
    Samples fray =
        noise_layers_at_points(land_seed(land, FIELD_FRAY), points, 9, stride < 8 ? 2 : 0);
    Samples temperature = climate(land, FIELD_TEMPERATURE, points, 760, stride);
    Samples humidity = climate(land, FIELD_HUMIDITY, points, 420, stride);
    if (land->site_count > 0 && points->count > 0)
        bend_climate(land, points, &temperature, &humidity);
    for (int i = 0; i < points->count; i++)
        covers[i] = cover_of(land, points_at(points, i), altitudes[i], slopes[i], fray.at[i],
                             2 * temperature.at[i], 2 * humidity.at[i]);
}

Cover land_cover(const Land *land, Vec3 point, double altitude, double slope) {
    Points points = only(land, point);
    Cover cover = {0};
    land_covers(land, &points, &altitude, &slope, 1, &cover);
    return cover;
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
