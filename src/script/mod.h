// One mod as it was found: where its files are, what its mod.ini says, and what is wrong with it.
// docs/mod-packing.md has the rules.
#pragma once

#include "script/mod_manifest.h"
#include "script/mod_source.h"

typedef enum ModState {
    MOD_READY,
    MOD_LEFT_OUT, // it is no mod, or a spare copy; the game starts without it
    MOD_BROKEN,   // it stops the start unless it is off
} ModState;

typedef struct ModFile {
    char *path; // within the mod, as the game spells it: "init.lua" for "Init.lua.txt"
    const SourceFile *source;
} ModFile;

typedef struct Mod {
    char *entry;           // the folder's or the .zip's name, as UTF-8
    char label[NAME_SIZE]; // of the folder that holds its init.lua, or of the .zip without that
    char name[NAME_SIZE];  // its namespace
    ModManifest manifest;
    char *script; // init.lua, or NULL

    ModSource source;
    size_t root; // the length of what comes before the mod in the source's paths
    ARRAY(ModFile) files;

    bool installed, off;
    ModState state;
    Error fault;            // unless it is ready
    ARRAY(Notice) warnings; // the first few
} Mod;

typedef ARRAY(Mod *) Mods;

// Never NULL; its state says whether it can be used.
Mod *mod_open(const char *path);
void mod_close(Mod *mod);
void mods_free(Mods *mods);

static inline bool mod_is_on(const Mod *mod) { return mod->state == MOD_READY && !mod->off; }
static inline bool mod_declares_name(const Mod *mod) { return mod->manifest.name[0] != '\0'; }

void mod_warn(Mod *mod, Notice warning);

// Sets the state and the fault, and is false.
bool mod_fail(Mod *mod, ModState state, Error fault);

// Whether its namespace is made from a label that has lost letters on the way, so that quite
// another mod may have the same.
bool mod_name_is_vague(const Mod *mod);

// Whether they are two copies of one mod, perhaps of different versions.
bool mod_is_same(const Mod *a, const Mod *b);

// A text file as UTF-8, as mod_source_read gives it.
char *mod_read_text(const Mod *mod, const ModFile *file, size_t *room, Error *error);
