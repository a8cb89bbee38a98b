#include "platform/language.h"

#include <stdio.h>
#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"

const char *const LANGUAGE_CODES[LANGUAGE_COUNT] = {"auto", "en", "zh_CN", "ru"};

// Where a .mo file keeps the number of its texts and the places of their two sorted tables.
enum { AT_COUNT = 8, AT_ORIGINALS = 12, AT_TRANSLATIONS = 16 };

bool language_find(const char *name, Language *language) {
    if (strcspn(name, "_-.@:") != 2) return false;
    for (*language = LANGUAGE_ENGLISH; *language < LANGUAGE_COUNT; ++*language) {
        const char *code = LANGUAGE_CODES[*language];
        if (text_same((char[]){name[0], name[1], '\0'}, (char[]){code[0], code[1], '\0'}))
            return true;
    }
    return false;
}

static Language language_of_user(void) {
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *list = getenv(variables[i]);
        if (list == NULL || list[0] == '\0') continue;
        for (; *list != '\0'; list += strcspn(list, ":"), list += *list == ':') {
            Language language = LANGUAGE_AUTO;
            if (language_find(list, &language)) return language;
        }
        if (i > 0) break;
    }
    return LANGUAGE_ENGLISH;
}

Catalogue catalogue_of(Language language) {
    char path[32];
    const char *code = LANGUAGE_CODES[language == LANGUAGE_AUTO ? language_of_user() : language];
    snprintf(path, sizeof path, "locale/%s.mo", code);
    const Asset *asset = asset_find(path);
    return (Catalogue){asset != NULL ? asset->bytes : NULL, code, NULL};
}

static size_t number_at(Catalogue catalogue, size_t at) {
    const unsigned char *bytes = (const unsigned char *)catalogue.bytes + at;
    return bytes[0] | (size_t)bytes[1] << 8 | (size_t)bytes[2] << 16 | (size_t)bytes[3] << 24;
}

static const char *text_at(Catalogue catalogue, size_t table, size_t index) {
    return catalogue.bytes + number_at(catalogue, number_at(catalogue, table) + 8 * index + 4);
}

const char *catalogue_translate(Catalogue catalogue, const char *text) {
    // The empty text's translation is the catalogue's header.
    if (text[0] == '\0') return text;
    for (size_t low = 0, high = catalogue.bytes != NULL ? number_at(catalogue, AT_COUNT) : 0;
         low < high;) {
        size_t middle = (low + high) / 2;
        int order = strcmp(text, text_at(catalogue, AT_ORIGINALS, middle));
        if (order == 0) return text_at(catalogue, AT_TRANSLATIONS, middle);
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    // A mod's text never replaces one of the game's, which may be a format for printf.
    const char *more =
        strchr(text, '%') == NULL ? json_string_value(json_object_get(catalogue.more, text)) : NULL;
    return more != NULL ? more : text;
}

// Steps over a conversion such as %.40s.
static const char *after_conversion(const char *format) {
    format += strcspn(format, "sdufg");
    return format + (*format != '\0');
}

// If `text` could have been printed with `format`, appends `translation` with the same arguments.
static bool retell(const char *text, const char *format, const char *translation, char *out,
                   size_t size) {
    size_t before = strlen(out);
    for (;;) {
        size_t length = strcspn(format, "%");
        if (strncmp(text, format, length) != 0 || (format[length] == '\0' && text[length] != '\0'))
            break;
        text += length;
        text_append(out, size, "%.*s", (int)strcspn(translation, "%"), translation);
        if (format[length] == '\0') return true;
        format = after_conversion(format + length);
        translation = after_conversion(translation + strcspn(translation, "%"));
        // An argument runs to the words that follow it.
        const char *end = text + strlen(text);
        if (*format != '\0') end = memmem(text, strlen(text), format, strcspn(format, "%"));
        if (end == NULL) break;
        text_append(out, size, "%.*s", (int)(end - text), text);
        text = end;
    }
    out[before] = '\0';
    return false;
}

// Of the formats that fit, the one that comes last: a longer one follows those that it begins with.
static void explain_part(Catalogue catalogue, const char *part, char *out, size_t size) {
    static const char context[] = "error\4";
    for (size_t i = catalogue.bytes != NULL ? number_at(catalogue, AT_COUNT) : 0; i-- > 0;) {
        const char *format = text_at(catalogue, AT_ORIGINALS, i);
        if (strncmp(format, context, strlen(context)) == 0 &&
            retell(part, format + strlen(context), text_at(catalogue, AT_TRANSLATIONS, i), out,
                   size))
            return;
    }
    text_append(out, size, "%s", catalogue_translate(catalogue, part));
}

void catalogue_explain(Catalogue catalogue, const char *message, char *text, size_t size) {
    char *copy = memory_copy_text(message);
    text[0] = '\0';
    for (char *part = copy; part != NULL;) {
        char *next = strstr(part, ": ");
        if (next != NULL) *next = '\0';
        explain_part(catalogue, part, text, size);
        if (next != NULL) text_append(text, size, ": ");
        part = next != NULL ? next + 2 : NULL;
    }
    free(copy);
}
