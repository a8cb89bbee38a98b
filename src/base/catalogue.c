#include "base/catalogue.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/plural.h"

// Begins the key of an entry that has a code, so that no text finds it.
#define CODE_MARK "\4"

enum { MOST_FORMS = 6, KEY_SIZE = 64 };

typedef enum Field {
    FIELD_CODE,
    FIELD_TEXT,
    FIELD_FORM,
    FIELD_NONE = FIELD_FORM + MOST_FORMS
} Field;

typedef struct Entry {
    const char *fields[FIELD_NONE + 1];
    bool fuzzy;
} Entry;

static Field field_named(const char *line) {
    size_t length = strcspn(line, " \t\"[");
    if (length == 7 && strncmp(line, "msgctxt", length) == 0) return FIELD_CODE;
    if (length == 5 && strncmp(line, "msgid", length) == 0) return FIELD_TEXT;
    if (length != 6 || strncmp(line, "msgstr", length) != 0) return FIELD_NONE;
    unsigned long form = line[length] == '[' ? strtoul(line + length + 1, NULL, 10) : 0;
    return form < MOST_FORMS ? (Field)(FIELD_FORM + form) : FIELD_NONE;
}

// Writes what is between a line's quotes, and returns where that ends.
static char *unquote(const char *line, const char *end, char *to) {
    line = memchr(line, '"', (size_t)(end - line));
    while (line != NULL && ++line < end && *line != '"') {
        bool escaped = *line == '\\' && line + 1 < end;
        line += escaped;
        *to++ = (char)(!escaped ? *line : *line == 'n' ? '\n' : *line == 't' ? '\t' : *line);
    }
    *to = '\0';
    return to;
}

static void keep(json_t *table, const Entry *entry) {
    const char *key = entry->fields[FIELD_TEXT];
    if (key == NULL || entry->fuzzy) return;
    char coded[KEY_SIZE];
    if (entry->fields[FIELD_CODE] != NULL) {
        snprintf(coded, sizeof coded, CODE_MARK "%s", entry->fields[FIELD_CODE]);
        key = coded;
    }
    json_t *forms = json_array();
    for (const char *const *form = &entry->fields[FIELD_FORM];
         form < &entry->fields[FIELD_NONE] && *form != NULL && **form != '\0'; form++)
        json_array_append_new(forms, json_string(*form));
    if (json_array_size(forms) > 0) json_object_set(table, key, forms);
    json_decref(forms);
}

static void read_entries(json_t *table, const char *po) {
    // The fields lie here one after another, and none is longer than its lines.
    char *fields = NEW_ARRAY(char, strlen(po) + 2);
    char *to = fields;
    Entry entry = {0};
    for (const char *line = po, *end; *(line += strspn(line, " \t\r\n")) != '\0'; line = end) {
        end = line + strcspn(line, "\r\n");
        Field field = field_named(line);
        bool flags = strncmp(line, "#,", 2) == 0;
        if (entry.fields[FIELD_FORM] != NULL && (field < FIELD_FORM || flags)) {
            keep(table, &entry);
            entry = (Entry){0};
        }
        if (flags) entry.fuzzy |= memmem(line, (size_t)(end - line), "fuzzy", 5) != NULL;
        if (strncmp(line, "#~", 2) == 0) entry.fuzzy = false; // that was of an obsolete entry
        if (*line == '#') continue;
        if (*line != '"') entry.fields[field] = ++to;
        to = unquote(line, end, to);
    }
    keep(table, &entry);
    free(fields);
}

void translations_add(json_t **translations, const char *language, const char *po) {
    if (*translations == NULL) *translations = json_object();
    if (json_object_get(*translations, language) == NULL)
        json_object_set_new(*translations, language, json_object());
    read_entries(json_object_get(*translations, language), po);
}

static const char *find(const json_t *translations, const char *language, const char *key,
                        uint64_t count) {
    const json_t *table = json_object_get(translations, language);
    const json_t *forms = json_object_get(table, key);
    uint64_t form = 0;
    if (json_array_size(forms) > 1) {
        // The header is the translation of the empty text.
        const char *header = json_string_value(json_array_get(json_object_get(table, ""), 0));
        const char *rule = header != NULL ? strstr(header, "plural=") : NULL;
        if (rule != NULL) form = plural_form(rule + strlen("plural="), count);
    }
    return json_string_value(json_array_get(forms, form < json_array_size(forms) ? form : 0));
}

const char *catalogue_translate(Catalogue catalogue, const char *text) {
    if (text[0] == '\0') return text;
    const char *found = find(catalogue.game, catalogue.language, text, 1);
    if (found == NULL && strchr(text, '%') == NULL)
        found = find(catalogue.mods, catalogue.language, text, 1);
    return found != NULL ? found : text;
}

const char *catalogue_plural(Catalogue catalogue, const char *one, const char *many,
                             uint64_t count) {
    const char *found = find(catalogue.game, catalogue.language, one, count);
    return found != NULL ? found : count == 1 ? one : many;
}

const char *catalogue_message(Catalogue catalogue, const char *code, uint64_t count) {
    char key[KEY_SIZE];
    snprintf(key, sizeof key, CODE_MARK "%s", code);
    return find(catalogue.game, catalogue.language, key, count);
}
