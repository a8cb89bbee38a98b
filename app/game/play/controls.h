// From keys, mouse and sticks to the commands that ticks take.
#pragma once

#include "platform/settings.h"
#include "sim/player/player.h"

typedef struct Controls {
    bool down[KEY_COUNT];
    unsigned pressed;  // Actions, since the last tick, which sees even a tap shorter than a frame
    bool sprints;      // a gamepad's sprint lasts until the player stops
    double yaw, pitch; // radians that the view has turned since the last tick
    double jumped_at;
} Controls;

void controls_handle(Controls *controls, const Settings *settings, const Player *player,
                     const Input *input);

// Turns the view by the keys and the stick that look.
void controls_look(Controls *controls, const Settings *settings, const Devices *devices,
                   double seconds);

// Where the player looks, with what has been done since the last tick.
Aim controls_aim(const Controls *controls, const Pose *pose);

Command controls_take_command(Controls *controls, const Settings *settings, const Devices *devices,
                              const Pose *pose);
