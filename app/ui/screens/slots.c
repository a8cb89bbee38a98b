#include "ui/screens/slots.h"

#include "base/text.h"
#include "ui/hud/hud.h"
#include "ui/toolkit/widgets.h"

static void describe(Ui *ui, World *world, Slot slot, const char *title) {
    const Block *block = content_block(world_volume(world)->content, slot.item);
    char text[sizeof ui->tooltip] = "";
    text_append(text, sizeof text, "%s\n", title);
    if (block->item.note[0] != '\0')
        text_append(text, sizeof text, "%s\n", tr(ui, block->item.note));
    if (block->item.heals > 0)
        text_append(text, sizeof text, tr(ui, "Heals %d of 20\n"), block->item.heals);
    if (slot.life > 0)
        text_append(text, sizeof text,
                    trn(ui, "%d use left\n", "%d uses left\n", (uint64_t)slot.life), slot.life);
    if (block->missing) text_append(text, sizeof text, "%s", tr(ui, "Its mod is away."));
    if (slot.item != STATE_AIR) ui_tooltip(ui, text);
}

Interaction slot_show(Ui *ui, World *world, Rect rect, Slot slot, bool chosen) {
    char title[LABEL_SIZE];
    item_title(ui, world, slot.item, title);
    Interaction use = ui_interact(ui, rect, title);
    Rect box = rect_grow(rect, -2);
    canvas_box(ui->canvas, box, use.lit ? 0x56659affU : 0x2a3351ffU);
    if (use.lit || chosen) canvas_frame(ui->canvas, box, 2, chosen ? COLOUR_ACCENT : COLOUR_TEXT);
    hud_draw_stack(ui, world, rect, slot);
    if (use.lit && world_player(world)->inventory.lifted.item == STATE_AIR)
        describe(ui, world, slot, title);
    return use;
}

static void throw_stack(Ui *ui, World *world, Slot *stack) {
    Error refusal;
    ui->cue = sim_throw(world_sim(world), world_player(world), stack, STACK_LIMIT, &refusal)
                  ? CUE_PUT
                  : CUE_REFUSE;
}

// A number key swaps what is pointed at with that slot of the hotbar.
static void answer_key(Ui *ui, World *world, Slot *slot) {
    Inventory *inventory = &world_player(world)->inventory;
    int control = settings_control(ui->settings, ui->input.key);
    if (ui->input.kind != INPUT_PRESS || inventory->lifted.item != STATE_AIR) return;
    if (control == ACTION_THROW) throw_stack(ui, world, slot);
    if (control < CONTROL_SLOT || control >= CONTROL_SLOT + HOTBAR_SLOTS) return;
    Slot other = inventory->slots[control - CONTROL_SLOT];
    inventory->slots[control - CONTROL_SLOT] = *slot;
    *slot = other;
    ui->cue = CUE_PUT;
}

static int place_in(const Inventory *inventory, const Slot *slot) {
    for (int i = 0; i < INVENTORY_SLOTS; i++) {
        if (slot == &inventory->slots[i]) return i;
    }
    return NO_WIDGET;
}

static void send(const SlotDrag *drag, World *world, Slot *slot, int index) {
    Inventory *inventory = &world_player(world)->inventory;
    if (index == NO_WIDGET) {
        inventory_pour(inventory, slot);
    } else if (drag->container != NULL) {
        container_pour(drag->container, world_volume(world)->content, slot);
    } else {
        inventory_send(inventory, index);
    }
}

void slot_interact(SlotDrag *drag, Ui *ui, World *world, Rect rect, Slot *slot) {
    Inventory *inventory = &world_player(world)->inventory;
    int index = place_in(inventory, slot);
    Interaction use = slot_show(ui, world, rect, *slot, index == inventory->selected);
    Slot before = inventory->lifted;
    bool dropped = use.dropped && !use.held && drag->dragging;
    bool chooses = drag->chooses && before.item == STATE_AIR;
    if (use.lit && ui->typing == NULL) answer_key(ui, world, slot);
    if (chooses && use.press == INTENT_ACCEPT) inventory->selected = index;
    if (use.press == INTENT_QUICK) {
        send(drag, world, slot, index);
    } else if (use.press == INTENT_OTHER) {
        inventory_split(inventory, slot);
    } else if (dropped || (use.press == INTENT_ACCEPT && !(chooses && use.activated)) ||
               (use.activated && use.dropped && drag->dragging && drag->chooses)) {
        inventory_click(inventory, slot);
    } else {
        return;
    }
    // The other half of a swap by dragging goes where the drag began.
    if (dropped && inventory->lifted.item != STATE_AIR && drag->source != NO_WIDGET &&
        inventory->slots[drag->source].item == STATE_AIR)
        inventory_click(inventory, &inventory->slots[drag->source]);
    if (dropped) inventory_put_back(inventory);
    drag->dragging = before.item == STATE_AIR && use.press == INTENT_ACCEPT && ui->pointing;
    drag->source = index;
    ui->cue = before.item == STATE_AIR ? CUE_TAKE : CUE_PUT;
}

void slots_of_grid(SlotDrag *drag, Ui *ui, World *world, Rect rect, double side) {
    Slot *slots = world_player(world)->inventory.slots + HOTBAR_SLOTS;
    for (int i = 0; i < INVENTORY_SLOTS - HOTBAR_SLOTS; i++)
        slot_interact(drag, ui, world, rect_cell(rect, i, HOTBAR_SLOTS, side), &slots[i]);
}

void slots_of_hotbar(SlotDrag *drag, Ui *ui, World *world, Rect rect, double side) {
    Inventory *inventory = &world_player(world)->inventory;
    for (int i = 0; i < HOTBAR_SLOTS; i++) {
        if (i == inventory->selected) ui_prefer_next(ui);
        slot_interact(drag, ui, world, rect_cell(rect, i, HOTBAR_SLOTS, side),
                      &inventory->slots[i]);
    }
}

void slots_explain(Ui *ui, World *world, Rect line) {
    bool pad = ui->device == DEVICE_GAMEPAD;
    Rect button = rect_cut_right(&line, 104, 4);
    ui_legend(ui, line,
              (const char *const[]){pad ? "A" : tr(ui, "Left click"), tr(ui, "Move"),
                                    pad ? "X" : tr(ui, "Right click"), tr(ui, "Split"),
                                    pad ? "Y" : "Shift", tr(ui, "Send"), NULL});
    bool dragged_here = ui->input.kind == INPUT_RELEASE && ui->pointing &&
                        ui->grabbed != NO_WIDGET && rect_contains(button, ui->x, ui->y);
    if (ui_button(ui, button, TONE_PLAIN, tr(ui, "Throw")) || dragged_here)
        throw_stack(ui, world, &world_player(world)->inventory.lifted);
}

void slots_finish(SlotDrag *drag, Ui *ui, World *world) {
    Inventory *inventory = &world_player(world)->inventory;
    if (ui->input.kind == INPUT_RELEASE && key_is_on_mouse(ui->input.key)) {
        if (drag->dragging && drag->chooses) inventory_put_back(inventory);
        drag->dragging = false;
    }
    Rect at = rect_move(ui_pointer(ui), ui->pointing ? 0 : 14, ui->pointing ? 0 : -18);
    hud_draw_stack(ui, world, rect_grow(at, 26), inventory->lifted);
}
