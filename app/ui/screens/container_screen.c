// A chest, a furnace or a lost box, over the backpack.
#include "sim/player/goals.h"
#include "ui/screens/backpack.h"
#include "ui/toolkit/widgets.h"

enum { SLOT_SIDE = 44 };

static void furnace_rows(SlotDrag *drag, Ui *ui, World *world, Rect room) {
    static const char *const names[FURNACE_SLOTS] = {N_("To smelt"), N_("Fuel"), N_("Ready")};
    Container *furnace = drag->container;
    Rect labels = rect_cut_top(&room, 22, 0);
    Rect row = rect_cut_top(&room, 56, GAP);
    for (int i = 0; i < FURNACE_SLOTS; i++) {
        text_line(ui->canvas, rect_column(labels, i, FURNACE_SLOTS, 0),
                  STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_CENTRE), tr(ui, names[i]));
        slot_interact(drag, ui, world, rect_centred(rect_column(row, i, FURNACE_SLOTS, 0), 56, 56),
                      &furnace->slots[i]);
    }
    const Content *content = world_volume(world)->content;
    const Recipe *recipe = furnace_recipe(content, furnace);
    ui_progress(ui, rect_inset(rect_cut_top(&room, 10, 2), 30, 0),
                recipe != NULL ? (double)furnace->progress / max_int(recipe->ticks, 1) : 0);
    const Slot *fuel = &furnace->slots[FURNACE_FUEL];
    bool cold = furnace->heat == 0 && content_block(content, fuel->item)->item.heat == 0;
    const char *state = furnace->slots[FURNACE_INPUT].count == 0 ? ""
                        : recipe == NULL                         ? tr(ui, "That cannot be smelted")
                        : furnace->slots[FURNACE_INPUT].count < recipe->needs[0].count
                            ? tr(ui, "It takes more of that")
                        : cold ? tr(ui, "It needs coal or wood")
                               : "";
    text_line(ui->canvas, room, STYLE(TEXT_SMALL, COLOUR_ALARM, ALIGN_CENTRE), state);
}

static void take_all(Ui *ui, World *world, Container *container) {
    Inventory *inventory = &world_player(world)->inventory;
    inventory_put_back(inventory);
    bool lost =
        content_block(world_volume(world)->content, container->block)->rules.use == USE_LOST_BOX;
    // From a lost box each stack goes back to its own place, if that is free.
    for (int i = 0; lost && i < INVENTORY_SLOTS; i++) {
        if (inventory->slots[i].item == STATE_AIR)
            slots_pour(&inventory->slots[i], 1, &container->slots[i]);
    }
    for (int i = 0; i < CONTAINER_SLOTS; i++) inventory_pour(inventory, &container->slots[i]);
    ui->cue = CUE_TAKE;
}

void container_screen(SlotDrag *drag, Ui *ui, World *world, Container *container) {
    const Content *content = world_volume(world)->content;
    const Block *block = content_block(content, container->block);
    int size = container_size(content, container);
    int rows = max_int(size / HOTBAR_SLOTS, 3);
    Rect page = ui_page(ui, 600, (rows + 4) * SLOT_SIDE + 142, tr(ui, block->title));
    drag->container = container;
    drag->chooses = false;
    if (size > FURNACE_SLOTS && ui_button(ui, (Rect){rect_right(page) - 150, page.y - 42, 150, 32},
                                          TONE_PLAIN, tr(ui, "Take all")))
        take_all(ui, world, container);
    Rect legend = rect_cut_bottom(&page, 30, 0);
    page = rect_centred(page, HOTBAR_SLOTS * SLOT_SIDE, page.height);
    Rect own = rect_cut_top(&page, rows * SLOT_SIDE, 16);
    if (size == FURNACE_SLOTS) furnace_rows(drag, ui, world, own);
    for (int i = 0; size > FURNACE_SLOTS && i < size; i++)
        slot_interact(drag, ui, world, rect_cell(own, i, HOTBAR_SLOTS, SLOT_SIDE),
                      &container->slots[i]);
    slots_of_grid(drag, ui, world, rect_cut_top(&page, 3 * SLOT_SIDE, 6), SLOT_SIDE);
    slots_of_hotbar(drag, ui, world, page, SLOT_SIDE);
    slots_explain(ui, world, legend);
    slots_finish(drag, ui, world);
}
