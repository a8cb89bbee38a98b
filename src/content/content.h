// The registry of blocks, textures and generation tables that packs fill. It changes only while
// packs load; after that any thread may read it.
#pragma once

#include <jansson.h>

#include "base/assets.h"
#include "base/error.h"
#include "base/map.h"
#include "base/memory.h"
#include "content/scripts.h"
#include "content/species.h"
#include "content/weather_kind.h"

#define MISSING_TEXTURE "packs/base/textures/unknown.png"

// Graphics drivers have at least that many layers of textures in practice.
enum { MAX_TEXTURES = 2000, MAX_RECIPES = 4000, MAX_COMMANDS = 256 };

// The textures that every content begins with.
enum {
    CRACK_STAGES = 6,
    TEXTURE_CRACKS = 1,
    TEXTURE_HEART = TEXTURE_CRACKS + CRACK_STAGES,
    TEXTURE_BUBBLE,
    TEXTURE_FOOD,
    TEXTURE_ARMOUR,
    TEXTURE_WORN_ON, // one for each BodyPart
    BUILT_IN_TEXTURES = TEXTURE_WORN_ON + BODY_PARTS
};

// Air, and the stand-in for unreadable chunks.
enum { BUILT_IN_BLOCKS = 2 };

typedef struct Content {
    ARRAY(Block *) blocks;
    Map by_name; // from the hash of a full or short name to the first block that has it
    ARRAY(StateInfo) states;
    ARRAY(char *) textures;       // asset paths; a texture's number is its place here
    ARRAY(State) starting_blocks; // what a new creative player holds
    json_t *terrain;              // the tables that new worlds are generated from, or NULL
    ARRAY(Recipe) recipes;
    ARRAY(Goal) goals;
    ARRAY(WeatherKind) weathers;
    ARRAY(WeatherChance) weather_chances;
    ARRAY(ScriptCommand) commands;
    ARRAY(Species *) species;
    ARRAY(Asset) files;   // of mods, under paths like those of the built-in packs
    json_t *translations; // of mods, as base/catalogue.h holds them; or NULL
    Scripts scripts;
    json_t *foreign_names; // read through content/foreign.h
    json_t *former_names; // today's namespace of each that a renamed mod had in this world; or NULL
    json_t *mod_records;  // what the world is to remember of its mods; or NULL
} Content;

// Holds air and the stand-in for unreadable chunks.
Content *content_create(void);
void content_destroy(Content *content);

// Each checks a definition and copies it in, whether it is a pack's or a server's. It may name only
// the states and textures that are there already. A block is given its states; it alone may name
// states that are yet to come, which content_check_names then looks for.
bool content_add_block(Content *content, const Block *block, Error *error);
bool content_add_recipe(Content *content, const Recipe *recipe, Error *error);
bool content_add_goal(Content *content, const Goal *goal, Error *error);
bool content_add_command(Content *content, const ScriptCommand *command, Error *error);
bool content_add_species(Content *content, const Species *species, Error *error);

bool content_check_names(const Content *content, Error *error);

// Replaces the block of that name, whose shape and properties it must have.
bool content_change_block(Content *content, const Block *block, Error *error);

void content_remove_recipe(Content *content, size_t index);

// Whether a number is a state that a cell can be given, and whether it is an item. Air is both.
bool content_is_placeable(const Content *content, int state);
bool content_is_item(const Content *content, int state);

// The number of the texture at an asset path, which is added if it is new.
int content_add_texture(Content *content, const char *path);

// Takes over the bytes, which hide any earlier file with that path.
void content_add_file(Content *content, const char *path, const char *bytes, size_t size);

// A mod's file, or else the built-in one; NULL if there is neither.
const Asset *content_file(const Content *content, const char *path);

// Adds stand-ins for what is unknown in an object such as the next gives.
bool content_add_missing(Content *content, json_t *shapes, Error *error);

// Every block and item that is not the base pack's, each with its shape and, after a space, the
// declaration of its properties.
json_t *content_foreign_shapes(const Content *content);

// The lowliest tool that can dig a block, or NULL.
const Block *content_least_tool(const Content *content, const Block *block);

// With "base:" if it has no namespace, and with today's if it has that of a renamed mod.
void content_full_name(const Content *content, const char *name, char full[2 * NAME_SIZE]);

// As the next, with no message.
const Block *content_named(const Content *content, const char *name);

// By its full name, or without "base:". The message suggests a near name.
const Block *content_find_block(const Content *content, const char *name, Error *error);

// Likewise.
const Species *content_find_species(const Content *content, const char *name, Error *error);

static inline const StateInfo *content_state(const Content *content, State state) {
    return &content->states.items[state];
}

// What one is in within a cell of that state: for a submerged block its liquid, and else itself.
static inline const StateInfo *content_medium(const Content *content, State state) {
    State liquid = content_state(content, state)->block->submerged_in;
    return content_state(content, liquid != STATE_AIR ? liquid : state);
}

static inline const Block *content_block(const Content *content, State state) {
    return content->states.items[state].block;
}

// `stance` is an Orientation or STANCE_NATURAL; what the block's shape has no use for is dropped.
// Its own properties have their first values.
State block_state(const Block *block, int stance, int variant);

// The state that a block has when nothing is said about it.
State block_plain_state(const Block *block);

// The same state but for one thing.
State state_with_variant(const StateInfo *info, int variant);
State state_with_combination(const StateInfo *info, int combination);
