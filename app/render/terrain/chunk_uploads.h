// Mirrors the world's views in the quad pool. A rebuilt mesh is uploaded whole; of a patched one,
// only the slots that an edit touched.
#pragma once

#include "client/client.h"
#include "render/terrain/quad_pool.h"

typedef struct UploadedPass {
    Span span;
    uint32_t starts[PASS_BUCKETS + 1]; // within the span; a patch has all its quads loose
    uint32_t sunless[PASS_BUCKETS];    // where each bucket's quads with no sky light begin
} UploadedPass;

typedef struct ChunkUpload {
    Cell place;
    uint64_t version;
    uint64_t seen;    // the sync that last found its view
    Box bounds;       // of its quads, in the body
    Cell sorted_from; // the cell that its translucent quads are ordered for
    Box twilight;     // around its quads at which the sky's light gives out; may be empty
    bool shows_caves; // in this sync: its sunless quads may be in sight from the open air
    UploadedPass passes[PASS_COUNT];
} ChunkUpload;

typedef struct ChunkUploads {
    QuadPool pool;
    Map by_place;
    ARRAY(ChunkUpload *) shown; // those with quads, nearest first
    uint64_t syncs;
    size_t quads_written; // in the last sync
} ChunkUploads;

// False if the driver has no room for the pool.
bool chunk_uploads_init(ChunkUploads *uploads);
void chunk_uploads_free(ChunkUploads *uploads);

// Returns all spans to the pool. The next sync uploads everything, nearest first.
void chunk_uploads_forget(ChunkUploads *uploads);

// Also puts translucent quads in order, from back to front as seen from `eye`.
void chunk_uploads_sync(ChunkUploads *uploads, const Client *client, Cell eye);
