// Flies in a line over a flat world at top speed, streaming as the game does and drawing a small
// picture off screen twice a second. Time stands still whenever the workers fall behind, so every
// chunk in view is really built.
//
// `stream` is the process's resident memory at the end against that a tenth of the way along; it
// varies with the terrain at those two places. `leak` does not: it is the heap in use at that
// earlier place, on going back there against the first time.
#include <malloc.h>
#include <stdio.h>
#include <unistd.h>

#include "base/system.h"
#include "bench.h"
#include "stage.h"

enum { DISTANCE = 10000, QUICK_DISTANCE = 40, MOST_BEHIND = 100, VIEW = 128, TICKS_A_PICTURE = 30 };

typedef struct Flight {
    Stage stage;
    Error *error;
} Flight;

static double heap_mebibytes(void) {
    struct mallinfo2 heap = mallinfo2();
    // A sanitizer keeps a heap of its own, and reports none here.
    return fmax((double)(heap.uordblks + heap.hblkhd), 1) / (1 << 20);
}

static double resident_mebibytes(void) {
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (file == NULL) return NAN;
    char *after_size = fgets(line, sizeof line, file);
    fclose(file);
    if (after_size == NULL) return NAN;
    strtol(line, &after_size, 10);
    return (double)strtol(after_size, NULL, 10) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
}

static bool draw(const Flight *flight) {
    return stage_draw(&flight->stage, 320, 180, flight->error);
}

static bool fly_to(Flight *flight, double x) {
    const Command command = {.held = 1U << ACTION_FORWARD | 1U << ACTION_SPRINT};
    const Stage *stage = &flight->stage;
    while (client_player(stage->client)->motion.pose.soles.x < x) {
        session_tick(stage->session, &command);
        while (stage_stream(stage) > MOST_BEHIND) system_sleep(0.01);
        if (client_state(stage->client)->tick % TICKS_A_PICTURE == 0 && !draw(flight)) return false;
    }
    return draw(flight);
}

static void go_to(const Stage *stage, double x) {
    stage_hover(stage, vec3_of(x, client_land(stage->client, HOME)->peak + 10, 0),
                vec3_of(1, -1, 0));
}

static bool measure(const Bench *bench, Flight *flight) {
    double distance = bench->quick ? QUICK_DISTANCE : DISTANCE;
    client_set_view_distance(flight->stage.client, bench->quick ? VIEW_NEAREST : VIEW);
    go_to(&flight->stage, 0);
    if (!draw(flight) || !fly_to(flight, distance / 10)) return false;
    double resident = resident_mebibytes();
    double heap = heap_mebibytes();
    if (!fly_to(flight, distance)) return false;
    report(bench, (Result){"stream", "flat", "first-tenth", resident_mebibytes(), resident, "MiB"});

    go_to(&flight->stage, distance / 20);
    if (!draw(flight) || !fly_to(flight, distance / 10)) return false;
    report(bench, (Result){"leak", "flat", "first-visit", heap_mebibytes(), heap, "MiB"});
    return true;
}

bool bench_stream(const Bench *bench, Error *error) {
    WorldRecipe recipe = {.kind = WORLD_FLAT, .seed = "bench"};
    Flight flight = {.error = error};
    bool ok = stage_open(&flight.stage, bench->content, &recipe, error) && measure(bench, &flight);
    stage_close(&flight.stage);
    return ok;
}
