#include "ui/toolkit/widgets.h"

#include <string.h>

#define COLOUR_INK 0x241a05ffU
#define COLOUR_CONTROL 0x303a5cffU

enum { CONTROL_WIDTH = 290, VALUE_WIDTH = 76 };

Rect ui_page(Ui *ui, double width, double height, const char *heading) {
    Canvas *canvas = ui->canvas;
    Rect panel = rect_centred(canvas->screen, width, height);
    canvas_box(canvas, rect_move(rect_grow(panel, 2), 0, 4), 0x00000050U);
    canvas_box(canvas, panel, COLOUR_PANEL);
    canvas_frame(canvas, panel, 2, 0x3a4670ffU);
    Rect page = rect_inset(panel, PAGE_MARGIN, PAGE_MARGIN - 4);
    if (heading != NULL) {
        text_line(canvas, rect_cut_top(&page, 34, GAP),
                  STYLE(TEXT_HEADING, COLOUR_TEXT, ALIGN_LEFT), heading);
    }
    return page;
}

bool ui_button(Ui *ui, Rect rect, Tone tone, const char *label) {
    // At rest, lit, and the lip under the face.
    static const Colour colours[][3] = {[TONE_PLAIN] = {COLOUR_CONTROL, 0x46558aff, 0x1d243dff},
                                        [TONE_MAIN] = {0xf2b537ff, 0xffd469ff, 0xa86f17ff},
                                        [TONE_DANGER] = {0xa8393dff, 0xd24b4cff, 0x642028ff}};
    Interaction use = ui_interact(ui, rect, label);
    Rect face = {rect.x, rect.y + (use.held && use.lit ? 3 : 0), rect.width, rect.height - 4};
    canvas_box(ui->canvas, (Rect){rect.x, rect.y + 4, rect.width, face.height}, colours[tone][2]);
    canvas_box(ui->canvas, face, colours[tone][use.lit]);
    if (use.lit) canvas_frame(ui->canvas, face, 2, tone == TONE_MAIN ? ~0U : COLOUR_ACCENT);
    text_line(ui->canvas, rect_inset(face, fmin(10, face.width / 8), 0),
              STYLE(rect.height < BUTTON_HEIGHT ? TEXT_PLAIN : TEXT_LARGE,
                    tone == TONE_MAIN ? COLOUR_INK : COLOUR_TEXT, ALIGN_CENTRE),
              label);
    if (use.activated) ui->cue = CUE_CLICK;
    return use.activated;
}

int ui_page_buttons(Ui *ui, Rect *page, const char *back, Tone tone, const char *label) {
    Rect strip = rect_cut_bottom(page, BUTTON_HEIGHT, GAP);
    double width = fmin(260, (strip.width - GAP) / 2);
    int chosen = 0;
    if (ui_button(ui, rect_cut_left(&strip, fmin(width, 180), 0), TONE_PLAIN, back) ||
        ui_backs(ui)) {
        ui->cue = CUE_BACK;
        chosen = -1;
    }
    if (label == NULL) return chosen;
    if (tone == TONE_MAIN) ui_prefer_next(ui);
    return ui_button(ui, rect_cut_right(&strip, width, 0), tone, label) ? 1 : chosen;
}

bool ui_tabs(Ui *ui, Rect rect, const char *const *names, int count, int *chosen) {
    int before = *chosen;
    int step = (int)ui_take(ui, INTENT_NEXT_PAGE) - (int)ui_take(ui, INTENT_PREVIOUS_PAGE);
    *chosen = (*chosen + step + count) % count;
    if (step != 0) ui->focus = (int)ui->widgets.count + *chosen;
    for (int i = 0; i < count; i++) {
        Rect tab = rect_column(rect, i, count, 4);
        Interaction use = ui_interact(ui, tab, tr(ui, names[i]));
        if (use.press != INTENT_NONE) *chosen = i;
        bool on = *chosen == i;
        canvas_box(ui->canvas, tab, on || use.lit ? COLOUR_CONTROL : 0xffffff0aU);
        if (use.lit) canvas_frame(ui->canvas, tab, 2, COLOUR_ACCENT);
        text_line(ui->canvas, rect_inset(tab, 6, 0),
                  STYLE(TEXT_PLAIN, on ? COLOUR_ACCENT : COLOUR_QUIET, ALIGN_CENTRE),
                  tr(ui, names[i]));
        if (on)
            canvas_fill(ui->canvas, rect_inset(rect_cut_bottom(&tab, 3, 0), 2, 0), COLOUR_ACCENT);
    }
    if (*chosen != before) ui->cue = CUE_CLICK;
    return *chosen != before;
}

static Rect control_of(Rect row) {
    row = rect_inset(row, 6, 4);
    return rect_cut_right(&row, fmin(CONTROL_WIDTH, row.width * 0.68), 0);
}

Rect ui_row(Ui *ui, Rect row, bool lit, const char *label) {
    canvas_box(ui->canvas, row, lit ? 0xffffff1cU : 0xffffff08U);
    if (lit) canvas_frame(ui->canvas, row, 2, COLOUR_ACCENT);
    Rect control = control_of(row);
    text_line(ui->canvas, (Rect){row.x + 12, row.y, control.x - row.x - 20, row.height},
              STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), label);
    return control;
}

static int sideways(Ui *ui, Interaction use) {
    return use.focused ? (int)ui_take(ui, INTENT_RIGHT) - (int)ui_take(ui, INTENT_LEFT) : 0;
}

static bool change(Ui *ui, int *value, int to, Cue cue) {
    if (*value == to) return false;
    *value = to;
    ui->cue = (int)cue;
    return true;
}

bool ui_switch(Ui *ui, Rect row, const char *label, int *value) {
    Interaction use = ui_interact(ui, row, label);
    bool flips = use.activated || sideways(ui, use) != 0;
    ui_row(ui, row, use.lit, "");
    Rect line = rect_inset(row, 12, 0);
    Rect track = rect_centred(rect_cut_right(&line, 46, GAP), 46, 22);
    text_line(ui->canvas, line, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_LEFT), label);
    canvas_box(ui->canvas, track, *value ? 0xf2b537ffU : COLOUR_CONTROL);
    canvas_box(ui->canvas, (Rect){track.x + (*value ? 26 : 3), track.y + 3, 17, 16},
               *value ? COLOUR_INK : COLOUR_QUIET);
    return change(ui, value, flips ? !*value : *value, CUE_CLICK);
}

bool ui_choice(Ui *ui, Rect row, const char *label, const char *text, int count, int *value) {
    Interaction use = ui_interact(ui, row, label);
    Rect box = ui_row(ui, row, use.lit, label);
    int step = sideways(ui, use);
    if (use.press != INTENT_NONE)
        step = ui->pointing && ui->x >= box.x && ui->x < box.x + box.width / 3 ? -1 : 1;
    canvas_box(ui->canvas, box, COLOUR_WELL);
    Colour arrows = use.lit ? COLOUR_ACCENT : COLOUR_QUIET;
    canvas_arrow(ui->canvas, rect_cut_left(&box, 28, 0), -1, arrows);
    canvas_arrow(ui->canvas, rect_cut_right(&box, 28, 0), 1, arrows);
    text_line(ui->canvas, box, STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_CENTRE), text);
    return change(ui, value, (*value + step + count) % count, CUE_CLICK);
}

bool ui_slider(Ui *ui, Rect row, const char *label, const char *text, Range range, int *value) {
    Interaction use = ui_interact(ui, row, label);
    Rect box = ui_row(ui, row, use.lit, label);
    Rect number = rect_cut_right(&box, fmin(VALUE_WIDTH, box.width / 4), 4);
    Rect track = rect_centred(box, box.width - 12, 6);
    if (use.press != INTENT_NONE && (ui->x < box.x - 8 || ui->x > rect_right(box) + 8)) {
        ui->grabbed = NO_WIDGET;
        use.held = false;
    }
    int wanted = *value;
    int step = sideways(ui, use);
    if (step != 0 || use.held) {
        double at = use.held ? lerp(range.low, range.high, (ui->x - track.x) / track.width)
                             : *value + step * range.step;
        wanted = clamp_int((int)lround(at / range.step) * range.step, range.low, range.high);
    }
    double share = clamp((double)(*value - range.low) / (range.high - range.low), 0, 1);
    canvas_box(ui->canvas, track, COLOUR_CONTROL);
    track.width *= share;
    canvas_fill(ui->canvas, track, 0xf2b537ffU);
    canvas_box(ui->canvas, (Rect){rect_right(track) - 6, track.y - 7, 12, 20}, COLOUR_TEXT);
    text_line(ui->canvas, rect_inset(number, 4, 0), STYLE(TEXT_PLAIN, COLOUR_TEXT, ALIGN_RIGHT),
              text);
    return change(ui, value, wanted, CUE_MOVE);
}

void ui_scroll(Ui *ui, Rect area, int rows, int visible, int *first) {
    enum { GRABBED_BAR = -2 };
    int most = max_int(rows - visible, 0);
    *first = clamp_int(*first, 0, most);
    if (most == 0) return;
    Input *input = &ui->input;
    Rect focus = rect_centred(ui->focus_rect, 0, 0);
    int row = rect_contains(area, focus.x, focus.y)
                  ? (int)((focus.y - area.y) * visible / area.height)
                  : -1;
    int step = (row == visible - 1 && *first < most && ui_take(ui, INTENT_DOWN)) -
               (row == 0 && *first > 0 && ui_take(ui, INTENT_UP));
    if (step != 0) ui->cue = CUE_MOVE;
    if (input->kind == INPUT_PRESS)
        step += (input->key == KEY_WHEEL_DOWN) - (input->key == KEY_WHEEL_UP);
    Rect bar = {rect_right(area) + 6, area.y, 8, area.height};
    double length = fmax(bar.height * visible / rows, 24);
    if (input->kind == INPUT_PRESS && input->intent == INTENT_ACCEPT && ui->pointing &&
        rect_contains(rect_grow(bar, 5), ui->x, ui->y))
        ui->grabbed = GRABBED_BAR;
    if (ui->grabbed == GRABBED_BAR)
        *first = (int)lround((ui->y - bar.y - length / 2) / (bar.height - length) * most);
    *first = clamp_int(*first + step, 0, most);
    canvas_box(ui->canvas, bar, COLOUR_WELL);
    canvas_box(ui->canvas, (Rect){bar.x, bar.y + (bar.height - length) * *first / most, 8, length},
               ui->grabbed == GRABBED_BAR ? COLOUR_ACCENT : 0x6573a5ffU);
}

int ui_list(Ui *ui, Rect *area, int rows, int visible, int *first) {
    if (rows > visible) area->width -= 14;
    ui_scroll(ui, *area, rows, visible, first);
    return min_int(rows, *first + visible);
}

void ui_progress(Ui *ui, Rect rect, double share) {
    enum { CELLS = 24 };
    for (int i = 0; i < CELLS; i++) {
        canvas_box(ui->canvas, rect_column(rect, i, CELLS, 3),
                   i < share * CELLS ? COLOUR_ACCENT : COLOUR_CONTROL);
    }
}

double ui_keycap(Ui *ui, Rect *line, const char *name, double opacity) {
    if (name[0] == '\0') return 0;
    double width = fmax(text_width(ui->canvas, name, TEXT_SMALL) + 12, 22);
    if (line == NULL) return width + 4;
    Rect cap = rect_centred(rect_cut_left(line, width, 4), width, 20);
    canvas_box(ui->canvas, rect_move(cap, 0, 2), colour_faded(0x7f89a8ffU, opacity));
    canvas_box(ui->canvas, cap, colour_faded(0xe9ecf5ffU, opacity));
    text_line(ui->canvas, cap, STYLE(TEXT_SMALL, colour_faded(0x1a2038ffU, opacity), ALIGN_CENTRE),
              name);
    return width + 4;
}

void ui_legend(Ui *ui, Rect line, const char *const *pairs) {
    enum { APART = 16 };
    double width = -APART;
    for (const char *const *pair = pairs; *pair != NULL; pair += 2) {
        width += ui_keycap(ui, NULL, pair[0], 1) + text_width(ui->canvas, pair[1], TEXT_SMALL) + 2 +
                 APART;
    }
    ui->canvas->flaws += width > line.width;
    line = rect_centred(line, width, line.height);
    for (const char *const *pair = pairs; *pair != NULL; pair += 2) {
        ui_keycap(ui, &line, pair[0], 1);
        double length = text_width(ui->canvas, pair[1], TEXT_SMALL) + 2;
        text_line(ui->canvas, rect_cut_left(&line, length, APART),
                  (TextStyle){TEXT_SMALL, COLOUR_QUIET, ALIGN_RIGHT, true}, pair[1]);
    }
}

bool ui_next_button(Ui *ui, Rect *column, Tone tone, const char *label) {
    return ui_button(ui, rect_cut_top(column, BUTTON_HEIGHT, GAP), tone, label);
}
