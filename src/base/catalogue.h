// Translations, read from gettext's .po files: the game's, which are compiled into the program, and
// those of mods. gettext's own libraries cannot serve: they read only files on disk, and libintl
// ignores a language whose locale is not installed.
#pragma once

#include <jansson.h>
#include <stdint.h>

// Marks text that is translated where it is used.
#define N_(text) text
#define N_PLURAL(one, many) one, many

// Adds the entries of a .po file to `*translations`, which it makes if that is NULL. They are held
// by language and then by text, each as a list of its plural forms. Entries that are fuzzy, empty
// or not UTF-8 are left out, and so are lines that make no sense.
void translations_add(json_t **translations, const char *language, const char *po);

// Where texts are looked up. All zero is English.
typedef struct Catalogue {
    const char *language;
    json_t *game, *mods; // made by translations_add, or NULL
} Catalogue;

// `text` itself if there is no translation. Mods supply only what the game lacks, and never a text
// with a '%', so the result is as safe a format for printf as `text` is.
const char *catalogue_translate(Catalogue catalogue, const char *text)
    __attribute__((format_arg(2), returns_nonnull));

// The same for a text of the game's that has a count in it.
const char *catalogue_plural(Catalogue catalogue, const char *one, const char *many, uint64_t count)
    __attribute__((format_arg(2), format_arg(3), returns_nonnull));

// The template for a message's code, which is an entry's msgctxt; NULL if the game has none.
const char *catalogue_message(Catalogue catalogue, const char *code, uint64_t count);
