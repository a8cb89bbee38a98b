// A block's own properties. They are declared in one line of text, which is also how they are saved
// and sent: "stage=0..7 kind=red|white". A combination numbers one value of each, and 0 is the
// first value of them all.
#pragma once

#include "base/error.h"

enum {
    MAX_OWN_PROPERTIES = 4,
    MAX_COMBINATIONS = 256,
    PROPERTY_WORD_SIZE = 16, // a name or a value
    DECLARATION_SIZE = 512,
};

// Of those words, of a namespace, and of what follows its colon.
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

typedef struct OwnProperty {
    char name[PROPERTY_WORD_SIZE];
    int count;  // of its values
    int stride; // from one of them to the next, in combinations
    int least;  // of a range
    int list;   // where in the declaration its values begin; 0 for a range
} OwnProperty;

typedef struct OwnProperties {
    char declaration[DECLARATION_SIZE];

    // Set by properties_parse.
    OwnProperty items[MAX_OWN_PROPERTIES];
    int count, combinations;
} OwnProperties;

bool properties_parse(OwnProperties *properties, Error *error);

// Its place in `items`, or -1. Letter case does not matter.
int properties_find(const OwnProperties *properties, const char *name);

// Which of its values a property has in a combination.
static inline int property_rank(const OwnProperty *property, int combination) {
    return combination / property->stride % property->count;
}

// The same as text.
void property_value(const OwnProperties *properties, int property, int combination,
                    char value[PROPERTY_WORD_SIZE]);

// Gives it another. The message lists those that it can have.
bool property_set(const OwnProperties *properties, int property, const char *value,
                  int *combination, Error *error);
