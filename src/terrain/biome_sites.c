#include "terrain/biome_sites.h"

enum { BATCHES = 12, CANDIDATES = BATCHES * POINTS_BATCH, FLAT_RANGE = 900 };

typedef struct Candidate {
    Vec3 point;
    const Biome *biome; // that it has by itself
    int lowland;        // how many of five columns at it and round it are low and dry
} Candidate;

static void survey(const Land *land, Random *random, Candidate *candidates) {
    static const int steps[5][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0, 0}};
    int stride = (int)(0.4 * biome_site_radius(land));
    int range = land->space.flat ? FLAT_RANGE : max_int(land->sea - 2 * stride, 1);
    Column middle = land->space.flat ? column_of(PLUS_Y, cell_of(land->home)) : (Column){0};
    Column columns[POINTS_BATCH];
    for (Column *column = columns; column < columns + POINTS_BATCH; column++) {
        column->region =
            land->space.flat ? PLUS_Y : (Region)random_int(random, 0, DIRECTION_COUNT - 1);
        column->u = middle.u + random_int(random, -range, range);
        column->v = middle.v + random_int(random, -range, range);
    }
    for (int n = 0; n < 5; n++) {
        Points points = {.scalar = land->scalar};
        for (const Column *column = columns; column < columns + POINTS_BATCH; column++)
            points_add(&points,
                       land_point(land, (Column){column->region, column->u + stride * steps[n][0],
                                                 column->v + stride * steps[n][1]}));
        Samples altitudes = land_altitudes(land, &points, 1);
        Cover covers[POINTS_BATCH];
        land_covers(land, &points, altitudes.at, (Samples){0}.at, 1, covers);
        for (int i = 0; i < POINTS_BATCH; i++) {
            bool low = altitudes.at[i] > 2 && altitudes.at[i] < 3 + 0.12 * land->peak;
            candidates[i] =
                (Candidate){points_at(&points, i), covers[i].biome, candidates[i].lowland + low};
        }
    }
}

static bool has_room(const Land *land, Vec3 point) {
    double radius = biome_site_radius(land);
    for (int i = 0; i < land->site_count; i++) {
        if (vec3_length(vec3_sub(point, land->sites[i].centre)) < 2 * radius) return false;
    }
    return vec3_length(vec3_sub(point, land->home)) >= radius + home_climate_radius(land);
}

void biome_sites_choose(Land *land) {
    Random random = {land_seed(land, FIELD_BIOME_SITES)};
    Candidate candidates[CANDIDATES] = {0};
    for (int done = 0; done < CANDIDATES; done += POINTS_BATCH)
        survey(land, &random, &candidates[done]);
    for (int index = 0; index < land->tables.biome_count; index++) {
        const Biome *biome = &land->tables.biomes[index];
        const Candidate *best = NULL;
        double most = 0;
        for (const Candidate *other = candidates; other < candidates + CANDIDATES; other++) {
            // Where the climate is nearly right already, the site does not show as a disc.
            double score = other->lowland - fabs(other->biome->temperature - biome->temperature) -
                           fabs(other->biome->humidity - biome->humidity);
            if (score <= most || !has_room(land, other->point)) continue;
            best = other;
            most = score;
        }
        if (best != NULL) land->sites[land->site_count++] = (BiomeSite){best->point, index};
    }
}
