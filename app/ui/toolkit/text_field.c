#include "ui/toolkit/text_field.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/toolkit/widgets.h"

void field_set(TextField *field, const char *text) {
    *field = (TextField){.limit = field->limit};
    field_insert(field, text);
}

static void remove_between(TextField *field, size_t from, size_t to) {
    if (field->selected) {
        from = 0;
        to = strlen(field->text);
    }
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
    field->selected = false;
}

void field_insert(TextField *field, const char *text) {
    remove_between(field, field->caret, field->caret);
    size_t limit = field->limit != 0 ? field->limit : FIELD_SIZE - 1;
    while (*text != '\0') {
        char bytes[4];
        uint32_t character = text_next_character(&text);
        size_t length = text_put_character(bytes, character);
        if (strlen(field->text) + length > limit) return;
        if (character < ' ' || character == 127) continue;
        char *at = field->text + field->caret;
        memmove(at + length, at, strlen(at) + 1);
        memcpy(at, bytes, length);
        field->caret += length;
    }
}

static size_t before(const TextField *field, size_t at) {
    return text_character_before(field->text, at);
}

static size_t after(const TextField *field, size_t at) {
    const char *next = field->text + at;
    if (*next != '\0') text_next_character(&next);
    return (size_t)(next - field->text);
}

void field_erase(TextField *field) {
    remove_between(field, before(field, field->caret), field->caret);
}

TextField field_trimmed(const TextField *field) {
    TextField copy = *field;
    text_trim(copy.text);
    copy.caret = 0;
    return copy;
}

static void move_caret(TextField *field, size_t to) {
    field->caret = to;
    field->selected = false;
}

static void edit(Ui *ui, TextField *field) {
    Input *input = &ui->input;
    if (input->kind == INPUT_TEXT) field_insert(field, input->text);
    if (input->kind == INPUT_TEXT || input->kind == INPUT_COMPOSE) {
        const char *text = input->kind == INPUT_COMPOSE ? input->text : "";
        snprintf(ui->composing, sizeof ui->composing, "%.*s",
                 (int)text_fitting_length(text, sizeof ui->composing - 1), text);
    }
    if (key_is_on_pad(input->key)) return;
    if (ui_take(ui, INTENT_ERASE)) field_erase(field);
    if (ui_take(ui, INTENT_DELETE)) remove_between(field, field->caret, after(field, field->caret));
    if (ui_take(ui, INTENT_LEFT)) move_caret(field, before(field, field->caret));
    if (ui_take(ui, INTENT_RIGHT)) move_caret(field, after(field, field->caret));
    if (ui_take(ui, INTENT_HOME)) move_caret(field, 0);
    if (ui_take(ui, INTENT_END)) move_caret(field, strlen(field->text));
    if (ui_take(ui, INTENT_SELECT_ALL)) field->selected = true;
}

static double width_between(Ui *ui, const TextField *field, size_t from, size_t to) {
    char part[FIELD_SIZE];
    snprintf(part, sizeof part, "%.*s", (int)(to - from), field->text + from);
    return text_width(ui->canvas, part, TEXT_PLAIN);
}

// Shows the part around the caret. With `aims`, the caret goes to the pointer.
static void draw_text(Ui *ui, Rect line, TextField *field, bool active, bool aims) {
    TextField shown = *field;
    shown.limit = 0;
    if (active && ui->composing[0] != '\0') field_insert(&shown, ui->composing);
    size_t from = shown.caret;
    size_t to = shown.caret;
    while (from > 0 && width_between(ui, &shown, before(&shown, from), to) <= line.width)
        from = before(&shown, from);
    while (shown.text[to] != '\0' &&
           width_between(ui, &shown, from, after(&shown, to)) <= line.width)
        to = after(&shown, to);
    for (size_t at = from; aims && ui->composing[0] == '\0'; at = after(field, at)) {
        move_caret(field, at);
        aims = at < to && line.x + width_between(ui, field, from, at) + 4 < ui->x;
    }
    Rect caret = {line.x + width_between(ui, &shown, from, shown.caret),
                  line.y + line.height / 2 - 10, 2, 20};
    if (active && shown.selected) {
        canvas_fill(ui->canvas,
                    (Rect){line.x - 1, caret.y, width_between(ui, &shown, from, to) + 2, 20},
                    0x4a63b8ffU);
    } else if (active) {
        canvas_fill(ui->canvas, caret, COLOUR_ACCENT);
    }
    if (active)
        ui->caret = (Rect){caret.x, line.y, fmax(rect_right(line) - caret.x, 2), line.height};
    shown.text[to] = '\0';
    text_line(ui->canvas, line, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), shown.text + from);
}

bool ui_field(Ui *ui, Rect rect, TextField *field, const char *hint) {
    Interaction use = ui_interact(ui, rect, hint);
    // Pointing at a field does not start typing in it.
    if (use.focused && ui->input.kind == INPUT_MOTION) {
        ui->focus = ui->former_focus;
        use.focused = false;
    }
    if (use.focused) {
        ui->typing = field;
        edit(ui, field);
    }
    if (use.activated && ui->device == DEVICE_GAMEPAD) ui->spelling = field;
    canvas_box(ui->canvas, rect, COLOUR_WELL);
    canvas_frame(ui->canvas, rect, use.focused ? 2 : 1,
                 use.focused ? COLOUR_ACCENT
                 : use.lit   ? COLOUR_QUIET
                             : 0x46527cffU);
    Rect line = rect_inset(rect, 10, 0);
    if (field->text[0] == '\0' && ui->composing[0] == '\0')
        text_line(ui->canvas, rect_inset(line, 4, 0), STYLE(TEXT_PLAIN, 0x7580a2ffU, ALIGN_LEFT),
                  hint);
    draw_text(ui, line, field, use.focused, use.held);
    return use.activated && ui->device == DEVICE_KEYBOARD && use.press == INTENT_ACCEPT;
}

void field_draw(Ui *ui, Rect line, TextField *field) { draw_text(ui, line, field, true, false); }
