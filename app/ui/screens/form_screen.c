#include "ui/screens/form_screen.h"

#include <stdio.h>

#include "base/system.h"
#include "sim/items/crafting.h"
#include "ui/hud/hud.h"
#include "ui/hud/icons.h"
#include "ui/toolkit/widgets.h"

// Points: a row with its gap, which is also the side of a slot; and all of the page but its rows.
enum { ROW = 44, PAGE_WIDTH = 600, FRAME_HEIGHT = 140, BACKPACK_HEIGHT = 4 * ROW + 16 };
enum { TEXT_WIDTH = PAGE_WIDTH - 2 * PAGE_MARGIN - 14, NOT_ANSWERED = -2 };

// An empty text stands for the catalogue's own header.
static const char *worded(const Ui *ui, const char *text) {
    return text[0] != '\0' ? tr(ui, text) : "";
}

static void begin(FormScreen *screen, Ui *ui, const Form *form) {
    // The form that follows an offer takes its place, so that the offer can be taken again.
    bool follows = screen->offered;
    *screen = (FormScreen){.id = form->id, .first_row = follows ? screen->first_row : 0};
    for (int i = 0; i < form->count; i++) {
        screen->fields[i].limit = FORM_TEXT_SIZE - 1;
        field_insert(&screen->fields[i], form->elements[i].value);
        screen->switches[i] = form->elements[i].on;
    }
    if (!follows) ui_reset(ui);
}

static int rows_of(Ui *ui, const FormElement *element) {
    if (element->kind == ELEMENT_SLOTS)
        return (element->count + HOTBAR_SLOTS - 1) / HOTBAR_SLOTS + (element->label[0] != '\0');
    if (element->kind != ELEMENT_TEXT) return 1;
    return max_int(
        (int)ceil(
            text_measure(ui->canvas, worded(ui, element->label), TEXT_PLAIN, TEXT_WIDTH).height /
            ROW),
        1);
}

static int next_button(const Form *form, int index) {
    while (index < form->count && form->elements[index].kind != ELEMENT_BUTTON) index++;
    return index < form->count ? index : NOT_ANSWERED;
}

static void slot_row(FormScreen *screen, Ui *ui, Client *client, const FormElement *element,
                     int row, Rect rect) {
    bool has_label = element->label[0] != '\0';
    if (has_label && row == 0) {
        text_line(ui->canvas, rect, STYLE(TEXT_PLAIN, COLOUR_QUIET, ALIGN_CENTRE),
                  worded(ui, element->label));
        return;
    }
    const Container *container = client_container(client);
    int size = container != NULL ? container_size(client_content(client), container) : 0;
    int first = element->first + (row - has_label) * HOTBAR_SLOTS;
    int count = min_int(min_int(element->first + element->count, size) - first, HOTBAR_SLOTS);
    rect = rect_centred(rect, count * ROW, ROW);
    for (int i = 0; i < count; i++)
        slot_interact(&screen->drag, ui, client, rect_cell(rect, i, HOTBAR_SLOTS, ROW),
                      SLOT_CONTAINER + first + i);
}

static void draw_items(Ui *ui, const Client *client, Rect rect, Amount amount, Colour colour) {
    enum { ICON = 28 };
    char title[LABEL_SIZE];
    char text[LABEL_SIZE + 16];
    item_title(ui, client, amount.item, title);
    snprintf(text, sizeof text, "%s ×%d", title, amount.count);
    icon_draw(ui->canvas, client, rect_centred(rect_cut_left(&rect, ICON, 6), ICON, ICON),
              amount.item);
    text_line(ui->canvas, rect, STYLE(TEXT_PLAIN, colour, ALIGN_LEFT),
              amount.count > 1 ? text : title);
}

// The price, the goods and a note, on one button.
static bool offer_row(Ui *ui, const Client *client, const FormElement *offer, Rect rect) {
    enum { NOTE_WIDTH = 104, ARROW_WIDTH = 26 };
    rect.height = ROW_HEIGHT;
    bool pressed = ui_button(ui, rect, TONE_PLAIN, "");
    rect = rect_move(rect_inset(rect, 8, 2), 0, -2);
    text_line(ui->canvas, rect_cut_right(&rect, NOTE_WIDTH, 0),
              STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_RIGHT), worded(ui, offer->label));
    const Inventory *carried = &client_player(client)->inventory;
    bool affords =
        inventory_stock(carried, client_content(client), offer->price.item) >= offer->price.count;
    draw_items(ui, client, rect_cut_left(&rect, (rect.width - ARROW_WIDTH) / 2, 0), offer->price,
               affords ? COLOUR_TEXT : COLOUR_ALARM);
    text_line(ui->canvas, rect_cut_left(&rect, ARROW_WIDTH, 0),
              STYLE(TEXT_PLAIN, COLOUR_ACCENT, ALIGN_LEFT), "→");
    draw_items(ui, client, rect, offer->goods, COLOUR_TEXT);
    return pressed;
}

// Returns the button that it presses. Enter in a field presses the next.
static int control_row(FormScreen *screen, Ui *ui, const Form *form, int index, Rect rect) {
    const FormElement *element = &form->elements[index];
    const char *label = worded(ui, element->label);
    rect.height = ROW_HEIGHT;
    if (element->kind == ELEMENT_SWITCH) ui_switch(ui, rect, label, &screen->switches[index]);
    if (element->kind == ELEMENT_BUTTON && ui_button(ui, rect, TONE_PLAIN, label)) return index;
    if (element->kind == ELEMENT_FIELD &&
        ui_field(ui, ui_row(ui, rect, false, label), &screen->fields[index], ""))
        return next_button(form, index);
    return NOT_ANSWERED;
}

static int run_rows(FormScreen *screen, Ui *ui, Client *client, Rect area, int rows, int visible) {
    const Form *form = client_form(client);
    int end = ui_list(ui, &area, rows, visible, &screen->first_row);
    int pressed = NOT_ANSWERED;
    for (int i = 0, top = 0; i < form->count && top < end;
         top += rows_of(ui, &form->elements[i++])) {
        const FormElement *element = &form->elements[i];
        int last = min_int(top + rows_of(ui, element), end);
        for (int row = max_int(top, screen->first_row); row < last; row++) {
            Rect rect = {area.x, area.y + (row - screen->first_row) * ROW, area.width, ROW};
            if (element->kind == ELEMENT_SLOTS) {
                slot_row(screen, ui, client, element, row - top, rect);
            } else if (element_is_offer(element)) {
                if (offer_row(ui, client, element, rect)) pressed = i;
            } else if (element->kind != ELEMENT_TEXT) {
                pressed = max_int(pressed, control_row(screen, ui, form, i, rect));
            } else if (row == max_int(top, screen->first_row)) {
                rect.height = (last - row) * ROW;
                text_paragraph(ui->canvas, rect, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT),
                               worded(ui, element->label));
            }
        }
    }
    return pressed;
}

// A button that ends the form stands beside "Close", where it needs no scrolling. NULL if there is
// none, or no room for it.
static const char *last_button(Ui *ui, const Form *form) {
    enum { ROOM = 230 };
    if (form->count == 0) return NULL;
    const FormElement *last = &form->elements[form->count - 1];
    if (last->kind != ELEMENT_BUTTON || element_is_offer(last)) return NULL;
    const char *label = worded(ui, last->label);
    return text_measure(ui->canvas, label, TEXT_PLAIN, TEXT_WIDTH).width <= ROOM ? label : NULL;
}

static void answer(FormScreen *screen, Client *client, int button) {
    FormAnswer given = {screen->id, .button = button};
    for (int i = 0; i < MOST_FORM_ELEMENTS; i++) {
        memcpy(given.values[i].text, screen->fields[i].text, FORM_TEXT_SIZE - 1);
        given.values[i].on = screen->switches[i] != 0;
    }
    if (button == FORM_DISMISSED) screen->dismissed_at = system_seconds();
    screen->offered = button >= 0 && element_is_offer(&client_form(client)->elements[button]);
    client_answer(client, &given);
}

void form_screen(FormScreen *screen, Ui *ui, Client *client) {
    const Form *form = client_form(client);
    if (screen->id != form->id) begin(screen, ui, form);
    const char *last = last_button(ui, form);
    int rows = last != NULL ? -1 : 0;
    for (int i = 0; i < form->count; i++) rows += rows_of(ui, &form->elements[i]);
    double rest = FRAME_HEIGHT + (form_has_slots(form) ? BACKPACK_HEIGHT : 0);
    int visible = min_int(rows, (int)((ui->canvas->screen.height - rest - 2 * GAP) / ROW));
    Rect page = ui_page(ui, PAGE_WIDTH, rest + visible * ROW, worded(ui, form->title));
    ui_prefer_next(ui);
    int pressed =
        run_rows(screen, ui, client, rect_cut_top(&page, visible * ROW, GAP), rows, visible);
    if (form_has_slots(form)) {
        Rect backpack = rect_centred(rect_cut_top(&page, BACKPACK_HEIGHT, 0), HOTBAR_SLOTS * ROW,
                                     BACKPACK_HEIGHT);
        slots_of_grid(&screen->drag, ui, client, rect_cut_top(&backpack, 3 * ROW, 6), ROW);
        slots_of_hotbar(&screen->drag, ui, client, backpack, ROW);
    }
    int chosen = ui_page_buttons(ui, &page, tr(ui, "Close"), TONE_PLAIN, last);
    if (chosen != 0) pressed = chosen < 0 ? FORM_DISMISSED : form->count - 1;
    if (form_has_slots(form)) slots_finish(&screen->drag, ui, client);
    if (pressed != NOT_ANSWERED) answer(screen, client, pressed);
}
