#include "dedicated/server_folder.h"

#include <stdio.h>
#include <string.h>

#include "base/system_private.h"

#define SETTINGS_NAME "settings.ini"

static const char EXAMPLE[] =
    "# The settings of sixfold-server for this world, read when it starts. Flags override them.\n"
    "# Take away the # before a line to use it.\n"
    "\n"
    "# listen = :46646\n"
    "# password = a long one of your own\n"
    "# open = no\n"
    "# max-players = 256\n"
    "# announce = no\n"
    "# title = Our world\n"
    "# pvp = off\n"
    "# mod = ~/mods/first\n"
    "# mod = ~/mods/second\n";

// The caller frees it.
static char *file_of(const char *world, const char *name) {
    char *folder = system_path_beside(world, ".server");
    char *path = text_format("%s/%s", folder, name);
    free(folder);
    return path;
}

bool server_folder_read_settings(const char *world, ServerSettings *settings, Error *error) {
    if (settings->file != NULL) {
        return system_path_kind(settings->file) != PATH_MISSING
                   ? server_settings_read_file(settings, settings->file, error)
                   : FAIL(error, "no_settings_file|there is no settings file %s", settings->file);
    }
    char *path = file_of(world, SETTINGS_NAME);
    bool ok = server_settings_read_file(settings, path, error);
    free(path);
    return ok;
}

static bool write_if_missing(const char *path, const char *text, Error *error) {
    return system_path_kind(path) != PATH_MISSING ||
           system_write_private_file(path, text, strlen(text), error);
}

bool server_folder_prepare(const char *world, KeyPair *identity, Error *error) {
    char *key = file_of(world, "key");
    char *settings = file_of(world, SETTINGS_NAME);
    bool ok = key_pair_load(key, identity, error) && write_if_missing(settings, EXAMPLE, error);
    free(settings);
    free(key);
    return ok;
}

bool server_folder_password(const char *world, char password[PASSWORD_SIZE], Error *error) {
    char *path = file_of(world, "password");
    password_make(password);
    char *line = text_format("%s\n", password);
    size_t size = 0;
    char *kept =
        write_if_missing(path, line, error) ? system_read_file(path, BUFSIZ, &size, error) : NULL;
    if (kept != NULL) kept[strcspn(kept, "\r\n")] = '\0';
    bool ok =
        kept != NULL &&
        ((kept[0] != '\0' && password_check(kept, error)) ||
         FAIL(error, "bad_kept_password|%s holds no password; delete it to get a new one", path));
    if (ok) snprintf(password, PASSWORD_SIZE, "%s", kept);
    free(kept);
    free(line);
    free(path);
    return ok;
}
