// What the benchmarks share: their scenes, a fair timer, and the table that they report to.
#pragma once

#include "mesh/mesher.h"

// One padded chunk, both as the mesher takes it and as plain bytes: 0 for air, else a block.
typedef struct Sample {
    MeshCells cells;
    uint8_t bytes[PADDED_CELLS];
    LightInput
        input; // in `terrain` and `caves`: the chunks as generated, water and plants included
} Sample;

// Opaque cubes only, which is all that the baselines can mesh.
typedef struct SampleSet {
    const char *name;
    int count;
    Sample *samples;
} SampleSet;

enum { SCENE_COUNT = 5 };

typedef struct Bench {
    const Content *content;
    const AppearanceTable *appearances;
    SampleSet scenes[SCENE_COUNT];
    bool json;
    bool quick; // one short round, to show that it runs; the figures mean little
} Bench;

bool scenes_create(Bench *bench, Error *error);
void scenes_free(Bench *bench);

// Writes each scene as NAME_34x34x34xCOUNT.raw: x runs fastest, then z, then y, then the chunk.
bool scenes_dump(const Bench *bench, const char *folder, Error *error);

// The processor time that this thread has used.
double thread_microseconds(void);

// The most memory that this process has had.
double peak_mebibytes(void);

typedef ARRAY(double) Figures;

// It sorts them. There is at least one.
double percentile(Figures *figures, int percent);

// The caller frees it.
char *temporary_world_path(void);

// Measures in a process of its own, so that the peak memory is its own too. `figures` holds no
// pointer, and is copied there and back.
bool run_apart(const Bench *bench, bool (*measure)(const Bench *, void *figures, Error *),
               void *figures, size_t size, Error *error);

typedef struct Contender {
    void (*run)(void *context);
    void *context;
    double microseconds; // the least processor time of a run
} Contender;

// Runs them in turn, round after round, so that all meet the same machine.
void race(const Bench *bench, Contender *contenders, int count);

// Lower figures are better. In JSON, the ratio to a figure of 0 is null.
typedef struct Result {
    const char *name, *scene, *against;
    double ours, theirs;
    const char *unit;
} Result;

void report(const Bench *bench, Result result);

bool bench_mesh(const Bench *bench, Error *error);
bool bench_job(const Bench *bench, Error *error);
bool bench_edit(const Bench *bench, Error *error);
bool bench_frame(const Bench *bench, Error *error);
bool bench_generate(const Bench *bench, Error *error);
bool bench_scale(const Bench *bench, Error *error);
bool bench_server(const Bench *bench, Error *error);
bool bench_traffic(const Bench *bench, Error *error);
bool bench_join(const Bench *bench, Error *error);
bool bench_lap(const Bench *bench, Error *error);
bool bench_smooth(const Bench *bench, Error *error);
bool bench_fill(const Bench *bench, Error *error);
bool bench_creatures(const Bench *bench, Error *error);
bool bench_stream(const Bench *bench, Error *error);
