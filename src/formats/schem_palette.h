// Gives each cell of a model its name in a .schem, and each material the note that makes it exact
// again when we read the file. schem_index.h describes the notes.
#pragma once

#include "formats/codecs.h"

typedef struct SchemPalette {
    json_t *ids;       // from each name to its id, in order; air is 0
    uint32_t *id_of;   // by cell
    json_t *notes;     // from our text for a material to [its number, its name], in order
    uint32_t *note_of; // by material
    bool needs_notes;  // some name does not read back as its material
} SchemPalette;

// Reports the materials that other programs will see as something else.
SchemPalette schem_palette_make(const Writing *writing);
void schem_palette_free(SchemPalette *palette);
