// Cuts a console line into words. Private to this module.
#pragma once

#include "base/error.h"

enum { MAX_WORDS = 24 };

// The words are left in `text`. Returns their number, or -1.
int cut_words(char *text, char *words[MAX_WORDS], Error *error);
