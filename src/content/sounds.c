#include "content/sounds.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

bool is_sound_path(const char *path) {
    const char *after_pack = strncmp(path, "packs/", 6) == 0 ? strchr(path + 6, '/') : NULL;
    return after_pack != NULL && strncmp(after_pack, "/sounds/", 8) == 0 &&
           (text_ends_with(path, ".wav") || text_ends_with(path, ".ogg"));
}

// Take 0 is the file with no number.
static const Asset *find(const Content *content, const char *full_name, int number) {
    static const char *const endings[] = {"ogg", "wav"};
    const char *colon = strchr(full_name, ':');
    char take[16] = "";
    if (number > 0) snprintf(take, sizeof take, "_%d", number);
    const Asset *found = NULL;
    for (size_t i = 0; colon != NULL && found == NULL && i < COUNT_OF(endings); i++) {
        char *path = text_format("packs/%.*s/sounds/%s%s.%s", (int)(colon - full_name), full_name,
                                 colon + 1, take, endings[i]);
        found = content != NULL ? content_file(content, path) : asset_find(path);
        free(path);
    }
    return found;
}

static bool is_of_a_mod(const Content *content, const Asset *file) {
    return content != NULL &&
           (uintptr_t)file - (uintptr_t)content->files.items < content->files.count * sizeof *file;
}

// A mod that replaces the first take replaces them all.
int sound_takes(const Content *content, const char *full_name, const Asset *takes[MAX_TAKES]) {
    takes[0] = find(content, full_name, 0);
    if (takes[0] != NULL) return 1;
    int count = 0;
    for (; count < MAX_TAKES; count++) {
        takes[count] = find(content, full_name, count + 1);
        if (takes[count] == NULL ||
            (is_of_a_mod(content, takes[0]) && !is_of_a_mod(content, takes[count])))
            break;
    }
    return count;
}

bool content_has_sound(const Content *content, const char *full_name) {
    return find(content, full_name, 0) != NULL || find(content, full_name, 1) != NULL;
}
