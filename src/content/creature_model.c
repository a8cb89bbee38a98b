#include "content/creature_model.h"

#include "content/schema_rows.h"
#include "content/texture.h"

#define DECIMAL(least, most) NUMBER((int)((least)*HUNDREDTHS), (int)((most)*HUNDREDTHS), 0)
#define PLACE DECIMAL(-MOST_PLACE, MOST_PLACE)
#define SOME_PART NUMBER(NO_PART, MAX_CREATURE_PARTS - 1, 0)
#define ON_SKIN NUMBER(0, MOST_TEXTURE_SIDE, 0)

// NOLINTBEGIN(bugprone-macro-parentheses): members and lists of values
// clang-format off
#define ROW(name, Type, member, ...) {name, AT(Type, member), GIVEN_NEVER, __VA_ARGS__}
#define TWO(name, Type, member, ...) ROW(name, Type, member[0], __VA_ARGS__), ROW(name, Type, member[1], __VA_ARGS__)
#define THREE(name, Type, member, ...) TWO(name, Type, member, __VA_ARGS__), ROW(name, Type, member[2], __VA_ARGS__)
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

const char *const CHANNEL_NAMES[CHANNEL_COUNT] = {"x",    "y",       "z",       "pitch",   "yaw",
                                                  "roll", "swell_x", "swell_y", "swell_z", "step"};

const char *clip_name(int clip) {
    static const char *const own[] = {"always", "air", "ridden", "walk", "run"};
    return clip < ACTIVITY_COUNT ? ACTIVITY_NAMES[clip] : own[clip - ACTIVITY_COUNT];
}

static const SchemaField MODEL_FIELDS[] = {
    ROW("skin", CreatureModel, skin, TEXT),
    ROW("skin_size", CreatureModel, skin_size, NUMBER(LEAST_TEXTURE_SIDE, MOST_TEXTURE_SIDE, 0)),
    ROW("scale", CreatureModel, scale, DECIMAL(0.25, 4)),
    ROW("lean", CreatureModel, lean, DECIMAL(0, 1)),
    ROW("head", CreatureModel, head, SOME_PART),
    ROW("neck", CreatureModel, neck, SOME_PART),
    ROW("parts", CreatureModel, part_count, NUMBER(1, MAX_CREATURE_PARTS, 0)),
    ROW("tracks", CreatureModel, track_count, NUMBER(0, MAX_TRACKS, 0)),
};

static const SchemaField PART_FIELDS[] = {
    ROW("parent", CreaturePart, parent, SOME_PART),
    THREE("pivot", CreaturePart, pivot, PLACE),
    THREE("turn", CreaturePart, turn, DECIMAL(-180, 180)),
    THREE("from", CreaturePart, from, PLACE),
    ROW("grow", CreaturePart, grow, DECIMAL(-0.5, 4)),
    THREE("size", CreaturePart, size, NUMBER(0, MOST_BOX_SIDE, 0)),
    TWO("uv", CreaturePart, uv, ON_SKIN),
    TWO("closed", CreaturePart, closed, ON_SKIN),
    ROW("mirrored", CreaturePart, mirrored, FLAG),
    ROW("glows", CreaturePart, glows, FLAG),
    ROW("with", CreaturePart, with, SET(MARK_NAMES, 0)),
    ROW("without", CreaturePart, without, SET(MARK_NAMES, 0)),
    ROW("leg", CreaturePart, leg, NUMBER(0, LEG_SHAPES - 1, 0)),
};

static const SchemaField CLIP_FIELDS[] = {
    ROW("given", CreatureClip, given, FLAG),
    ROW("time", CreatureClip, time, DECIMAL(0.05, 60)),
    ROW("once", CreatureClip, once, FLAG),
    ROW("stride", CreatureClip, stride, DECIMAL(1, 256)),
    ROW("stance", CreatureClip, stance, DECIMAL(0.1, 0.9)),
    ROW("lift", CreatureClip, lift, DECIMAL(0, 32)),
    ROW("rate", CreatureClip, plume.rate, DECIMAL(0, 60)),
    ROW("part", CreatureClip, plume.part, NUMBER(0, MAX_CREATURE_PARTS - 1, 0)),
    THREE("at", CreatureClip, plume.at, PLACE),
    THREE("velocity", CreatureClip, plume.velocity, PLACE),
    ROW("spread", CreatureClip, plume.spread, DECIMAL(0, MOST_PLACE)),
    ROW("size", CreatureClip, plume.size, DECIMAL(0.25, 8)),
    ROW("life", CreatureClip, plume.life, DECIMAL(0.1, 4)),
    ROW("color", CreatureClip, plume.colour, NUMBER(0, 0xffffff, 0)),
    ROW("glows", CreatureClip, plume.glows, FLAG),
    ROW("falls", CreatureClip, plume.falls, FLAG),
    TWO("during", CreatureClip, plume.during, DECIMAL(0, 1)),
};

static const SchemaField TRACK_FIELDS[] = {
    ROW("clip", KeyTrack, clip, NUMBER(0, CLIP_KINDS - 1, 0)),
    ROW("part", KeyTrack, part, NUMBER(0, MAX_CREATURE_PARTS - 1, 0)),
    ROW("channel", KeyTrack, channel, CHOICE(CHANNEL_NAMES)),
    ROW("repeats", KeyTrack, repeats, NUMBER(1, 64, 0)),
    ROW("lag", KeyTrack, lag, DECIMAL(-2, 2)),
    ROW("keys", KeyTrack, key_count, NUMBER(1, MAX_KEYS, 0)),
};

static const SchemaField KEY_FIELDS[] = {
    {"key", 0, sizeof(int), GIVEN_NEVER, DECIMAL(-MOST_KEY, MOST_KEY)},
};

const Schema MODEL_SCHEMA = {MODEL_FIELDS, COUNT_OF(MODEL_FIELDS), sizeof(CreatureModel)};
const Schema MODEL_PART_SCHEMA = {PART_FIELDS, COUNT_OF(PART_FIELDS), sizeof(CreaturePart)};
const Schema CLIP_SCHEMA = {CLIP_FIELDS, COUNT_OF(CLIP_FIELDS), sizeof(CreatureClip)};
const Schema TRACK_SCHEMA = {TRACK_FIELDS, COUNT_OF(TRACK_FIELDS), sizeof(KeyTrack)};
const Schema KEY_SCHEMA = {KEY_FIELDS, COUNT_OF(KEY_FIELDS), sizeof(int)};

static bool is_among(int part, int count, const char *what, Error *error) {
    return part < count ||
           FAIL(error, "definition_bad_name|%s names nothing of the right kind", what);
}

static bool fits_skin(const CreaturePart *part, const int corner[2], int side, Error *error) {
    int width = part_skin_width(part);
    int height = part_skin_height(part);
    return (corner[0] + width <= side && corner[1] + height <= side) ||
           FAIL(error,
                "model_off_skin|a box needs %d by %d pixels from %d, %d, and the skin is %d a side",
                width, height, corner[0], corner[1], side);
}

bool creature_part_check(const CreatureModel *model, int index, Error *error) {
    const CreaturePart *part = &model->parts[index];
    return is_among(part->parent, index, "parent", error) &&
           (part->leg != LEG_JOINTED || part->parent != NO_PART ||
            FAIL(error, "model_no_thigh|a jointed leg must have a parent")) &&
           fits_skin(part, part->uv, model->skin_size, error) &&
           fits_skin(part, part->closed, model->skin_size, error);
}

static bool check_skin(const Content *content, const char *path, Error *error) {
    const Asset *file = content_file(content, path);
    if (file == NULL) return FAIL(error, "content_no_texture|there is no texture %s", path);
    return texture_check(file, error) &&
           (texture_size(file).frames == 1 ||
            FAIL(error, "model_skin_not_square|%s must be a square", path));
}

static bool copy_track(KeyTrack *to, const KeyTrack *from, int part_count, Error *error) {
    bool ok = schema_copy(&TRACK_SCHEMA, to, from, error) &&
              is_among(to->part, part_count, "part", error);
    for (int i = 0; ok && i < to->key_count; i++)
        ok = schema_copy(&KEY_SCHEMA, &to->keys[i], &from->keys[i], error);
    return ok;
}

static bool copy_model(const Content *content, CreatureModel *to, const CreatureModel *from,
                       Error *error) {
    if (!schema_copy(&MODEL_SCHEMA, to, from, error)) return false;
    bool ok = check_skin(content, to->skin, error) &&
              is_among(to->head, to->part_count, "head", error) &&
              is_among(to->neck, to->part_count, "neck", error);
    for (int i = 0; ok && i < to->part_count; i++) {
        ok = schema_copy(&MODEL_PART_SCHEMA, &to->parts[i], &from->parts[i], error) &&
             creature_part_check(to, i, error);
    }
    for (int i = 0; ok && i < CLIP_KINDS; i++) {
        ok = schema_copy(&CLIP_SCHEMA, &to->clips[i], &from->clips[i], error) &&
             is_among(to->clips[i].plume.part, to->part_count, "part", error);
    }
    to->tracks = NEW_ARRAY(KeyTrack, (size_t)to->track_count + 1);
    for (int i = 0; ok && i < to->track_count; i++)
        ok = copy_track(&to->tracks[i], &from->tracks[i], to->part_count, error);
    return ok;
}

CreatureModel *creature_model_copy(const Content *content, const CreatureModel *model,
                                   Error *error) {
    CreatureModel *copy = NEW(CreatureModel);
    if (copy_model(content, copy, model, error)) return copy;
    creature_model_destroy(copy);
    return NULL;
}

void creature_model_destroy(CreatureModel *model) {
    if (model != NULL) free(model->tracks);
    free(model);
}

CreatureModel creature_model_stand_in(int width) {
    enum { SIDE = LEAST_TEXTURE_SIDE / 4, HALF = SIDE * HUNDREDTHS / 2 };
    CreatureModel model = {
        .skin = MISSING_TEXTURE,
        .skin_size = LEAST_TEXTURE_SIDE,
        .scale = clamp_int(width * HUNDREDTHS / SIDE, HUNDREDTHS / 4, 4 * HUNDREDTHS),
        .head = NO_PART,
        .neck = NO_PART,
        .part_count = 1,
        .parts = {{.parent = NO_PART, .from = {-HALF, 0, -HALF}, .size = {SIDE, SIDE, SIDE}}}};
    for (int i = 0; i < CLIP_KINDS; i++) schema_clear(&CLIP_SCHEMA, &model.clips[i]);
    return model;
}
