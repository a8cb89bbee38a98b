// The values that mods keep with a world, for themselves and for players. Each is a JSON text,
// which the simulation never looks into. A name is "MOD/KEY" or "MOD@PLAYER/KEY". All zero is none.
#pragma once

#include <stdbool.h>

#include "base/map.h"
#include "base/memory.h"

typedef struct ModValue {
    char *name;
    char *json;   // NULL once it is removed, until that has been saved
    bool changed; // since then
} ModValue;

typedef struct ModValues {
    Map by_name;
    Map sizes; // by mod
    ARRAY(ModValue *) changed;
} ModValues;

// Leaves it empty.
void mod_values_free(ModValues *values);

// NULL if there is none. It lasts until that name is next set.
const char *mod_values_get(const ModValues *values, const char *name);

// Copies both. NULL removes it. False, with no change, if another name has the same hash.
bool mod_values_set(ModValues *values, const char *name, const char *json);

// The memory of a value, and of all those of the mod that a name belongs to.
size_t mod_value_bytes(const char *name, const char *json);
size_t mod_values_bytes(const ModValues *values, const char *name);

// For whoever has saved the changes.
void mod_values_forget_changes(ModValues *values);
