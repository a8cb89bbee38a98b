// All of a content but the bytes of its files, as one blob. It is a zstd frame around these lists,
// each a count and its items:
//
//   files             a path, and which of the manifest's files it has
//   textures          a path
//   blocks, recipes, goals, commands    each field of the schema (content/schema.h). After a block
//                     come its guises, and after each of those its boxes and drops
//   kinds of weather, their chances     likewise
//   species           likewise, with its food, produce, drops, spawnings and behaviours, and
//                     its model with its parts, clips, and tracks with their keys
//   starting blocks   an item
//   foreign names     a name and a state; for each game a list of whole names, and one of patterns
//   translations      a language, and a list of texts, each with a list of its plural forms
//
// The textures and blocks that every content begins with are left out. Private to this module.
#pragma once

#include "content/content.h"
#include "transfer/words.h"

typedef struct TableFile {
    const char *path;
    size_t blob; // counted from the manifest's first file
} TableFile;

// Differs between programs that cannot read each other's tables.
uint32_t tables_format(void);

// The caller frees the result.
WordWriter tables_write(const Content *content, const TableFile *files, size_t file_count);

// `blobs` are the manifest's files. They are copied.
Content *tables_read(Blob tables, const Blob *blobs, size_t blob_count, Error *error);
