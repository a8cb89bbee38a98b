#include "ui/backpack.h"

#include "ui/goals.h"
#include "ui/palette.h"
#include "ui/recipe_book.h"
#include "ui/widgets.h"

enum { SQUARE = 56, TABS = 3 };

static void palette_page(Backpack *backpack, Ui *ui, World *world, Rect page, Rect legend) {
    bool pad = ui->hands == HANDS_PAD;
    ui_legend(ui, legend,
              (const char *const[]){pad ? "A" : tr(ui, "Left click"), tr(ui, "Take in hand"),
                                    pad ? "LB RB" : "1–9",
                                    pad ? tr(ui, "Tabs") : tr(ui, "Put in that slot"), NULL});
    (backpack->shelf == SHELF_BLOCKS ? palette_of_blocks : palette_of_paint)(backpack, ui, world,
                                                                             page);
}

void backpack_screen(Backpack *backpack, Ui *ui, World *world) {
    static const char *const names[SHELF_COUNT] = {N_("Blocks"), N_("Paint"), N_("Backpack"),
                                                   N_("Recipes"), N_("Goals")};
    Player *player = world_player(world);
    Sorting *sorting = &backpack->sorting;
    Rect page = ui_page(ui, PALETTE_WIDTH + 2 * PAGE_MARGIN, 486, NULL);
    int first = player->mode == MODE_CREATIVE ? SHELF_BLOCKS : SHELF_BACKPACK;
    int tab = clamp_int(backpack->shelf - first, 0, TABS - 1);
    if (ui_tabs(ui, rect_inset(rect_cut_top(&page, 34, GAP), 2, 0), names + first, TABS, &tab))
        inventory_put_back(&player->inventory);
    backpack->shelf = first + tab;
    if (backpack->shelf >= SHELF_RECIPES) {
        (backpack->shelf == SHELF_RECIPES ? recipe_book_page : goals_page)(backpack, ui, world,
                                                                           page);
        return;
    }
    sorting->chooses = backpack->shelf != SHELF_BACKPACK;
    sorting->container = NULL;
    Rect legend = rect_cut_bottom(&page, 30, GAP);
    Rect bar = rect_centred(rect_cut_bottom(&page, SQUARE, GAP), HOTBAR_SLOTS * SQUARE, SQUARE);
    if (sorting->chooses) {
        palette_page(backpack, ui, world, page, legend);
    } else {
        squares_of_grid(sorting, ui, world, rect_centred(page, bar.width, 3 * SQUARE), SQUARE);
    }
    squares_of_hotbar(sorting, ui, world, bar, SQUARE);
    if (!sorting->chooses) squares_explain(ui, world, legend);
    squares_finish(sorting, ui, world);
}
