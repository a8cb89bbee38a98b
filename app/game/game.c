#include "base/jobs.h"
#include "base/system.h"
#include "base/text.h"
#include "game/desktop.h"
#include "game/parts.h"
#include "platform/settings_file.h"
#include "platform/signals.h"

// Seconds: for taking in chunks each frame, the least between two frames of a menu, and the most
// that an idle game sleeps before it looks for a signal.
#define STREAM_BUDGET 0.003
#define MENU_FRAME (1.0 / 30)
#define IDLE_WAIT 0.25

// The settings are stored once they have stood for this long.
#define SETTLED 1.0

// Seconds after a signal, for a window that is slow to open.
#define OPENING_PATIENCE 5.0

static bool open_window(Game *game, Error *error) {
    if (!window_has_display()) return FAIL(error, "there is no display to open a window on");
    const int *values = game->settings.values;
    game->window = window_open("Sixfold", values[SETTING_WIDTH], values[SETTING_HEIGHT], error);
    if (game->window != NULL) game->ui.canvas = canvas_create(error);
    if (game->ui.canvas == NULL) return false;
    game->devices = devices_open();
    // What is clicked and typed before the first picture counts too.
    screen_begin_canvas(game);
    game->audio = audio_open();
    return true;
}

typedef struct Preparation {
    Job job;
    World *world;
} Preparation;

static void prepare(Job *job, int worker) {
    (void)worker;
    stage_prepare(NULL, ((Preparation *)job)->world);
}

// Meanwhile another thread has the world, if there is one, and builds its first picture.
static bool open_window_and_prepare(Game *game, World *world, Error *error) {
    JobPool *helper = job_pool_create(1);
    Preparation preparation = {.job.run = prepare, .world = world};
    if (world != NULL) job_pool_submit(helper, &preparation.job);
    bool ok = open_window(game, error);
    job_pool_take(helper, true);
    job_pool_destroy(helper);
    return ok;
}

Game *game_open(const Content *content, const GameStart *start, Error *error) {
    World *world = start->world;
    Game *game = NEW(Game);
    game->content = content;
    game->threads = start->threads;
    game->extra_mods = start->mods;
    game->settings = settings_default();
    game->ui = (Ui){.settings = &game->settings, .cue = NO_CUE, .x = -1, .y = -1};
    game->frame_seconds = 1.0 / TICKS_PER_SECOND;
    Error fault;
    char *file = settings_path(&fault);
    bool understood = file != NULL && settings_read(&game->settings, file, &fault);
    free(file);
    game->stored = game->settings;
    game->settings_broken = !understood;
    signals_watch((Watch){.patience = OPENING_PATIENCE, .status = EXIT_FAILURE});
    if (!open_window_and_prepare(game, world, error)) {
        world_close(world);
        game_close(game, &fault);
        return NULL;
    }
    screen_start(game, SCREEN_TITLE);
    preferences_apply(game, true);
    game->progress_at = system_seconds();
    if (world != NULL) {
        stage_enter(game, world, start->path);
    } else {
        stage_title(game);
    }
    // What is said of a log is said only once, so the settings wait for the next launch.
    if (!understood && (!game->visit.open || world_log_notice(game->world) == NULL))
        screen_notify(game, N_("Some settings could not be read"), &fault);
    return game;
}

static void handle(Game *game, const Input *input) {
    game->stale = true;
    ui_notice(&game->ui, input, window_density(game->window) / game->ui.canvas->scale);
    if (input->kind == INPUT_PRESS || input->kind == INPUT_FOCUS_GAINED) game->away = false;
    if (input->kind == INPUT_CLOSE) {
        game->quitting = true;
        game->errand = stage_leave;
    } else if (input->kind == INPUT_FOCUS_LOST) {
        game->away = true;
        if (game_is_running(game)) screen_open(game, SCREEN_PAUSE);
    } else if (input->kind == INPUT_PRESS && game_screen(game) != SCREEN_BINDING &&
               (game_screen(game) == SCREEN_PLAY || key_is_for_functions(input->key)) &&
               settings_control(&game->settings, input->key) == CONTROL_FULL_SCREEN) {
        game->settings.values[SETTING_FULL_SCREEN] ^= 1;
    } else if (input->kind == INPUT_DROP && !game->visit.open &&
               text_ends_with(input->text, WORLD_ENDING)) {
        stage_open(game, input->text);
    } else if (input->kind == INPUT_DROP && game->visit.open &&
               game_screen(game) != SCREEN_SETTINGS) {
        // The drag has taken the focus away, and so paused the game.
        screen_start(game, SCREEN_PLAY);
        tools_run_on_file(game, "load", input->text);
    } else if (game_screen(game) == SCREEN_PLAY) {
        play_handle(game, input);
    } else {
        screen_pass(game, input);
    }
    Errand errand = game->errand;
    game->errand = NULL;
    if (errand != NULL) errand(game);
    // Any of these may have been an edit, and whatever comes next may never return.
    if (game->visit.open && input->kind != INPUT_MOTION) world_snapshot(game->world);
    if (game->ui.cue != NO_CUE) audio_cue(game->audio, (Cue)game->ui.cue);
    game->ui.cue = NO_CUE;
    desktop_follow_focus(game);
}

static bool is_turning(const Game *game) { return !game->visit.open && !game->away; }

static bool is_moving(const Game *game) {
    return window_is_shown(game->window) &&
           (game_is_running(game) || is_turning(game) || game->behind > 0 ||
            system_seconds() < game->toast.until + IDLE_WAIT);
}

static void draw(Game *game) {
    Picture *picture = &game->picture;
    *picture = (Picture){.graphics = (Graphics)game->settings.values[SETTING_GRAPHICS]};
    window_size(game->window, &picture->width, &picture->height);
    if (picture->width <= 0 || picture->height <= 0) return;
    if (game->visit.open) {
        play_aim(game, picture);
    } else {
        backdrop_aim(game->world, game->turned_for, picture);
    }
    // The first picture has what it needs, and new jobs would only compete with its shaders'
    // compiling.
    game->behind = game->just_entered ? 1 : world_stream(game->world, STREAM_BUDGET);
    if (!renderer_draw(game->renderer, picture, 0, &game->failure))
        game->over = game->failed = true;
    screen_pass(game, NULL);
    canvas_end(game->ui.canvas);
    window_present(game->window);
    if (game->just_entered) program_release_compiler();
    game->just_entered = false;
    game->stale = false;
}

// What the player has done is given to the saving thread before it is shown.
static void advance(Game *game, double seconds) {
    const Events *events = &world_player(game->world)->events;
    uint64_t cursor = events->count;
    play_advance(game, seconds);
    bool acted = false;
    for (const Event *event; (event = events_next(events, &cursor)) != NULL;)
        acted |=
            event->kind != EVENT_STEP && event->kind != EVENT_STROKE && event->kind != EVENT_BLOW;
    if (acted) world_snapshot(game->world);
}

bool game_frame(Game *game) {
    bool was_running = game_is_running(game);
    Input input;
    while (!game->over && input_next(game->devices, &input)) handle(game, &input);
    if (game->over || signals_ask_to_stop()) return false;
    preferences_apply(game, false);
    double now = system_seconds();
    double elapsed = now - game->frame_at;
    game->frame_at = now;
    if (now - game->changed_at > SETTLED) preferences_store(game);
    if (game_is_running(game) && was_running) advance(game, elapsed);
    if (is_turning(game)) game->turned_for += fmin(elapsed, IDLE_WAIT);
    if (game->visit.open) world_autosave(game->world, AUTOSAVE_PERIOD);
    if (is_moving(game) || (game->stale && window_is_shown(game->window))) draw(game);
    desktop_follow(game);
    const Camera *camera = &game->picture.camera;
    audio_follow(game->audio, game_is_running(game) ? game->world : NULL,
                 (Listener){camera->eye, camera->forward, camera->up}, elapsed);
    return !game->over;
}

void game_rest(Game *game) {
    double spent = system_seconds() - game->frame_at;
    double shortest = 1.0 / game->settings.values[SETTING_FRAME_CAP];
    if (spent < shortest) system_sleep(shortest - spent);
    if (game_is_running(game)) return;
    bool busy = is_moving(game) || !audio_is_idle(game->audio);
    double wait = (busy ? MENU_FRAME : IDLE_WAIT) - fmax(spent, shortest);
    if (wait > 0) input_wait(game->devices, wait);
}

// After a signal there is nobody to ask.
static bool save_unasked(Game *game, Error *error) {
    if (stage_save(game, error)) return true;
    char *path = stage_refuge(game);
    const char *warning = NULL;
    if (world_save_elsewhere(game->world, path, (Progress){0}, &warning, &(Error){0}))
        error_append(error, "; it is saved as %s instead", path);
    if (warning != NULL) error_append(error, ", but %s", warning);
    free(path);
    return false;
}

bool game_close(Game *game, Error *error) {
    bool ok = !game->failed;
    if (!ok) *error = game->failure;
    if (game->visit.open) ok = save_unasked(game, error) && ok;
    if (game->devices != NULL) {
        int *values = game->settings.values;
        if (!game->settings_broken)
            window_plain_size(game->window, &values[SETTING_WIDTH], &values[SETTING_HEIGHT]);
        preferences_store(game);
        audio_close(game->audio);
    }
    stage_clear(game);
    world_list_free(&game->worlds);
    names_free(&game->mods.installed);
    backups_page_free(&game->backups);
    json_decref(game->mods.off);
    ui_free(&game->ui);
    canvas_destroy(game->ui.canvas);
    devices_close(game->devices);
    window_close(game->window);
    free(game);
    return ok;
}
