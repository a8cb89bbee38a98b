// What each of a player's events sounds like.
#pragma once

#include "audio/clips.h"
#include "audio/voices.h"

// No two in a row are alike: each has another take, and its own pitch and strength.
OneShot event_sound(Clips *clips, const Content *content, const Event *event);
