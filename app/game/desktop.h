// What the game asks of the desktop: the mouse, the input method and the screensaver.
#pragma once

#include "game/game.h"

// After each event. Text input is on only while a field has the focus.
void desktop_follow_focus(Game *game);

// After each frame.
void desktop_follow(Game *game);
