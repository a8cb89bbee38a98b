// The languages of the window, and which of them the user wants.
#pragma once

#include <stdbool.h>

#include "base/catalogue.h"

typedef enum Language {
    LANGUAGE_AUTO,
    LANGUAGE_ENGLISH,
    LANGUAGE_CHINESE,
    LANGUAGE_RUSSIAN,
    LANGUAGE_COUNT
} Language;

extern const char *const LANGUAGE_CODES[LANGUAGE_COUNT];

// Reads a code or a locale's name, such as ru, zh-CN or ru_RU.UTF-8. False if it is none of ours.
bool language_find(const char *name, Language *language);

// Switches a catalogue to a language; LANGUAGE_AUTO follows LANGUAGE, LC_ALL, LC_MESSAGES and LANG.
// The game's translations are read on first use, and last until language_free.
void language_choose(Catalogue *catalogue, Language language);
void language_free(Catalogue *catalogue);
