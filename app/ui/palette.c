#include "ui/palette.h"

#include "ui/hud.h"

// A few of paint's colours; the console's `select paint[color=...]` gives any.
static const int SWATCHES[] = {0xfff, 0xaaa, 0x555, 0x222, 0xd33, 0xf83, 0xfd4, 0x9c4,
                               0x395, 0x4cc, 0x59e, 0x34a, 0x84c, 0xe8b, 0x853, 0xedb};

enum { HEADING = 44, MARGIN = 14, HOTBAR_ROOM = 104 };

typedef struct Grid {
    ARRAY(State) items;
    Rect cells; // all of them together
    int columns;
    double size;
} Grid;

static void list_items(Grid *grid, const Content *content, const Player *player) {
    for (int i = 0; player->mode == MODE_SURVIVAL && i < INVENTORY_SLOTS; i++) {
        if (player->inventory.slots[i].count > 0)
            ARRAY_PUSH(grid->items, player->inventory.slots[i].item);
    }
    for (size_t i = 0; player->mode == MODE_CREATIVE && i < content->blocks.count; i++) {
        const Block *block = content->blocks.items[i];
        if (block->shape == SHAPE_PAINT) {
            for (size_t n = 0; n < COUNT_OF(SWATCHES); n++)
                ARRAY_PUSH(grid->items, block_state(block, STANCE_NATURAL, SWATCHES[n]));
        } else if (block->shape != SHAPE_NONE && !block->unbreakable) {
            ARRAY_PUSH(grid->items, block_plain_state(block));
        }
    }
}

// The caller frees the items.
static Grid lay_out(const Canvas *canvas, const Content *content, const Player *player) {
    Grid grid = {.size = SLOT_SIZE + 2};
    list_items(&grid, content, player);
    Rect screen = canvas_screen(canvas);
    double room = screen.height - HOTBAR_ROOM - HEADING - 2 * MARGIN;
    int rows = 0;
    do {
        grid.size -= 2;
        grid.columns = min_int(16, (int)((screen.width - 4 * MARGIN) / grid.size));
        rows = max_int(1, ((int)grid.items.count + grid.columns - 1) / grid.columns);
    } while (rows * grid.size > room && grid.size > 8);
    double width = grid.columns * grid.size;
    grid.cells = (Rect){(screen.width - width) / 2,
                        HEADING + MARGIN + (room - rows * grid.size) / 2, width, rows * grid.size};
    return grid;
}

static Rect cell_rect(const Grid *grid, size_t index) {
    size_t row = index / (size_t)grid->columns;
    size_t column = index % (size_t)grid->columns;
    return (Rect){grid->cells.x + (double)column * grid->size,
                  grid->cells.y + (double)row * grid->size, grid->size, grid->size};
}

State palette_item_at(const Canvas *canvas, const Content *content, const Player *player, double x,
                      double y) {
    Grid grid = lay_out(canvas, content, player);
    State item = STATE_AIR;
    for (size_t i = 0; i < grid.items.count; i++) {
        if (rect_contains(cell_rect(&grid, i), x, y)) item = grid.items.items[i];
    }
    ARRAY_FREE(grid.items);
    return item;
}

void palette_draw(Canvas *canvas, const Content *content, const Player *player, double pointer_x,
                  double pointer_y) {
    Grid grid = lay_out(canvas, content, player);
    Rect cells = grid.cells;
    canvas_fill(canvas,
                (Rect){cells.x - MARGIN, cells.y - HEADING, cells.width + 2 * MARGIN,
                       cells.height + HEADING + MARGIN},
                COLOUR_PANEL | 0xe8U);
    char title[NAME_SIZE] = "Blocks";
    for (size_t i = 0; i < grid.items.count; i++) {
        Rect rect = cell_rect(&grid, i);
        bool under = rect_contains(rect, pointer_x, pointer_y);
        canvas_fill(canvas, rect_grow(rect, -1), under ? 0xffffff58U : 0xffffff1cU);
        canvas_icon(canvas, rect_grow(rect, -grid.size / 8), grid.items.items[i]);
        if (under) item_title(content, grid.items.items[i], title);
    }
    canvas_text(canvas, cells.x + 2, cells.y - 34, ALIGN_LEFT, 18, COLOUR_TEXT, title);
    canvas_text(canvas, cells.x + cells.width - 2, cells.y - 29, ALIGN_RIGHT, 13, COLOUR_QUIET,
                "Click to take in hand, 1 to 9 for the slot");
    ARRAY_FREE(grid.items);
}
