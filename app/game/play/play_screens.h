// The HUD, and the screens under which the world runs.
#pragma once

#include "game/play/play.h"

// A pass of one of the screens up to SCREEN_CONSOLE.
void play_run_screen(Play *play, Screen screen);
