// The registry of blocks, textures and generation tables that packs fill. It changes only while
// packs load; after that any thread may read it.
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "base/memory.h"
#include "content/block.h"

typedef struct Content {
    ARRAY(Block *) blocks;
    ARRAY(StateInfo) states;
    ARRAY(char *) textures;       // asset paths; a texture's number is its place here
    ARRAY(State) starting_blocks; // what a new creative player holds
    json_t *terrain;              // the tables that new worlds are generated from, or NULL
} Content;

// Holds air and the stand-in for unreadable chunks.
Content *content_create(void);
void content_destroy(Content *content);

// Copies a block in and gives it its states.
bool content_add_block(Content *content, const Block *block, Error *error);

// The number of the texture at an asset path, which is added if it is new.
int content_add_texture(Content *content, const char *path);

// By its full name, or without "base:". The message suggests a near name.
const Block *content_find_block(const Content *content, const char *name, Error *error);

static inline const StateInfo *content_state(const Content *content, State state) {
    return &content->states.items[state];
}

static inline const Block *content_block(const Content *content, State state) {
    return content->states.items[state].block;
}

// `stance` is an Orientation or STANCE_NATURAL; what the block's shape has no use for is dropped.
State block_state(const Block *block, int stance, int variant);

// The state that a block has when nothing is said about it.
State block_plain_state(const Block *block);

// The same block and stance with another variant.
State state_with_variant(const StateInfo *info, int variant);
