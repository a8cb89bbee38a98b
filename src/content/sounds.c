#include "content/sounds.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const Asset *find(const Content *content, const char *pack, const char *name,
                         const char *take) {
    static const char *const endings[] = {"ogg", "wav"};
    const Asset *found = NULL;
    for (size_t i = 0; found == NULL && i < COUNT_OF(endings); i++) {
        char *path = text_format("packs/%s/sounds/%s%s.%s", pack, name, take, endings[i]);
        found = content != NULL ? content_file(content, path) : asset_find(path);
        free(path);
    }
    return found;
}

const Asset *sound_take(const Content *content, const char *pack, const char *name, int number) {
    const Asset *only = find(content, pack, name, "");
    if (only != NULL) return number == 1 ? only : NULL;
    char take[16];
    snprintf(take, sizeof take, "_%d", number);
    return find(content, pack, name, take);
}

const char *sound_split(const char *full_name, char pack[NAME_SIZE]) {
    size_t length = strcspn(full_name, ":");
    if (length >= NAME_SIZE || full_name[length] == '\0') return NULL;
    snprintf(pack, NAME_SIZE, "%.*s", (int)length, full_name);
    return full_name + length + 1;
}

bool content_has_sound(const Content *content, const char *full_name) {
    char pack[NAME_SIZE];
    const char *name = sound_split(full_name, pack);
    return name != NULL && sound_take(content, pack, name, 1) != NULL;
}
