#include "script/mod_source.h"

#include <zip.h>

#include "base/system.h"

enum { DEEPEST = 7, LONGEST_PATH = 1000, LARGEST_ZIP_MIB = 128 };

bool mod_source_is_zip(const char *path) {
    size_t length = strlen(path);
    return length >= 4 && text_same(path + length - 4, ".zip") &&
           system_path_kind(path) == PATH_FILE;
}

bool mod_source_is_litter(const char *name) {
    return name[0] == '.' || text_same(name, "__MACOSX") || text_same(name, "Thumbs.db") ||
           text_same(name, "desktop.ini");
}

static bool is_few(size_t count, Error *error) {
    return count <= MOST_MOD_FILES ||
           FAIL(error, "mod_too_many_files|it has more than %d files", MOST_MOD_FILES);
}

// `within` is empty, or ends with a slash. Folders count too.
// NOLINTNEXTLINE(misc-no-recursion): bounded
static bool list_folder(ModSource *source, const char *within, int depth, size_t *count,
                        Error *error) {
    char *folder = text_format("%s/%s", source->path, within);
    Names names = {0};
    bool ok = system_list_names(folder, &names, error);
    for (size_t i = 0; ok && i < names.count; i++) {
        if (mod_source_is_litter(names.items[i])) continue;
        char *whole = text_format("%s%s", folder, names.items[i]);
        bool is_folder = system_path_kind(whole) == PATH_FOLDER;
        char *path = text_format("%s%s%s", within, names.items[i], is_folder ? "/" : "");
        ok = is_few(++*count, error);
        if (is_folder && depth < DEEPEST && system_is_within(whole, source->path)) {
            ok = ok && list_folder(source, path, depth + 1, count, error);
            free(path);
        } else {
            ARRAY_PUSH(source->files, (SourceFile){path, 0, is_folder});
        }
        free(whole);
    }
    names_free(&names);
    free(folder);
    return ok;
}

// Some programs part a path with \, and some begin it with ./
static bool list_entry(ModSource *source, uint64_t index, Error *error) {
    const char *name = zip_get_name(source->zip, index, ZIP_FL_ENC_RAW);
    if (name == NULL || strlen(name) >= LONGEST_PATH)
        return FAIL(error, "mod_path_too_long|a path in it is longer than %d bytes", LONGEST_PATH);
    // In the double-byte encodings, a \ may be the second half of a character.
    const char *separators =
        strchr(name, '/') != NULL && (unsigned char)name[0] > 127 ? "/" : "/\\";
    bool climbs = strspn(name, "/\\") > 0 || (name[0] != '\0' && name[1] == ':');
    bool wanted = name[0] != '\0' && strchr(separators, name[strlen(name) - 1]) == NULL;
    char path[LONGEST_PATH] = "";
    for (const char *at = name; *at != '\0'; at += strspn(at, separators)) {
        char part[LONGEST_PATH];
        snprintf(part, sizeof part, "%.*s", (int)strcspn(at, separators), at);
        at += strlen(part);
        if (strcmp(part, ".") == 0) continue;
        climbs |= strcmp(part, "..") == 0;
        wanted &= !mod_source_is_litter(part);
        text_append(path, sizeof path, "%s%s", path[0] != '\0' ? "/" : "", part);
    }
    if (climbs) return FAIL(error, "mod_path_escapes|%s leads out of its folder", name);
    if (wanted) ARRAY_PUSH(source->files, (SourceFile){memory_copy_text(path), index, false});
    return is_few(source->files.count, error);
}

static bool list_zip(ModSource *source, Error *error) {
    int64_t size = 0;
    int64_t changed = 0;
    if (system_file_facts(source->path, &size, &changed) && size > LARGEST_ZIP_MIB << 20)
        return FAIL(error, "mod_zip_too_large|it is larger than %d MiB", LARGEST_ZIP_MIB);
    int code = 0;
    source->zip = zip_open(source->path, ZIP_RDONLY, &code);
    if (source->zip == NULL) {
        zip_error_t cause;
        zip_error_init_with_code(&cause, code);
        error_set(error, "mod_bad_zip|it is damaged, incomplete or not a .zip (%s)",
                  zip_error_strerror(&cause));
        zip_error_fini(&cause);
        return false;
    }
    bool ok = true;
    for (int64_t i = 0; ok && i < zip_get_num_entries(source->zip, 0); i++)
        ok = list_entry(source, (uint64_t)i, error);
    return ok;
}

static int by_path(const void *a, const void *b) {
    const SourceFile *first = a;
    const SourceFile *second = b;
    int order = strcmp(first->path, second->path);
    return order != 0 ? order : first->index < second->index ? -1 : 1;
}

bool mod_source_open(ModSource *source, const char *path, Error *error) {
    *source = (ModSource){.path = memory_copy_text(path)};
    bool ok = mod_source_is_zip(path) ? list_zip(source, error)
              : system_path_kind(path) == PATH_FOLDER
                  ? list_folder(source, "", 0, &(size_t){0}, error)
                  : FAIL(error, "mod_not_folder_or_zip|it is not a folder or a .zip");
    ARRAY_SORT(source->files, by_path);
    return ok;
}

void mod_source_close(ModSource *source) {
    if (source->zip != NULL) zip_discard(source->zip);
    for (size_t i = 0; i < source->files.count; i++) free(source->files.items[i].path);
    ARRAY_FREE(source->files);
    free(source->path);
    *source = (ModSource){0};
}

static bool has_room(const SourceFile *file, uint64_t size, size_t room, Error *error) {
    return size <= room ||
           FAIL(error, "mod_too_large_with|with %s, its files are larger than %d MiB", file->path,
                MOST_MOD_MIB);
}

// No more is unpacked than the .zip declares, and a byte to find its end and check its sum.
static char *read_entry(const ModSource *source, const SourceFile *file, size_t room, size_t *size,
                        Error *error) {
    zip_stat_t facts = {0};
    zip_stat_index(source->zip, file->index, 0, &facts);
    if (!has_room(file, facts.size, room, error)) return NULL;
    if (facts.encryption_method != ZIP_EM_NONE) {
        error_set(error, "mod_zip_locked|%s is locked with a password", file->path);
        return NULL;
    }
    *size = facts.size;
    char *bytes = memory_zeroed(*size + 1, 1);
    zip_file_t *entry = zip_fopen_index(source->zip, file->index, 0);
    bool ok = entry != NULL && zip_fread(entry, bytes, *size) == (int64_t)*size &&
              zip_fread(entry, &(char){0}, 1) == 0;
    if (entry != NULL) zip_fclose(entry);
    if (ok) return bytes;
    error_set(error, "mod_bad_zip_entry|%s is damaged, or packed in an unusual way", file->path);
    free(bytes);
    return NULL;
}

static char *read_plain(const ModSource *source, const SourceFile *file, size_t room, size_t *size,
                        Error *error) {
    char *whole = text_format("%s/%s", source->path, file->path);
    int64_t length = 0;
    bool exists = system_file_facts(whole, &length, &(int64_t){0});
    bool ok = (!exists || system_is_within(whole, source->path) ||
               FAIL(error, "mod_path_escapes|%s leads out of its folder", file->path)) &&
              has_room(file, (uint64_t)length, room, error);
    char *bytes = ok ? system_read_file(whole, room, size, error) : NULL;
    free(whole);
    return bytes;
}

char *mod_source_read(const ModSource *source, const SourceFile *file, size_t *room, size_t *size,
                      Error *error) {
    char *bytes = (source->zip != NULL ? read_entry : read_plain)(source, file, *room, size, error);
    if (bytes != NULL) *room -= *size;
    return bytes;
}
