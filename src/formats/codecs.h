// The reader and the writer of each format, and what they share. Private to this module.
// A reader fills an empty model and leaves it unfinished; its message does not name the file.
// A writer appends to `out`, and is given a finished model that has cells.
#pragma once

#include "formats/bytes.h"
#include "formats/model.h"
#include "formats/source.h"

typedef struct Reading {
    Cursor file;
    const Content *content;
    Progress progress;
} Reading;

bool vox_read(Model *model, const Reading *reading, Error *error);
bool schem_read(Model *model, const Reading *reading, Error *error);
bool mts_read(Model *model, const Reading *reading, Error *error);

typedef struct Writing {
    const Model *model;
    const Content *content;
    ModelGeometry geometry;
    ModelReport *report;
    Progress progress;
} Writing;

bool vox_write(const Writing *writing, Bytes *out, Error *error);
bool schem_write(const Writing *writing, Bytes *out, Error *error);
bool glb_write(const Writing *writing, Bytes *out, Error *error);

bool model_check_count(uint64_t cells, Error *error);
bool model_check_box(Box box, Error *error);

// Takes over the material's name, also when it fails.
bool model_add_material(Model *model, ModelMaterial material, uint32_t *number, Error *error);
