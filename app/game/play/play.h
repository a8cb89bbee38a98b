// One stay in a world: the controls, the ticks, the camera, and what the screens over it keep.
#pragma once

#include "game/play/controls.h"
#include "game/play/notifications.h"
#include "game/play/tools_menu.h"
#include "render/scene/renderer.h"
#include "ui/hud/caption_view.h"
#include "ui/hud/hints.h"
#include "ui/hud/sleep_view.h"
#include "ui/screens/backpack.h"
#include "ui/screens/chat.h"
#include "ui/screens/form_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/player_list.h"

typedef struct Play {
    Shell *shell;
    Session *session;
    Client *client;
    Renderer *renderer;
    Console console;
    CommandQueue queue;

    Controls controls;
    unsigned interruptions; // the shell's count, when the controls were last cleared
    double owed;            // ticks; less than 0 after one was run early
    double ridden;          // seconds on the present mount
    double frame_seconds;   // smoothed

    Picture picture;      // the last
    int behind;           // views that it lacked
    unsigned perspective; // past PERSPECTIVE_FIRST
    bool hides_interface, shows_details;

    Notifications notifications;
    SleepView sleep;
    CaptionView caption;
    Hints hints;
    Tools tools;
    ModelList models;
    ConsoleScreen console_screen;
    Backpack backpack;
    FormScreen form;
    MapScreen map;
    ChatBox chat;
    PlayerList players;
} Play;

// It borrows all that it is given.
Play *play_create(Shell *shell, Session *session, Renderer *renderer, ConsoleHost host);
void play_destroy(Play *play);

// Follows the settings that differ from `before` or, if that is NULL, all of them.
void play_apply_settings(Play *play, const Settings *before);

// An event while no screen is over the world.
void play_handle(Play *play, const Input *input);
void play_advance(Play *play, double seconds);

// Tells the player the replies that have come. Call it after each exchange with the server.
void play_take_replies(Play *play);

// In a toast.
void play_name_held_item(Play *play);

// Sets `picture` for a window of that size.
void play_aim(Play *play, int width, int height);
