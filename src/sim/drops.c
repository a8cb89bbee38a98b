// Items that fall along local gravity, and lie where they land.
#include "sim/motion.h"
#include "sim/things.h"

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

void drops_add(Things *things, Drop drop) {
    drop.position = vec3_on_grid(drop.position);
    for (Slot left = drop.stack; left.count > 0;) {
        drop.stack = (Slot){0};
        slots_pour(&drop.stack, 1, &left);
        ARRAY_PUSH(things->drops, drop);
    }
}

void drops_spill(Things *things, Site site, Slot stack) {
    drops_add(things,
              (Drop){.body = site.body, .position = cell_centre(site.cell), .stack = stack});
}

static void move(Drop *drop, const Body *body, Volume *volume) {
    Region region = space_region_at(&volume->space, drop->position);
    Vec3 up = direction_vector(region);
    Cell cell = cell_of(drop->position);
    // At the very centre every way is down.
    drop->resting = !volume->space.flat && space_shell(&volume->space, cell) == 0;
    if (collision_overlaps(volume, bounds_of(drop))) {
        drop->velocity = vec3_of(0, 0, 0);
        drop->position = vec3_on_grid(vec3_step(drop->position, up, RISING_SPEED * TICK));
        drop->resting = !box_contains(volume->space.buildable, cell);
        return;
    }
    double rising = fmax(vec3_dot(drop->velocity, up) - body->gravity * TICK, -FALL_LIMIT);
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
        landed |= axis == direction_axis(region) && rising < 0;
    }
    if (landed) drop->velocity = vec3_scale(drop->velocity, SKID);
    drop->resting |= landed && vec3_length(drop->velocity) < 0.05;
}

// One that has come to rest joins its like nearby, so that heaps stay few.
static void join_heap(Things *things, Drop *drop) {
    for (Drop *heap = things->drops.items; heap < things->drops.items + things->drops.count;
         heap++) {
        if (heap != drop && heap->resting && heap->body == drop->body &&
            heap->stack.item == drop->stack.item &&
            vec3_length(vec3_sub(heap->position, drop->position)) < 1)
            slots_pour(&heap->stack, 1, &drop->stack);
    }
}

static void sweep(Things *things) {
    size_t kept = 0;
    for (size_t i = 0; i < things->drops.count; i++) {
        if (things->drops.items[i].stack.count > 0)
            things->drops.items[kept++] = things->drops.items[i];
    }
    things->drops.count = kept;
}

void drops_tick(Things *things, const StarSystem *system, Volume *const *volumes) {
    for (size_t i = 0; i < things->drops.count; i++) {
        Drop *drop = &things->drops.items[i];
        drop->wait -= drop->wait > 0;
        if (drop->resting) continue;
        move(drop, &system->bodies[drop->body], volumes[drop->body]);
        if (drop->resting && drop->wait == 0) join_heap(things, drop);
    }
    sweep(things);
}

void drops_notice(Things *things, int body, const Change *change) {
    Box near = box_grow(change->box, 1);
    for (size_t i = 0; i < things->drops.count; i++) {
        Drop *drop = &things->drops.items[i];
        if (drop->body == body && box_contains(near, cell_of(drop->position)))
            drop->resting = false;
    }
}

State drops_gather(Things *things, int body, Bounds near, Inventory *inventory) {
    Vec3 reach = vec3_of(PICKING_REACH, PICKING_REACH, PICKING_REACH);
    near = (Bounds){vec3_sub(near.low, reach), vec3_add(near.high, reach)};
    State taken = STATE_AIR;
    for (size_t i = 0; i < things->drops.count; i++) {
        Drop *drop = &things->drops.items[i];
        if (drop->body != body || drop->wait > 0 || !bounds_overlap(near, bounds_of(drop)))
            continue;
        Slot before = drop->stack;
        inventory_pour(inventory, &drop->stack);
        if (drop->stack.count < before.count) taken = before.item;
    }
    sweep(things);
    return taken;
}
