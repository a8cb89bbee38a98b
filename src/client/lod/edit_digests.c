#include "client/lod/edit_digests.h"

enum { MOST_RUNS = 1 << 22, UNCOUNTED = -1 };

typedef struct Entry {
    Cell place;
    bool outdated;
    Digest *digest; // NULL until it has come, and for an unreadable chunk
} Entry;

// Boxes are of chunks' places.
struct DigestSector {
    ARRAY(Entry) entries; // in the order of cell_compare
    Box bounds;           // of them all
    Box fresh;            // of those that are in no DigestChange yet
    int outdated;         // how many are
    int due;              // how many of those are in the last range, or UNCOUNTED
    Box asked;
    int asked_chunks; // 0 unless an answer is awaited
};

typedef ARRAY(const DigestSector *) SectorList;

void edit_digests_free(EditDigests *digests) {
    MAP_EACH (DigestSector, sector, &digests->sectors) {
        for (size_t i = 0; i < sector->entries.count; i++)
            digest_release(sector->entries.items[i].digest);
        ARRAY_FREE(sector->entries);
        free(sector);
    }
    map_free(&digests->sectors);
    ARRAY_FREE(digests->outdated);
    ARRAY_FREE(digests->changes);
}

static Box box_with(Box box, Cell cell) {
    return box_is_empty(box) ? box_of_cell(cell) : box_join(box, box_of_cell(cell));
}

// Where the entry of a place is, or would go.
static size_t rank_of(const DigestSector *sector, Cell place) {
    size_t low = 0;
    for (size_t high = sector->entries.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (cell_compare(sector->entries.items[middle].place, place) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool is_at(const DigestSector *sector, size_t rank, Cell place) {
    return rank < sector->entries.count && cell_equal(sector->entries.items[rank].place, place);
}

void edit_digests_note(EditDigests *digests, Cell place) {
    digests->bounds = box_with(digests->sectors.count > 0 ? digests->bounds : box_empty(), place);
    DigestSector *sector = map_get(&digests->sectors, cell_key(sector_of(place)));
    if (sector == NULL) {
        sector = NEW(DigestSector);
        sector->bounds = sector->fresh = box_empty();
        map_put(&digests->sectors, cell_key(sector_of(place)), sector);
    }
    size_t rank = rank_of(sector, place);
    if (!is_at(sector, rank, place)) {
        ARRAY_INSERT(sector->entries, rank, (Entry){.place = place});
        sector->bounds = box_with(sector->bounds, place);
        sector->fresh = box_with(sector->fresh, place);
    }
    Entry *entry = &sector->entries.items[rank];
    if (!entry->outdated && sector->outdated++ == 0) ARRAY_PUSH(digests->outdated, sector);
    entry->outdated = true;
    sector->due = UNCOUNTED;
}

static Box blocks_of(Box places) {
    return (Box){chunk_origin(places.low), chunk_box(places.high).high};
}

static bool is_due(const Entry *entry, const DigestRange *range) {
    return entry->outdated && box_distance(chunk_box(entry->place), range->eye) >= range->nearest;
}

static int count_due(const DigestSector *sector, const DigestRange *range) {
    Box blocks = blocks_of(sector->bounds);
    Vec3 level_eye = vec3_of(range->eye.x, blocks.low.y, range->eye.z);
    if (box_distance(blocks, level_eye) > range->farthest) return 0;
    if (box_distance(blocks, range->eye) >= range->nearest) return sector->outdated;
    int count = 0;
    for (size_t i = 0; i < sector->entries.count; i++)
        count += is_due(&sector->entries.items[i], range);
    return count;
}

static void ask(EditDigests *digests, DigestSector *sector, const DigestRange *range) {
    sector->asked = box_empty();
    bool all = sector->due == sector->outdated;
    for (size_t i = 0; i < sector->entries.count; i++) {
        const Entry *entry = &sector->entries.items[i];
        if (all ? entry->outdated : is_due(entry, range))
            sector->asked = box_with(sector->asked, entry->place);
    }
    for (size_t i = 0; i < sector->entries.count; i++) {
        Entry *entry = &sector->entries.items[i];
        if (!entry->outdated || !box_contains(sector->asked, entry->place)) continue;
        entry->outdated = false;
        sector->asked_chunks++;
    }
    sector->outdated -= sector->asked_chunks;
    sector->due = 0;
    digests->asked++;
    digests->asked_chunks += sector->asked_chunks;
    digests->ask(digests->loader->source.context, digests->loader->body, sector->asked);
}

int edit_digests_schedule(EditDigests *digests, DigestRange range, int limit) {
    size_t kept = 0;
    int waiting = 0;
    bool moved = vec3_length(vec3_sub(range.eye, digests->range.eye)) > 0 ||
                 range.nearest != digests->range.nearest ||
                 range.farthest != digests->range.farthest;
    digests->range = range;
    for (size_t i = 0; i < digests->outdated.count; i++) {
        DigestSector *sector = digests->outdated.items[i];
        if (sector->due == UNCOUNTED && !box_is_empty(sector->fresh)) {
            ARRAY_PUSH(digests->changes, (DigestChange){sector->fresh, false});
            sector->fresh = box_empty();
        }
        if (moved || sector->due == UNCOUNTED) sector->due = count_due(sector, &range);
        if (sector->due > 0 && sector->asked_chunks == 0 && digests->asked < limit) {
            ask(digests, sector, &range);
        } else {
            waiting += sector->due;
        }
        if (sector->outdated > 0) digests->outdated.items[kept++] = sector;
    }
    digests->outdated.count = kept;
    return waiting + digests->asked_chunks;
}

void edit_digests_deliver(EditDigests *digests, Cell place, const DigestList *list) {
    DigestSector *sector = map_get(&digests->sectors, cell_key(sector_of(place)));
    if (sector == NULL || sector->asked_chunks == 0) return;
    for (size_t i = 0; i < list->count; i++) {
        size_t rank = rank_of(sector, list->items[i].place);
        if (!is_at(sector, rank, list->items[i].place)) continue;
        Entry *entry = &sector->entries.items[rank];
        Digest *digest = list->items[i].digest;
        // Past the limit, far views show no more of what was built, whatever a server sends.
        if (digests->runs + digest->runs.count > MOST_RUNS) continue;
        digests->runs +=
            digest->runs.count - (entry->digest != NULL ? entry->digest->runs.count : 0);
        digest_release(entry->digest);
        entry->digest = digest_retain(digest);
    }
    digests->asked--;
    digests->asked_chunks -= sector->asked_chunks;
    sector->asked_chunks = 0;
    ARRAY_PUSH(digests->changes, (DigestChange){sector->asked, true});
}

static bool meets(const DigestSector *sector, Box places) {
    return sector != NULL && !box_is_empty(box_intersect(sector->bounds, places));
}

// The caller frees the list.
static SectorList find_sectors(const EditDigests *digests, Box places) {
    SectorList list = {0};
    places = box_intersect(places, digests->bounds);
    if (box_is_empty(places)) return list;
    Box sectors = {sector_of(places.low), sector_of(places.high)};
    if (box_volume(sectors) > (double)digests->sectors.count) {
        MAP_EACH (const DigestSector, sector, &digests->sectors) {
            if (meets(sector, places)) ARRAY_PUSH(list, sector);
        }
    } else {
        EACH_CELL (at, sectors) {
            const DigestSector *sector = map_get(&digests->sectors, cell_key(at));
            if (meets(sector, places)) ARRAY_PUSH(list, sector);
        }
    }
    return list;
}

bool edit_digests_any(const EditDigests *digests, Box places) {
    SectorList sectors = find_sectors(digests, places);
    bool found = false;
    for (size_t n = 0; n < sectors.count && !found; n++) {
        for (size_t i = 0; i < sectors.items[n]->entries.count && !found; i++)
            found = box_contains(places, sectors.items[n]->entries.items[i].place);
    }
    ARRAY_FREE(sectors);
    return found;
}

static int compare_sectors(const void *a, const void *b) {
    return cell_compare(sector_of((*(const DigestSector *const *)a)->bounds.low),
                        sector_of((*(const DigestSector *const *)b)->bounds.low));
}

DigestList edit_digests_gather(const EditDigests *digests, Box places) {
    SectorList sectors = find_sectors(digests, places);
    ARRAY_SORT(sectors, compare_sectors);
    DigestList list = {0};
    for (size_t n = 0; n < sectors.count; n++) {
        for (size_t i = 0; i < sectors.items[n]->entries.count; i++) {
            const Entry *entry = &sectors.items[n]->entries.items[i];
            if (entry->digest != NULL && box_contains(places, entry->place))
                ARRAY_PUSH(list, (PlacedDigest){entry->place, digest_retain(entry->digest)});
        }
    }
    ARRAY_FREE(sectors);
    return list;
}
