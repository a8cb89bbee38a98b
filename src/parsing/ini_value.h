// Finds the value in a line `name = value`, among the quotes, spaces and notes that people add.
#pragma once

#include <stdbool.h>

// A note begins with # or ;, but a value may hold those too.
typedef enum ValueKind {
    VALUE_WORD, // read as by typed_simplify
    VALUE_TEXT, // as it is; a note needs a space or a closing quote before it
    VALUE_PATH, // as it is; a note needs a whole path before it
} ValueKind;

typedef struct ValueForm {
    ValueKind kind;
    // Whether a note may follow this much of a word or a path. With NULL, a word ends at the first.
    bool (*is_whole)(const char *value);
} ValueForm;

// `*rest` is what follows it in the line. The caller frees it.
char *ini_value(const char *line, ValueForm form, const char **rest);

// False unless the value is one of the usual ways to say yes or no.
bool ini_truth(const char *value, bool *truth);
