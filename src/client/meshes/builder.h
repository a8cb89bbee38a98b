// Keeps one view's quads up to date: by a job on a worker, or by patching. Private to this module.
#pragma once

#include "chunks/loader.h"
#include "client/view.h"

typedef struct MeshScratch MeshScratch;

typedef struct MeshBuilder {
    Loader *loader; // of the body whose views it builds, as is `sky`; workers read neither
    SkyMap *sky;
    const Content *content;
    const AppearanceTable *appearances;
    MeshScratch *scratches; // working memory for each thread of the pool
    int scratch_count;
    uint64_t last_version;
} MeshBuilder;

void mesh_builder_init(MeshBuilder *builder, const Content *content,
                       const AppearanceTable *appearances, int threads);
void mesh_builder_free(MeshBuilder *builder);

// Frees a view; a job that it has is disowned.
void view_destroy(View *view);

// Starts rebuilding a view that has no job, or else requests the chunks that this still needs.
void mesh_builder_start(MeshBuilder *builder, View *view, bool with_patch);

// Rebuilds it with a patch, here and now.
void mesh_builder_build_now(MeshBuilder *builder, View *view);

// Follows a change of the blocks in `cells`, or of the light in them.
void mesh_builder_change_cells(MeshBuilder *builder, View *view, Box cells);
void mesh_builder_change_light(View *view, Box cells);

// Brings a patch's light up to date.
void mesh_builder_relight(MeshBuilder *builder, View *view);

// Whether a view that is up to date equals a rebuild, with sky light from another map.
bool mesh_builder_verify(MeshBuilder *builder, const View *view, SkyMap *sky);
