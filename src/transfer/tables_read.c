#include <zstd.h>

#include "base/text.h"
#include "content/creature_model.h"
#include "content/foreign.h"
#include "content/media.h"
#include "content/samples.h"
#include "content/schema.h"
#include "content/sounds.h"
#include "content/texture.h"
#include "transfer/tables.h"

enum { MAX_STARTING_BLOCKS = 64, MAX_LANGUAGES = 1024, MAX_PLURAL_FORMS = 6 };

typedef struct Reader {
    Blob rest;
    Content *content;
    const Blob *blobs;
    size_t blob_count;
    size_t file_bytes, texts; // taken so far
    ForeignGame game;         // whose names are being read
    json_t *table, *forms;    // of the language and the text that are being read
    Error *error;
} Reader;

// Nothing is set aside for a count, so a false one only runs out of bytes.
static bool read_list(Reader *reader, const char *what, size_t least, size_t most,
                      bool (*read_item)(Reader *reader)) {
    size_t count = 0;
    bool ok = words_read_number(&reader->rest, what, least, most, &count, reader->error);
    for (size_t i = 0; ok && i < count; i++) ok = read_item(reader);
    return ok;
}

static bool read_long_text(Reader *reader, const char *what, char text[MAX_TEXT_BYTES + 1]) {
    if (++reader->texts > MAX_TEXTS)
        return FAIL(reader->error,
                    "content_too_many_texts|there are more than %d names and translations",
                    MAX_TEXTS);
    return words_read_text(&reader->rest, what, text, MAX_TEXT_BYTES + 1, reader->error);
}

// A path is only ever a key, and never reaches the file system.
static bool is_texture_path(const char *path) {
    const char *after_pack = strncmp(path, "packs/", 6) == 0 ? strchr(path + 6, '/') : NULL;
    return after_pack != NULL && strncmp(after_pack, "/textures/", 10) == 0 &&
           text_ends_with(path, ".png");
}

static bool is_usable(const Asset *file) {
    Error error;
    if (is_sound_path(file->path)) return sound_check(file, &error);
    size_t size = 0;
    char *stripped = is_texture_path(file->path) ? texture_strip(file, &size, &error) : NULL;
    bool usable = stripped != NULL && size == file->size;
    free(stripped);
    return usable;
}

static bool read_file(Reader *reader) {
    char path[MAX_PATH_BYTES + 1];
    size_t index = 0;
    if (reader->blob_count == 0) return FAIL(reader->error, "content_malformed|it is malformed");
    if (!words_read_text(&reader->rest, "a path", path, sizeof path, reader->error) ||
        !words_read_number(&reader->rest, path, 0, reader->blob_count - 1, &index, reader->error))
        return false;
    Blob blob = reader->blobs[index];
    // A blob that many paths share is copied for each.
    reader->file_bytes += blob.size;
    if (reader->file_bytes > MAX_OFFER_BYTES)
        return FAIL(reader->error, "mod_too_large|its files are larger than %d MiB",
                    MAX_OFFER_BYTES >> 20);
    if (!is_usable(&(Asset){path, (const char *)blob.bytes, blob.size}))
        return FAIL(reader->error, "content_bad_file|%s is neither a texture nor a sound", path);
    char *bytes = memcpy(NEW_ARRAY(char, blob.size + 1), blob.bytes, blob.size);
    content_add_file(reader->content, path, bytes, blob.size);
    return true;
}

static bool read_texture(Reader *reader) {
    char path[MAX_PATH_BYTES + 1];
    if (!words_read_text(&reader->rest, "a path", path, sizeof path, reader->error)) return false;
    if (!is_texture_path(path) || content_file(reader->content, path) == NULL)
        return FAIL(reader->error, "content_no_texture|there is no texture %s", path);
    int next = (int)reader->content->textures.count;
    return content_add_texture(reader->content, path) == next ||
           FAIL(reader->error, "content_malformed|it is malformed");
}

static bool read_record(Reader *reader, const Schema *schema, void *record) {
    schema_clear(schema, record);
    EACH_FIELD (field, schema) {
        if (field->kind == FIELD_TEXT) {
            if (!words_read_text(&reader->rest, field->name, (char *)record + field->offset,
                                 field->size, reader->error))
                return false;
            continue;
        }
        size_t bits = 0;
        if (!words_read_number(&reader->rest, field->name, 0, UINT32_MAX, &bits, reader->error))
            return false;
        int value = (int32_t)(uint32_t)bits;
        if (!schema_allows(field, value, reader->error)) return false;
        schema_set(field, record, value);
    }
    return true;
}

static bool read_block_guise(Reader *reader, Guise *guise) {
    bool ok = read_record(reader, &GUISE_SCHEMA, guise);
    for (int i = 0; ok && i < guise->box_count; i++)
        ok = read_record(reader, &BOX_SCHEMA, &guise->boxes[i]);
    for (int i = 0; ok && i < guise->drop_count; i++)
        ok = read_record(reader, &DROP_SCHEMA, &guise->drops[i]);
    return ok;
}

// A name is put into console lines, where it must stay one word.
static bool read_block(Reader *reader) {
    Block block;
    if (!read_record(reader, &BLOCK_SCHEMA, &block)) return false;
    if (block.name[0] == '\0' || block.name[strspn(block.name, NAME_LETTERS ":")] != '\0')
        return FAIL(reader->error, "content_malformed|it is malformed");
    if (!properties_parse(&block.properties, reader->error)) return false;
    block.guises = NEW_ARRAY(Guise, (size_t)block.properties.combinations);
    bool ok = true;
    for (int i = 0; ok && i < block.properties.combinations; i++)
        ok = read_block_guise(reader, &block.guises[i]);
    ok = ok && content_add_block(reader->content, &block, reader->error);
    free(block.guises);
    return ok;
}

static bool read_recipe(Reader *reader) {
    Recipe recipe;
    return read_record(reader, &RECIPE_SCHEMA, &recipe) &&
           content_add_recipe(reader->content, &recipe, reader->error);
}

static bool read_goal(Reader *reader) {
    Goal goal;
    return read_record(reader, &GOAL_SCHEMA, &goal) &&
           content_add_goal(reader->content, &goal, reader->error);
}

static bool read_command(Reader *reader) {
    ScriptCommand command;
    return read_record(reader, &COMMAND_SCHEMA, &command) &&
           content_add_command(reader->content, &command, reader->error);
}

static bool read_weather(Reader *reader) {
    WeatherKind kind;
    return read_record(reader, &WEATHER_SCHEMA, &kind) &&
           content_add_weather(reader->content, &kind, reader->error);
}

static bool read_weather_chance(Reader *reader) {
    WeatherChance chance;
    return read_record(reader, &WEATHER_CHANCE_SCHEMA, &chance) &&
           content_add_weather_chance(reader->content, &chance, reader->error);
}

// The caller frees its tracks.
static bool read_model(Reader *reader, CreatureModel *model) {
    if (!read_record(reader, &MODEL_SCHEMA, model)) return false;
    bool ok = true;
    for (int i = 0; ok && i < model->part_count; i++)
        ok = read_record(reader, &MODEL_PART_SCHEMA, &model->parts[i]);
    for (int i = 0; ok && i < CLIP_KINDS; i++)
        ok = read_record(reader, &CLIP_SCHEMA, &model->clips[i]);
    model->tracks = NEW_ARRAY(KeyTrack, (size_t)model->track_count + 1);
    for (KeyTrack *track = model->tracks; ok && track < model->tracks + model->track_count;
         track++) {
        ok = read_record(reader, &TRACK_SCHEMA, track);
        for (int i = 0; ok && i < track->key_count; i++)
            ok = read_record(reader, &KEY_SCHEMA, &track->keys[i]);
    }
    return ok;
}

static bool read_species(Reader *reader) {
    Species species;
    bool ok = read_record(reader, &SPECIES_SCHEMA, &species) &&
              read_record(reader, &LIKINGS_SCHEMA, &species.food) &&
              read_record(reader, &PRODUCE_SCHEMA, &species.produce);
    for (int i = 0; ok && i < species.drop_count; i++)
        ok = read_record(reader, &DROP_SCHEMA, &species.drops[i]);
    for (int i = 0; ok && i < species.spawning_count; i++)
        ok = read_record(reader, &SPAWNING_SCHEMA, &species.spawnings[i]) &&
             read_record(reader, &LIKINGS_SCHEMA, &species.spawnings[i].ground);
    for (int i = 0; ok && i < species.behaviour_count; i++)
        ok = read_record(reader, &BEHAVIOUR_SCHEMA, &species.behaviours[i]) &&
             read_record(reader, &LIKINGS_SCHEMA, &species.behaviours[i].blocks);
    CreatureModel model = {0};
    species.model = &model;
    ok = ok && read_model(reader, &model) &&
         content_add_species(reader->content, &species, reader->error);
    free(model.tracks);
    return ok;
}

static bool read_starting_block(Reader *reader) {
    size_t item = 0;
    if (!words_read_number(&reader->rest, "an item", 1, UINT16_MAX, &item, reader->error))
        return false;
    if (!content_is_item(reader->content, (int)item))
        return FAIL(reader->error, "definition_bad_name|%s names nothing of the right kind",
                    "starting_blocks");
    ARRAY_PUSH(reader->content->starting_blocks, (State)item);
    return true;
}

static bool read_foreign_name(Reader *reader) {
    char name[MAX_TEXT_BYTES + 1];
    size_t state = 0;
    if (!read_long_text(reader, "a foreign name", name) ||
        !words_read_number(&reader->rest, "a state", 0, UINT16_MAX, &state, reader->error))
        return false;
    return (content_is_placeable(reader->content, (int)state) &&
            foreign_add(reader->content, reader->game, name, (State)state)) ||
           FAIL(reader->error, "definition_bad_name|%s names nothing of the right kind",
                "foreign_names");
}

static bool read_form(Reader *reader) {
    char form[MAX_TEXT_BYTES + 1];
    if (!read_long_text(reader, "a translation", form)) return false;
    json_array_append_new(reader->forms, json_string(form));
    return true;
}

static bool read_translation(Reader *reader) {
    char text[MAX_TEXT_BYTES + 1];
    if (!read_long_text(reader, "a translated text", text)) return false;
    reader->forms = json_array();
    bool ok = read_list(reader, "the number of plural forms", 1, MAX_PLURAL_FORMS, read_form);
    json_object_set_new(reader->table, text, reader->forms);
    return ok;
}

static bool read_language(Reader *reader) {
    char language[NAME_SIZE];
    if (!words_read_text(&reader->rest, "a language", language, sizeof language, reader->error))
        return false;
    if (reader->content->translations == NULL) reader->content->translations = json_object();
    reader->table = json_object();
    bool ok = read_list(reader, "the number of translations", 0, MAX_TEXTS, read_translation);
    json_object_set_new(reader->content->translations, language, reader->table);
    return ok;
}

// The game finds paint by its name, and gives it any colour.
static bool has_paint(const Content *content, Error *error) {
    const Block *paint = content_find_block(content, "paint", error);
    return (paint != NULL && paint->shape == SHAPE_PAINT) ||
           FAIL(error, "content_malformed|it is malformed");
}

// A stand-in may bring one texture more than packs can.
static bool read_lists(Reader *reader) {
    bool ok =
        read_list(reader, "the number of files", 0, MAX_BLOBS, read_file) &&
        read_list(reader, "the number of textures", 0, MAX_TEXTURES + 1 - BUILT_IN_TEXTURES,
                  read_texture) &&
        content_check_media(reader->content, reader->error) &&
        read_list(reader, "the number of blocks", 0, UINT16_MAX, read_block) &&
        content_check_names(reader->content, reader->error) &&
        read_list(reader, "the number of recipes", 0, MAX_RECIPES, read_recipe) &&
        read_list(reader, "the number of goals", 0, MAX_GOALS, read_goal) &&
        read_list(reader, "the number of commands", 0, MAX_COMMANDS, read_command) &&
        read_list(reader, "the number of kinds of weather", 0, MAX_WEATHER_KINDS, read_weather) &&
        read_list(reader, "the number of climates", 0, MAX_WEATHER_CHANCES, read_weather_chance) &&
        read_list(reader, "the number of creatures", 0, MAX_SPECIES, read_species) &&
        read_list(reader, "the number of starting blocks", 0, MAX_STARTING_BLOCKS,
                  read_starting_block);
    for (int i = 0; ok && i < 2 * GAME_COUNT; i++) {
        reader->game = (ForeignGame)(i / 2);
        ok = read_list(reader, "the number of foreign names", 0, MAX_TEXTS, read_foreign_name);
    }
    return ok && read_list(reader, "the number of languages", 0, MAX_LANGUAGES, read_language) &&
           words_read_end(&reader->rest, reader->error) &&
           has_paint(reader->content, reader->error);
}

// In one call zstd needs no window, whatever the frame asks for.
static uint8_t *unpack(Blob tables, size_t *size, Error *error) {
    unsigned long long stated = ZSTD_getFrameContentSize(tables.bytes, tables.size);
    if (stated > MAX_TABLE_BYTES) {
        error_set(error, "content_bad_tables|its tables are damaged, or larger than %d MiB",
                  MAX_TABLE_BYTES >> 20);
        return NULL;
    }
    uint8_t *plain = NEW_ARRAY(uint8_t, (size_t)stated + 1);
    *size = ZSTD_decompress(plain, (size_t)stated, tables.bytes, tables.size);
    if (*size == stated) return plain;
    error_set(error, "content_malformed|it is malformed");
    free(plain);
    return NULL;
}

Content *tables_read(Blob tables, const Blob *blobs, size_t blob_count, Error *error) {
    size_t size = 0;
    uint8_t *plain = unpack(tables, &size, error);
    if (plain == NULL) return NULL;
    Reader reader = {{plain, size}, content_create(), blobs, blob_count, .error = error};
    bool ok = read_lists(&reader);
    free(plain);
    if (ok) return reader.content;
    content_destroy(reader.content);
    return NULL;
}
