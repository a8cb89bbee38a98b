#include "ui/screens/container_screen.h"

#include "sim/player/goals.h"
#include "ui/toolkit/widgets.h"

enum { SLOT_SIDE = 44 };

static void furnace_rows(SlotDrag *drag, Ui *ui, Client *client, const Container *furnace,
                         Rect room) {
    static const char *const names[FURNACE_SLOTS] = {N_("To smelt"), N_("Fuel"), N_("Ready")};
    Rect labels = rect_cut_top(&room, 22, 0);
    Rect row = rect_cut_top(&room, 56, GAP);
    for (int i = 0; i < FURNACE_SLOTS; i++) {
        text_line(ui->canvas, rect_column(labels, i, FURNACE_SLOTS, 0),
                  STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_CENTRE), tr(ui, names[i]));
        slot_interact(drag, ui, client, rect_centred(rect_column(row, i, FURNACE_SLOTS, 0), 56, 56),
                      SLOT_CONTAINER + i);
    }
    const Content *content = client_content(client);
    const Recipe *recipe = furnace_recipe(content, furnace);
    Rect gauge = rect_inset(rect_cut_top(&room, 10, 2), 30, 0);
    if (furnace_burns(furnace, content)) {
        ui_progress(ui, gauge, (double)furnace->progress / max_int(recipe->ticks, 1));
        Rect between = rect_centred(row, 36, 36);
        const StateInfo *lit =
            content_state(content, state_with_fire(content_state(content, furnace->block), true));
        canvas_tile(ui->canvas, rect_move(between, row.width / 6, 0), (Rect){0, 0, 1, 1},
                    lit->guise->textures[TEXTURE_FRONT], ~0U);
    }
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

// What was worn is to the right of what was carried.
static Rect slot_place(Rect room, int slot, int size) {
    enum { WORN_COLUMNS = 3, WORN_GAP = 12 };
    if (size <= INVENTORY_SLOTS) return rect_cell(room, slot, HOTBAR_SLOTS, SLOT_SIDE);
    room.x -= (WORN_COLUMNS * SLOT_SIDE + WORN_GAP) / 2.0;
    if (slot < INVENTORY_SLOTS) return rect_cell(room, slot, HOTBAR_SLOTS, SLOT_SIDE);
    room.x += HOTBAR_SLOTS * SLOT_SIDE + WORN_GAP;
    return rect_cell(room, slot - INVENTORY_SLOTS, WORN_COLUMNS, SLOT_SIDE);
}

void container_screen(SlotDrag *drag, Ui *ui, Client *client, const Container *container) {
    const Content *content = client_content(client);
    const Block *block = content_block(content, container->block);
    int size = container_size(content, container);
    bool furnace = container_use(content, container) == USE_FURNACE;
    int rows = furnace ? 3 : (min_int(size, INVENTORY_SLOTS) + HOTBAR_SLOTS - 1) / HOTBAR_SLOTS;
    Rect page = ui_page(ui, 600, (rows + 4) * SLOT_SIDE + 142, tr(ui, block->title));
    drag->chooses = false;
    if (!furnace &&
        ui_button(ui, (Rect){rect_right(page) - 150, page.y - 42, 150, 32}, TONE_PLAIN,
                  tr(ui, "Take all")) &&
        request_sort(client, (Sort){.kind = SORT_TAKE_ALL}))
        ui->cue = CUE_TAKE;
    if (container_use(content, container) == USE_CHEST)
        slots_sort_button(ui, client, (Rect){rect_right(page) - 300 - GAP, page.y - 42, 150, 32},
                          SLOT_CONTAINER);
    Rect legend = rect_cut_bottom(&page, 30, 0);
    page = rect_centred(page, HOTBAR_SLOTS * SLOT_SIDE, page.height);
    Rect own = rect_cut_top(&page, rows * SLOT_SIDE, 16);
    if (furnace) furnace_rows(drag, ui, client, container, own);
    for (int i = 0; !furnace && i < size; i++)
        slot_interact(drag, ui, client, slot_place(own, i, size), SLOT_CONTAINER + i);
    slots_of_grid(drag, ui, client, rect_cut_top(&page, 3 * SLOT_SIDE, 6), SLOT_SIDE);
    slots_of_hotbar(drag, ui, client, page, SLOT_SIDE);
    slots_explain(ui, client, legend);
    slots_finish(drag, ui, client);
}
