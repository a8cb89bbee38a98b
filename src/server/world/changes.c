#include "server/world/changes.h"

static ChangedChunk *require(ChangedChunks *changed, const Loader *loader, Cell place) {
    Site site = {loader->body, place};
    ChangedChunk *chunk = map_get(&changed->by_place, site_key(site));
    if (chunk != NULL) return chunk;
    chunk = memory_copy(&(ChangedChunk){site, .is_new = !place_set_has(&loader->stored, place)},
                        sizeof *chunk);
    map_put(&changed->by_place, site_key(site), chunk);
    ARRAY_PUSH(changed->list, chunk);
    return chunk;
}

static void note(ChangedChunk *chunk, const Change *change) {
    chunk->whole |= !change->single || chunk->cells.count == MOST_CHANGED_CELLS;
    if (chunk->whole) {
        ARRAY_FREE(chunk->cells);
    } else {
        ARRAY_PUSH(chunk->cells, (uint16_t)chunk_index(change->box.low));
    }
}

void changed_chunks_take(ChangedChunks *changed, const Loader *loader) {
    int body = loader->body;
    Volume *volume = loader->volume;
    for (size_t i = 0; i < volume->changes.count; i++) {
        Box places = chunk_places(volume->changes.items[i].box);
        EACH_CELL (place, places) {
            // A box may hold chunks that are as they were, and so may what was rolled back.
            const Resident *resident = volume_find(volume, place);
            if (resident != NULL && resident->revision > changed->revisions[body])
                note(require(changed, loader, place), &volume->changes.items[i]);
        }
    }
    volume->changes.count = 0;
    changed->revisions[body] = volume->revision;
}

void changed_chunks_clear(ChangedChunks *changed) {
    for (size_t i = 0; i < changed->list.count; i++) {
        ARRAY_FREE(changed->list.items[i]->cells);
        free(changed->list.items[i]);
    }
    changed->list.count = 0;
    map_free(&changed->by_place);
}

void changed_chunks_free(ChangedChunks *changed) {
    changed_chunks_clear(changed);
    ARRAY_FREE(changed->list);
}
