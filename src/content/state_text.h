// Block states as text: `base:stairs[facing=+x,up=+y]`, `paint[color=f80]`, `water[level=3]`.
// World files name states this way too.
#pragma once

#include "content/content.h"

enum { STATE_TEXT_SIZE = 160, MAX_PROPERTIES = 5 };

typedef struct Property {
    const char *name;
    char value[8];
} Property;

// A state's properties in alphabetical order. A natural stance has no `up`. Returns how many.
int state_properties(const Content *content, State state, Property properties[MAX_PROPERTIES]);

void state_to_text(const Content *content, State state, char text[STATE_TEXT_SIZE]);

// What the text means in each region, since a block with no `up` stands upright where it is.
typedef struct StateChoice {
    State in_region[DIRECTION_COUNT];
    bool names_up, names_facing;
    int named_variant; // a mask of the bits that the text gives
} StateChoice;

StateChoice state_choice_of(State state);
// The first is for what goes in a cell, and so refuses an item that is no block.
bool state_from_text(const Content *content, const char *text, StateChoice *choice, Error *error);
bool item_from_text(const Content *content, const char *text, State *item, Error *error);

// The choice in place of another state, in a cell that `owner` orients: it takes over each of that
// state's properties which it has too, and which its text does not name.
State state_replacing(const Content *content, const StateChoice *choice, State old, Region owner);

// A cube that is alike on all sides, and so has no use for a stance.
bool block_is_plain_cube(const Block *block);

// For what a world file holds: if a mod has changed a block's shape since, its plain state.
bool state_from_stored_text(const Content *content, const char *text, StateChoice *choice,
                            Error *error);

// The item that a block in the world counts as.
State item_of(const Content *content, State state);
