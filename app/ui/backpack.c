#include "ui/backpack.h"

#include "ui/hud.h"
#include "ui/palette.h"
#include "ui/widgets.h"

enum { SQUARE = 56 };

Touch backpack_square(Ui *ui, World *world, Rect rect, Slot slot, bool chosen) {
    char title[LABEL_SIZE];
    item_title(ui, world, slot.item, title);
    Touch touch = ui_touch(ui, rect, title);
    Rect box = rect_grow(rect, -2);
    canvas_box(ui->canvas, box, touch.lit ? 0x56659affU : 0x2a3351ffU);
    if (touch.lit || chosen) canvas_frame(ui->canvas, box, 2, chosen ? COLOUR_ACCENT : COLOUR_TEXT);
    hud_draw_stack(ui, world, rect, slot);
    if (touch.lit && world_player(world)->inventory.lifted.item == STATE_AIR) ui_tooltip(ui, title);
    return touch;
}

// A number key swaps what is pointed at with that slot of the hotbar.
static void swap_by_key(Ui *ui, Inventory *inventory, int index) {
    int slot = settings_control(ui->settings, ui->input.key) - CONTROL_SLOT;
    if (ui->input.kind != INPUT_PRESS || slot < 0 || slot >= HOTBAR_SLOTS) return;
    Slot other = inventory->slots[slot];
    inventory->slots[slot] = inventory->slots[index];
    inventory->slots[index] = other;
    ui->cue = CUE_PUT;
}

static void slot_square(Backpack *backpack, Ui *ui, World *world, Rect rect, int index) {
    Inventory *inventory = &world_player(world)->inventory;
    Touch touch =
        backpack_square(ui, world, rect, inventory->slots[index], index == inventory->selected);
    Slot before = inventory->lifted;
    bool dropped = touch.dropped && !touch.held && backpack->dragging;
    // Beside the palette, a plain click on the hotbar chooses where the next block goes.
    bool chooses = backpack->shelf != SHELF_BACKPACK && before.item == STATE_AIR;
    if (touch.lit && ui->typing == NULL) swap_by_key(ui, inventory, index);
    if (chooses && touch.press == INTENT_ACCEPT) inventory->selected = index;
    if (touch.press == INTENT_QUICK) {
        inventory_send(inventory, index);
    } else if (touch.press == INTENT_OTHER) {
        inventory_split(inventory, index);
    } else if (dropped || (touch.press == INTENT_ACCEPT && !(chooses && touch.activated)) ||
               (touch.activated && touch.dropped && backpack->dragging &&
                backpack->shelf != SHELF_BACKPACK)) {
        inventory_click(inventory, index);
    } else {
        return;
    }
    // The other half of a swap by dragging goes where the drag began.
    if (dropped && inventory->lifted.item != STATE_AIR && backpack->source != NO_WIDGET &&
        inventory->slots[backpack->source].item == STATE_AIR)
        inventory_click(inventory, backpack->source);
    if (dropped) inventory_put_back(inventory);
    backpack->dragging = before.item == STATE_AIR && touch.press == INTENT_ACCEPT && ui->pointing;
    backpack->source = index;
    ui->cue = before.item == STATE_AIR ? CUE_TAKE : CUE_PUT;
}

static void draw_legend(const Backpack *backpack, Ui *ui, Rect line) {
    bool pad = ui->hands == HANDS_PAD;
    const char *click = pad ? "A" : tr(ui, "Left click");
    if (backpack->shelf == SHELF_BACKPACK) {
        ui_legend(ui, line,
                  (const char *const[]){click, tr(ui, "Move"), pad ? "X" : tr(ui, "Right click"),
                                        tr(ui, "Split"), pad ? "Y" : "Shift", tr(ui, "Send"),
                                        NULL});
    } else {
        ui_legend(ui, line,
                  (const char *const[]){click, tr(ui, "Take in hand"), pad ? "LB RB" : "1–9",
                                        pad ? tr(ui, "Tabs") : tr(ui, "Put in that slot"), NULL});
    }
}

void backpack_screen(Backpack *backpack, Ui *ui, World *world) {
    static const char *const names[SHELF_COUNT] = {N_("Blocks"), N_("Paint"), N_("Backpack")};
    Player *player = world_player(world);
    bool creative = player->mode == MODE_CREATIVE;
    Rect page = creative
                    ? ui_page(ui, PALETTE_WIDTH + 2 * PAGE_MARGIN, 480, NULL)
                    : ui_page(ui, HOTBAR_SLOTS * SQUARE + 2 * PAGE_MARGIN, 356, tr(ui, "Backpack"));
    if (!creative) backpack->shelf = SHELF_BACKPACK;
    if (creative && ui_tabs(ui, rect_inset(rect_cut_top(&page, 34, GAP), 2, 0), names, SHELF_COUNT,
                            &backpack->shelf))
        inventory_put_back(&player->inventory);
    draw_legend(backpack, ui, rect_cut_bottom(&page, 24, GAP));
    Rect bar = rect_centred(rect_cut_bottom(&page, SQUARE, GAP), HOTBAR_SLOTS * SQUARE, SQUARE);
    if (backpack->shelf == SHELF_BLOCKS) palette_of_blocks(backpack, ui, world, page);
    if (backpack->shelf == SHELF_PAINT) palette_of_paint(backpack, ui, world, page);
    Rect grid = {bar.x, rect_bottom(page) - 3 * SQUARE, bar.width, 3 * SQUARE};
    if (creative) grid = rect_centred(page, grid.width, grid.height);
    for (int i = HOTBAR_SLOTS; backpack->shelf == SHELF_BACKPACK && i < INVENTORY_SLOTS; i++)
        slot_square(backpack, ui, world, rect_cell(grid, i - HOTBAR_SLOTS, HOTBAR_SLOTS, SQUARE),
                    i);
    for (int i = 0; i < HOTBAR_SLOTS; i++) {
        if (i == player->inventory.selected) ui_prefer_next(ui);
        slot_square(backpack, ui, world, rect_cell(bar, i, HOTBAR_SLOTS, SQUARE), i);
    }
    if (ui->input.kind == INPUT_RELEASE && key_is_on_mouse(ui->input.key)) {
        if (backpack->dragging && backpack->shelf != SHELF_BACKPACK)
            inventory_put_back(&player->inventory);
        backpack->dragging = false;
    }
    Rect at = rect_move(ui_pointer(ui), ui->pointing ? 0 : 14, ui->pointing ? 0 : -18);
    hud_draw_stack(ui, world, rect_grow(at, SQUARE / 2.0), player->inventory.lifted);
}
