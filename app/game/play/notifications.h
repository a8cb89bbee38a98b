// Toasts and screens that follow from the player's own events, and the messages of scripts.
#pragma once

#include "game/shell/shell.h"
#include "ui/screens/console_screen.h"

// All zero at the start of play.
typedef struct Notifications {
    uint64_t cursor; // into the player's events
    double hurt_at;  // seconds
} Notifications;

// What the player has just used, and has a screen of its own.
typedef struct Opened {
    bool station, container;
    Site site; // of the container
} Opened;

// After each tick. Messages are kept in `log` too.
Opened notifications_follow(Notifications *notifications, Shell *shell, World *world,
                            ConsoleScreen *log);
