// Chooses the reader by a file's first bytes, and the writer by its ending.
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "formats/codecs.h"

typedef struct Format {
    const char *ending, *magic;
    bool (*read)(Model *model, Cursor file, const Content *content, Error *error);
    bool (*write)(const Writing *writing, Bytes *out, Error *error);
    const char *stranger; // what to say of a file that has the ending and not the magic
} Format;

static const Format FORMATS[] = {
    {".vox", "VOX ", vox_read, vox_write,
     "it is not a MagicaVoxel file; other .vox formats, such as Slab6's, are not supported"},
    {".schem", "\x1f\x8b", schem_read, schem_write, "it is not a Sponge .schem, which is gzipped"},
    {".mts", "MTSM", mts_read, NULL, "it is not a Luanti .mts"},
    {".glb", "glTF", NULL, glb_write, "a .glb can be written, but not read"},
    {".schematic", NULL, NULL, NULL,
     "the old .schematic format is not supported; save it as a Sponge .schem"},
};

enum { HEAD_SIZE = 16 };

static const Format *format_of_content(Cursor file) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (FORMATS[i].magic != NULL && cursor_starts_with(file, FORMATS[i].magic))
            return &FORMATS[i];
    }
    return NULL;
}

static const Format *format_of_ending(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; i < COUNT_OF(FORMATS) && ending != NULL; i++) {
        if (text_same(ending, FORMATS[i].ending)) return &FORMATS[i];
    }
    return NULL;
}

// The first bytes of a plain file; `overrun` if there is none that can be read.
static Cursor read_head(const char *path, uint8_t head[HEAD_SIZE], int64_t *size) {
    int64_t changed = 0;
    FILE *file = system_file_facts(path, size, &changed) ? fopen(path, "rbe") : NULL;
    if (file == NULL) return (Cursor){head, 0, true};
    Cursor cursor = {head, fread(head, 1, HEAD_SIZE, file), false};
    fclose(file);
    return cursor;
}

bool model_is_file(const char *path) {
    uint8_t bytes[HEAD_SIZE];
    int64_t size = 0;
    Cursor head = read_head(path, bytes, &size);
    return format_of_content(head) != NULL ||
           (format_of_ending(path) != NULL && !cursor_starts_with(head, "SQLite format 3"));
}

static bool check_head(Cursor head, const char *path, Error *error) {
    const Format *format = format_of_content(head);
    if (format != NULL && format->read != NULL) return true;
    if (head.left == 0) return FAIL(error, "it is empty");
    if (format == NULL) format = format_of_ending(path);
    return FAIL(error, "%s",
                format != NULL ? format->stranger : "it is not a .vox, .schem or .mts file");
}

Model *model_decode(const void *bytes, size_t size, const Content *content, Error *error) {
    Cursor file = {bytes, size, false};
    if (!check_head(file, "", error)) return NULL;
    Model *model = model_create();
    if (format_of_content(file)->read(model, file, content, error) && model_finish(model, error))
        return model;
    model_destroy(model);
    return NULL;
}

// Refuses what it can without loading the file.
static bool check_file(const char *path, Error *error) {
    // The world may be the one in play, whose locks would go if we opened and closed its file.
    if (text_ends_with(path, ".sixfold")) return FAIL(error, "it is a world, and not a model");
    uint8_t bytes[HEAD_SIZE];
    int64_t size = 0;
    Cursor head = read_head(path, bytes, &size);
    if (head.overrun) {
        // For a file that is missing or forbidden, reading it gives the cause.
        return size > 0 || system_path_kind(path) != PATH_FILE ||
               FAIL(error, "it is not a plain file that can be opened");
    }
    return check_head(head, path, error) &&
           (size <= MODEL_MAX_FILE ||
            FAIL(error, "it is larger than the limit of %d MiB", MODEL_MAX_FILE >> 20));
}

Model *model_read(const char *path, const Content *content, ModelReport *report, Error *error) {
    Model *model = NULL;
    if (check_file(path, error)) {
        size_t size = 0;
        char *bytes = system_read_file(path, MODEL_MAX_FILE, &size, error);
        if (bytes == NULL) return NULL;
        model = model_decode(bytes, size, content, error);
        free(bytes);
    }
    if (model == NULL) {
        error_prefix(error, "cannot read %s", path);
        return NULL;
    }
    report_unknown_names(report, model);
    return model;
}

bool model_check_ending(const char *path, Error *error) {
    const Format *format = format_of_ending(path);
    return (format != NULL && format->write != NULL) ||
           FAIL(error, "cannot write %s: the name must end in .vox, .schem or .glb", path);
}

bool model_write(const Model *model, const char *path, const Content *content,
                 ModelGeometry geometry, ModelReport *report, Error *error) {
    if (!model_check_ending(path, error)) return false;
    if (model->cells.count == 0) return FAIL(error, "cannot write %s: every cell is empty", path);
    Writing writing = {model, content, geometry, report};
    Bytes out = {0};
    bool ok = format_of_ending(path)->write(&writing, &out, error);
    if (!ok) error_prefix(error, "cannot write %s", path);
    ok = ok && system_write_file(path, out.items, out.count, error);
    ARRAY_FREE(out);
    return ok;
}
