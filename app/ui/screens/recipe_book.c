#include "ui/screens/recipe_book.h"

#include <stdio.h>

#include "base/text.h"
#include "content/yield.h"
#include "sim/player/goals.h"
#include "terrain/sources.h"
#include "ui/hud/body_text.h"
#include "ui/hud/hud.h"
#include "ui/hud/icons.h"
#include "ui/toolkit/widgets.h"

enum { COLUMNS = 6, ROWS = 7, SIDE = 50, NEED_HEIGHT = 42, MANY = 16 };

static const Recipe *recipe_for(const Client *client, State item) {
    const Content *content = client_content(client);
    for (size_t i = 0; i < content->recipes.count; i++) {
        const Recipe *recipe = &content->recipes.items[i];
        if (recipe->makes.item == item && recipe_applies(recipe, client_system(client)))
            return recipe;
    }
    return NULL;
}

bool recipe_book_find(RecipeBook *book, const Client *client, State item) {
    const Recipe *recipe = recipe_for(client, item);
    if (recipe != NULL) book->recipe = (size_t)(recipe - client_content(client)->recipes.items);
    return recipe != NULL;
}

static bool say_where_on(const Ui *ui, const Client *client, int body, State item, char *text,
                         size_t size) {
    static const char *const places[FOUND_COUNT] = {N_("On the ground"), N_("In trees"),
                                                    N_("On shores"), N_("In caves"),
                                                    N_("In veins underground")};
    const Content *content = client_content(client);
    Sources sources = {0};
    if (client_land(client, body) != NULL)
        terrain_sources(&client_land(client, body)->tables, &sources);
    const Source *found = NULL;
    for (size_t i = sources.count; i-- > 0;) {
        State given[MAX_DROPS];
        for (int n = state_possible_yield(content, sources.items[i].block, given); n-- > 0;) {
            if (item_serves_as(content, given[n], item)) found = &sources.items[i];
        }
    }
    if (found != NULL) {
        char title[BODY_TEXT_SIZE];
        body_title(ui, &client_system(client)->bodies[body], title);
        snprintf(text, size, "%s",
                 found->depth > 20 ? tr(ui, "In veins deep down") : tr(ui, places[found->where]));
        if (body != client_body(client)) text_append(text, size, " · %s", title);
    }
    ARRAY_FREE(sources);
    return text[0] != '\0';
}

// Here if it can be dug here; else on the first body that has it; else how it is made.
static void say_where(const Ui *ui, const Client *client, State item, char *text, size_t size) {
    const Content *content = client_content(client);

    text[0] = '\0';
    say_where_on(ui, client, client_body(client), item, text, size);
    for (int body = 0; text[0] == '\0' && body < client_system(client)->count; body++)
        say_where_on(ui, client, body, item, text, size);
    if (text[0] != '\0') return;
    const Recipe *recipe = recipe_for(client, item);
    snprintf(text, size, "%s",
             recipe == NULL                       ? tr(ui, "Not found in this world")
             : recipe_is_smelted(content, recipe) ? tr(ui, "Smelted: choose it to see how")
                                                  : tr(ui, "Crafted: choose it to see how"));
}

static void need_row(RecipeBook *book, Ui *ui, const Client *client, Rect row, Amount need) {
    const Content *content = client_content(client);
    char text[2 * LABEL_SIZE];
    item_title(ui, client, need.item, text);
    Interaction use = ui_interact(ui, row, text);
    ui_row(ui, row, use.lit, "");
    int stock = inventory_stock(&client_player(client)->inventory, content, need.item);
    row = rect_inset(row, 5, 2);
    icon_draw(ui->canvas, client, rect_centred(rect_cut_left(&row, 32, 6), 30, 30), need.item);
    Rect top = rect_cut_top(&row, 19, 0);
    char count[32];
    snprintf(count, sizeof count, "%d / %d", min_int(stock, 9999), need.count);
    text_line(ui->canvas, rect_cut_right(&top, text_width(ui->canvas, count, TEXT_PLAIN), 4),
              STYLE(TEXT_PLAIN, stock >= need.count ? COLOUR_ENOUGH : COLOUR_ALARM, ALIGN_RIGHT),
              count);
    text_line(ui->canvas, top, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), text);
    say_where(ui, client, need.item, text, sizeof text);
    text_line(ui->canvas, row, STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT), text);
    if (use.activated && recipe_book_find(book, client, need.item)) ui->cue = CUE_CLICK;
}

static bool can_craft(const Client *client, const Stations *stations, const Recipe *recipe) {
    Inventory trial = client_player(client)->inventory;
    return inventory_craft(&trial, client_content(client), stations, recipe, &(Error){0});
}

static void craft(Ui *ui, Client *client, size_t recipe, int times) {
    Act act = {.kind = ACT_CRAFT, .recipe = (int)recipe, .count = times};
    ui->cue = client_act(client, act, &(Error){0}) ? CUE_DONE : CUE_REFUSE;
}

static void recipe_page(RecipeBook *book, Ui *ui, Client *client, const Stations *stations,
                        Rect room) {
    const Content *content = client_content(client);
    const Recipe *recipe = &content->recipes.items[book->recipe];
    char text[3 * LABEL_SIZE];
    Rect button = rect_cut_bottom(&room, BUTTON_HEIGHT, 4);
    bool smelted = recipe_is_smelted(content, recipe);
    if (smelted) {
        text_paragraph(ui->canvas, button, STYLE(TEXT_SMALL, COLOUR_ACCENT, ALIGN_LEFT),
                       tr(ui, "Put it in a furnace, with coal or wood for fuel."));
    } else if (ui_button(ui, button, can_craft(client, stations, recipe) ? TONE_MAIN : TONE_PLAIN,
                         tr(ui, "Craft"))) {
        craft(ui, client, book->recipe, 1);
    }
    Rect head = rect_cut_top(&room, 44, 4);
    icon_draw(ui->canvas, client, rect_centred(rect_cut_left(&head, 44, 8), 40, 40),
              recipe->makes.item);
    item_title(ui, client, recipe->makes.item, text);
    if (recipe->makes.count > 1) text_append(text, sizeof text, " × %d", recipe->makes.count);
    text_line(ui->canvas, rect_cut_top(&head, 25, 0), STYLE(TEXT_LARGE, COLOUR_TEXT, ALIGN_LEFT),
              text);
    snprintf(text, sizeof text, tr(ui, "You have %d"),
             inventory_stock(&client_player(client)->inventory, content, recipe->makes.item));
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
        need_row(book, ui, client, rect_cut_top(&room, NEED_HEIGHT, 2), recipe->needs[i]);
    const char *note = content_block(content, recipe->makes.item)->item.note;
    if (room.height > 40)
        text_paragraph(ui->canvas, rect_grow(room, -2), STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
                       tr(ui, note));
}

// A click opens a recipe, and another makes it.
static void recipe_slot(RecipeBook *book, Ui *ui, Client *client, const Stations *stations,
                        Rect rect, size_t index) {
    const Recipe *recipe = &client_content(client)->recipes.items[index];
    bool open = index == book->recipe;
    if (open) ui_prefer_next(ui);
    Interaction use = slot_show(ui, client, rect, (Slot){.item = recipe->makes.item}, open);
    if (can_craft(client, stations, recipe)) {
        canvas_box(ui->canvas, (Rect){rect_right(rect) - 13, rect.y + 5, 8, 8}, COLOUR_ENOUGH);
    } else if (!use.lit && !open) {
        canvas_box(ui->canvas, rect_grow(rect, -2), 0x151a2d70U);
    }
    if (use.press == INTENT_NONE) return;
    book->recipe = index;
    ui->cue = CUE_CLICK;
    if (open || use.press == INTENT_QUICK)
        craft(ui, client, book->recipe, use.press == INTENT_QUICK ? MANY : 1);
}

void recipe_book_page(RecipeBook *book, Ui *ui, Client *client, Rect room) {
    const Content *content = client_content(client);
    Stations stations = stations_near(client_player(client), client_volume(client));
    Rect left = rect_cut_left(&room, COLUMNS * SIDE, 24);
    bool entered =
        ui_field(ui, rect_inset(rect_cut_top(&left, 34, 8), 2, 0), &book->search, tr(ui, "Search"));
    if (ui->input.kind == INPUT_TEXT) book->first_row = 0;
    TextField search = field_trimmed(&book->search);
    ARRAY(size_t) shown = {0};
    for (size_t i = 0; i < content->recipes.count; i++) {
        if (recipe_applies(&content->recipes.items[i], client_system(client)) &&
            item_is_called(ui, content_block(content, content->recipes.items[i].makes.item),
                           search.text))
            ARRAY_PUSH(shown, i);
    }
    if (shown.count > 0 && (entered || (ui->input.kind == INPUT_TEXT && ui->typing != NULL)))
        book->recipe = shown.items[0];
    left.height = ROWS * SIDE;
    ui_scroll(ui, left, ((int)shown.count + COLUMNS - 1) / COLUMNS, ROWS, &book->first_row);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        size_t at = (size_t)book->first_row * COLUMNS + (size_t)i;
        Rect rect = rect_cell(left, i, COLUMNS, SIDE);
        if (at < shown.count) {
            recipe_slot(book, ui, client, &stations, rect, shown.items[at]);
        } else {
            slot_show(ui, client, rect, (Slot){0}, false);
        }
    }
    ARRAY_FREE(shown);
    if (book->recipe < content->recipes.count) recipe_page(book, ui, client, &stations, room);
}
