// What is shown of sleep: the view darkens for a sleeper, and all on their face are told how many
// are in bed.
#pragma once

#include "ui/toolkit/ui.h"

// All zero is ready for use.
typedef struct SleepView {
    double darkness; // 0 to 1
    double drawn_at; // seconds
} SleepView;

void sleep_view_draw(SleepView *view, Ui *ui, const Client *client);
