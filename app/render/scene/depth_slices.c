#include "render/scene/depth_slices.h"

#include "render/sky/atmosphere.h"

// Blocks.
#define CLOSE_FAR_PLANE 192.0

// In a corner of the widest picture, depth is still this share of distance.
#define LEAST_DEPTH 0.2

// Shares of the depth range.
enum { CLOSE_SHARE = 1, INNER_SHARE = 50, OUTER_SHARE = 25, OTHER_SHARE = 1 };

typedef struct Sighted {
    Frame frame;
    double order;
} Sighted;

static int compare_sighted(const void *a, const void *b) {
    return COMPARE(((const Sighted *)a)->order, ((const Sighted *)b)->order);
}

static Sighted sight_body(const Frame *own, int index) {
    Sighted sighted = {*own, 0};
    Frame *frame = &sighted.frame;
    Transform there = system_transform(client_system(own->client), own->body, index, own->clock);
    frame->body = index;
    frame->camera = camera_transformed(&own->camera, &there);
    const Body *body = frame_body(frame);
    if (body->space.flat) {
        frame->near = NEAR_PLANE;
        frame->far = 4.0 * FLAT_HALF_HEIGHT + 3 * client_horizon(own->client);
        return sighted;
    }
    double range = vec3_length(frame->camera.eye);
    double corner = sqrt(3) * body->size / 2;
    frame->near =
        fmax(NEAR_PLANE, LEAST_DEPTH * cube_distance(body->size / 2.0, frame->camera.eye));
    frame->far = range + 1.1 * corner;
    // Of two balls that are apart, the one in front is that with the shorter tangent.
    sighted.order = range * range - corner * corner;
    return sighted;
}

static void add(DepthSlices *slices, const Frame *frame, int share, bool innermost,
                bool outermost) {
    double front =
        slices->count > 0 ? slices->items[slices->count - 1].frame.back : CLOSE_SHARE / 100.0;
    DepthSlice *slice = &slices->items[slices->count++];
    *slice = (DepthSlice){*frame, innermost, outermost};
    slice->frame.front = front;
    slice->frame.back = front + share / 100.0;
    frame_place(&slice->frame);
}

static void add_own(DepthSlices *slices, const Frame *frame) {
    // Past this there are only far views.
    double middle = client_view_distance(frame->client) + 5 * CHUNK_SIDE;
    bool whole = frame->far < 2 * middle || frame->near > LEAST_DEPTH * middle;
    Frame part = *frame;
    if (!whole) part.far = middle;
    add(slices, &part, INNER_SHARE, true, whole);
    part.near = 0.98 * middle;
    part.far = frame->far;
    if (!whole) add(slices, &part, OUTER_SHARE, false, true);
}

void depth_slices_cut(DepthSlices *slices, const Frame *own) {
    const StarSystem *system = client_system(own->client);
    Sighted sighted[MAX_BODIES];
    for (int i = 0; i < system->count; i++) sighted[i] = sight_body(own, i);
    qsort(sighted, (size_t)system->count, sizeof *sighted, compare_sighted);
    slices->count = 0;
    for (int i = 0; i < system->count; i++) {
        const Frame *frame = &sighted[i].frame;
        const Body *body = frame_body(frame);
        if (frame->body == own->body) {
            add_own(slices, frame);
            continue;
        }
        Frame all_depths = *frame;
        all_depths.near = 0;
        all_depths.far = INFINITY;
        int reach = 2 * (int)fmax(halo_height(body), body->size / 2.0);
        if (own->shows_sky && frame_sees(&all_depths, space_cube(reach).buildable))
            add(slices, frame, OTHER_SHARE, false, true);
    }
}

DepthSlice depth_slice_foreground(const DepthSlice *inner, int field_of_view) {
    DepthSlice close = {.frame = inner->frame};
    close.frame.front = 0;
    close.frame.back = CLOSE_SHARE / 100.0;
    close.frame.field_of_view = field_of_view;
    close.frame.near = NEAR_PLANE;
    close.frame.far = CLOSE_FAR_PLANE;
    frame_place(&close.frame);
    atmosphere_set_close(&close.frame);
    return close;
}
