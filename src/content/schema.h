// Describes each field of what packs define: where it is, and what it may hold. From these rows a
// definition is read from Lua, checked, copied into the content and sent to clients. A field with
// no row is not copied, so to add a field, add its row in schema.c.
#pragma once

#include <stddef.h>

#include "content/scripts.h"

typedef enum FieldKind {
    FIELD_NUMBER,
    FIELD_TICKS,  // a pack gives seconds
    FIELD_LENGTH, // in sixteenths; a pack gives blocks
    FIELD_FLAG,
    FIELD_CHOICE, // an index into `names`
    FIELD_SET,    // a bit for each of `names`
    FIELD_TEXT,   // UTF-8, in an array
    FIELD_STATE,  // one that a cell can be given
    FIELD_ITEM,
    FIELD_TEXTURE,
} FieldKind;

// The definitions in which a pack gives a field by its name. The others are worked out.
enum { GIVEN_NEVER = 0, GIVEN_IN_BLOCK = 1, GIVEN_IN_ITEM = 2, GIVEN_ALWAYS = 3 };

// In place of a usual value.
enum { FIELD_REQUIRED = -1 };

typedef struct SchemaField {
    const char *name;
    size_t offset, size;
    unsigned given;
    FieldKind kind;
    int least, most;
    int usual; // if a pack leaves it out
    const char *const *names;
} SchemaField;

typedef struct Schema {
    const SchemaField *fields;
    size_t count;
    size_t size; // of the struct
} Schema;

extern const Schema BLOCK_SCHEMA, RECIPE_SCHEMA, GOAL_SCHEMA, COMMAND_SCHEMA;

extern const Schema WEATHER_SCHEMA, WEATHER_CHANCE_SCHEMA;

// A block has guises, and a guise has boxes and drops.
extern const Schema GUISE_SCHEMA, BOX_SCHEMA, DROP_SCHEMA;

// A species has behaviours and drops. It, its spawning and each behaviour have likings.
extern const Schema SPECIES_SCHEMA, SPAWNING_SCHEMA, PRODUCE_SCHEMA, BEHAVIOUR_SCHEMA,
    LIKINGS_SCHEMA;

#define EACH_FIELD(field, schema)                                                                  \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration */                                \
    for (const SchemaField *field = (schema)->fields;                                              \
         (field) < (schema)->fields + (schema)->count; (field)++)

// For every kind but text. Only a value that is allowed may be set.
bool schema_allows(const SchemaField *field, int value, Error *error);
int schema_get(const SchemaField *field, const void *record);
void schema_set(const SchemaField *field, void *record, int value);

static inline const char *schema_text(const SchemaField *field, const void *record) {
    return (const char *)record + field->offset;
}

// Gives each field its least value, and zeroes the rest of the struct.
void schema_clear(const Schema *schema, void *record);

// Copies the fields if each is within its limits, and zeroes the rest. It does not know which
// states and textures there are.
bool schema_copy(const Schema *schema, void *to, const void *from, Error *error);

// Changes when a row does, so that programs can tell whether they have the same.
uint64_t schema_hash(const Schema *schema);
