// What the menus that make, copy and rename worlds have in common.
#pragma once

#include "game/shell/shell.h"
#include "game/worlds/world_list.h"
#include "ui/toolkit/text_field.h"

extern const char *const KIND_TITLES[WORLD_KINDS];
extern const char *const MODE_TITLES[MODE_COUNT];

// A line of a form, and true when Enter is pressed in it; and a small remark under such a line.
bool form_field(Ui *ui, Rect *page, const char *label, TextField *field, const char *hint);
void form_remark(Ui *ui, Rect *page, Colour colour, const char *text);

// The line that takes a world's name, with what is wrong with it underneath. `own` is the name that
// the world has now, or NULL. Returns whether the name will do.
bool form_world_name(Ui *ui, Rect *page, const WorldList *list, TextField *field, const char *own,
                     bool *entered);

// Goes back to the list, which is read anew with `name` chosen, or tells why nothing was done.
void return_to_list(Shell *shell, WorldList *list, bool ok, const char *name, const char *heading,
                    Error *error);

// Shows how far the copy of a world has come.
Progress copying_progress(Shell *shell);
