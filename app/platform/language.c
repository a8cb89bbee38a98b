#include "platform/language.h"

#include <stdio.h>
#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"

const char *const LANGUAGE_CODES[LANGUAGE_COUNT] = {"auto", "en", "zh_CN", "ru"};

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

void language_choose(Catalogue *catalogue, Language language) {
    catalogue->language = LANGUAGE_CODES[language == LANGUAGE_AUTO ? language_of_user() : language];
    char path[32];
    snprintf(path, sizeof path, "locale/%s.po", catalogue->language);
    const Asset *po = asset_find(path);
    if (po != NULL && json_object_get(catalogue->game, catalogue->language) == NULL)
        translations_add(&catalogue->game, catalogue->language, po->bytes);
}

void language_free(Catalogue *catalogue) {
    json_decref(catalogue->game);
    *catalogue = (Catalogue){0};
}
