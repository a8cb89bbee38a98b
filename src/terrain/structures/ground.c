#include "terrain/structures/ground.h"

#include <limits.h>

#include "terrain/caves.h"

// Samples are this far apart, or farther if there would be more than so many along a side.
enum { SURVEY_STEP = 4, SURVEY_SIDE = 8 };

// The ground beside a piece is not raised from farther below than this.
enum { HIGHEST_BANK = 12 };

int ground_natural(const Land *land, Column column) {
    return land_ground(land, land_altitude(land, land_point(land, column)));
}

// The mean is a sum meanwhile.
static void add_samples(const Land *land, Mouth *samples, int count, Survey *survey) {
    Points points = {.scalar = land->scalar};
    for (int i = 0; i < count; i++) points_add(&points, land_point(land, samples[i].column));
    Samples altitudes = land_altitudes(land, &points, 1);
    for (int i = 0; i < count; i++) {
        int ground = samples[i].ground = land_ground(land, altitudes.at[i]);
        samples[i].near_water = altitudes.at[i] < 2;
        survey->lowest = min_int(survey->lowest, ground);
        survey->highest = max_int(survey->highest, ground);
        survey->mean += ground;
    }
    find_roofs(land, samples, count);
    for (int i = 0; i < count; i++) survey->has_cave |= samples[i].roof == 0;
}

Survey ground_survey(const Land *land, Region up, Box box, int limit) {
    Column low = column_of(up, box.low);
    Column high = column_of(up, box.high);
    int across = clamp_int((high.u - low.u + SURVEY_STEP - 1) / SURVEY_STEP, 1, SURVEY_SIDE - 1);
    int along = clamp_int((high.v - low.v + SURVEY_STEP - 1) / SURVEY_STEP, 1, SURVEY_SIDE - 1);
    Survey survey = {INT_MAX, INT_MIN, 0, false};
    int count = 0;
    Mouth batch[POINTS_BATCH];
    int waiting = 0;
    for (int i = 0, total = (across + 1) * (along + 1); i < total; i++) {
        Column column = {up, low.u + (high.u - low.u) * (i % (across + 1)) / across,
                         low.v + (high.v - low.v) * (i / (across + 1)) / along};
        if (space_column_floor(&land->space, column) <= limit)
            batch[waiting++] = (Mouth){.column = column};
        if (waiting < POINTS_BATCH && i + 1 < total) continue;
        add_samples(land, batch, waiting, &survey);
        count += waiting;
        waiting = 0;
    }
    if (count == 0) return (Survey){limit, limit, limit, false};
    survey.mean = floor_div(survey.mean + count / 2, count);
    return survey;
}

// Nearly the straight distance, so that banks have round corners.
static int distance_from(const PlacedPiece *piece, Column column) {
    Column low = column_of(piece->up, piece->box.low);
    Column high = column_of(piece->up, piece->box.high);
    int u = max_int(max_int(low.u - column.u, column.u - high.u), 0);
    int v = max_int(max_int(low.v - column.v, column.v - high.v), 0);
    return max_int(u, v) + min_int(u, v) / 2;
}

int ground_levelled(const Structure *structure, Column column, int natural, int *distance) {
    IntRange all = {INT_MIN, INT_MAX};
    IntRange nearest = all;
    *distance = APRON + 1;
    for (size_t i = 0; i < structure->pieces.count; i++) {
        const PlacedPiece *piece = &structure->pieces.items[i];
        if (piece->footing != FOOTING_LEVEL || piece->up != column.region) continue;
        int away = distance_from(piece, column);
        int slack = max_int(away - 1, 0);
        if (away > APRON || (away > 1 && natural < piece->floor - slack - HIGHEST_BANK)) continue;
        IntRange own = {piece->floor - slack, piece->floor + slack};
        all = (IntRange){max_int(all.least, own.least), min_int(all.most, own.most)};
        if (away < *distance) nearest = own;
        *distance = min_int(*distance, away);
    }
    IntRange range = all.least <= all.most ? all : nearest;
    return clamp_int(natural, range.least, range.most);
}

int ground_followed(const Structure *structure, Column column, int natural) {
    int distance = 0;
    int ground = ground_levelled(structure, column, natural, &distance);
    bool floats = land_has_sea(structure->land) && structure->kind->anchor != ANCHOR_SEABED;
    return floats ? max_int(ground, structure->land->sea) : ground;
}

bool preference_has_planet(const Preference *preference, const Land *land) {
    bool listed = preference->planets == NULL;
    for (size_t i = 0; i < json_array_size(preference->planets); i++)
        listed |= strcmp(json_string_value(json_array_get(preference->planets, i)),
                         land->tables.traits.name) == 0;
    return listed;
}

bool preference_has_top(const Preference *preference, const Land *land, const Content *content,
                        Column column) {
    if (preference->tops.count == 0) return true;
    Vec3 point = land_point(land, column);
    const Block *top =
        content_block(content, land_cover(land, point, land_altitude(land, point), 0).top);
    for (int i = 0; i < preference->tops.count; i++) {
        if (content_block(content, preference->tops.states[i]) == top) return true;
    }
    return false;
}

Box box_at_shells(Region up, Box box, int low, int high) {
    return box_between(column_cell(column_of(up, box.low), low),
                       column_cell(column_of(up, box.high), high));
}
