// Cuts a console line into words. Private to this module.
#pragma once

#include "console/console.h"

enum { MAX_WORDS = 24 };

// The words are left in `text`, without their quotes and with ~/ expanded. Returns their number, or
// -1.
int cut_words(char text[CONSOLE_LINE_LIMIT + 1], char *words[MAX_WORDS], Error *error);
