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
typedef struct Scene {
    const char *name;
    int count;
    Sample *samples;
} Scene;

enum { SCENE_COUNT = 5 };

typedef struct Bench {
    const Content *content;
    const AppearanceTable *appearances;
    Scene scenes[SCENE_COUNT];
    bool json;
    bool quick; // one short round, to show that it runs; the figures mean little
} Bench;

bool scenes_create(Bench *bench, Error *error);
void scenes_free(Bench *bench);

// Writes each scene as NAME_34x34x34xCOUNT.raw: x runs fastest, then z, then y, then the chunk.
bool scenes_dump(const Bench *bench, const char *folder, Error *error);

// The processor time that this thread has used.
double thread_microseconds(void);

typedef struct Contender {
    void (*run)(void *context);
    void *context;
    double microseconds; // the least processor time of a run
} Contender;

// Runs them in turn, round after round, so that all meet the same machine.
void race(const Bench *bench, Contender *contenders, int count);

// Lower figures are better.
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
bool bench_stream(const Bench *bench, Error *error);
