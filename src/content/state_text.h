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
} StateChoice;

StateChoice state_choice_of(State state);
bool state_from_text(const Content *content, const char *text, StateChoice *choice, Error *error);
