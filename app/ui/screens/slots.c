#include "ui/screens/slots.h"

#include "base/text.h"
#include "sim/items/equipment.h"
#include "sim/player/vitals.h"
#include "ui/hud/hud.h"
#include "ui/toolkit/widgets.h"

static void describe_figures(Ui *ui, const ItemRules *item, char *text, size_t size) {
    if (item_is_food(item)) text_append(text, size, tr(ui, "Feeds %d of 20\n"), item_food(item));
    if (item->heals > 0) text_append(text, size, tr(ui, "Heals %d of 20\n"), item->heals);
    if (item->damage > 0) text_append(text, size, tr(ui, "Damage: %d\n"), item->damage);
    if (item->shot_damage > 0)
        text_append(text, size, tr(ui, "Damage when shot: %d\n"), item->shot_damage);
    if (item->armour > 0)
        text_append(text, size, tr(ui, "Keeps off %d%% of a hit\n"),
                    item->armour * 100 / ARMOUR_PARTS);
}

static void describe(Ui *ui, const Client *client, Slot slot, const char *title) {
    const Block *block = content_block(client_content(client), slot.item);
    char text[sizeof ui->tooltip] = "";
    text_append(text, sizeof text, "%s\n", title);
    if (block->item.note[0] != '\0')
        text_append(text, sizeof text, "%s\n", tr(ui, block->item.note));
    describe_figures(ui, &block->item, text, sizeof text);
    if (slot.life > 0)
        text_append(text, sizeof text,
                    trn(ui, "%d use left\n", "%d uses left\n", (uint64_t)slot.life), slot.life);
    if (block->missing) text_append(text, sizeof text, "%s", tr(ui, "Its mod is away."));
    if (slot.item != STATE_AIR) ui_tooltip(ui, text);
}

Interaction slot_show(Ui *ui, const Client *client, Rect rect, Slot slot, bool chosen) {
    char title[LABEL_SIZE];
    item_title(ui, client, slot.item, title);
    Interaction use = ui_interact(ui, rect, title);
    Rect box = rect_grow(rect, -2);
    canvas_box(ui->canvas, box, use.lit ? 0x56659affU : 0x2a3351ffU);
    if (use.lit || chosen) canvas_frame(ui->canvas, box, 2, chosen ? COLOUR_ACCENT : COLOUR_TEXT);
    hud_draw_stack(ui, client, rect, slot);
    if (use.lit && client_player(client)->inventory.lifted.item == STATE_AIR)
        describe(ui, client, slot, title);
    return use;
}

static void throw_stack(Ui *ui, Client *client, int slot) {
    Act act = {.kind = ACT_THROW, .slot = slot, .count = STACK_LIMIT};
    ui->cue = client_act(client, act, &(Error){0}) ? CUE_PUT : CUE_REFUSE;
}

// A number key swaps what is pointed at with that slot of the hotbar.
static void answer_key(Ui *ui, Client *client, int slot) {
    int control = settings_control(ui->settings, ui->input.key);
    if (ui->input.kind != INPUT_PRESS || client_player(client)->inventory.lifted.item != STATE_AIR)
        return;
    if (control == ACTION_THROW) throw_stack(ui, client, slot);
    if (control >= CONTROL_SLOT && control < CONTROL_SLOT + HOTBAR_SLOTS &&
        request_sort(client,
                     (Sort){.kind = SORT_SWAP, .slot = slot, .number = control - CONTROL_SLOT}))
        ui->cue = CUE_PUT;
}

// The other half of a swap by dragging goes where the drag began.
static void finish_swap(const SlotDrag *drag, Client *client) {
    const Inventory *inventory = &client_player(client)->inventory;
    if (inventory->lifted.item != STATE_AIR && drag->source != NO_WIDGET &&
        inventory->slots[drag->source].item == STATE_AIR)
        request_sort(client, (Sort){.kind = SORT_CLICK, .slot = drag->source});
    request_sort(client, (Sort){.kind = SORT_PUT_BACK});
}

void slot_interact(SlotDrag *drag, Ui *ui, Client *client, Rect rect, int slot) {
    const Inventory *inventory = &client_player(client)->inventory;
    const Container *container = client_container(client);
    Slot stack = slot < SLOT_CONTAINER ? inventory->slots[slot]
                 : container != NULL   ? container->slots[slot - SLOT_CONTAINER]
                                       : (Slot){0};
    bool empty_handed = inventory->lifted.item == STATE_AIR;
    Interaction use = slot_show(ui, client, rect, stack, slot == inventory->selected);
    bool dropped = use.dropped && !use.held && drag->dragging;
    bool chooses = drag->chooses && empty_handed;
    if (use.lit && ui->typing == NULL) answer_key(ui, client, slot);
    if (chooses && use.press == INTENT_ACCEPT)
        request_sort(client, (Sort){.kind = SORT_SELECT, .number = slot});
    Sort sort = {.slot = slot};
    if (use.press == INTENT_QUICK) {
        sort.kind = SORT_SEND;
    } else if (use.press == INTENT_OTHER) {
        sort.kind = SORT_SPLIT;
    } else if (dropped || (use.press == INTENT_ACCEPT && !(chooses && use.activated)) ||
               (use.activated && use.dropped && drag->dragging && drag->chooses)) {
        sort.kind = SORT_CLICK;
    } else {
        return;
    }
    bool done = request_sort(client, sort);
    if (dropped) finish_swap(drag, client);
    drag->dragging = empty_handed && use.press == INTENT_ACCEPT && ui->pointing;
    drag->source = slot < SLOT_CONTAINER ? slot : NO_WIDGET;
    ui->cue = !done ? CUE_REFUSE : empty_handed ? CUE_TAKE : CUE_PUT;
}

void slots_of_grid(SlotDrag *drag, Ui *ui, Client *client, Rect rect, double side) {
    for (int i = 0; i < INVENTORY_SLOTS - HOTBAR_SLOTS; i++)
        slot_interact(drag, ui, client, rect_cell(rect, i, HOTBAR_SLOTS, side), HOTBAR_SLOTS + i);
}

void slots_of_hotbar(SlotDrag *drag, Ui *ui, Client *client, Rect rect, double side) {
    const Inventory *inventory = &client_player(client)->inventory;
    for (int i = 0; i < HOTBAR_SLOTS; i++) {
        if (i == inventory->selected) ui_prefer_next(ui);
        slot_interact(drag, ui, client, rect_cell(rect, i, HOTBAR_SLOTS, side), i);
    }
}

void slots_of_equipment(SlotDrag *drag, Ui *ui, Client *client, Rect rect) {
    const Inventory *inventory = &client_player(client)->inventory;
    const Content *content = client_content(client);
    Rect labels = rect_inset(rect_cut_top(&rect, EQUIPMENT_HEIGHT - WORN_SIDE, 0), 3, 0);
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, tr(ui, "Armour: %d%%"),
             equipment_armour(inventory, content) * 100 / ARMOUR_PARTS);
    TextStyle style = STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT);
    Rect gear = rect_cut_right(&rect, GEAR_SLOTS * WORN_SIDE, 0);
    text_line(ui->canvas, rect_cut_left(&labels, rect.width, 0), style, text);
    text_line(ui->canvas, labels, style, tr(ui, "Gear"));
    for (int worn = SLOT_ARMOUR; worn < CARRIED_SLOTS; worn++) {
        Rect cell = worn < SLOT_GEAR ? rect_cell(rect, worn - SLOT_ARMOUR, BODY_PARTS, WORN_SIDE)
                                     : rect_cell(gear, worn - SLOT_GEAR, GEAR_SLOTS, WORN_SIDE);
        slot_interact(drag, ui, client, cell, worn);
        if (worn < SLOT_GEAR && inventory->slots[worn].item == STATE_AIR)
            canvas_tile(ui->canvas, rect_grow(cell, -6), (Rect){0, 0, 1, 1},
                        TEXTURE_WORN_ON + worn - SLOT_ARMOUR, 0xa3adc840U);
        if (inventory->lifted.item != STATE_AIR &&
            equipment_fits(content, inventory->lifted.item, worn))
            canvas_frame(ui->canvas, rect_grow(cell, -2), 1, 0x7fe08affU);
    }
}

void slots_explain(Ui *ui, Client *client, Rect line) {
    bool pad = ui->device == DEVICE_GAMEPAD;
    Rect button = rect_cut_right(&line, 104, 4);
    ui_legend(ui, line,
              (const char *const[]){pad ? "A" : tr(ui, "Left click"), tr(ui, "Move"),
                                    pad ? "X" : tr(ui, "Right click"), tr(ui, "Split"),
                                    pad ? "Y" : "Shift", tr(ui, "Send"), NULL});
    bool dragged_here = ui->input.kind == INPUT_RELEASE && ui->pointing &&
                        ui->grabbed != NO_WIDGET && rect_contains(button, ui->x, ui->y);
    if (ui_button(ui, button, TONE_PLAIN, tr(ui, "Throw")) || dragged_here)
        throw_stack(ui, client, SLOT_LIFTED);
}

void slots_sort_button(Ui *ui, Client *client, Rect rect, int first_slot) {
    if (ui_button(ui, rect, TONE_PLAIN, tr(ui, "Sort")) &&
        request_sort(client, (Sort){.kind = SORT_ARRANGE, .slot = first_slot}))
        ui->cue = CUE_PUT;
}

void slots_finish(SlotDrag *drag, Ui *ui, Client *client) {
    const Inventory *inventory = &client_player(client)->inventory;
    if (ui->input.kind == INPUT_RELEASE && key_is_on_mouse(ui->input.key)) {
        if (drag->dragging && drag->chooses) request_sort(client, (Sort){.kind = SORT_PUT_BACK});
        drag->dragging = false;
    }
    Rect at = rect_move(ui_pointer(ui), ui->pointing ? 0 : 14, ui->pointing ? 0 : -18);
    hud_draw_stack(ui, client, rect_grow(at, 26), inventory->lifted);
}
