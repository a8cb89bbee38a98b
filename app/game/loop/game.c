#include "game/loop/game.h"

#include <string.h>

#include "base/jobs.h"
#include "base/system.h"
#include "base/text.h"
#include "game/loop/screen_pass.h"
#include "game/shell/desktop.h"
#include "game/worlds/backdrop.h"
#include "program/signals.h"

// Seconds: for taking in chunks each frame, the least between two frames of a menu, and the most
// that an idle game sleeps before it looks for a signal.
#define STREAM_BUDGET 0.003
#define MENU_FRAME (1.0 / 30)
#define IDLE_WAIT 0.25

// The settings are stored once they have stood for this long.
#define SETTLED 1.0

// Seconds after a signal, for a window that is slow to open.
#define OPENING_PATIENCE 5.0

typedef struct Preparation {
    Job job;
    Session *session;
} Preparation;

static void prepare(Job *job, int worker) {
    (void)worker;
    active_world_preload(NULL, ((Preparation *)job)->session);
}

// Meanwhile another thread has the world, if there is one, and builds its first picture.
static bool open_window_and_prepare(Shell *shell, Session *session, Error *error) {
    JobPool *helper = job_pool_create(1);
    Preparation preparation = {.job.run = prepare, .session = session};
    if (session != NULL) job_pool_submit(helper, &preparation.job);
    bool ok = shell_open(shell, error);
    job_pool_take(helper, true);
    job_pool_destroy(helper);
    return ok;
}

static void apply_settings(Game *game) {
    Shell *shell = &game->shell;
    Preferences *preferences = &game->preferences;
    if (settings_equal(&shell->settings, &preferences->applied)) return;
    preferences_apply(preferences, shell, false);
    active_world_apply_settings(&game->active, &preferences->applied);
    preferences_mark_applied(preferences, shell);
}

Game *game_open(const Content *content, const GameStart *start, Error *error) {
    Session *session = start->session;
    Game *game = NEW(Game);
    Shell *shell = &game->shell;
    shell->ui = (Ui){.settings = &shell->settings, .cue = NO_CUE, .x = -1, .y = -1};
    game->active = (ActiveWorld){
        .shell = shell, .list = &game->worlds, .options = {content, start->threads, start->mods}};
    menus_init(&game->menus, &game->active);
    Error fault;
    bool understood = preferences_load(&game->preferences, &shell->settings, &fault);
    signals_watch((Watch){.patience = OPENING_PATIENCE, .status = EXIT_FAILURE});
    if (!open_window_and_prepare(shell, session, error)) {
        session_close(session);
        game_close(game, &fault);
        return NULL;
    }
    shell_reset_screens(shell, SCREEN_TITLE);
    preferences_apply(&game->preferences, shell, true);
    preferences_mark_applied(&game->preferences, shell);
    shell->progress_at = system_seconds();
    if (session != NULL) {
        char *name = world_name_of(start->path);
        active_world_enter(&game->active, session, name);
        free(name);
    } else {
        active_world_show_title(&game->active);
    }
    if (start->server != NULL && !shell->over)
        join_flow_start(&game->menus.join, &(SavedServer){*start->server, ""},
                        start->server->has_key, start->name);
    // What is said of a log is said only once, so the settings wait for the next launch.
    if (!understood &&
        (game->active.play == NULL || (storage_log_notice(game->active.storage) == NULL &&
                                       storage_damage_notice(game->active.storage) == NULL)))
        shell_notify(shell, N_("Some settings could not be read"), &fault);
    return game;
}

static void play_cue(Shell *shell) {
    if (shell->ui.cue != NO_CUE) audio_cue(shell->audio, (Cue)shell->ui.cue);
    shell->ui.cue = NO_CUE;
}

static void handle(Game *game, const Input *input) {
    Shell *shell = &game->shell;
    shell->stale = true;
    ui_notice(&shell->ui, input, window_density(shell->window) / shell->ui.canvas->scale);
    if (input->kind == INPUT_PRESS || input->kind == INPUT_FOCUS_GAINED) game->away = false;
    if (input->kind == INPUT_CLOSE) {
        active_world_leave_soon(&game->active, true);
    } else if (input->kind == INPUT_FOCUS_LOST) {
        game->away = true;
        if (shell_is_playing(shell)) shell_push_screen(shell, SCREEN_PAUSE);
    } else if (input->kind == INPUT_PRESS && shell_screen(shell) != SCREEN_BINDING &&
               (shell_screen(shell) == SCREEN_PLAY || key_is_for_functions(input->key)) &&
               settings_control(&shell->settings, input->key) == CONTROL_FULL_SCREEN) {
        shell->settings.values[SETTING_FULL_SCREEN] ^= 1;
    } else if (input->kind == INPUT_DROP && mods_menu_takes(input->text)) {
        mods_menu_install(&game->menus.mods, input->text);
    } else if (input->kind == INPUT_DROP && game->active.play == NULL &&
               text_ends_with(input->text, WORLD_ENDING)) {
        active_world_open(&game->active, input->text);
    } else if (input->kind == INPUT_DROP && game->active.play != NULL &&
               shell_screen(shell) != SCREEN_SETTINGS && !game->menus.join.under_way) {
        // The drag has taken the focus away, and so paused the game.
        shell_reset_screens(shell, SCREEN_PLAY);
        tools_run_on_file(&game->active.play->tools, "load", input->text);
    } else if (shell_screen(shell) == SCREEN_PLAY) {
        play_handle(game->active.play, input);
    } else {
        screen_pass(&game->active, &game->menus, input);
    }
    shell_run_deferred(shell);
    // Any of these may have been an edit, and whatever comes next may never return.
    if (game->active.play != NULL && input->kind != INPUT_MOTION) {
        session_exchange(game->active.session);
        play_take_replies(game->active.play);
        if (game->active.storage != NULL) storage_snapshot(game->active.storage);
    }
    play_cue(shell);
    desktop_follow_focus(shell);
}

static bool is_turning(const Game *game) { return game->active.play == NULL && !game->away; }

static bool is_running(const Game *game) {
    return shell_is_playing(&game->shell) || active_world_is_shared(&game->active);
}

static bool is_moving(const Game *game) {
    const Shell *shell = &game->shell;
    return window_is_shown(shell->window) &&
           (is_running(game) || game->menus.join.under_way ||
            shell_screen(shell) == SCREEN_SERVERS || is_turning(game) || game->behind > 0 ||
            system_seconds() < shell->toast.until + IDLE_WAIT);
}

static void draw(Game *game) {
    Shell *shell = &game->shell;
    ActiveWorld *active = &game->active;
    Picture title = {.graphics = (Graphics)shell->settings.values[SETTING_GRAPHICS]};
    Picture *picture = active->play != NULL ? &active->play->picture : &title;
    window_size(shell->window, &title.width, &title.height);
    if (title.width <= 0 || title.height <= 0) return;
    if (active->play != NULL) {
        play_aim(active->play, title.width, title.height);
    } else {
        backdrop_aim(active->session, active->turned_for, picture);
    }
    // The first picture has what it needs, and new jobs would only compete with its shaders'
    // compiling.
    game->behind = game->active.just_entered
                       ? 1
                       : scenery_stream(client_scenery(game->active.client), STREAM_BUDGET);
    if (active->play != NULL) active->play->behind = game->behind;
    if (!renderer_draw(game->active.renderer, picture, 0, &shell->failure))
        shell->over = shell->failed = true;
    screen_pass(&game->active, &game->menus, NULL);
    canvas_end(shell->ui.canvas);
    window_present(shell->window);
    program_release_compiler();
    game->active.just_entered = false;
    shell->stale = false;
}

// What the player has done is given to the saving thread before it is shown.
static void advance(Game *game, double seconds) {
    const Events *events = &client_player(game->active.client)->events;
    uint64_t cursor = events->count;
    play_advance(game->active.play, seconds);
    bool acted = false;
    for (const Event *event; (event = events_next(events, &cursor)) != NULL;)
        acted |=
            event->kind != EVENT_STEP && event->kind != EVENT_STROKE && event->kind != EVENT_BLOW;
    if (acted && game->active.storage != NULL) storage_snapshot(game->active.storage);
}

bool game_frame(Game *game) {
    Shell *shell = &game->shell;
    bool was_running = is_running(game);
    Input input;
    while (!shell->over && input_next(shell->devices, &input)) handle(game, &input);
    if (shell->over || signals_ask_to_stop()) return false;
    apply_settings(game);
    menus_advance(&game->menus);
    if (shell->over) return false;
    double now = system_seconds();
    double elapsed = now - shell->frame_at;
    shell->frame_at = now;
    if (now - game->preferences.changed_at > SETTLED) preferences_store(&game->preferences, shell);
    if (is_running(game) && was_running) advance(game, elapsed);
    if (is_turning(game)) game->active.turned_for += fmin(elapsed, IDLE_WAIT);
    if (game->active.play != NULL) {
        session_exchange(game->active.session);
        play_take_replies(game->active.play);
        if (game->active.storage != NULL) storage_autosave(game->active.storage, AUTOSAVE_PERIOD);
    }
    if (is_moving(game) || (shell->stale && window_is_shown(shell->window))) {
        draw(game);
    } else if (active_world_is_shared(&game->active)) {
        // The workers' results come in with the scenery's, and friends wait for some of them.
        scenery_stream(client_scenery(game->active.client), STREAM_BUDGET);
    }
    play_cue(shell);
    desktop_follow(shell);
    Camera camera = game->active.play != NULL ? game->active.play->picture.camera : (Camera){0};
    audio_follow(shell->audio, is_running(game) ? game->active.client : NULL,
                 (Listener){camera.eye, camera.forward, camera.up}, elapsed);
    return !shell->over;
}

void game_rest(Game *game) {
    Shell *shell = &game->shell;
    double spent = system_seconds() - shell->frame_at;
    double shortest = 1.0 / shell->settings.values[SETTING_FRAME_CAP];
    if (spent < shortest) system_sleep(shortest - spent);
    if (is_running(game)) return;
    bool busy = game->menus.join.under_way || is_moving(game) || !audio_is_idle(shell->audio);
    double wait = (busy ? MENU_FRAME : IDLE_WAIT) - fmax(spent, shortest);
    if (wait > 0) input_wait(shell->devices, wait);
}

// After a signal there is nobody to ask.
static bool save_unasked(ActiveWorld *active, Error *error) {
    if (active_world_save(active, error)) return true;
    char *path = active_world_fallback_path(active);
    Notice warning = {0};
    if (storage_save_elsewhere(active->storage, path, (Progress){0}, &warning, &(Error){0}))
        error_append(error, "saved_instead|; it is saved as %s instead", path);
    if (warning.message[0] != '\0') {
        error_append(error, "but|, but ");
        error_join(error, &warning);
    }
    free(path);
    return false;
}

bool game_close(Game *game, Error *error) {
    Shell *shell = &game->shell;
    bool ok = !shell->failed;
    if (!ok) *error = shell->failure;
    if (game->active.play != NULL) ok = save_unasked(&game->active, error) && ok;
    if (shell->devices != NULL) {
        int *values = shell->settings.values;
        if (!game->preferences.broken)
            window_plain_size(shell->window, &values[SETTING_WIDTH], &values[SETTING_HEIGHT]);
        preferences_store(&game->preferences, shell);
    }
    active_world_close(&game->active);
    world_list_free(&game->worlds);
    menus_free(&game->menus);
    shell_close(shell);
    content_destroy(game->active.own_content);
    free(game);
    return ok;
}
