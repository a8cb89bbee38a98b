// A first pass over a .schem: everything but its cells, and where those are. Tags come in any
// order, so the cells can be understood only once the whole file has been seen.
//
// Our own files add what Minecraft's names cannot say, in Metadata.Sixfold: `Materials`, a
// compound from our text for each material to the name that it has in the palette, and `Cells`,
// the number of a material in two bytes for each occupied cell.
#pragma once

#include "formats/nbt.h"

// A byte array, as a place in the unpacked data.
typedef struct Span {
    bool found;
    size_t offset, size;
} Span;

typedef struct PaletteEntry {
    uint32_t id;
    char *name;
} PaletteEntry;

typedef struct OwnMaterial {
    char *text; // a state, or a colour as #rrggbb
    char *name;
} OwnMaterial;

typedef struct SchemIndex {
    uint32_t version, data_version;
    uint32_t size[3];
    unsigned sizes_found; // a bit for each axis
    const char *foreign;  // another format that this turns out to be, or NULL
    ARRAY(PaletteEntry) palette;
    Span cells;
    ARRAY(OwnMaterial) own_materials;
    Span own_cells;
} SchemIndex;

// The caller frees the index, whether this succeeds or not.
bool schem_index_read(SchemIndex *index, Cursor file, Progress progress, Error *error);
void schem_index_free(SchemIndex *index);
