// A line of text that is typed, pasted, composed with an input method or spelled with a gamepad.
#pragma once

#include "ui/toolkit/ui.h"

enum { FIELD_SIZE = 512 };

// All zero is empty.
typedef struct TextField {
    char text[FIELD_SIZE];
    size_t caret;  // bytes
    size_t limit;  // the most bytes that it takes; 0 for all that fit
    bool selected; // all of it, so that typing replaces it
} TextField;

// The caret goes to the end.
void field_set(TextField *field, const char *text);

// Leaves out control characters, and what does not fit.
void field_insert(TextField *field, const char *text);

void field_erase(TextField *field);

// A copy without the spaces at its ends.
TextField field_trimmed(const TextField *field);

// True when Enter is pressed in it. `hint` shows while it is empty.
bool ui_field(Ui *ui, Rect rect, TextField *field, const char *hint);

// Only its text and caret.
void field_draw(Ui *ui, Rect line, TextField *field);
