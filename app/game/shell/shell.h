// What every screen shares: the window and its devices, the widgets, the settings, and the stack
// of screens that led to this one.
#pragma once

#include "platform/window.h"
#include "ui/hud/hud.h"

// The world runs under those up to SCREEN_CONSOLE; one that is shared runs under all.
typedef enum Screen {
    SCREEN_PLAY,
    SCREEN_BACKPACK,
    SCREEN_CONTAINER,
    SCREEN_FORM,
    SCREEN_TOOLS,
    SCREEN_MODELS,
    SCREEN_MAP,
    SCREEN_CHAT,
    SCREEN_PLAYERS,
    SCREEN_DEATH,
    SCREEN_CONSOLE,
    SCREEN_PAUSE,
    SCREEN_GIVE_UP,
    SCREEN_INVITE,
    SCREEN_PROFILE,
    SCREEN_SERVERS,
    SCREEN_JOINING,
    SCREEN_PASSWORD,
    SCREEN_NEW_KEY,
    SCREEN_UNSAVED,
    SCREEN_ELSEWHERE,
    SCREEN_TITLE,
    SCREEN_WORLDS,
    SCREEN_CREATE,
    SCREEN_WORLD,
    SCREEN_RENAME,
    SCREEN_DELETE,
    SCREEN_BACKUPS,
    SCREEN_MODS,
    SCREEN_SETTINGS,
    SCREEN_BINDING,
    SCREEN_KEYBOARD,
    SCREEN_NOTICE,
    SCREEN_COUNT
} Screen;

enum { MOST_SCREENS = 12 };

// One leads to another, and going back finds the focus where it was.
typedef struct ScreenStack {
    struct {
        Screen screen;
        int focus;
    } stack[MOST_SCREENS];
    int depth;
    bool turned; // to another, in this pass
} ScreenStack;

// Work that takes time or replaces the world, and so waits until the pass that asks for it is over.
typedef struct Deferred {
    void (*run)(void *context);
    void *context;
} Deferred;

typedef struct Shell {
    Window *window;
    Devices *devices;
    Audio *audio;
    Ui ui;
    Settings settings;

    ScreenStack screens;
    Deferred deferred;
    Toast toast;
    const char *notice_heading; // untranslated
    Error notice;

    double frame_at, progress_at; // when this frame began, and when progress was last drawn
    unsigned interruptions;       // times that the release of a key may have been missed
    bool stale;                   // something has happened since the last picture
    bool over, failed;            // the program is to end; with `failure`
    Error failure;
} Shell;

// Opens the window, at the size in the settings. It must be closed even if this fails.
bool shell_open(Shell *shell, Error *error);
void shell_close(Shell *shell);

static inline Screen shell_screen(const Shell *shell) {
    return shell->screens.stack[shell->screens.depth - 1].screen;
}

// Whether the world runs under this screen.
static inline bool shell_is_playing(const Shell *shell) {
    return shell_screen(shell) <= SCREEN_CONSOLE;
}

// Whether it is on top, or led to what is.
bool shell_has_screen(const Shell *shell, Screen screen);

// The first forgets all that led here.
void shell_reset_screens(Shell *shell, Screen screen);
void shell_push_screen(Shell *shell, Screen screen);
void shell_pop_screen(Shell *shell);

// Tells of a failure, on a screen of its own.
void shell_notify(Shell *shell, const char *heading, const Error *error);

// Says in a toast why something was not done.
void shell_refuse(Shell *shell, const Error *error);

static inline void shell_defer(Shell *shell, void (*run)(void *context), void *context) {
    shell->deferred = (Deferred){run, context};
}

void shell_run_deferred(Shell *shell);

// At the window's size and the player's scale.
void shell_begin_canvas(Shell *shell);

// Draws at once, during deferred work, but no more often than the eye can follow.
void shell_show_progress(Shell *shell, const char *label, double share);
