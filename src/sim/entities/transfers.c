#include "sim/entities/transfers.h"

#include "content/yield.h"

static void note(const TransferContext *context, Transfer transfer) {
    if (context->log != NULL) ARRAY_PUSH(*context->log, transfer);
}

static void spill(const TransferContext *context, Cell cell, int slot, Slot stack) {
    Entity spilt = {.kind = ENTITY_DROP,
                    .body = context->grid->body,
                    .position = cell_centre(cell),
                    .drop = {.stack = stack, .step = context->step, .holder = context->holder}};
    note(context,
         (Transfer){TRANSFER_SPILL, cell, slot, .entity = *entities_add(context->entities, spilt)});
}

void transfer_spill_container(const TransferContext *context, Cell cell) {
    const Container *container = containers_find(&context->grid->containers, cell);
    if (container == NULL) return;
    for (int slot = 0; slot < CONTAINER_SLOTS; slot++) {
        if (container->slots[slot].count > 0) spill(context, cell, slot, container->slots[slot]);
    }
    if (container->heat > 0 || container->progress > 0)
        note(context, (Transfer){TRANSFER_QUENCH, cell, .heat = container->heat,
                                 .progress = container->progress});
    containers_remove(&context->grid->containers, cell);
}

void transfer_spill_stack(const TransferContext *context, Cell cell, Slot stack) {
    spill(context, cell, THE_BLOCK, stack);
}

void transfer_spill_block(const TransferContext *context, Cell cell, State state) {
    const Content *content = context->grid->volume->content;
    Amount stacks[MAX_DROPS];
    int count = state_yield(content, state, context->luck, cell, stacks);
    for (int i = 0; i < count; i++)
        spill(context, cell, THE_BLOCK, slot_of(content, stacks[i].item, stacks[i].count));
}

// Takes up to `wanted.count` of its kind from some slots, and returns how many.
static int take_like(Slot *slots, int count, Slot wanted) {
    int taken = 0;
    for (Slot *slot = slots; slot < slots + count && taken < wanted.count; slot++) {
        if (slot->item == wanted.item && slot->life == wanted.life && slot->count > 0)
            taken += slot_take(slot, min_int(slot->count, wanted.count - taken)).count;
    }
    return taken;
}

// Adds to the drop, which is made again as it was if it has gone. NULL if there is none.
static Entity *top_up(Entities *entities, const Entity *was, int more) {
    Entity *entity = entities_find(entities, was->id);
    if (more == 0) return entity;
    if (entity == NULL) {
        entity = entities_add(entities, *was);
        entity->drop.stack.count = 0;
        drop_restore(entities, entity, was);
    }
    entity->drop.stack.count += more;
    entities_touch(entities, entity);
    return entity;
}

// The drop that a spill made, with what has been picked up from it.
static Entity *reclaim(const TransferContext *context, const Entity *was) {
    Entities *entities = context->entities;
    const Entity *entity = entities_find(entities, was->id);
    Slot missing = was->drop.stack;
    missing.count -= entity != NULL ? entity->drop.stack.count : 0;
    return top_up(entities, was,
                  drop_gatherer(entities, was->id) == context->player
                      ? take_like(context->inventory->slots, INVENTORY_SLOTS, missing)
                      : 0);
}

void transfer_stow(const TransferContext *context, EntityId drop, Cell cell, int slot) {
    Entity *entity = entities_find(context->entities, drop);
    Container *container = entity != NULL ? grid_open_container(context->grid, cell) : NULL;
    if (container == NULL) return;
    Transfer transfer = {TRANSFER_STOW, cell, slot, .entity = *entity};
    Slot *stack = &entity->drop.stack;
    slots_pour(&container->slots[slot], 1, stack);
    container_pour(container, context->grid->volume->content, stack);
    transfer.entity.drop.stack.count -= stack->count;
    note(context, transfer);
    drop_recount(context->entities, entity);
}

void transfer_wake_drops(const TransferContext *context, Box box) {
    EntityList near = {0};
    entities_within(context->entities, context->grid->body, box_grow(box, 1), &near);
    for (size_t i = 0; i < near.count; i++) {
        Entity *entity = near.items[i];
        if (entity->kind != ENTITY_DROP || !entity->resting ||
            !drop_is_unsettled(entity, context->grid->volume))
            continue;
        if (entity->drop.step < context->step) {
            note(context, (Transfer){TRANSFER_DISPLACE, .entity = *entity});
            entity->drop.step = context->step;
        }
        entity->resting = false;
        entities_touch(context->entities, entity);
    }
    ARRAY_FREE(near);
}

static void unstow(const TransferContext *context, Transfer transfer) {
    Slot *stack = &transfer.entity.drop.stack;
    if (transfer.slot != THE_BLOCK) {
        Container *container = containers_edit(&context->grid->containers, transfer.cell);
        if (container == NULL) return;
        Slot rest = *stack;
        rest.count -= take_like(&container->slots[transfer.slot], 1, rest);
        rest.count -= take_like(container->slots, CONTAINER_SLOTS, rest);
        stack->count -= rest.count;
    }
    top_up(context->entities, &transfer.entity, stack->count);
    transfer.kind = TRANSFER_SPILL;
    if (stack->count > 0) note(context, transfer);
}

static bool is_from_block(const Transfer *transfer) {
    return transfer->kind == TRANSFER_SPILL && transfer->slot == THE_BLOCK;
}

size_t transfers_together(const Transfers *transfers, size_t first) {
    const Transfer *group = &transfers->items[first];
    size_t count = 1;
    while (first + count < transfers->count && is_from_block(group) &&
           is_from_block(&group[count]) && cell_equal(group[count].cell, group->cell))
        count++;
    return count;
}

static bool can_reclaim_all(const TransferContext *context, const Transfer *spills, size_t count) {
    Inventory carried = *context->inventory;
    for (const Transfer *spilt = spills; spilt < spills + count; spilt++) {
        const Entity *entity = entities_find(context->entities, spilt->entity.id);
        Slot missing = spilt->entity.drop.stack;
        missing.count -= entity != NULL ? entity->drop.stack.count : 0;
        if (drop_gatherer(context->entities, spilt->entity.id) == context->player)
            missing.count -= take_like(carried.slots, INVENTORY_SLOTS, missing);
        if (missing.count > 0) return false;
    }
    return true;
}

bool transfer_reverse_before(const TransferContext *context, const Transfer *transfers,
                             size_t count) {
    if (transfers->kind == TRANSFER_STOW) unstow(context, *transfers);
    if (!is_from_block(transfers)) return true;
    if (!can_reclaim_all(context, transfers, count)) return false;
    for (const Transfer *spilt = transfers; spilt < transfers + count; spilt++) {
        Entity *entity = reclaim(context, &spilt->entity);
        note(context, (Transfer){TRANSFER_STOW, spilt->cell, THE_BLOCK, .entity = *entity});
        entities_remove(context->entities, entity);
    }
    return true;
}

void transfer_reverse_after(const TransferContext *context, const Transfer *transfer) {
    if (transfer->kind == TRANSFER_DISPLACE) {
        Entity *entity = entities_find(context->entities, transfer->entity.id);
        if (entity == NULL) return;
        note(context, (Transfer){TRANSFER_DISPLACE, .entity = *entity});
        drop_restore(context->entities, entity, &transfer->entity);
        return;
    }
    if (transfer->kind == TRANSFER_STOW || transfer->slot == THE_BLOCK) return;
    Container *container = grid_open_container(context->grid, transfer->cell);
    if (container != NULL && transfer->kind == TRANSFER_QUENCH) {
        container->heat = transfer->heat;
        container->progress = transfer->progress;
    } else if (container != NULL) {
        reclaim(context, &transfer->entity);
        transfer_stow(context, transfer->entity.id, transfer->cell, transfer->slot);
    }
}
