// What the game asks of the desktop: the mouse, the input method and the screensaver.
#pragma once

#include "game/shell/shell.h"

// After each event. Text input is on only while a field has the focus.
void desktop_follow_focus(Shell *shell);

// After each frame.
void desktop_follow(Shell *shell);
