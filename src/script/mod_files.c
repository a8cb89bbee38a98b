#include "script/mod_files.h"

#include <string.h>

#include "base/catalogue.h"
#include "base/encoding.h"
#include "base/system.h"
#include "base/text.h"
#include "content/texture.h"
#include "content/wav.h"

enum { MOST_FILES = 4096, MOST_MIB = 64, DEEPEST = 4 };

typedef struct Reader {
    Content *content;
    const char *folder, *name;
    size_t files, bytes;
    Error *error;
} Reader;

// "textures/base/stone.png" is "packs/base/textures/stone.png".
static char *path_in_content(const Reader *reader, const char *path) {
    const char *first = strchr(path, '/');
    const char *second = first != NULL ? strchr(first + 1, '/') : NULL;
    if (second == NULL || text_ends_with(path, ".lua"))
        return text_format("packs/%s/%s", reader->name, path);
    return text_format("packs/%.*s/%.*s%s", (int)(second - first - 1), first + 1,
                       (int)(first - path), path, second);
}

static bool read_file(Reader *reader, const char *path, const char *whole_path) {
    bool picture = strncmp(path, "textures/", 9) == 0 && text_ends_with(path, ".png");
    bool sound = strncmp(path, "sounds/", 7) == 0 && text_ends_with(path, ".wav");
    bool words = strncmp(path, "locale/", 7) == 0 && text_ends_with(path, ".po");
    if (!picture && !sound && !words && !text_ends_with(path, ".lua")) return true;
    if (!system_is_within(whole_path, reader->folder))
        return FAIL(reader->error, "mod_path_escapes|%s leads out of its folder", path);
    size_t size = 0;
    char *bytes = system_read_file(whole_path, (size_t)MOST_MIB << 20, &size, reader->error);
    if (bytes == NULL) return false;
    reader->bytes += size;
    if (!picture && !sound) {
        char *text = encoding_read(bytes, size);
        free(bytes);
        if (text == NULL) return FAIL(reader->error, "mod_file_not_text|%s is not text", path);
        bytes = text;
        size = strlen(text);
    }
    char *key = path_in_content(reader, path);
    content_add_file(reader->content, key, bytes, size);
    free(key);
    if (words) {
        char language[NAME_SIZE];
        snprintf(language, sizeof language, "%.*s", (int)strlen(path) - 10, path + 7);
        if (text_mend_utf8(language))
            translations_add(&reader->content->translations, language, bytes);
    }
    if (sound && !wav_is_readable(&(Asset){path, bytes, size}))
        return FAIL(reader->error, "mod_bad_sound|%s must be a WAV of one channel and 16 bits",
                    path);
    if (picture && !texture_has_header(&(Asset){path, bytes, size}))
        return FAIL(reader->error, "mod_bad_texture|%s must be a PNG of %d by %d pixels", path,
                    TEXTURE_PIXELS, TEXTURE_PIXELS);
    return reader->bytes <= (size_t)MOST_MIB << 20 ||
           FAIL(reader->error, "mod_too_large|its files are larger than %d MiB", MOST_MIB);
}

// `within` is empty, or ends with a slash.
// NOLINTNEXTLINE(misc-no-recursion): bounded
static bool read_folder(Reader *reader, const char *within, int depth) {
    char *folder = text_format("%s/%s", reader->folder, within);
    Names names = {0};
    bool ok = system_list_names(folder, &names, reader->error);
    for (size_t i = 0; ok && i < names.count; i++) {
        if (names.items[i][0] == '.') continue;
        char *whole_path = text_format("%s%s", folder, names.items[i]);
        PathKind kind = system_path_kind(whole_path);
        char *path = text_format("%s%s%s", within, names.items[i], kind == PATH_FOLDER ? "/" : "");
        ok = ++reader->files <= MOST_FILES ||
             FAIL(reader->error, "mod_too_many_files|it has more than %d files", MOST_FILES);
        if (ok && kind == PATH_FILE) ok = read_file(reader, path, whole_path);
        if (ok && kind == PATH_FOLDER && depth < DEEPEST &&
            system_is_within(whole_path, reader->folder))
            ok = read_folder(reader, path, depth + 1);
        free(path);
        free(whole_path);
    }
    names_free(&names);
    free(folder);
    return ok;
}

bool mod_files_read(Content *content, const char *folder, const char *name, Error *error) {
    return read_folder(&(Reader){content, folder, name, 0, 0, error}, "", 0);
}
