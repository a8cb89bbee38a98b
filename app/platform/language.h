// Translations, from gettext's catalogues in po/, which are compiled into the program. They are
// read here and not by libintl, which needs them on disk and may ignore a language whose locale is
// not installed.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

// Marks text that is translated where it is used.
#define N_(text) text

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

// All zero is English.
typedef struct Catalogue {
    const char *bytes;
    const char *code;
    json_t *more; // from text to translation, for what it lacks; not owned
} Catalogue;

// LANGUAGE_AUTO follows LANGUAGE, LC_ALL, LC_MESSAGES and LANG.
Catalogue catalogue_of(Language language);

// `text` itself if there is no translation.
const char *catalogue_translate(Catalogue catalogue, const char *text)
    __attribute__((format_arg(2), returns_nonnull));

// Translates what it can of an Error's message, whose parts are joined by ": ". A catalogue has the
// formats of such parts under the context "error", with their arguments in the same order.
void catalogue_explain(Catalogue catalogue, const char *message, char *text, size_t size);
