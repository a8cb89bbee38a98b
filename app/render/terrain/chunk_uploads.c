#include "render/terrain/chunk_uploads.h"

// Half of all quads line caves, and from the open air those can be seen only a little way in from
// where daylight ends, or from what a player has built.
enum { CAVE_SIGHT = 24, TWILIGHT = 6 }; // blocks; quarter levels of sky light

bool chunk_uploads_init(ChunkUploads *uploads) {
    *uploads = (ChunkUploads){0};
    return quad_pool_init(&uploads->pool);
}

static void release(ChunkUploads *uploads, ChunkUpload *upload) {
    for (int pass = 0; pass < PASS_COUNT; pass++)
        quad_pool_return(&uploads->pool, &upload->passes[pass].span);
    free(upload);
}

void chunk_uploads_free(ChunkUploads *uploads) {
    MAP_EACH (ChunkUpload, upload, &uploads->by_place) {
        free(upload);
    }
    map_free(&uploads->by_place);
    ARRAY_FREE(uploads->shown);
    quad_pool_free(&uploads->pool);
}

void chunk_uploads_forget(ChunkUploads *uploads) {
    MAP_EACH (ChunkUpload, upload, &uploads->by_place) {
        release(uploads, upload);
    }
    map_free(&uploads->by_place);
    uploads->shown.count = 0;
}

static void write_quads(ChunkUploads *uploads, uint32_t first, const Quad *quads, size_t count) {
    quad_pool_write(&uploads->pool, first, quads, count);
    uploads->quads_written += count;
}

typedef struct Ranked {
    int rank;
    Quad quad;
} Ranked;

static int compare_ranks(const void *a, const void *b) {
    const Ranked *first = a;
    const Ranked *second = b;
    return first->rank != second->rank ? COMPARE(second->rank, first->rank)
                                       : COMPARE(first->quad.place, second->quad.place);
}

// A ray from the eye meets cells in order of their steps from it along the axes, and within a cell
// it leaves by a face that is turned away. So this order is exact for single faces.
static void write_sorted(ChunkUploads *uploads, uint32_t first, const Quad *quads, size_t count,
                         Cell eye) {
    // Merged quads are all of one liquid, whose far surfaces are simply put behind its near ones.
    bool merged = false;
    for (size_t i = 0; i < count; i++)
        merged = merged || quad_width(&quads[i]) * quad_height(&quads[i]) > 1;
    Ranked *ranked = NEW_ARRAY(Ranked, count);
    for (size_t i = 0; i < count; i++) {
        Cell to_eye = cell_sub(eye, quad_cell(&quads[i]));
        Direction direction = quad_direction(&quads[i]);
        bool turned_away = to_eye.axis[direction_axis(direction)] * direction_sign(direction) <= 0;
        int steps = abs(to_eye.x) + abs(to_eye.y) + abs(to_eye.z);
        ranked[i] = (Ranked){2 * steps + turned_away * (merged ? 8 * CHUNK_SIDE : 1), quads[i]};
    }
    qsort(ranked, count, sizeof *ranked, compare_ranks);
    Quad *sorted = NEW_ARRAY(Quad, count);
    for (size_t i = 0; i < count; i++) sorted[i] = ranked[i].quad;
    write_quads(uploads, first, sorted, count);
    free(sorted);
    free(ranked);
}

static int brightest_sky(const Quad *quad) {
    int brightest = 0;
    for (int corner = 0; corner < 4; corner++)
        brightest = max_int(brightest, quad_sky(quad, corner));
    return brightest;
}

static void write_sunless_last(ChunkUploads *uploads, UploadedPass *pass, const Quad *quads) {
    Quad *ordered = NEW_ARRAY(Quad, pass->starts[PASS_BUCKETS]);
    for (int bucket = 0; bucket < PASS_BUCKETS; bucket++) {
        uint32_t lit = pass->starts[bucket];
        for (uint32_t i = lit; i < pass->starts[bucket + 1]; i++) {
            ordered[brightest_sky(&quads[i]) > 0 ? lit++ : --pass->sunless[bucket]] = quads[i];
        }
    }
    write_quads(uploads, pass->span.first, ordered, pass->starts[PASS_BUCKETS]);
    free(ordered);
}

static void write_touched(ChunkUploads *uploads, uint32_t first, const PatchPass *patch) {
    for (size_t i = 0; i < patch->touched_count; i++) {
        uint32_t slot = patch->touched[i];
        if (slot < patch->quads.count)
            write_quads(uploads, first + slot, &patch->quads.items[slot], 1);
    }
}

static void sync_pass(ChunkUploads *uploads, ChunkUpload *upload, const View *view, Pass pass,
                      bool resort) {
    UploadedPass *uploaded = &upload->passes[pass];
    const PatchPass *patch = view->patch != NULL ? &view->patch->passes[pass] : NULL;
    const uint32_t *starts = &view->mesh.starts[(size_t)pass * PASS_BUCKETS];
    size_t count = patch != NULL ? patch->quads.count : starts[PASS_BUCKETS] - starts[0];
    bool whole = upload->version != view->version || count > uploaded->span.count;
    if (whole) {
        quad_pool_return(&uploads->pool, &uploaded->span);
        // A patch gets room to grow into.
        uploaded->span = quad_pool_take(
            &uploads->pool, patch != NULL && count > 0 ? count + count / 4 + 256 : count);
    }
    if (uploaded->span.count < count) count = 0;
    if (whole || patch != NULL) {
        for (int bucket = 0; bucket < PASS_BUCKETS; bucket++) {
            uint32_t end = bucket == BUCKET_LOOSE || count == 0 ? (uint32_t)count
                                                                : starts[bucket + 1] - starts[0];
            uploaded->sunless[bucket] = uploaded->starts[bucket + 1] = end;
        }
    }
    if (count == 0) return;

    const Quad *quads = patch != NULL ? patch->quads.items : &view->mesh.quads[starts[0]];
    size_t touched = patch != NULL ? patch->touched_count : 0;
    if (pass == PASS_TRANSLUCENT) {
        if (whole || resort || touched > 0)
            write_sorted(uploads, uploaded->span.first, quads, count, upload->sorted_from);
    } else if (patch == NULL) {
        if (whole) write_sunless_last(uploads, uploaded, quads);
    } else if (whole || touched > PATCH_MAX_TOUCHED) {
        write_quads(uploads, uploaded->span.first, quads, count);
    } else {
        write_touched(uploads, uploaded->span.first, patch);
    }
}

static void measure(ChunkUpload *upload, const View *view) {
    const QuadList *patched = view->patch != NULL ? &view->patch->passes[PASS_OPAQUE].quads : NULL;
    const Quad *quads = patched != NULL ? patched->items : view->mesh.quads;
    size_t count = patched != NULL ? patched->count : mesh_quad_count(&view->mesh);
    Box bounds = box_empty();
    Box twilight = box_empty();
    for (size_t i = 0; i < count; i++) {
        int sky = brightest_sky(&quads[i]);
        bounds = box_join(bounds, quad_cells(&quads[i]));
        if (sky > 0 && sky < TWILIGHT) twilight = box_join(twilight, quad_cells(&quads[i]));
    }
    Cell to_body = cell_sub(cell_at(0, 0, 0), chunk_origin(view->place));
    upload->bounds = patched != NULL ? chunk_box(view->place) : box_relative(bounds, to_body);
    upload->twilight = box_relative(twilight, to_body);
}

static void find_open_caves(ChunkUploads *uploads, const Client *client) {
    for (size_t i = 0; i < uploads->shown.count; i++) {
        const ChunkUpload *upload = uploads->shown.items[i];
        Box way_in =
            client_is_edited(client, upload->place) ? chunk_box(upload->place) : upload->twilight;
        if (box_is_empty(way_in)) continue;
        Box places = chunk_places(box_grow(way_in, CAVE_SIGHT));
        EACH_CELL (place, places) {
            ChunkUpload *near = map_get(&uploads->by_place, cell_key(place));
            if (near != NULL) near->shows_caves = true;
        }
    }
}

static void sync_view(ChunkUploads *uploads, View *view, Cell eye) {
    ChunkUpload *upload = map_get(&uploads->by_place, cell_key(view->place));
    if (upload == NULL) {
        upload = NEW(ChunkUpload);
        upload->place = view->place;
        map_put(&uploads->by_place, cell_key(view->place), upload);
    }
    // From anywhere past one side of the chunk the order is the same.
    Cell from = cell_sub(eye, chunk_origin(view->place));
    for (int axis = 0; axis < 3; axis++)
        from.axis[axis] = clamp_int(from.axis[axis], -1, CHUNK_SIDE);
    bool resort = !cell_equal(from, upload->sorted_from);
    upload->sorted_from = from;
    for (Pass pass = PASS_OPAQUE; pass < PASS_COUNT; pass++)
        sync_pass(uploads, upload, view, pass, resort);
    if (upload->version != view->version) measure(upload, view);
    upload->shows_caves = false;
    if (view->patch != NULL) patch_mesh_forget_touches(view->patch);
    upload->version = view->version;
    upload->seen = uploads->syncs;
    ARRAY_PUSH(uploads->shown, upload);
}

void chunk_uploads_sync(ChunkUploads *uploads, const Client *client, Cell eye) {
    uploads->syncs++;
    uploads->shown.count = uploads->quads_written = 0;
    size_t count = 0;
    View *const *views = scenery_views(client_scenery(client), &count);
    for (size_t i = 0; i < count; i++) {
        if (views[i]->shown && (views[i]->patch != NULL || mesh_quad_count(&views[i]->mesh) > 0))
            sync_view(uploads, views[i], eye);
    }
    find_open_caves(uploads, client);
    if (uploads->by_place.count == uploads->shown.count) return;
    ARRAY(ChunkUpload *) gone = {0};
    MAP_EACH (ChunkUpload, upload, &uploads->by_place) {
        if (upload->seen != uploads->syncs) ARRAY_PUSH(gone, upload);
    }
    for (size_t i = 0; i < gone.count; i++) {
        map_remove(&uploads->by_place, cell_key(gone.items[i]->place));
        release(uploads, gone.items[i]);
    }
    ARRAY_FREE(gone);
}
