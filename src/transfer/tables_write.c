#include <zstd.h>

#include "base/hash.h"
#include "content/creature_model.h"
#include "content/foreign.h"
#include "content/schema.h"
#include "transfer/tables.h"

// Raised for a change that is not one of a schema.
enum { LAYOUT_VERSION = 1 };

enum { COMPRESSION_LEVEL = 12 };

typedef const char *NthName(const Content *content, ForeignGame game, size_t index, State *state);

uint32_t tables_format(void) {
    const Schema *schemas[] = {
        &BLOCK_SCHEMA,     &GUISE_SCHEMA,   &BOX_SCHEMA,     &DROP_SCHEMA,          &RECIPE_SCHEMA,
        &GOAL_SCHEMA,      &COMMAND_SCHEMA, &SPECIES_SCHEMA, &SPAWNING_SCHEMA,      &PRODUCE_SCHEMA,
        &BEHAVIOUR_SCHEMA, &LIKINGS_SCHEMA, &MODEL_SCHEMA,   &MODEL_PART_SCHEMA,    &CLIP_SCHEMA,
        &TRACK_SCHEMA,     &KEY_SCHEMA,     &WEATHER_SCHEMA, &WEATHER_CHANCE_SCHEMA};
    uint64_t hash = LAYOUT_VERSION;
    for (size_t i = 0; i < COUNT_OF(schemas); i++)
        hash = hash_combine(hash, schema_hash(schemas[i]));
    return (uint32_t)hash;
}

static void write_record(WordWriter *writer, const Schema *schema, const void *record) {
    EACH_FIELD (field, schema) {
        if (field->kind == FIELD_TEXT) {
            words_write_text(writer, schema_text(field, record));
        } else {
            words_write_number(writer, (uint32_t)schema_get(field, record));
        }
    }
}

static void write_records(WordWriter *writer, const Schema *schema, const void *records,
                          size_t count) {
    words_write_number(writer, count);
    for (size_t i = 0; i < count; i++)
        write_record(writer, schema, (const char *)records + i * schema->size);
}

static void write_block(WordWriter *writer, const Block *block) {
    write_record(writer, &BLOCK_SCHEMA, block);
    for (int n = 0; n < block->properties.combinations; n++) {
        const Guise *guise = &block->guises[n];
        write_record(writer, &GUISE_SCHEMA, guise);
        for (int i = 0; i < min_int(guise->box_count, SHAPE_MAX_PARTS); i++)
            write_record(writer, &BOX_SCHEMA, &guise->boxes[i]);
        for (int i = 0; i < min_int(guise->drop_count, MAX_DROPS); i++)
            write_record(writer, &DROP_SCHEMA, &guise->drops[i]);
    }
}

static void write_model(WordWriter *writer, const CreatureModel *model) {
    write_record(writer, &MODEL_SCHEMA, model);
    for (int i = 0; i < model->part_count; i++)
        write_record(writer, &MODEL_PART_SCHEMA, &model->parts[i]);
    for (int i = 0; i < CLIP_KINDS; i++) write_record(writer, &CLIP_SCHEMA, &model->clips[i]);
    for (const KeyTrack *track = model->tracks; track < model->tracks + model->track_count;
         track++) {
        write_record(writer, &TRACK_SCHEMA, track);
        for (int i = 0; i < track->key_count; i++)
            write_record(writer, &KEY_SCHEMA, &track->keys[i]);
    }
}

static void write_species(WordWriter *writer, const Species *species) {
    write_record(writer, &SPECIES_SCHEMA, species);
    write_record(writer, &LIKINGS_SCHEMA, &species->food);
    write_record(writer, &PRODUCE_SCHEMA, &species->produce);
    for (int i = 0; i < species->drop_count; i++)
        write_record(writer, &DROP_SCHEMA, &species->drops[i]);
    for (int i = 0; i < species->spawning_count; i++) {
        write_record(writer, &SPAWNING_SCHEMA, &species->spawnings[i]);
        write_record(writer, &LIKINGS_SCHEMA, &species->spawnings[i].ground);
    }
    for (int i = 0; i < species->behaviour_count; i++) {
        write_record(writer, &BEHAVIOUR_SCHEMA, &species->behaviours[i]);
        write_record(writer, &LIKINGS_SCHEMA, &species->behaviours[i].blocks);
    }
    write_model(writer, species->model);
}

static void write_definitions(WordWriter *writer, const Content *content) {
    words_write_number(writer, content->textures.count - BUILT_IN_TEXTURES);
    for (size_t i = BUILT_IN_TEXTURES; i < content->textures.count; i++)
        words_write_text(writer, content->textures.items[i]);
    words_write_number(writer, content->blocks.count - BUILT_IN_BLOCKS);
    for (size_t i = BUILT_IN_BLOCKS; i < content->blocks.count; i++)
        write_block(writer, content->blocks.items[i]);
    write_records(writer, &RECIPE_SCHEMA, content->recipes.items, content->recipes.count);
    write_records(writer, &GOAL_SCHEMA, content->goals.items, content->goals.count);
    write_records(writer, &COMMAND_SCHEMA, content->commands.items, content->commands.count);
    write_records(writer, &WEATHER_SCHEMA, content->weathers.items, content->weathers.count);
    write_records(writer, &WEATHER_CHANCE_SCHEMA, content->weather_chances.items,
                  content->weather_chances.count);
    words_write_number(writer, content->species.count);
    for (size_t i = 0; i < content->species.count; i++)
        write_species(writer, content->species.items[i]);
    words_write_number(writer, content->starting_blocks.count);
    for (size_t i = 0; i < content->starting_blocks.count; i++)
        words_write_number(writer, content->starting_blocks.items[i]);
}

static void write_foreign_names(WordWriter *writer, const Content *content, ForeignGame game,
                                NthName *nth) {
    State state = STATE_AIR;
    size_t count = 0;
    while (nth(content, game, count, &state) != NULL) count++;
    words_write_number(writer, count);
    for (size_t i = 0; i < count; i++) {
        words_write_text(writer, nth(content, game, i, &state));
        words_write_number(writer, state);
    }
}

static void write_translations(WordWriter *writer, json_t *translations) {
    const char *language = NULL;
    json_t *table = NULL;
    words_write_number(writer, json_object_size(translations));
    json_object_foreach(translations, language, table) {
        const char *text = NULL;
        json_t *forms = NULL;
        words_write_text(writer, language);
        words_write_number(writer, json_object_size(table));
        json_object_foreach(table, text, forms) {
            words_write_text(writer, text);
            words_write_number(writer, json_array_size(forms));
            for (size_t i = 0; i < json_array_size(forms); i++)
                words_write_text(writer, json_string_value(json_array_get(forms, i)));
        }
    }
}

WordWriter tables_write(const Content *content, const TableFile *files, size_t file_count) {
    WordWriter plain = {0};
    words_write_number(&plain, file_count);
    for (size_t i = 0; i < file_count; i++) {
        words_write_text(&plain, files[i].path);
        words_write_number(&plain, files[i].blob);
    }
    write_definitions(&plain, content);
    for (ForeignGame game = 0; game < GAME_COUNT; game++) {
        write_foreign_names(&plain, content, game, foreign_nth);
        write_foreign_names(&plain, content, game, foreign_nth_pattern);
    }
    write_translations(&plain, content->translations);

    WordWriter packed = {0};
    ARRAY_RESERVE(packed, ZSTD_compressBound(plain.count));
    size_t size =
        ZSTD_compress(packed.items, packed.capacity, plain.items, plain.count, COMPRESSION_LEVEL);
    packed.count = ZSTD_isError(size) ? 0 : size;
    ARRAY_FREE(plain);
    return packed;
}
