// Keeps one view's quads up to date: by a job on a worker, or by patching. Private to this module.
#pragma once

#include "world/loader.h"
#include "world/view.h"

typedef struct Bench Bench;

typedef struct Builder {
    Loader *loader; // of the body whose views it builds, as is `sky`; workers read neither
    SkyMap *sky;
    const Content *content;
    const LookTable *looks;
    Bench *benches; // working memory for each thread of the pool
    int bench_count;
    uint64_t last_version;
} Builder;

void builder_init(Builder *builder, const Content *content, const LookTable *looks, int threads);
void builder_free(Builder *builder);

// Frees a view; a job that it has is disowned.
void view_destroy(View *view);

// Starts rebuilding a view that has no job, or else requests the chunks that this still needs.
void builder_start(Builder *builder, View *view, bool with_patch);

// Rebuilds it with a patch, here and now.
void builder_build_now(Builder *builder, View *view);

// Follows a change of the blocks in `cells`, or of the light in them.
void builder_change_cells(Builder *builder, View *view, Box cells);
void builder_change_light(View *view, Box cells);

// Brings a patch's light up to date.
void builder_relight(Builder *builder, View *view);

Light builder_light_at(Builder *builder, Cell cell);

// Whether a view that is up to date equals a rebuild, with sky light from another map.
bool builder_verify(Builder *builder, const View *view, SkyMap *sky);
