// Toasts and screens that follow from the player's own events, and the server's notices.
#pragma once

#include "game/play/console_screen.h"
#include "game/shell/shell.h"
#include "ui/screens/death_screen.h"

// All zero at the start of play.
typedef struct Notifications {
    uint64_t cursor;        // into the player's events
    double hurt_at, hit_at; // seconds
    bool famished;
    DeathScreen death;
} Notifications;

// What the player has just used or suffered, and has a screen of its own.
typedef struct Opened {
    bool station, container;
    bool death;
} Opened;

// After each tick. Notices are kept in `log` too.
Opened notifications_follow(Notifications *notifications, Shell *shell, Client *client,
                            ConsoleScreen *log);
