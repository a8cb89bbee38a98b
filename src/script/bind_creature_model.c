#include "script/bind_creature_model.h"

#include "base/text.h"
#include "content/texture.h"
#include "script/bind_guise.h"
#include "script/fields.h"

enum { PART_NAME_SIZE = 32, PART_COST = 300, TRACK_COST = 100 }; // the costs in instructions

// Each function here reads the table on top of the stack, and leaves it there.
typedef struct Reader {
    lua_State *lua;
    CreatureModel model;
    KeyTrack tracks[MAX_TRACKS];
    char names[MAX_CREATURE_PARTS][PART_NAME_SIZE];
    bool paired[MAX_CREATURE_PARTS]; // the left of a pair comes just before its right
    char where[3 * PART_NAME_SIZE];  // what is being read
} Reader;

// One part, or the two of a pair.
typedef struct PartRange {
    int first, count;
} PartRange;

PRINTF_LIKE(2, 3) static void refuse(const Reader *reader, const char *format, ...) {
    char message[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    luaL_error(reader->lua, "%s: %s", reader->where, message);
}

// `names` has a space before and after each. Numbers up to `items` are allowed too.
static void check_table(const Reader *reader, const char *names, lua_Integer items) {
    lua_State *lua = reader->lua;
    if (!lua_istable(lua, -1) || lua_getmetatable(lua, -1))
        refuse(reader, "it must be a plain table");
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_isinteger(lua, -2) && lua_tointeger(lua, -2) >= 1 &&
            lua_tointeger(lua, -2) <= items)
            continue;
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "?";
        char word[NAME_SIZE];
        snprintf(word, sizeof word, " %.40s ", key);
        if (strstr(names, word) == NULL || strchr(key, ' ') != NULL)
            refuse(reader, "a field must be one of%s- not '%.40s'", names, key);
    }
}

// Pushes a field, unless it is left out.
static bool push_field(const Reader *reader, const char *key) {
    if (lua_getfield(reader->lua, -1, key) != LUA_TNIL) return true;
    lua_pop(reader->lua, 1);
    return false;
}

static const SchemaField *row_named(const Schema *schema, const char *name) {
    const SchemaField *row = schema->fields;
    while (strcmp(row->name, name) != 0) row++;
    return row;
}

// Takes a number off the stack. `unit` is 1 for a whole one, and else HUNDREDTHS.
static int pop_number(const Reader *reader, const char *key, const SchemaField *row, int unit) {
    double value = lua_tonumber(reader->lua, -1) * unit;
    if (lua_type(reader->lua, -1) != LUA_TNUMBER || (unit == 1 && value != floor(value)) ||
        !(round(value) >= row->least && round(value) <= row->most))
        refuse(reader, "%s takes %snumbers from %.8g to %.8g", key, unit == 1 ? "whole " : "",
               (double)row->least / unit, (double)row->most / unit);
    lua_pop(reader->lua, 1);
    return (int)lround(value);
}

// A field that is a number, or a list of `count` of them. False if it is left out.
static bool read_numbers(const Reader *reader, const Schema *schema, const char *key, int unit,
                         int *numbers, int count) {
    if (!push_field(reader, key)) return false;
    const SchemaField *row = row_named(schema, key);
    if (count == 1) {
        *numbers = pop_number(reader, key, row, unit);
        return true;
    }
    if (!lua_istable(reader->lua, -1) || lua_rawlen(reader->lua, -1) != (size_t)count)
        refuse(reader, "%s must be a list of %d numbers", key, count);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(reader->lua, -1, i + 1);
        numbers[i] = pop_number(reader, key, row, unit);
    }
    lua_pop(reader->lua, 1);
    return true;
}

static bool read_flag(const Reader *reader, const char *key, bool otherwise) {
    if (!push_field(reader, key)) return otherwise;
    if (!lua_isboolean(reader->lua, -1)) refuse(reader, "%s must be true or false", key);
    bool flag = lua_toboolean(reader->lua, -1);
    lua_pop(reader->lua, 1);
    return flag;
}

// The table keeps the string alive.
static const char *pop_text(const Reader *reader, const char *what) {
    if (lua_type(reader->lua, -1) != LUA_TSTRING) refuse(reader, "%s must be a name", what);
    const char *text = lua_tostring(reader->lua, -1);
    lua_pop(reader->lua, 1);
    return text;
}

static int pop_choice(const Reader *reader, const char *key, const char *const *names,
                      size_t count) {
    char what[sizeof reader->where + NAME_SIZE];
    snprintf(what, sizeof what, "%s: %s", reader->where, key);
    return choose(reader->lua, pop_text(reader, key), what, names, count);
}

static unsigned read_marks(const Reader *reader, const char *key) {
    return push_field(reader, key) ? 1U << pop_choice(reader, key, MARK_NAMES, MARK_COUNT) : 0;
}

// "ear" is both of a pair, and "ear.left" is one. The count is 0 if there is no such part.
static PartRange find_parts(const Reader *reader, const char *name) {
    size_t length = strcspn(name, ".");
    const char *side = name + length;
    for (int i = 0; i < reader->model.part_count; i++) {
        if (strlen(reader->names[i]) != length || strncmp(reader->names[i], name, length) != 0)
            continue;
        if (*side == '\0') return (PartRange){i, 1 + reader->paired[i]};
        bool right = strcmp(side, ".right") == 0;
        return (PartRange){i + right, reader->paired[i] && (right || strcmp(side, ".left") == 0)};
    }
    return (PartRange){0};
}

static PartRange pop_parts(const Reader *reader, const char *what) {
    const char *name = pop_text(reader, what);
    PartRange target = find_parts(reader, name);
    if (target.count == 0) refuse(reader, "%s: no part called '%.40s' comes before", what, name);
    return target;
}

static int read_one_part(const Reader *reader, const char *key) {
    if (!push_field(reader, key)) return NO_PART;
    PartRange target = pop_parts(reader, key);
    if (target.count > 1) refuse(reader, "%s must be one part, not a pair", key);
    return target.first;
}

static void add_part(Reader *reader, const CreaturePart *part, const char *name, bool paired) {
    int index = reader->model.part_count;
    if (index == MAX_CREATURE_PARTS)
        refuse(reader, "a model has at most %d parts", MAX_CREATURE_PARTS);
    reader->model.parts[reader->model.part_count++] = *part;
    reader->paired[index] = paired;
    snprintf(reader->names[index], PART_NAME_SIZE, "%s", name);
    Error error;
    if (!creature_part_check(&reader->model, index, &error)) refuse(reader, "%s", error.message);
    sandbox_charge(reader->lua, PART_COST);
}

static void read_box(const Reader *reader, CreaturePart *part) {
    const Schema *schema = &MODEL_PART_SCHEMA;
    int given = read_numbers(reader, schema, "from", HUNDREDTHS, part->from, 3) +
                read_numbers(reader, schema, "size", 1, part->size, 3) +
                read_numbers(reader, schema, "uv", 1, part->uv, 2);
    if (given % 3 != 0) refuse(reader, "a box needs all of from, size and uv");
    read_numbers(reader, schema, "grow", HUNDREDTHS, &part->grow, 1);
    if (!read_numbers(reader, schema, "closed", 1, part->closed, 2))
        memcpy(part->closed, part->uv, sizeof part->uv);
    if (read_numbers(reader, schema, "pivot", HUNDREDTHS, part->pivot, 3)) return;
    // A leg hangs from its top.
    for (int axis = 0; axis < 3; axis++) {
        int halves = axis == 1 && part->leg != NOT_A_LEG ? 2 : 1;
        part->pivot[axis] = part->from[axis] + part->size[axis] * HUNDREDTHS * halves / 2;
    }
}

static CreaturePart mirror_of(CreaturePart part) {
    part.from[0] = -part.from[0] - part.size[0] * HUNDREDTHS;
    part.pivot[0] *= -1;
    part.turn[1] *= -1;
    part.turn[2] *= -1;
    part.mirrored = true;
    return part;
}

static void read_part(Reader *reader) {
    static const char *const legs[LEG_SHAPES] = {"none", "straight", "jointed"};
    check_table(reader,
                " name parent pair pivot turn from size grow uv closed glows with without leg ", 0);
    lua_getfield(reader->lua, -1, "name");
    const char *name = pop_text(reader, "name");
    if (*name == '\0' || name[strspn(name, NAME_LETTERS)] != '\0' || strlen(name) >= PART_NAME_SIZE)
        refuse(reader, "a name has 1 to %d small letters, digits and _", PART_NAME_SIZE - 1);
    snprintf(reader->where, sizeof reader->where, "model: part %s", name);
    if (find_parts(reader, name).count > 0) refuse(reader, "another part has that name");
    PartRange parent =
        push_field(reader, "parent") ? pop_parts(reader, "parent") : (PartRange){NO_PART, 1};
    CreaturePart part = {.parent = parent.first,
                         .glows = read_flag(reader, "glows", false),
                         .with = read_marks(reader, "with"),
                         .without = read_marks(reader, "without")};
    if (push_field(reader, "leg")) part.leg = (LegShape)pop_choice(reader, "leg", legs, LEG_SHAPES);
    read_numbers(reader, &MODEL_PART_SCHEMA, "turn", HUNDREDTHS, part.turn, 3);
    read_box(reader, &part);
    bool paired = read_flag(reader, "pair", false) || parent.count > 1;
    add_part(reader, &part, name, paired);
    if (!paired) return;
    part = mirror_of(part);
    part.parent += parent.count - 1;
    add_part(reader, &part, name, false);
}

// Takes a number, or a list of them, off the stack.
static void pop_keys(const Reader *reader, KeyTrack *track) {
    lua_State *lua = reader->lua;
    const char *name = CHANNEL_NAMES[track->channel];
    bool listed = lua_istable(lua, -1) && track->channel != CHANNEL_STEP;
    size_t count = listed ? lua_rawlen(lua, -1) : 1;
    if (count < 1 || count > MAX_KEYS) refuse(reader, "%s must have 1 to %d keys", name, MAX_KEYS);
    track->key_count = (int)count;
    for (int i = 0; i < track->key_count; i++) {
        if (listed) lua_rawgeti(lua, -1, i + 1);
        track->keys[i] = pop_number(reader, name, KEY_SCHEMA.fields, HUNDREDTHS);
    }
    if (listed) lua_pop(lua, 1);
}

static void add_track(Reader *reader, KeyTrack track, int part) {
    if (reader->model.track_count == MAX_TRACKS)
        refuse(reader, "a model moves at most %d channels in all its clips", MAX_TRACKS);
    const CreaturePart *moved = &reader->model.parts[part];
    if (track.channel == CHANNEL_STEP && (moved->leg == NOT_A_LEG || !clip_is_gait(track.clip)))
        refuse(reader, "only a leg can step, and only in walk or run");
    bool flips = moved->mirrored && (track.channel == CHANNEL_X || track.channel == CHANNEL_YAW ||
                                     track.channel == CHANNEL_ROLL);
    for (int i = 0; flips && i < track.key_count; i++) track.keys[i] *= -1;
    track.part = part;
    reader->tracks[reader->model.track_count++] = track;
    sandbox_charge(reader->lua, TRACK_COST);
}

static void read_move(Reader *reader, int clip) {
    check_table(reader, " x y z pitch yaw roll swell_x swell_y swell_z step repeats lag apart ", 1);
    lua_rawgeti(reader->lua, -1, 1);
    PartRange target = pop_parts(reader, "its first item");
    KeyTrack track = {.clip = clip, .repeats = 1};
    read_numbers(reader, &TRACK_SCHEMA, "repeats", 1, &track.repeats, 1);
    read_numbers(reader, &TRACK_SCHEMA, "lag", HUNDREDTHS, &track.lag, 1);
    int apart = 0;
    if (push_field(reader, "apart"))
        apart = pop_number(reader, "apart", row_named(&TRACK_SCHEMA, "lag"), HUNDREDTHS);
    for (track.channel = 0; track.channel < CHANNEL_COUNT; track.channel++) {
        if (!push_field(reader, CHANNEL_NAMES[track.channel])) continue;
        pop_keys(reader, &track);
        add_track(reader, track, target.first);
        KeyTrack twin = track;
        twin.lag = (track.lag + apart) % HUNDREDTHS;
        if (target.count > 1) add_track(reader, twin, target.first + 1);
    }
}

static void read_plume(const Reader *reader, Plume *plume) {
    const Schema *schema = &CLIP_SCHEMA;
    check_table(reader, " part at rate velocity spread size life color glows falls during ", 0);
    *plume = (Plume){.rate = 10 * HUNDREDTHS,
                     .part = read_one_part(reader, "part"),
                     .spread = 8 * HUNDREDTHS,
                     .size = HUNDREDTHS,
                     .life = HUNDREDTHS,
                     .colour = 0xffffff,
                     .glows = read_flag(reader, "glows", false),
                     .falls = read_flag(reader, "falls", false),
                     .during = {0, HUNDREDTHS}};
    if (plume->part == NO_PART) refuse(reader, "particles need a part");
    if (!read_numbers(reader, schema, "at", HUNDREDTHS, plume->at, 3))
        memcpy(plume->at, reader->model.parts[plume->part].pivot, sizeof plume->at);
    read_numbers(reader, schema, "rate", HUNDREDTHS, &plume->rate, 1);
    read_numbers(reader, schema, "velocity", HUNDREDTHS, plume->velocity, 3);
    read_numbers(reader, schema, "spread", HUNDREDTHS, &plume->spread, 1);
    read_numbers(reader, schema, "size", HUNDREDTHS, &plume->size, 1);
    read_numbers(reader, schema, "life", HUNDREDTHS, &plume->life, 1);
    read_numbers(reader, schema, "color", 1, &plume->colour, 1);
    read_numbers(reader, schema, "during", HUNDREDTHS, plume->during, 2);
}

static void read_clip(Reader *reader, int kind) {
    lua_State *lua = reader->lua;
    CreatureClip *clip = &reader->model.clips[kind];
    lua_Integer moves = lua_istable(lua, -1) ? (lua_Integer)lua_rawlen(lua, -1) : 0;
    snprintf(reader->where, sizeof reader->where, "model: clip %s", clip_name(kind));
    check_table(reader,
                clip_is_gait(kind) ? " stride stance lift particles " : " time once particles ",
                moves);
    clip->given = true;
    clip->time =
        kind == ACTIVITY_STRIKE ? STRIKE_TICKS * HUNDREDTHS / TICKS_PER_SECOND : HUNDREDTHS;
    clip->once = read_flag(reader, "once", kind >= ACTIVITY_WARN && kind <= ACTIVITY_DIE);
    clip->stance = HUNDREDTHS / 2;
    clip->lift = HUNDREDTHS;
    read_numbers(reader, &CLIP_SCHEMA, "time", HUNDREDTHS, &clip->time, 1);
    read_numbers(reader, &CLIP_SCHEMA, "stance", HUNDREDTHS, &clip->stance, 1);
    read_numbers(reader, &CLIP_SCHEMA, "lift", HUNDREDTHS, &clip->lift, 1);
    if (!read_numbers(reader, &CLIP_SCHEMA, "stride", HUNDREDTHS, &clip->stride, 1) &&
        clip_is_gait(kind))
        refuse(reader, "stride must be given");
    if (push_field(reader, "particles")) {
        read_plume(reader, &clip->plume);
        lua_pop(lua, 1);
    }
    for (lua_Integer i = 1; i <= moves; i++, lua_pop(lua, 1)) {
        snprintf(reader->where, sizeof reader->where, "model: clip %s, move %d", clip_name(kind),
                 (int)i);
        lua_rawgeti(lua, -1, i);
        read_move(reader, kind);
        sandbox_charge(lua, TRACK_COST);
    }
}

static void read_clips(Reader *reader) {
    char names[CLIP_KINDS * 16] = " ";
    for (int i = 0; i < CLIP_KINDS; i++) text_append(names, sizeof names, "%s ", clip_name(i));
    snprintf(reader->where, sizeof reader->where, "model: clips");
    check_table(reader, names, 0);
    for (int i = 0; i < CLIP_KINDS; i++) {
        if (!push_field(reader, clip_name(i))) continue;
        read_clip(reader, i);
        lua_pop(reader->lua, 1);
    }
}

static void read_parts(Reader *reader) {
    lua_State *lua = reader->lua;
    if (lua_getfield(lua, -1, "parts") != LUA_TTABLE || lua_rawlen(lua, -1) == 0)
        refuse(reader, "parts must be a list of 1 to %d parts", MAX_CREATURE_PARTS);
    for (int i = 1; i <= (lua_Integer)lua_rawlen(lua, -1); i++, lua_pop(lua, 1)) {
        snprintf(reader->where, sizeof reader->where, "model: part %d", i);
        lua_rawgeti(lua, -1, i);
        read_part(reader);
    }
    lua_pop(lua, 1);
    snprintf(reader->where, sizeof reader->where, "model");
}

static void read_model(Reader *reader) {
    CreatureModel *model = &reader->model;
    check_table(reader, " skin skin_size scale lean head neck parts clips ", 0);
    lua_getfield(reader->lua, -1, "skin");
    const Asset *skin = find_texture_file(reader->lua, pop_text(reader, "skin"));
    snprintf(model->skin, sizeof model->skin, "%s", skin->path);
    model->skin_size = texture_size(skin).side;
    read_numbers(reader, &MODEL_SCHEMA, "skin_size", 1, &model->skin_size, 1);
    model->scale = model->lean = HUNDREDTHS;
    model->part_count = 0;
    model->tracks = reader->tracks;
    read_numbers(reader, &MODEL_SCHEMA, "scale", HUNDREDTHS, &model->scale, 1);
    read_numbers(reader, &MODEL_SCHEMA, "lean", HUNDREDTHS, &model->lean, 1);
    read_parts(reader);
    model->head = read_one_part(reader, "head");
    model->neck = read_one_part(reader, "neck");
    if (!push_field(reader, "clips")) return;
    read_clips(reader);
    lua_pop(reader->lua, 1);
}

CreatureModel *read_creature_model(lua_State *lua, int width) {
    Reader *reader = lua_newuserdatauv(lua, sizeof *reader, 0);
    reader->lua = lua;
    reader->model = creature_model_stand_in(width);
    snprintf(reader->where, sizeof reader->where, "model");
    if (lua_getfield(lua, 1, "model") != LUA_TNIL) read_model(reader);
    lua_pop(lua, 1);
    return &reader->model;
}
