// What menus are made of, in one style. Labels come already translated.
#pragma once

#include "ui/toolkit/ui.h"

enum { ROW_HEIGHT = 38, BUTTON_HEIGHT = 42, GAP = 10, PAGE_MARGIN = 22 };

typedef enum Tone { TONE_PLAIN, TONE_MAIN, TONE_DANGER } Tone;

// A panel in the middle of the screen, with a heading unless that is NULL. Returns the room in it.
Rect ui_page(Ui *ui, double width, double height, const char *heading);

bool ui_button(Ui *ui, Rect rect, Tone tone, const char *label);

// A button that is cut from the top of a column.
bool ui_next_button(Ui *ui, Rect *column, Tone tone, const char *label);

// Back and one more button, across the bottom of a page. Returns 0, or -1 for going back by any
// means, or 1. There is no second button if `label` is NULL.
int ui_page_buttons(Ui *ui, Rect *page, const char *back, Tone tone, const char *label);

// `names` are translated here. True if another was chosen.
bool ui_tabs(Ui *ui, Rect rect, const char *const *names, int count, int *chosen);

// The strip behind a line of a form, with its label. Returns where its control goes.
Rect ui_row(Ui *ui, Rect row, bool lit, const char *label);

// Each is a line of a form, and true if it changed the value.
bool ui_switch(Ui *ui, Rect row, const char *label, int *value);
bool ui_choice(Ui *ui, Rect row, const char *label, const char *text, int count, int *value);

typedef struct Range {
    int low, high, step;
} Range;

bool ui_slider(Ui *ui, Rect row, const char *label, const char *text, Range range, int *value);

// Scrolls `area` by whole rows, with a bar to its right. Call it before the rows' widgets.
void ui_scroll(Ui *ui, Rect area, int rows, int visible, int *first);

// The same with the bar inside the area, which is narrowed for it. Returns the row after the last
// that shows.
int ui_list(Ui *ui, Rect *area, int rows, int visible, int *first);

void ui_progress(Ui *ui, Rect rect, double share);

// A key's name in a small box, cut from the left of `line`; with a NULL line it is only measured.
double ui_keycap(Ui *ui, Rect *line, const char *name, double opacity);

// Pairs of a key and what it does, centred in a line; NULL ends them.
void ui_legend(Ui *ui, Rect line, const char *const *pairs);
