#include "program/world_paths.h"

#include <string.h>

#include "base/system.h"
#include "store/file_names.h"

char *world_path_of(const char *name, Error *error) {
    char *folder = system_data_folder(error);
    char *path = folder != NULL ? text_format("%s/worlds/%s" WORLD_ENDING, folder, name) : NULL;
    free(folder);
    return path;
}

char *world_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    char *name = memory_copy_text(slash != NULL ? slash + 1 : path);
    if (text_ends_with(name, WORLD_ENDING)) name[strlen(name) - strlen(WORLD_ENDING)] = '\0';
    text_mend_utf8(name);
    return name;
}

char *world_path(const char *name, bool *in_data_folder, Error *error) {
    *in_data_folder = strchr(name, '/') == NULL && !text_ends_with(name, WORLD_ENDING);
    return *in_data_folder ? world_path_of(name, error) : memory_copy_text(name);
}

char *world_path_to_write(const char *name, Error *error) {
    bool in_data_folder = false;
    char *path = world_path(name, &in_data_folder, error);
    if (path == NULL || !in_data_folder || system_make_parents(path, error)) return path;
    free(path);
    return NULL;
}
