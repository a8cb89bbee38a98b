// Chooses the reader by a file's first bytes, and the writer by its ending.
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "formats/codecs.h"

typedef struct Format {
    const char *ending, *magic;
    bool (*read)(Model *model, const Reading *reading, Error *error);
    bool (*write)(const Writing *writing, Bytes *out, Error *error);
} Format;

enum { VOX, SCHEM, MTS, GLB, SCHEMATIC };

static const Format FORMATS[] = {
    [VOX] = {".vox", "VOX ", vox_read, vox_write},
    [SCHEM] = {".schem", "\x1f\x8b", schem_read, schem_write},
    [MTS] = {".mts", "MTSM", mts_read, NULL},
    [GLB] = {".glb", "glTF", NULL, glb_write},
    [SCHEMATIC] = {".schematic", NULL, NULL, NULL},
};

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

bool model_is_file(const char *path) {
    Source source;
    Cursor file;
    Error unused;
    bool opened = source_open(&source, path, &file, &unused);
    bool is_model = (opened && format_of_content(file) != NULL) ||
                    (format_of_ending(path) != NULL &&
                     !(opened && cursor_starts_with(file, "SQLite format 3")));
    source_close(&source, &unused);
    return is_model;
}

static bool check_head(Cursor head, const char *path, Error *error) {
    const Format *format = format_of_content(head);
    if (format != NULL && format->read != NULL) {
        return head.left <= MODEL_MAX_FILE ||
               FAIL(error, "model_file_too_large|it is larger than the limit of %d MiB",
                    MODEL_MAX_FILE >> 20);
    }
    if (head.left == 0) return FAIL(error, "file_empty|it is empty");
    if (format == NULL) format = format_of_ending(path);
    switch (format != NULL ? format - FORMATS : -1) {
    case VOX:
        return FAIL(error, "not_vox|it is not a MagicaVoxel file; other .vox formats, such as "
                           "Slab6's, are not supported");
    case SCHEM: return FAIL(error, "not_schem|it is not a Sponge .schem, which is gzipped");
    case MTS: return FAIL(error, "not_mts|it is not a Luanti .mts");
    case GLB: return FAIL(error, "glb_not_read|a .glb can be written, but not read");
    case SCHEMATIC:
        return FAIL(
            error,
            "old_schematic|the old .schematic format is not supported; save it as a Sponge .schem");
    default: return FAIL(error, "not_a_model|it is not a .vox, .schem or .mts file");
    }
}

static Model *decode(const Reading *reading, const char *path, Error *error) {
    if (!check_head(reading->file, path, error)) return NULL;
    Reading cells = {reading->file, reading->content, progress_part(reading->progress, 0, 0.7)};
    Model *model = model_create();
    if (format_of_content(reading->file)->read(model, &cells, error) &&
        model_finish(model, progress_part(reading->progress, 0.7, 1), error))
        return model;
    model_destroy(model);
    return NULL;
}

Model *model_decode(const void *bytes, size_t size, const Content *content, Error *error) {
    Source source;
    return decode(&(Reading){.file = source_of_bytes(&source, bytes, size), .content = content}, "",
                  error);
}

Model *model_read(const char *path, const Content *content, ModelReport *report, Progress progress,
                  Error *error) {
    Source source = {0};
    Reading reading = {.content = content, .progress = progress};
    // The world may be the one in play, whose locks would go if we opened and closed its file.
    bool opened = (!text_ends_with(path, ".sixfold") ||
                   FAIL(error, "world_not_model|it is a world, and not a model")) &&
                  source_open(&source, path, &reading.file, error);
    Model *model = opened ? decode(&reading, path, error) : NULL;
    if (!source_close(&source, error) || model == NULL) {
        model_destroy(model);
        error_prefix(error, "cannot_read|cannot read %s", path);
        return NULL;
    }
    report_unknown_names(report, model);
    return model;
}

bool model_check_ending(const char *path, Error *error) {
    const Format *format = format_of_ending(path);
    return (format != NULL && format->write != NULL) ||
           FAIL(error,
                "bad_model_ending|cannot write %s: the name must end in .vox, .schem or .glb",
                path);
}

bool model_write(const Model *model, const char *path, const Content *content,
                 ModelGeometry geometry, ModelReport *report, Progress progress, Error *error) {
    if (!model_check_ending(path, error)) return false;
    if (model->cells.count == 0)
        return FAIL(error, "model_empty|cannot write %s: every cell is empty", path);
    Writing writing = {model, content, geometry, report, progress};
    Bytes out = {0};
    bool ok =
        format_of_ending(path)->write(&writing, &out, error) && progress_report(progress, 1, error);
    if (!ok) error_prefix(error, "cannot_write|cannot write %s", path);
    ok = ok && system_write_file(path, out.items, out.count, error);
    ARRAY_FREE(out);
    return ok;
}
