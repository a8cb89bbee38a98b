#include "ui/screens/recipe_book.h"

#include <stdio.h>

#include "base/text.h"
#include "sim/player/goals.h"
#include "terrain/sources.h"
#include "ui/hud/body_text.h"
#include "ui/hud/hud.h"
#include "ui/hud/icons.h"
#include "ui/toolkit/widgets.h"

enum { COLUMNS = 6, ROWS = 7, SIDE = 50, NEED_HEIGHT = 42, MANY = 16 };

static const Recipe *recipe_for(const Content *content, State item) {
    for (size_t i = 0; i < content->recipes.count; i++) {
        if (content->recipes.items[i].makes.item == item) return &content->recipes.items[i];
    }
    return NULL;
}

bool recipe_book_find(Backpack *backpack, const Content *content, State item) {
    const Recipe *recipe = recipe_for(content, item);
    if (recipe != NULL) backpack->recipe = (size_t)(recipe - content->recipes.items);
    return recipe != NULL;
}

static bool say_where_on(const Ui *ui, World *world, int body, State item, char *text,
                         size_t size) {
    static const char *const places[HABITAT_COUNT] = {N_("On the ground"), N_("In trees"),
                                                      N_("On shores"), N_("In caves"),
                                                      N_("In veins underground")};
    const Content *content = world_volume(world)->content;
    Sources sources = {0};
    if (world_land(world, body) != NULL)
        terrain_sources(&world_land(world, body)->tables, &sources);
    const Source *found = NULL;
    for (size_t i = sources.count; i-- > 0;) {
        if (item_serves_as(content, state_drop(content, sources.items[i].block), item))
            found = &sources.items[i];
    }
    if (found != NULL) {
        char title[BODY_TEXT_SIZE];
        body_title(ui, &world_system(world)->bodies[body], title);
        snprintf(text, size, "%s",
                 found->depth > 20 ? tr(ui, "In veins deep down") : tr(ui, places[found->habitat]));
        if (body != world_body(world)) text_append(text, size, " · %s", title);
    }
    ARRAY_FREE(sources);
    return text[0] != '\0';
}

// Here if it can be dug here; else on the first body that has it; else how it is made.
static void say_where(const Ui *ui, World *world, State item, char *text, size_t size) {
    const Content *content = world_volume(world)->content;

    text[0] = '\0';
    say_where_on(ui, world, world_body(world), item, text, size);
    for (int body = 0; text[0] == '\0' && body < world_system(world)->count; body++)
        say_where_on(ui, world, body, item, text, size);
    if (text[0] != '\0') return;
    const Recipe *recipe = recipe_for(content, item);
    snprintf(text, size, "%s",
             recipe == NULL                       ? tr(ui, "Not found in this world")
             : recipe_is_smelted(content, recipe) ? tr(ui, "Smelted: choose it to see how")
                                                  : tr(ui, "Crafted: choose it to see how"));
}

static void need_row(Backpack *backpack, Ui *ui, World *world, Rect row, Amount need) {
    const Content *content = world_volume(world)->content;
    char text[2 * LABEL_SIZE];
    item_title(ui, world, need.item, text);
    Interaction use = ui_interact(ui, row, text);
    ui_row(ui, row, use.lit, "");
    int stock = inventory_stock(&world_player(world)->inventory, content, need.item);
    row = rect_inset(row, 5, 2);
    icon_draw(ui->canvas, world, rect_centred(rect_cut_left(&row, 32, 6), 30, 30), need.item);
    Rect top = rect_cut_top(&row, 19, 0);
    char count[32];
    snprintf(count, sizeof count, "%d / %d", min_int(stock, 9999), need.count);
    text_line(ui->canvas, rect_cut_right(&top, text_width(ui->canvas, count, TEXT_PLAIN), 4),
              STYLE(TEXT_PLAIN, stock >= need.count ? COLOUR_ENOUGH : COLOUR_ALARM, ALIGN_RIGHT),
              count);
    text_line(ui->canvas, top, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), text);
    say_where(ui, world, need.item, text, sizeof text);
    text_line(ui->canvas, row, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), text);
    if (use.activated && recipe_book_find(backpack, content, need.item)) ui->cue = CUE_CLICK;
}

static bool can_craft(World *world, const Stations *stations, const Recipe *recipe) {
    Inventory trial = world_player(world)->inventory;
    return inventory_craft(&trial, world_volume(world)->content, stations, recipe, &(Error){0});
}

static void craft(Ui *ui, World *world, const Stations *stations, const Recipe *recipe, int times) {
    Error refusal;
    ui->cue = CUE_REFUSE;
    for (; times > 0 && inventory_craft(&world_player(world)->inventory,
                                        world_volume(world)->content, stations, recipe, &refusal);
         times--)
        ui->cue = CUE_DONE;
}

static void recipe_page(Backpack *backpack, Ui *ui, World *world, const Stations *stations,
                        Rect room) {
    const Content *content = world_volume(world)->content;
    const Recipe *recipe = &content->recipes.items[backpack->recipe];
    char text[3 * LABEL_SIZE];
    Rect button = rect_cut_bottom(&room, BUTTON_HEIGHT, 4);
    bool smelted = recipe_is_smelted(content, recipe);
    if (smelted) {
        text_paragraph(ui->canvas, button, STYLE(TEXT_SMALL, COLOUR_ACCENT, ALIGN_LEFT),
                       tr(ui, "Put it in a furnace, with coal or wood for fuel."));
    } else if (ui_button(ui, button, can_craft(world, stations, recipe) ? TONE_MAIN : TONE_PLAIN,
                         tr(ui, "Craft"))) {
        craft(ui, world, stations, recipe, 1);
    }
    Rect head = rect_cut_top(&room, 44, 4);
    icon_draw(ui->canvas, world, rect_centred(rect_cut_left(&head, 44, 8), 40, 40),
              recipe->makes.item);
    item_title(ui, world, recipe->makes.item, text);
    if (recipe->makes.count > 1) text_append(text, sizeof text, " × %d", recipe->makes.count);
    text_line(ui->canvas, rect_cut_top(&head, 25, 0), STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_LEFT),
              text);
    snprintf(text, sizeof text, tr(ui, "You have %d"),
             inventory_stock(&world_player(world)->inventory, content, recipe->makes.item));
    text_line(ui->canvas, head, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), text);
    if (recipe->station != STATE_AIR && !smelted) {
        snprintf(text, sizeof text, tr(ui, "Made beside: %s"),
                 tr(ui, content_block(content, recipe->station)->title));
        text_line(ui->canvas, rect_cut_bottom(&room, 22, 0),
                  STYLE(TEXT_SMALL, stations_allow(stations, recipe) ? COLOUR_ENOUGH : COLOUR_ALARM,
                        ALIGN_LEFT),
                  text);
    }
    for (int i = 0; i < recipe->need_count; i++)
        need_row(backpack, ui, world, rect_cut_top(&room, NEED_HEIGHT, 2), recipe->needs[i]);
    const char *note = content_block(content, recipe->makes.item)->item.note;
    if (room.height > 40)
        text_paragraph(ui->canvas, rect_grow(room, -2), STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
                       tr(ui, note));
}

// A click opens a recipe, and another makes it.
static void recipe_slot(Backpack *backpack, Ui *ui, World *world, const Stations *stations,
                        Rect rect, size_t index) {
    const Recipe *recipe = &world_volume(world)->content->recipes.items[index];
    bool open = index == backpack->recipe;
    if (open) ui_prefer_next(ui);
    Interaction use = slot_show(ui, world, rect, (Slot){.item = recipe->makes.item}, open);
    if (can_craft(world, stations, recipe)) {
        canvas_box(ui->canvas, (Rect){rect_right(rect) - 13, rect.y + 5, 8, 8}, COLOUR_ENOUGH);
    } else if (!use.lit && !open) {
        canvas_box(ui->canvas, rect_grow(rect, -2), 0x151a2d70U);
    }
    if (use.press == INTENT_NONE) return;
    backpack->recipe = index;
    ui->cue = CUE_CLICK;
    if (open || use.press == INTENT_QUICK)
        craft(ui, world, stations, recipe, use.press == INTENT_QUICK ? MANY : 1);
}

void recipe_book_page(Backpack *backpack, Ui *ui, World *world, Rect room) {
    const Content *content = world_volume(world)->content;
    Stations stations = stations_near(world_player(world), world_volume(world));
    Rect left = rect_cut_left(&room, COLUMNS * SIDE, 24);
    bool entered = ui_field(ui, rect_inset(rect_cut_top(&left, 34, 8), 2, 0), &backpack->search,
                            tr(ui, "Search"));
    if (ui->input.kind == INPUT_TEXT) backpack->first_row = 0;
    TextField search = field_trimmed(&backpack->search);
    ARRAY(size_t) shown = {0};
    for (size_t i = 0; i < content->recipes.count; i++) {
        if (item_is_called(ui, content_block(content, content->recipes.items[i].makes.item),
                           search.text))
            ARRAY_PUSH(shown, i);
    }
    if (shown.count > 0 && (entered || (ui->input.kind == INPUT_TEXT && ui->typing != NULL)))
        backpack->recipe = shown.items[0];
    left.height = ROWS * SIDE;
    ui_scroll(ui, left, ((int)shown.count + COLUMNS - 1) / COLUMNS, ROWS, &backpack->first_row);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        size_t at = (size_t)backpack->first_row * COLUMNS + (size_t)i;
        Rect rect = rect_cell(left, i, COLUMNS, SIDE);
        if (at < shown.count) {
            recipe_slot(backpack, ui, world, &stations, rect, shown.items[at]);
        } else {
            slot_show(ui, world, rect, (Slot){0}, false);
        }
    }
    ARRAY_FREE(shown);
    if (backpack->recipe < content->recipes.count)
        recipe_page(backpack, ui, world, &stations, room);
}
