#include "base/system_home.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

char *system_expand_home(const char *path, Error *error) {
    if (strncmp(path, "~/", 2) != 0) return memory_copy_text(path);
    const char *home = getenv("HOME");
    if (home != NULL && home[0] != '\0') return text_format("%s%s", home, path + 1);
    error_set(error, "no_home|HOME is not set, so ~/ leads nowhere");
    return NULL;
}
