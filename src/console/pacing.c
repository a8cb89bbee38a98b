#include "console/pacing.h"

#include <string.h>

// Of a box that is small: the chunks that it may cross, and its cells.
enum { SMALL_BOX_CHUNKS = 8, SMALL_BOX_CELLS = 4096 };

// None of these runs a tick, calls a mod or opens a file. The second kind begin with a box.
static const char *const BRIEF[] = {"get",  "set",  "status", "look", "hold",   "release",
                                    "fly",  "tp",   "target", "give", "select", "inventory",
                                    "mode", "time", "view",   "fov",  "help"};
static const char *const BRIEF_IF_SMALL[] = {"fill", "replace", "line", "count", "hash"};

static bool is_among(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(name, names[i]) == 0) return true;
    }
    return false;
}

bool call_is_brief(Call *call) {
    if (is_among(call->name, BRIEF, COUNT_OF(BRIEF))) return true;
    Box box;
    return is_among(call->name, BRIEF_IF_SMALL, COUNT_OF(BRIEF_IF_SMALL)) && call->count >= 6 &&
           call_box(call, 0, &box) && box_volume(box) <= SMALL_BOX_CELLS &&
           box_volume(chunk_places(box)) <= SMALL_BOX_CHUNKS;
}

Progress call_saving_progress(const Call *call) {
    return (Progress){.go_on = call->console->host.saving, .context = call->console->host.context};
}
