#include "ui/toolkit/ui.h"

#include <stdio.h>

#include "content/translate.h"

void ui_free(Ui *ui) {
    ARRAY_FREE(ui->widgets);
    language_free(&ui->catalogue);
}

void ui_set_content(Ui *ui, const Content *content) {
    ui->content = content;
    ui->catalogue.mods = content != NULL ? content->translations : NULL;
}

void ui_explain(const Ui *ui, const Error *error, char *text, size_t size) {
    error_translate(error, ui->catalogue, ui->content, text, size);
}

void ui_reset(Ui *ui) {
    ui->focus = ui->grabbed = NO_WIDGET;
    ui->typing = ui->spelling = NULL;
    ui->composing[0] = '\0';
}

static bool is_button(Key key) { return key_is_on_mouse(key) && key < KEY_WHEEL_UP; }

void ui_notice(Ui *ui, const Input *input, double points) {
    bool moves = input->kind == INPUT_MOTION;
    if (moves || is_button(input->key)) {
        ui->x = input->x * points;
        ui->y = input->y * points;
    }
    // Freeing the mouse reports its place, although nobody has touched it.
    if (moves ? input->dx == 0 && input->dy == 0 : input->kind != INPUT_PRESS) return;
    ui->device = key_is_on_pad(input->key) ? DEVICE_GAMEPAD : DEVICE_KEYBOARD;
    if (moves || key_is_on_mouse(input->key)) {
        ui->pointing = true;
    } else if (input->intent != INTENT_NONE && input->intent != INTENT_BACK) {
        ui->pointing = false;
    }
    ui->pointing = ui->pointing && ui->device == DEVICE_KEYBOARD;
}

void ui_begin(Ui *ui, const Input *input) {
    ui->input = input != NULL ? *input : (Input){0};
    // The pointer takes the focus with it, but not out of a field that is being typed in.
    if (ui->input.kind == INPUT_MOTION &&
        (ui->typing != NULL || ui->grabbed != NO_WIDGET || !ui->pointing))
        ui->input.kind = INPUT_NONE;
    ui->typing = NULL;
    ui->former_focus = ui->focus;
    ui->widgets.count = 0;
    ui->tooltip[0] = '\0';
}

void ui_prefer_next(Ui *ui) {
    if (ui->focus == NO_WIDGET) ui->focus = (int)ui->widgets.count;
}

Interaction ui_interact(Ui *ui, Rect rect, const char *label) {
    int id = (int)ui->widgets.count;
    ARRAY_PUSH(ui->widgets, (Widget){.rect = rect});
    snprintf(ui->widgets.items[id].label, LABEL_SIZE, "%s", label);
    Input *input = &ui->input;
    bool under = ui->pointing && rect_contains(rect, ui->x, ui->y);
    bool by_mouse = is_button(input->key);
    bool chooses = input->intent >= INTENT_ACCEPT && input->intent <= INTENT_QUICK;
    Interaction use = {0};
    if (under && input->kind == INPUT_MOTION) ui->focus = id;
    if (input->kind == INPUT_PRESS && chooses && (by_mouse ? under : ui->focus == id)) {
        ui->focus = id;
        if (by_mouse && input->intent != INTENT_OTHER) ui->grabbed = id;
        use.press = input->intent;
        use.activated = !by_mouse;
        input->kind = INPUT_NONE;
    }
    use.dropped = under && by_mouse && input->kind == INPUT_RELEASE &&
                  input->intent == INTENT_ACCEPT && ui->grabbed != NO_WIDGET;
    use.activated = use.activated || (use.dropped && ui->grabbed == id);
    use.focused = ui->focus == id;
    use.held = ui->grabbed == id;
    use.lit = ui->pointing ? under : use.focused;
    return use;
}

bool ui_take(Ui *ui, Intent intent) {
    Input *input = &ui->input;
    // A key that is held must not run on through one screen after another.
    bool once = intent >= INTENT_ACCEPT && intent <= INTENT_BACK;
    if (input->intent != intent || key_is_on_mouse(input->key) ||
        !(input->kind == INPUT_PRESS || (input->kind == INPUT_REPEAT && !once)))
        return false;
    input->kind = INPUT_NONE;
    return true;
}

bool ui_backs(Ui *ui) {
    if (!ui_take(ui, INTENT_BACK)) return false;
    ui->cue = CUE_BACK;
    return true;
}

bool ui_closes(Ui *ui, Control control) {
    const Input *input = &ui->input;
    return ui_backs(ui) || (input->kind == INPUT_PRESS && ui->typing == NULL &&
                            (input->intent == INTENT_NONE || input->intent == INTENT_NEXT) &&
                            settings_control(ui->settings, input->key) == (int)control);
}

static Rect flipped(Rect rect, Intent way) {
    if (way == INTENT_LEFT || way == INTENT_RIGHT)
        rect = (Rect){rect.y, rect.x, rect.height, rect.width};
    if (way == INTENT_UP || way == INTENT_LEFT) rect.y = -rect_bottom(rect);
    return rect;
}

// The nearest widget that way, favouring those that are in line.
static int neighbour(const Ui *ui, Intent way) {
    Rect from = flipped(ui->widgets.items[ui->focus].rect, way);
    int best = ui->focus;
    double least = INFINITY;
    for (size_t i = 0; i < ui->widgets.count; i++) {
        Rect to = flipped(ui->widgets.items[i].rect, way);
        double along = to.y - rect_bottom(from);
        double apart = fmax(to.x - rect_right(from), from.x - rect_right(to));
        double skew = fabs(to.x + to.width / 2 - from.x - from.width / 2);
        double cost = along + (apart > -1 ? 40 + 2 * apart : 0) + skew / 100;
        if (along < -1 || cost >= least || (apart > -1 && way >= INTENT_LEFT)) continue;
        least = cost;
        best = (int)i;
    }
    return best;
}

static void move_focus(Ui *ui) {
    int count = (int)ui->widgets.count;
    int before = ui->focus = clamp_int(ui->focus, 0, count - 1);
    for (Intent way = INTENT_UP; way <= INTENT_RIGHT; way++) {
        if (ui_take(ui, way)) ui->focus = neighbour(ui, way);
    }
    if (ui_take(ui, INTENT_NEXT)) ui->focus = (ui->focus + 1) % count;
    if (ui_take(ui, INTENT_PREVIOUS)) ui->focus = (ui->focus + count - 1) % count;
    if (ui->focus != before) ui->cue = CUE_MOVE;
    ui->focus_rect = ui->widgets.items[ui->focus].rect;
}

Rect ui_pointer(const Ui *ui) {
    return ui->pointing ? (Rect){ui->x, ui->y, 0, 0} : rect_centred(ui->focus_rect, 0, 0);
}

static void draw_tooltip(Ui *ui) {
    Canvas *canvas = ui->canvas;
    Rect at = ui_pointer(ui);
    Rect box = rect_inset(text_measure(canvas, ui->tooltip, TEXT_PLAIN, 320), -10, -5);
    box.x = clamp(at.x - box.width / 2, 4, canvas->screen.width - box.width - 4);
    box.y = fmax(at.y - box.height - 28, 4);
    canvas_box(canvas, box, 0x080a14ffU);
    canvas_frame(canvas, box, 1, 0x5b6896ffU);
    text_paragraph(canvas, rect_centred(box, 320, box.height - 10),
                   STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_CENTRE), ui->tooltip);
}

void ui_end(Ui *ui) {
    if (ui->input.kind == INPUT_RELEASE && is_button(ui->input.key)) ui->grabbed = NO_WIDGET;
    if (ui->widgets.count > 0) move_focus(ui);
    if (ui->tooltip[0] != '\0') draw_tooltip(ui);
}

void ui_tooltip(Ui *ui, const char *text) { snprintf(ui->tooltip, sizeof ui->tooltip, "%s", text); }

void ui_key_label(const Ui *ui, int control, char label[KEY_NAME_SIZE]) {
    Key key = ui->settings->bindings[ui->device][control];
    char name[KEY_NAME_SIZE];
    key_label(key, name);
    snprintf(label, KEY_NAME_SIZE, "%s", key != KEY_NONE ? tr(ui, name) : "");
}
