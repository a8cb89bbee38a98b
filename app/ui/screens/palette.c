#include "ui/screens/palette.h"

#include <stdio.h>

#include "ui/hud/hud.h"
#include "ui/toolkit/widgets.h"

enum { COLUMNS = 12, ROWS = 5, SIDE = 50 };
enum { HUES = 24, SHADES = 7, SWATCH = PALETTE_WIDTH / HUES };

static void take_in_hand(Ui *ui, Client *client, State item) {
    ui->cue = request_sort(client, (Sort){.kind = SORT_HOLD, .item = item}) ? CUE_TAKE : CUE_REFUSE;
}

// A click takes it in hand, a drag takes it to a slot, and so does a slot's key.
static void offer_item(SlotDrag *drag, Ui *ui, Client *client, Rect rect, State item) {
    Interaction use = slot_show(ui, client, rect, (Slot){.item = item}, false);
    int slot = settings_control(ui->settings, ui->input.key) - CONTROL_SLOT;
    bool keyed = use.lit && ui->typing == NULL && ui->input.kind == INPUT_PRESS && slot >= 0 &&
                 slot < HOTBAR_SLOTS;
    if (item == STATE_AIR) return;
    if (keyed) request_sort(client, (Sort){.kind = SORT_SELECT, .number = slot});
    if (use.activated || keyed) {
        take_in_hand(ui, client, item);
    } else if (use.press != INTENT_NONE && use.held) {
        request_sort(client, (Sort){.kind = SORT_CONJURE, .item = item});
        drag->dragging = true;
        drag->source = NO_WIDGET;
    }
}

static bool is_offered(const Ui *ui, const Block *block, const char *search) {
    return block->shape != SHAPE_NONE && !block->unbreakable && !block->missing &&
           block->rules.use != USE_LOST_BOX && item_is_called(ui, block, search);
}

// What is built with comes before what is found in the ground.
static size_t first_made(const Content *content) {
    return content->starting_blocks.count == 0
               ? 0
               : (size_t)content_block(content, content->starting_blocks.items[0])->index;
}

void palette_of_blocks(Palette *palette, SlotDrag *drag, Ui *ui, Client *client, Rect room) {
    const Content *content = client_content(client);

    Rect box = rect_inset(rect_cut_top(&room, 34, 6), 2, 0);
    bool entered = ui_field(ui, box, &palette->search, tr(ui, "Search"));
    if (ui->input.kind == INPUT_TEXT) palette->first_row = 0;
    TextField search = field_trimmed(&palette->search);
    ARRAY(State) items = {0};
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *block =
            content->blocks.items[(first_made(content) + i) % content->blocks.count];
        if (is_offered(ui, block, search.text)) ARRAY_PUSH(items, block_plain_state(block));
    }
    if (entered && items.count > 0) take_in_hand(ui, client, items.items[0]);
    Rect grid = {room.x, room.y, COLUMNS * SIDE, ROWS * SIDE};
    ui_scroll(ui, grid, ((int)items.count + COLUMNS - 1) / COLUMNS, ROWS, &palette->first_row);
    for (int i = 0; items.count > 0 && i < COLUMNS * ROWS; i++) {
        size_t index = (size_t)palette->first_row * COLUMNS + (size_t)i;
        if (i == 0) ui_prefer_next(ui);
        offer_item(drag, ui, client, rect_cell(grid, i, COLUMNS, SIDE),
                   index < items.count ? items.items[index] : STATE_AIR);
    }
    if (items.count == 0) {
        text_line(ui->canvas, grid, STYLE(TEXT_LARGE, COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, "No block has such a name"));
    }
    ARRAY_FREE(items);
}

// Hues run across, from pale to dark and then muted, over a row of greys.
static int swatch_channel(int swatch, int channel) {
    static const double ends[SHADES - 1][2] = {{11, 15}, {6, 15}, {1, 15},
                                               {1, 11},  {0, 6},  {5, 10}};
    int row = swatch / HUES;
    int column = swatch % HUES;
    if (row == SHADES - 1) return (int)lround(15 - column * 15.0 / (HUES - 1));
    double turn = fmod(column * 6.0 / HUES + 6 - 2 * channel, 6);
    return (int)lround(lerp(ends[row][0], ends[row][1], clamp(fabs(turn - 3) - 1, 0, 1)));
}

static bool pick_swatch(Ui *ui, Rect room, int colour[3]) {
    bool picked = false;
    for (int i = 0; i < HUES * SHADES; i++) {
        Rect rect = rect_cell(room, i, HUES, SWATCH);
        Interaction use = ui_interact(ui, rect, "");
        uint32_t tint = 0;
        bool chosen = true;
        for (int channel = 0; channel < 3; channel++) {
            if (use.press != INTENT_NONE) colour[channel] = swatch_channel(i, channel);
            tint = tint << 8 | (uint32_t)swatch_channel(i, channel) * 17;
            chosen = chosen && colour[channel] == swatch_channel(i, channel);
        }
        picked = picked || use.press != INTENT_NONE;
        if (use.lit || chosen) canvas_box(ui->canvas, rect, chosen ? COLOUR_ACCENT : ~0U);
        if (use.lit || chosen) canvas_fill(ui->canvas, rect_grow(rect, -2), 255);
        canvas_box(ui->canvas, rect_grow(rect, use.lit || chosen ? -4 : -1),
                   colour_shaded(tint, 1));
    }
    return picked;
}

void palette_of_paint(Palette *palette, SlotDrag *drag, Ui *ui, Client *client, Rect room) {
    static const char *const names[3] = {N_("Red"), N_("Green"), N_("Blue")};
    const Content *content = client_content(client);
    Error missing;
    const Block *paint = content_find_block(content, "paint", &missing);
    if (paint == NULL) return;
    int *colour = palette->colour;
    const StateInfo *hand =
        content_state(content, inventory_hand(&client_player(client)->inventory)->item);
    for (int i = 0; i < 3; i++) {
        if (hand->block == paint) colour[i] = hand->variant >> (8 - 4 * i) & 15;
    }
    bool changed = pick_swatch(ui, rect_cut_top(&room, SHADES * SWATCH, GAP), colour);
    Rect sample = rect_cut_right(&room, 102, GAP);
    for (int i = 0; i < 3; i++) {
        char text[16];
        snprintf(text, sizeof text, "%d", colour[i]);
        changed |= ui_slider(ui, rect_cut_top(&room, 32, 3), tr(ui, names[i]), text,
                             (Range){0, 15, 1}, &colour[i]);
    }
    State item = block_state(paint, STANCE_NATURAL, colour[0] << 8 | colour[1] << 4 | colour[2]);
    if (changed) take_in_hand(ui, client, item);
    sample.height = sample.width;
    offer_item(drag, ui, client, sample, item);
}
