#include "sim/entities/transfers.h"

static void note(const Porter *porter, Transfer transfer) {
    if (porter->log != NULL) ARRAY_PUSH(*porter->log, transfer);
}

static void spill(const Porter *porter, Site site, int slot, Slot stack) {
    const Drop *drop = drop_add(porter->things, (Drop){.body = site.body,
                                                       .position = cell_centre(site.cell),
                                                       .stack = stack,
                                                       .step = porter->step,
                                                       .holder = porter->holder});
    note(porter, (Transfer){TRANSFER_SPILL, site, slot, .drop = *drop});
}

void porter_spill_container(const Porter *porter, Container *container) {
    for (int slot = 0; slot < CONTAINER_SLOTS; slot++) {
        if (container->slots[slot].count > 0)
            spill(porter, container->site, slot, container->slots[slot]);
    }
    if (container->heat > 0 || container->progress > 0)
        note(porter, (Transfer){TRANSFER_QUENCH, container->site, .heat = container->heat,
                                .progress = container->progress});
    container_remove(porter->things, container);
}

void porter_spill_block(const Porter *porter, Site site, State state) {
    const Content *content = porter->volume->content;
    State item = state_drop(content, state);
    if (item != STATE_AIR && content_block(content, state)->shape != SHAPE_LIQUID)
        spill(porter, site, THE_BLOCK, slot_of(content, item, 1));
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
static Drop *top_up(Things *things, const Drop *was, int more) {
    Drop *drop = drop_find(things, was->id);
    if (more == 0) return drop;
    if (drop == NULL) {
        drop = drop_add(things, *was);
        drop->stack.count = 0;
    }
    drop->stack = (Slot){was->stack.item, drop->stack.count + more, was->stack.life};
    return drop;
}

// The drop that a spill made, with what has been picked up from it.
static Drop *reclaim(const Porter *porter, const Drop *was) {
    Things *things = porter->things;
    const Drop *drop = drop_find(things, was->id);
    Slot missing = was->stack;
    missing.count -= drop != NULL ? drop->stack.count : 0;
    return top_up(things, was,
                  drop_gatherer(things, was->id) == porter->player
                      ? take_like(porter->inventory->slots, INVENTORY_SLOTS, missing)
                      : 0);
}

void porter_stow(const Porter *porter, uint64_t id, Site site, int slot) {
    Drop *drop = drop_find(porter->things, id);
    if (drop == NULL || drop->stack.count == 0) return;
    Container *container = container_at(porter->things, site, porter->volume);
    if (container == NULL) return;
    Transfer transfer = {TRANSFER_STOW, site, slot, .drop = *drop};
    slots_pour(&container->slots[slot], 1, &drop->stack);
    container_pour(container, porter->volume->content, &drop->stack);
    transfer.drop.stack.count -= drop->stack.count;
    note(porter, transfer);
}

static void note_waking(void *context, Drop *drop) {
    const Porter *porter = context;
    if (drop->step >= porter->step) return;
    note(porter, (Transfer){TRANSFER_DISPLACE, .drop = *drop});
    drop->step = porter->step;
}

void porter_wake_drops(const Porter *porter, int body, Box box) {
    drops_wake(porter->things, body, porter->volume, box, note_waking, (void *)porter);
}

static void unstow(const Porter *porter, Transfer transfer) {
    Slot *stack = &transfer.drop.stack;
    if (transfer.slot != THE_BLOCK) {
        Container *container = container_find(porter->things, transfer.site);
        if (container == NULL) return;
        Slot rest = *stack;
        rest.count -= take_like(&container->slots[transfer.slot], 1, rest);
        rest.count -= take_like(container->slots, CONTAINER_SLOTS, rest);
        stack->count -= rest.count;
    }
    top_up(porter->things, &transfer.drop, stack->count);
    transfer.kind = TRANSFER_SPILL;
    if (stack->count > 0) note(porter, transfer);
}

bool porter_reverse_before(const Porter *porter, const Transfer *transfer) {
    if (transfer->kind == TRANSFER_STOW) unstow(porter, *transfer);
    if (transfer->kind != TRANSFER_SPILL || transfer->slot != THE_BLOCK) return true;
    Drop *drop = reclaim(porter, &transfer->drop);
    if (drop == NULL) return false;
    note(porter, (Transfer){TRANSFER_STOW, transfer->site, THE_BLOCK, .drop = *drop});
    drop->stack = (Slot){0};
    return true;
}

void porter_reverse_after(const Porter *porter, const Transfer *transfer) {
    Things *things = porter->things;
    if (transfer->kind == TRANSFER_DISPLACE) {
        Drop *drop = drop_find(things, transfer->drop.id);
        if (drop == NULL) return;
        note(porter, (Transfer){TRANSFER_DISPLACE, .drop = *drop});
        drop_restore(things, drop, &transfer->drop);
        return;
    }
    if (transfer->kind == TRANSFER_STOW || transfer->slot == THE_BLOCK) return;
    Container *container = container_at(things, transfer->site, porter->volume);
    if (container != NULL && transfer->kind == TRANSFER_QUENCH) {
        container->heat = transfer->heat;
        container->progress = transfer->progress;
    } else if (container != NULL) {
        reclaim(porter, &transfer->drop);
        porter_stow(porter, transfer->drop.id, transfer->site, transfer->slot);
    }
}
