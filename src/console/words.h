// Cuts a console line into words.
#pragma once

#include "base/error.h"

// The first is in bytes.
enum { CONSOLE_LINE_LIMIT = 4096, MAX_WORDS = 24 };

// Cuts up to `most` words, and steps past them; with MAX_WORDS, a line that has so many is refused.
// They are left in `text`, without their quotes. With `expands_home`, ~/ is this user's home
// folder. Returns their number, or -1.
int cut_words(const char **line, int most, bool expands_home, char text[CONSOLE_LINE_LIMIT + 1],
              char *words[MAX_WORDS], Error *error);
