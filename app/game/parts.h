// What the files of the game share.
#pragma once

#include "game/controls.h"
#include "game/game.h"
#include "game/tools.h"
#include "game/world_list.h"
#include "platform/window.h"
#include "render/scene/renderer.h"
#include "ui/hud/hints.h"
#include "ui/screens/backpack.h"
#include "ui/screens/console_screen.h"
#include "ui/screens/system_map.h"

// The world runs under those up to SCREEN_CONSOLE.
typedef enum Screen {
    SCREEN_PLAY,
    SCREEN_BACKPACK,
    SCREEN_CONTAINER,
    SCREEN_TOOLS,
    SCREEN_MODELS,
    SCREEN_MAP,
    SCREEN_CONSOLE,
    SCREEN_PAUSE,
    SCREEN_GIVE_UP,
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
typedef struct Screens {
    struct {
        Screen screen;
        int focus;
    } stack[MOST_SCREENS];
    int depth;
    bool turned; // to another, in this pass
} Screens;

// What lasts for one stay in a world. All zero at the title.
typedef struct Visit {
    bool open;
    Console console;
    Controls controls;
    ConsoleScreen prompt;
    Backpack backpack;
    Hints hints;
    Tools tools;
    unsigned perspective; // past PERSPECTIVE_FIRST
    bool hides_interface, shows_details;
    Site opened;     // the container that is on screen
    uint64_t cursor; // into the player's events
    double hurt_at;
    SystemMap map;
    double owed; // ticks
} Visit;

// What is being filled in for a new world, or a new name.
typedef struct Form {
    TextField name, seed;
    TextField path; // to save elsewhere
    int kind, size, mode;
} Form;

typedef struct SettingsPage {
    int tab, first_row;
    int player_model; // the last that was stepped to
    int control;      // that a key is awaited for
    InputDevice device;
} SettingsPage;

typedef struct ModsPage {
    const char *path; // of the world; NULL for the one that is about to be made
    Names installed;
    json_t *off;
    int first_row;
} ModsPage;

typedef struct BackupFacts {
    int64_t size, changed;
} BackupFacts;

typedef struct BackupsPage {
    Names paths;
    ARRAY(BackupFacts) facts;
    size_t chosen;
    int first_row;
} BackupsPage;

// Work that takes time or replaces the world, and so is done after the pass that asks for it.
typedef void (*Errand)(Game *game);

struct Game {
    const Content *content;
    int threads;
    ExtraMods extra_mods;
    Window *window;
    Devices *devices;
    Audio *audio;
    Ui ui;

    World *world; // the one that is played, or the planet behind the title
    Renderer *renderer;
    Picture picture; // the last
    int behind;      // views still to be built
    bool just_entered;
    Visit visit;

    Settings settings, applied, stored;
    double changed_at; // when the settings last were
    bool warned_of_settings;
    bool settings_broken; // so the file is written only for what the player changes

    Screens screens;
    Errand errand;
    WorldList worlds;
    Form form;
    SettingsPage page;
    ModsPage mods;
    BackupsPage backups;
    Toast toast;
    const char *notice_heading; // untranslated
    Error notice;

    double frame_at, frame_seconds, progress_at;
    double turned_for; // seconds that the title's planet has turned
    bool away;         // another window has the focus
    bool stale;        // something has happened since the last picture
    bool quitting;     // and not just leaving the world
    bool over, failed;
    Error failure;
};

// screens.c

static inline Screen game_screen(const Game *game) {
    return game->screens.stack[game->screens.depth - 1].screen;
}

static inline bool game_is_running(const Game *game) { return game_screen(game) <= SCREEN_CONSOLE; }

// The first forgets all that led here.
void screen_start(Game *game, Screen screen);
void screen_open(Game *game, Screen screen);
void screen_close(Game *game);

// Tells of a failure, on a screen of its own.
void screen_notify(Game *game, const char *heading, const Error *error);

// At the window's size and the player's scale.
void screen_begin_canvas(Game *game);

// Runs the screen for one event or, with NULL, to be drawn.
void screen_pass(Game *game, const Input *input);

// Draws at once, during an errand, but no more often than the eye can follow.
void screen_show_progress(Game *game, const char *label, double share);

// stage.c

// Builds what the first picture needs. With no game it shows no progress, and any thread may call
// it.
void stage_prepare(Game *game, World *world);

// Each replaces the world that is there. The second takes `world` over.
void stage_title(Game *game);
void stage_enter(Game *game, World *world, const char *path);

// Opens a world and enters it, or tells the player why not.
void stage_open(Game *game, const char *path);

bool stage_save(Game *game, Error *error);
void stage_clear(Game *game);

// A new file for a world that cannot be saved, on a disk that has room. The caller frees it.
char *stage_refuge(const Game *game);

// Errands that go to the title or quit: after saving, after saving to the form's path, and at once.
void stage_leave(Game *game);
void stage_leave_elsewhere(Game *game);
void stage_abandon(Game *game);

// backdrop.c

World *backdrop_open(const Content *content, int threads, Error *error);

// Turns the planet to where it is after that many seconds, and aims a picture of known size at it.
void backdrop_aim(World *world, double seconds, Picture *picture);

// play.c

void play_handle(Game *game, const Input *input);
void play_advance(Game *game, double seconds);
void play_aim(Game *game, Picture *picture);
void play_draw(Game *game);
void play_backpack(Game *game);
void play_container(Game *game);
void play_map(Game *game);
void play_console(Game *game);

// Whether the event goes back, or is the key that opened the screen and means nothing in it.
bool play_key_closes(Ui *ui, Control control);

// A file in a folder that is named for the present time and is not there yet. The caller frees it.
char *dated_path(const char *folder, const char *ending);

// tools.c

void tools_begin(Game *game, Gesture gesture);

// Each runs a console line as an errand, and tells the player the reply.
void tools_run(Game *game, const char *format, ...) PRINTF_LIKE(2, 3);
void tools_run_on_file(Game *game, const char *command, const char *path);

void tools_block_in_hand(Game *game, char name[STATE_TEXT_SIZE]);

// True if the event was a tool's.
bool tools_handle(Game *game, const Input *input);

void tools_aim(Game *game, const Camera *sight, Picture *picture);

// What the buttons do with the tool in use.
void tools_draw(Game *game);

// news.c

void news_follow(Game *game);

// preferences.c

// Brings into effect what has changed or, with `all`, everything.
void preferences_apply(Game *game, bool all);
void preferences_store(Game *game);

// The menus.

extern const char *const KIND_TITLES[WORLD_KINDS];
extern const char *const MODE_TITLES[MODE_COUNT];

void menu_title(Game *game);
void menu_pause(Game *game);
void menu_give_up(Game *game);
void menu_tools(Game *game);
void menu_models(Game *game);
void menu_mods(Game *game);
void menu_unsaved(Game *game);
void menu_elsewhere(Game *game);
void menu_backups(Game *game);
void menu_notice(Game *game);
void menu_worlds(Game *game);
void menu_world(Game *game);
void menu_rename(Game *game);
void menu_delete(Game *game);
void menu_create(Game *game);
void menu_settings(Game *game);
void menu_binding(Game *game);

// The rows of the settings' last tab.
void menu_bindings(Game *game, Rect room);

// Opens SCREEN_CREATE with a fresh form.
void menu_begin_creating(Game *game);

// Opens SCREEN_MODS. The path must last while it is open.
void menu_begin_mods(Game *game, const char *path);

// Opens SCREEN_BACKUPS, for the world that is chosen in the list.
void menu_begin_backups(Game *game);
void backups_page_free(BackupsPage *page);

// Goes back to the list, which is read anew with `name` chosen, or tells why nothing was done.
void menu_conclude(Game *game, bool ok, const char *name, const char *heading, Error *error);

// Shows how far the copy of a world has come.
Progress menu_copying(Game *game);

// An errand: plays the world that is chosen in the list.
void menu_play_chosen(Game *game);

// The line of a form that takes a world's name, with what is wrong with it underneath. `own` is
// the name that the world has now, or NULL. Returns whether the name will do.
bool menu_name_row(Game *game, Rect *page, const char *own, bool *entered);

static inline const ListedWorld *chosen_world(Game *game) {
    return world_list_at(&game->worlds, game->worlds.chosen);
}
