// A mod's caption: large words in the middle of a darkened view. Each fades out before the next.
#pragma once

#include "ui/toolkit/ui.h"

// All zero is ready for use.
typedef struct CaptionView {
    char text[FORM_TEXT_SIZE];
    double darkness, opacity; // 0 to 1
    double drawn_at;          // seconds
} CaptionView;

// Returns whether one shows, in which case the rest of the interface should not.
bool caption_view_draw(CaptionView *view, Ui *ui, const Client *client);
