// Block states as text: `base:stairs[facing=+x,up=+y]`, `paint[color=f80]`, `water[level=3]`.
// World files name states this way too.
#pragma once

#include "content/content.h"

enum { STATE_TEXT_SIZE = 256, MAX_PROPERTIES = 5 + MAX_OWN_PROPERTIES };

typedef struct Property {
    const char *name;
    char value[PROPERTY_WORD_SIZE];
} Property;

// A state's properties in alphabetical order. A natural stance has no `up`. Returns how many.
int state_properties(const Content *content, State state, Property properties[MAX_PROPERTIES]);

void state_to_text(const Content *content, State state, char text[STATE_TEXT_SIZE]);

// What the text means in each region, since a block with no `up` stands upright where it is.
typedef struct StateChoice {
    State in_region[DIRECTION_COUNT];
    bool names_up, names_facing;
    int named_variant;  // a mask of the bits that the text gives
    unsigned named_own; // a bit for each of the block's own properties that it gives
} StateChoice;

StateChoice state_choice_of(State state);
// The first is for what goes in a cell, and so refuses an item that is no block.
bool state_from_text(const Content *content, const char *text, StateChoice *choice, Error *error);
bool item_from_text(const Content *content, const char *text, State *item, Error *error);

// The choice in place of another state, in a cell that `owner` orients: it takes over each of that
// state's properties which it has too, and which its text does not name.
State state_replacing(const Content *content, const StateChoice *choice, State old, Region owner);

// Whether a state is the choice's item, and has the values that its text gives to the block's own
// properties.
bool state_matches(const Content *content, const StateChoice *choice, State state);

// For what a world file holds: if a mod has changed a block since, the properties and values that
// it no longer has are left out.
bool state_from_stored_text(const Content *content, const char *text, StateChoice *choice,
                            Error *error);

// The item that a block in the world counts as.
State item_of(const Content *content, State state);
