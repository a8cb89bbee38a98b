// Items that fall along local gravity, and lie where they land.
#include "sim/entities/things.h"
#include "sim/movement/motion.h"

// Blocks and seconds.
#define FALL_LIMIT 40.0
#define RISING_SPEED 4.0 // out of a solid
#define FLOATING_SPEED 1.2
#define PICKING_REACH 1.0
#define SKID 0.8 // the share of its speed along the ground that it keeps in a tick

static Bounds bounds_of(const Drop *drop) {
    Vec3 half = vec3_of(DROP_RADIUS, DROP_RADIUS, DROP_RADIUS);
    return (Bounds){vec3_sub(drop->position, half), vec3_add(drop->position, half)};
}

// Resting drops are listed by cubes of 2^BUCKET_SHIFT cells a side.
enum { BUCKET_SHIFT = 2 };

typedef ARRAY(Drop *) Bucket;

static Cell bucket_place(Cell cell) {
    return cell_at(cell.x >> BUCKET_SHIFT, cell.y >> BUCKET_SHIFT, cell.z >> BUCKET_SHIFT);
}

static MapKey bucket_key(int body, Cell place) { return (MapKey){place.x, place.y, place.z, body}; }
static MapKey id_key(uint64_t id) { return (MapKey){(int32_t)(id >> 32), (int32_t)id, 0, 0}; }

static Box buckets_near(Box box) {
    box = box_grow(box, 1);
    return (Box){bucket_place(box.low), bucket_place(box.high)};
}

static void set_resting(Things *things, Drop *drop, bool resting) {
    if (drop->resting == resting) return;
    drop->resting = resting;
    MapKey key = bucket_key(drop->body, bucket_place(cell_of(drop->position)));
    Bucket *bucket = map_get(&things->resting_drops, key);
    if (bucket == NULL) map_put(&things->resting_drops, key, bucket = NEW(Bucket));
    if (resting) {
        ARRAY_PUSH(*bucket, drop);
        return;
    }
    size_t at = bucket->count - 1;
    while (bucket->items[at] != drop) at--;
    bucket->items[at] = bucket->items[--bucket->count];
    if (bucket->count > 0) return;
    map_remove(&things->resting_drops, key);
    ARRAY_FREE(*bucket);
    free(bucket);
}

Drop *drop_add(Things *things, Drop drop) {
    if (drop.id == 0) drop.id = ++things->last_drop;
    drop.position = vec3_on_grid(drop.position);
    Drop *own = memory_copy(&drop, sizeof drop);
    own->resting = false;
    ARRAY_PUSH(things->drops, own);
    map_put(&things->drops_by_id, id_key(drop.id), own);
    drop_restore(things, own, &drop);
    return own;
}

Drop *drop_find(Things *things, uint64_t id) { return map_get(&things->drops_by_id, id_key(id)); }

void drop_restore(Things *things, Drop *drop, const Drop *was) {
    set_resting(things, drop, false);
    drop->position = was->position;
    drop->velocity = was->velocity;
    drop->step = was->step;
    drop->holder = 0;
    for (size_t i = 0; i < things->holders.count; i++) {
        if (things->holders.items[i] == was->holder) drop->holder = was->holder;
    }
    set_resting(things, drop, was->resting);
}

void drops_spill(Things *things, Site site, Slot stack) {
    while (stack.count > 0) {
        Drop drop = {.body = site.body, .position = cell_centre(site.cell)};
        slots_pour(&drop.stack, 1, &stack);
        drop_add(things, drop);
    }
}

void drops_free(Things *things) {
    for (size_t i = 0; i < things->drops.count; i++) free(things->drops.items[i]);
    ARRAY_FREE(things->drops);
    MAP_EACH (Bucket, bucket, &things->resting_drops) {
        ARRAY_FREE(*bucket);
        free(bucket);
    }
    map_free(&things->resting_drops);
    map_free(&things->drops_by_id);
    map_free(&things->gatherers);
    ARRAY_FREE(things->holders);
}

// True if it has come to rest.
static bool move(Drop *drop, double gravity, Volume *volume) {
    Region region = space_region_at(&volume->space, drop->position);
    Vec3 up = direction_vector(region);
    Cell cell = cell_of(drop->position);
    // At the very centre every way is down.
    bool at_centre = !volume->space.flat && space_shell(&volume->space, cell) == 0;
    if (collision_overlaps(volume, bounds_of(drop))) {
        drop->velocity = vec3_of(0, 0, 0);
        drop->position = vec3_on_grid(vec3_step(drop->position, up, RISING_SPEED * TICK));
        return !box_contains(volume->space.buildable, cell);
    }
    double rising = fmax(vec3_dot(drop->velocity, up) - gravity * TICK, -FALL_LIMIT);
    bool afloat = volume_info(volume, cell)->block->shape == SHAPE_LIQUID;
    bool surfaced =
        afloat && volume_info(volume, cell_of(vec3_step(drop->position, up, 0.1)))->block->shape !=
                      SHAPE_LIQUID;
    if (afloat) rising = surfaced ? 0 : lerp(vec3_dot(drop->velocity, up), FLOATING_SPEED, 0.3);
    drop->velocity = vec3_step(vec3_flatten(drop->velocity, up), up, rising);
    bool landed = surfaced;
    for (int axis = 0; axis < 3; axis++) {
        double wanted = on_grid(drop->velocity.axis[axis] * TICK);
        double moved = collision_sweep(volume, bounds_of(drop), axis, wanted);
        drop->position.axis[axis] += moved;
        if (moved == wanted) continue;
        drop->velocity.axis[axis] = 0;
        landed |= axis == direction_axis(region) && (rising < 0 || afloat);
    }
    if (landed) drop->velocity = vec3_scale(drop->velocity, SKID);
    return at_centre || (landed && vec3_length(drop->velocity) < 0.05);
}

static bool may_join(const Drop *drop) {
    return drop->step == 0 && drop->stack.life == 0 && drop->stack.count > 0 &&
           drop->stack.count < STACK_LIMIT;
}

// The oldest like it that rests nearby and has room, or NULL.
static Drop *find_heap(Things *things, const Drop *drop) {
    Drop *oldest = NULL;
    Box places = buckets_near(box_of_cell(cell_of(drop->position)));
    EACH_CELL (place, places) {
        const Bucket *bucket = map_get(&things->resting_drops, bucket_key(drop->body, place));
        for (size_t i = 0; bucket != NULL && i < bucket->count; i++) {
            Drop *heap = bucket->items[i];
            if (heap != drop && heap->stack.item == drop->stack.item && may_join(heap) &&
                vec3_length(vec3_sub(heap->position, drop->position)) < 1 &&
                (oldest == NULL || heap->id < oldest->id))
                oldest = heap;
        }
    }
    return oldest;
}

void drops_sweep(Things *things) {
    // From the newest, which are at the ends of their buckets.
    for (size_t i = things->drops.count; i-- > 0;) {
        if (things->drops.items[i]->stack.count == 0)
            set_resting(things, things->drops.items[i], false);
    }
    size_t kept = 0;
    for (size_t i = 0; i < things->drops.count; i++) {
        Drop *drop = things->drops.items[i];
        if (drop->stack.count > 0) {
            things->drops.items[kept++] = drop;
        } else {
            map_remove(&things->drops_by_id, id_key(drop->id));
            free(drop);
        }
    }
    things->drops.count = kept;
}

// One that has come to rest joins its like nearby, so that heaps stay few.
void drops_tick(Things *things, const StarSystem *system, Volume *const *volumes) {
    bool joined = false;
    for (size_t i = 0; i < things->drops.count; i++) {
        Drop *drop = things->drops.items[i];
        drop->wait -= drop->wait > 0;
        if (drop->resting || drop->holder != 0 ||
            !volume_is_ready(volumes[drop->body],
                             box_grow(box_of_cell(cell_of(drop->position)), UPDATE_REACH)) ||
            !move(drop, system->bodies[drop->body].gravity, volumes[drop->body]))
            continue;
        drop->velocity = vec3_of(0, 0, 0);
        set_resting(things, drop, true);
        for (Drop *heap;
             drop->wait == 0 && may_join(drop) && (heap = find_heap(things, drop)) != NULL;
             joined = true)
            slots_pour(&heap->stack, 1, &drop->stack);
    }
    if (joined) drops_sweep(things);
}

static bool would_stay(const Drop *drop, Volume *volume) {
    Drop trial = *drop;
    return move(&trial, HOME_GRAVITY, volume) &&
           vec3_length(vec3_sub(trial.position, drop->position)) == 0;
}

void drops_wake(Things *things, int body, Volume *volume, Box box,
                void (*waking)(void *context, Drop *drop), void *context) {
    if (things->resting_drops.count == 0) return;
    Box near = box_grow(box, 1);
    Box places = buckets_near(box);
    EACH_CELL (place, places) {
        const Bucket *bucket = map_get(&things->resting_drops, bucket_key(body, place));
        // The last to leave a bucket destroys it.
        for (size_t i = bucket != NULL ? bucket->count : 0; i-- > 0;) {
            Drop *drop = bucket->items[i];
            if (!box_contains(near, cell_of(drop->position)) || would_stay(drop, volume)) continue;
            waking(context, drop);
            set_resting(things, drop, false);
        }
    }
}

void drops_release(Things *things, StepId holder) {
    for (size_t i = things->holders.count; i-- > 0;) {
        if (things->holders.items[i] == holder) ARRAY_REMOVE(things->holders, i);
    }
    for (size_t i = 0; holder != 0 && i < things->drops.count; i++) {
        if (things->drops.items[i]->holder == holder) things->drops.items[i]->holder = 0;
    }
}

int drop_gatherer(const Things *things, uint64_t id) {
    return (int)(uintptr_t)map_get(&things->gatherers, id_key(id)) - 1;
}

State drops_gather(Things *things, int body, Bounds near, Inventory *inventory, int player) {
    Vec3 reach = vec3_of(PICKING_REACH, PICKING_REACH, PICKING_REACH);
    near = (Bounds){vec3_sub(near.low, reach), vec3_add(near.high, reach)};
    State taken = STATE_AIR;
    for (size_t i = 0; i < things->drops.count; i++) {
        Drop *drop = things->drops.items[i];
        if (drop->body != body || drop->wait > 0 || drop->holder != 0 ||
            !bounds_overlap(near, bounds_of(drop)))
            continue;
        Slot before = drop->stack;
        inventory_pour(inventory, &drop->stack);
        if (drop->stack.count == before.count) continue;
        taken = before.item;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds a number
        if (drop->step != 0)
            map_put(&things->gatherers, id_key(drop->id), (void *)(uintptr_t)(player + 1));
    }
    if (taken != STATE_AIR) drops_sweep(things);
    return taken;
}
