// Reading numbers and names from text, the same in every locale.
#pragma once

#include "base/error.h"

// Each reads all of `text`. `what` names the value in the message: a name as it is typed, or a
// phrase that the catalogues have.
bool parse_int(const char *text, const char *what, int low, int high, int *value, Error *error);
bool parse_double(const char *text, const char *what, double *value, Error *error);

// Finds `text` among `count` names, in any letter case; the message lists them.
bool parse_choice(const char *text, const char *what, const char *const *names, int count,
                  int *choice, Error *error);
