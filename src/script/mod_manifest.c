#include "script/mod_manifest.h"

#include <stdio.h>

#include "base/parse.h"
#include "parsing/ini_file.h"
#include "parsing/ini_value.h"
#include "script/pack.h"

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { MOST_NAMES = 256 };

// Those from KEY_DESCRIPTION on are for people who read the file.
typedef enum Key {
    KEY_NAME,
    KEY_TITLE,
    KEY_VERSION,
    KEY_DEPENDS,
    KEY_OPTIONAL_DEPENDS,
    KEY_FORMERLY,
    KEY_DESCRIPTION,
} Key;

static const char *const KEYS[] = {
    "name",     "title",       "version", "depends", "optional_depends",
    "formerly", "description", "author",  "license"};

static bool read_name(ModManifest *manifest, const char *value, Error *error) {
    size_t length = strlen(value);
    if (length > LONGEST_PACK_NAME || strspn(value, NAME_LETTERS CAPITALS) != length) {
        return FAIL(error,
                    "mod_bad_name|a name has up to %d Latin letters, digits and _, unlike '%.80s'",
                    LONGEST_PACK_NAME, value);
    }
    pack_name(value, manifest->name);
    return true;
}

// A mod with no mod.ini may be named as its folder is.
static bool read_names(Names *names, const char *value, Error *error) {
    static const char separators[] = ", \t\"'[]{}";
    for (const char *at = value; *(at += strspn(at, separators)) != '\0';) {
        size_t length = strcspn(at, separators);
        if (strspn(at, NAME_LETTERS CAPITALS "-.") != length || names->count == MOST_NAMES)
            return FAIL(error, "mod_bad_names|'%.80s' is not a list of names with commas between",
                        value);
        char label[NAME_SIZE];
        char name[NAME_SIZE];
        snprintf(label, sizeof label, "%.*s", (int)length, at);
        pack_name(label, name);
        ARRAY_PUSH(*names, memory_copy_text(name));
        at += length;
    }
    return true;
}

static bool read_text(char *text, size_t size, char *value, Error *error) {
    bool whole = text_mend_utf8(value);
    snprintf(text, size, "%.*s", whole ? (int)text_fitting_length(value, size - 1) : 0, value);
    return whole || FAIL(error, "mod_ini_not_utf8|it is not UTF-8; save the file in that encoding");
}

// What only people read stops nothing.
static void warn(ModManifest *manifest, const IniEntry *entry, Error cause) {
    error_prefix(&cause, "at_line|%s, line %zu", "mod.ini", entry->number);
    if (manifest->warning.message[0] != '\0') error_append(&manifest->warning, "; ");
    error_join(&manifest->warning, &cause);
}

static bool take(void *context, const IniEntry *entry, Error *error) {
    ModManifest *manifest = context;
    int key = KEY_DESCRIPTION;
    if (!parse_choice(entry->name, "", KEYS, (int)COUNT_OF(KEYS), &key, error)) {
        warn(manifest, entry, notice_of("mod_ini_unknown|'%.40s' is unknown", entry->name));
        return true;
    }
    const char *rest = NULL;
    char *value = ini_value(entry->line,
                            (ValueForm){.kind = key == KEY_TITLE ? VALUE_TEXT : VALUE_WORD}, &rest);
    bool ok = true;
    bool shown = true;
    switch (key) {
    case KEY_NAME: ok = read_name(manifest, value, error); break;
    case KEY_TITLE: shown = read_text(manifest->title, NOTE_SIZE, value, error); break;
    case KEY_VERSION: shown = read_text(manifest->version, NAME_SIZE, value, error); break;
    case KEY_DEPENDS: ok = read_names(&manifest->depends, value, error); break;
    case KEY_OPTIONAL_DEPENDS: ok = read_names(&manifest->optional_depends, value, error); break;
    case KEY_FORMERLY: ok = read_names(&manifest->former_names, value, error); break;
    default: break;
    }
    if (!shown) warn(manifest, entry, *error);
    free(value);
    return ok;
}

bool mod_manifest_read(ModManifest *manifest, char *text, Error *error) {
    IniFile file;
    ini_file_parse(&file, text, take, manifest);
    bool ok = ini_file_check(&file, "mod.ini", error);
    ini_file_free(&file);
    return ok;
}

void mod_manifest_free(ModManifest *manifest) {
    names_free(&manifest->depends);
    names_free(&manifest->optional_depends);
    names_free(&manifest->former_names);
}
