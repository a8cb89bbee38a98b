// The world that is in the window, which is the one being played or else the title's planet:
// putting it there, saving it, and taking it out again.
#pragma once

#include "game/play/play.h"
#include "game/worlds/hosting.h"
#include "game/worlds/world_list.h"
#include "script/mods.h"

// What all worlds are opened with.
typedef struct WorldOptions {
    const Content *content; // the base pack's; may be NULL until the title is shown
    int threads;            // as in SessionOptions
    ExtraMods mods;
} WorldOptions;

// The first three are set at the start, and the rest is zero.
typedef struct ActiveWorld {
    Shell *shell;
    WorldList *list; // which is read anew at the title
    WorldOptions options;

    Content *own_content; // that of the options, if it was loaded for the title
    Session *session;
    Client *client;   // the session's
    Storage *storage; // likewise; NULL on another's server
    Hosting hosting;
    Renderer *renderer;
    Play *play;        // NULL at the title
    bool just_entered; // no picture of it has been drawn
    double turned_for; // seconds that the title's planet has turned
    bool quitting;     // and not just leaving for the title
} ActiveWorld;

// Builds what the first picture needs. With no shell it shows no progress, and any thread may call
// it.
void active_world_preload(Shell *shell, Session *session);

// Each replaces the world that is there. The second takes `session` over, which is interactive.
void active_world_show_title(ActiveWorld *active);
void active_world_enter(ActiveWorld *active, Session *session, const char *title);

// Whether others may be playing in it, so that it runs under every screen.
bool active_world_is_shared(const ActiveWorld *active);

// Opens a world and enters it, or tells the player why not.
void active_world_open(ActiveWorld *active, const char *path);

// Follows the settings that differ from `before`.
void active_world_apply_settings(ActiveWorld *active, const Settings *before);

bool active_world_save(ActiveWorld *active, Error *error);
void active_world_close(ActiveWorld *active);

// A new file for a world that cannot be saved, on a disk that has room. The caller frees it.
char *active_world_fallback_path(const ActiveWorld *active);

// Once the pass is over, saves and then quits or goes to the title. If saving fails it stays, on
// SCREEN_UNSAVED.
void active_world_leave_soon(ActiveWorld *active, bool quitting);

// The ways on from there: after saving to another file, and without saving.
void active_world_leave_saving_as(ActiveWorld *active, const char *file);
void active_world_abandon(ActiveWorld *active);
