#include "sim/entities/things.h"

void things_free(Things *things) {
    ARRAY_FREE(things->containers);
    map_free(&things->container_indices);
    drops_free(things);
}

Things things_snapshot(const Things *things) {
    Things copy = {0};
    ARRAY_APPEND(copy.containers, things->containers);
    for (size_t i = 0; i < things->drops.count; i++)
        ARRAY_PUSH(copy.drops, memory_copy(things->drops.items[i], sizeof(Drop)));
    return copy;
}
