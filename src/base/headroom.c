#include "base/headroom.h"

#include "base/system.h"
#include "base/system_memory.h"

// A job may take one allocation of up to SMALL bytes unasked.
enum { RESERVE = 64 << 20, SMALL = 1 << 20 };

static bool check(size_t bytes, bool in_pieces, Error *error) {
    double needed = (double)bytes + RESERVE;
    if (system_memory_left(in_pieces) >= needed) return true;
    system_return_memory();
    return system_memory_left(in_pieces) >= needed ||
           FAIL(error, "no_memory|there is not enough memory for it; try a smaller part");
}

bool headroom_check(size_t bytes, Error *error) { return check(bytes, true, error); }

bool headroom_check_whole(size_t bytes, Error *error) {
    return bytes < SMALL || check(bytes, false, error);
}

void *array_try_grow(void *items, size_t *capacity, size_t needed, size_t size, Error *error) {
    size_t grown = needed > 2 * *capacity ? needed : 2 * *capacity;
    return headroom_check_whole(grown * size, error) ? array_grow(items, capacity, needed, size)
                                                     : items;
}
