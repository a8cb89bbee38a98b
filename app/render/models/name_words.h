// Finding words in the names that modelling programs give to bones and animations. A word is a run
// of letters, and a capital after a small letter begins another: "mixamorig:RightForeArm" has four.
#pragma once

#include <stdbool.h>

int name_words_count(const char *name);

// Whether the name has one of `choices`, which are in lower case and parted by spaces.
bool name_words_include(const char *name, const char *choices);
