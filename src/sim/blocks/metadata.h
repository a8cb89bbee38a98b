// The tables that mods keep with the cells of one grid. A cell's are one JSON text, an object by
// the mods' names, which the simulation never looks into. All zero is none.
#pragma once

#include "voxel/chunk.h"
#include "voxel/site_set.h"

typedef struct CellMeta {
    Cell cell;
    char json[];
} CellMeta;

typedef struct Metadata {
    Map by_cell;
    Map counts;      // of cells, by chunk
    size_t bytes;    // of the texts
    SiteSet changed; // or removed, with no body; whoever saves them empties it
} Metadata;

void metadata_free(Metadata *metadata);

// NULL if the cell has none. It lasts until the cell's is next set.
const char *metadata_get(const Metadata *metadata, Cell cell);

// Copies the text. NULL removes it.
void metadata_set(Metadata *metadata, Cell cell, const char *json);

static inline bool metadata_is_in_chunk(const Metadata *metadata, Cell place) {
    return map_get(&metadata->counts, cell_key(place)) != NULL;
}
