#include "ui/screens/backpack.h"

#include "ui/screens/goals.h"
#include "ui/toolkit/widgets.h"

enum { SLOT_SIDE = 56, TABS = 3 };

static void palette_page(Backpack *backpack, Ui *ui, Client *client, Rect page, Rect legend) {
    bool pad = ui->device == DEVICE_GAMEPAD;
    ui_legend(ui, legend,
              (const char *const[]){pad ? "A" : tr(ui, "Left click"), tr(ui, "Take in hand"),
                                    pad ? "LB RB" : "1–9",
                                    pad ? tr(ui, "Tabs") : tr(ui, "Put in that slot"), NULL});
    (backpack->tab == BACKPACK_TAB_BLOCKS ? palette_of_blocks : palette_of_paint)(
        &backpack->palette, &backpack->drag, ui, client, page);
}

void backpack_screen(Backpack *backpack, Ui *ui, Client *client) {
    static const char *const names[BACKPACK_TAB_COUNT] = {N_("Blocks"), N_("Paint"), N_("Backpack"),
                                                          N_("Recipes"), N_("Goals")};
    const Player *player = client_player(client);
    SlotDrag *drag = &backpack->drag;
    Rect page = ui_page(ui, PALETTE_WIDTH + 2 * PAGE_MARGIN, 486, NULL);
    int first = player->mode == MODE_CREATIVE ? BACKPACK_TAB_BLOCKS : BACKPACK_TAB_BACKPACK;
    int tab = clamp_int(backpack->tab - first, 0, TABS - 1);
    if (ui_tabs(ui, rect_inset(rect_cut_top(&page, 34, GAP), 2, 0), names + first, TABS, &tab))
        request_sort(client, (Sort){.kind = SORT_PUT_BACK});
    backpack->tab = first + tab;
    if (backpack->tab == BACKPACK_TAB_RECIPES) recipe_book_page(&backpack->book, ui, client, page);
    if (backpack->tab == BACKPACK_TAB_GOALS &&
        goals_page(&backpack->first_goal, &backpack->book, ui, client, page))
        backpack->tab = BACKPACK_TAB_RECIPES;
    if (backpack->tab >= BACKPACK_TAB_RECIPES) return;
    drag->chooses = backpack->tab != BACKPACK_TAB_BACKPACK;
    Rect legend = rect_cut_bottom(&page, 30, GAP);
    Rect bar =
        rect_centred(rect_cut_bottom(&page, SLOT_SIDE, GAP), HOTBAR_SLOTS * SLOT_SIDE, SLOT_SIDE);
    Rect grid = {bar.x, rect_bottom(page) - 3 * SLOT_SIDE - GAP, bar.width, 3 * SLOT_SIDE};
    Rect worn = {bar.x, grid.y - EQUIPMENT_HEIGHT - 3 * GAP, bar.width, EQUIPMENT_HEIGHT};
    if (drag->chooses) {
        palette_page(backpack, ui, client, page, legend);
    } else {
        slots_of_grid(drag, ui, client, grid, SLOT_SIDE);
    }
    slots_of_hotbar(drag, ui, client, bar, SLOT_SIDE);
    if (!drag->chooses) slots_of_equipment(drag, ui, client, worn);
    Rect sort = {rect_right(bar) - 122, bar.y - 3 * SLOT_SIDE - 2 * GAP - 28, 120, 28};
    if (!drag->chooses) slots_sort_button(ui, client, sort, 0);
    if (!drag->chooses) slots_explain(ui, client, legend);
    slots_finish(drag, ui, client);
}
