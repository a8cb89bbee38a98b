#include "client/lod/edit_digests.h"

struct DigestEntry {
    Cell place;
    Digest *digest; // NULL until it is made, and for an unreadable chunk
    bool outdated, busy;
};

void edit_digests_free(EditDigests *digests) {
    MAP_EACH (DigestEntry, entry, &digests->entries) {
        digest_release(entry->digest);
        free(entry);
    }
    map_free(&digests->entries);
    ARRAY_FREE(digests->outdated);
    ARRAY_FREE(digests->renewed);
}

bool edit_digests_note(EditDigests *digests, Cell place) {
    DigestEntry *entry = map_get(&digests->entries, cell_key(place));
    bool first = entry == NULL;
    if (first) {
        entry = NEW(DigestEntry);
        entry->place = place;
        map_put(&digests->entries, cell_key(place), entry);
    }
    if (!entry->outdated) ARRAY_PUSH(digests->outdated, entry);
    entry->outdated = true;
    return first;
}

void edit_digests_deliver(EditDigests *digests, Cell place, Digest *digest) {
    DigestEntry *entry = map_get(&digests->entries, cell_key(place));
    if (entry == NULL || !entry->busy) {
        digest_release(digest);
        return;
    }
    digest_release(entry->digest);
    entry->digest = digest;
    entry->busy = false;
    digests->asked--;
    ARRAY_PUSH(digests->renewed, place);
}

static void start(EditDigests *digests, DigestEntry *entry) {
    entry->busy = true;
    entry->outdated = false;
    digests->asked++;
    digests->ask(digests->loader->source.context, digests->loader->body, entry->place);
}

int edit_digests_schedule(EditDigests *digests, Vec3 eye, double clear, int limit) {
    size_t kept = 0;
    int waiting = 0;
    for (size_t i = 0; i < digests->outdated.count; i++) {
        DigestEntry *entry = digests->outdated.items[i];
        bool due = box_distance(chunk_box(entry->place), eye) >= clear;
        if (due && !entry->busy && digests->asked < limit) {
            start(digests, entry);
        } else {
            waiting += due;
            digests->outdated.items[kept++] = entry;
        }
    }
    digests->outdated.count = kept;
    return waiting + digests->asked;
}

DigestList edit_digests_gather(const EditDigests *digests, Box places) {
    DigestList list = {0};
    MAP_EACH (DigestEntry, entry, &digests->entries) {
        if (entry->digest != NULL && box_contains(places, entry->place))
            ARRAY_PUSH(list, digest_retain(entry->digest));
    }
    return list;
}
