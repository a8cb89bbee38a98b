#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "base/system.h"
#include "bench.h"
#include "script/pack.h"

static const char USAGE[] =
    "sixfold-bench [NAME...] [--json] [--quick] [--dump DIR]\n"
    "\n"
    "Runs ours and a baseline in turn. A ratio above 1 means that ours is better.\n"
    "  mesh     a chunk, against stb_voxel_render and a per-face mesher\n"
    "  job      all that a worker does for a chunk, against the per-face mesher\n"
    "  generate terrain with AVX2, against the same one point at a time\n"
    "  frame    a fixed flight: pictures with and without the horizon, and the worst frame\n"
    "  edit     one edit, against a rebuild and a linear search\n"
    "  scale    time to the first full picture and peak memory, each size against the last\n"
    "  stream   memory after flying 10,000 blocks, against that after 1,000 (a minute or two)\n"
    "  server   the ticks and memory of a server with 200 players, against real time (a minute)\n"
    "  creatures the ticks of a server with 2,000 creatures, against real time\n"
    "These play over loopback in real time, for up to three minutes each:\n"
    "  traffic  bytes to one player: alone, far from a crowd, among ten and among fifty\n"
    "  join     time until a new world can be played, against opening it alone\n"
    "  lap      corrections of honest players at 200 ms and 5% loss\n"
    "  smooth   jerks in how another player is drawn on such a line, against their own\n"
    "  fill     how long a fill of a million cells holds a crowd up\n"
    "--quick only shows that they run. --dump writes the scenes' cells and runs only those "
    "named.\n";

enum { BENCHMARK_COUNT = 14, EXIT_USAGE = 2 };

// Those that measure memory come first, so that the others leave nothing in their figures.
static const char *const NAMES[BENCHMARK_COUNT] = {
    "scale",    "server",  "stream", "frame", "mesh",   "job",  "edit",
    "generate", "traffic", "join",   "lap",   "smooth", "fill", "creatures"};
static bool (*const BENCHMARKS[BENCHMARK_COUNT])(const Bench *, Error *) = {
    bench_scale, bench_server, bench_stream,   bench_frame,    bench_mesh,
    bench_job,   bench_edit,   bench_generate, bench_traffic,  bench_join,
    bench_lap,   bench_smooth, bench_fill,     bench_creatures};

typedef struct Request {
    unsigned chosen;
    const char *dump;
} Request;

static bool read_arguments(char **words, Bench *bench, Request *request, Error *error) {
    for (; *words != NULL; words++) {
        int which = 0;
        if (strcmp(*words, "--json") == 0) {
            bench->json = true;
        } else if (strcmp(*words, "--quick") == 0) {
            bench->quick = true;
        } else if (strcmp(*words, "--dump") == 0) {
            request->dump = *++words;
            if (request->dump == NULL) return FAIL(error, "--dump needs a folder");
        } else if (parse_choice(*words, "a benchmark's name", NAMES, BENCHMARK_COUNT, &which,
                                error)) {
            request->chosen |= 1U << which;
        } else {
            return false;
        }
    }
    if (request->chosen == 0 && request->dump == NULL) request->chosen = ~0U;
    return true;
}

static bool run(Bench *bench, const Request *request, Error *error) {
#if defined(__x86_64__)
    if (!system_has_avx2())
        return FAIL(error, "the baselines are built for AVX2, which this processor lacks");
#endif
    if (!bench->json && request->chosen != 0) {
        printf("%-9s %-8s %-17s %10s %10s  %-9s %8s\n", "name", "scene", "against", "ours",
               "theirs", "unit", "ratio");
        fflush(stdout);
    }
    for (int i = 0; i < BENCHMARK_COUNT; i++) {
        if ((request->chosen >> i & 1) != 0 && !BENCHMARKS[i](bench, error)) return false;
        if (BENCHMARKS[i] == bench_stream && !scenes_create(bench, error)) return false;
    }
    return request->dump == NULL || scenes_dump(bench, request->dump, error);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        bool help = strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0;
        if (!help && strcmp(argv[i], "--version") != 0) continue;
        fputs(help ? USAGE : "sixfold-bench " SIXFOLD_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    Bench bench = {0};
    Request request = {0};
    Error error;
    if (!read_arguments(argv + 1, &bench, &request, &error)) {
        fprintf(stderr, "sixfold-bench: %s\n", error.message);
        return EXIT_USAGE;
    }
    Content *content = pack_load_base(&error);
    AppearanceTable *appearances =
        content != NULL ? appearance_table_create(content, &error) : NULL;
    bench.content = content;
    bench.appearances = appearances;
    bool ok = appearances != NULL && run(&bench, &request, &error);
    if (!ok) fprintf(stderr, "sixfold-bench: %s\n", error.message);
    scenes_free(&bench);
    appearance_table_destroy(appearances);
    content_destroy(content);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
