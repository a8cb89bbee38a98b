#include "base/system_cache.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/system.h"
#include "base/text.h"

char *system_cache_folder(void) {
    const char *folder = getenv("XDG_CACHE_HOME");
    if (folder != NULL && folder[0] == '/') return text_format("%s/sixfold", folder);
    const char *home = getenv("HOME");
    return home != NULL && home[0] != '\0' ? text_format("%s/.cache/sixfold", home) : NULL;
}

void system_cache_write(const char *path, const void *bytes, size_t size) {
    char *draft = system_draft_path(path);
    FILE *file = fopen(draft, "wbxe");
    if (file != NULL) {
        bool whole = fwrite(bytes, 1, size, file) == size;
        if (fclose(file) != 0 || !whole || rename(draft, path) != 0) remove(draft);
    }
    free(draft);
}

void system_cache_touch(const char *path) { utimensat(AT_FDCWD, path, NULL, AT_SYMLINK_NOFOLLOW); }
