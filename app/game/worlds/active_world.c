#include "game/worlds/active_world.h"

#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "game/play/screenshot.h"
#include "game/worlds/backdrop.h"
#include "platform/jpeg.h"
#include "program/signals.h"
#include "script/pack.h"

// What is this near is in full detail in the first frame.
#define FIRST_RADIUS 8.0

// Seconds into a frame, after which an edit shows its progress.
#define PATIENCE 0.4

// Seconds after a signal: for a frame to end or the game to be closed, and for a world that cannot
// be saved to be saved elsewhere.
#define SIGNAL_PATIENCE 3.0
#define RESCUE_PATIENCE 20.0

static void watch(const ActiveWorld *active, Storage *storage) {
    signals_watch((Watch){storage, SIGNAL_PATIENCE,
                          active->shell->failed ? EXIT_FAILURE : EXIT_SUCCESS, RESCUE_PATIENCE});
}

void active_world_close(ActiveWorld *active) {
    if (active->play != NULL) audio_forget_world(active->shell->audio);
    play_destroy(active->play);
    active->play = NULL;
    renderer_destroy(active->renderer);
    watch(active, NULL);
    hosting_close(&active->hosting);
    session_close(active->session);
    active->renderer = NULL;
    active->session = NULL;
    active->client = NULL;
    active->storage = NULL;
}

static bool mount(ActiveWorld *active, Session *session) {
    active_world_close(active);
    if (session == NULL) return false;
    active->session = session;
    active->client = session_client(session);
    active->storage = session_storage(session);
    watch(active, active->storage);
    active->renderer = renderer_create(active->client, &active->shell->failure);
    active->shell->toast = (Toast){0};
    return active->renderer != NULL;
}

static Session *open_backdrop(ActiveWorld *active, Error *error) {
    WorldOptions *options = &active->options;
    if (options->content == NULL) options->content = active->own_content = pack_load_base(error);
    return options->content != NULL ? backdrop_open(options->content, options->threads, error)
                                    : NULL;
}

void active_world_show_title(ActiveWorld *active) {
    shell_reset_screens(active->shell, SCREEN_TITLE);
    window_set_title(active->shell->window, "Sixfold");
    if (!mount(active, open_backdrop(active, &active->shell->failure))) {
        active->shell->over = active->shell->failed = true;
        return;
    }
    active->turned_for = 0;
    backdrop_aim(active->session, 0, &(Picture){.width = 16, .height = 9});
    scenery_settle_picture(client_scenery(active->client), 0);
    Error error;
    if (!world_list_read(active->list, NULL, &error))
        shell_notify(active->shell, N_("The worlds could not be listed"), &error);
}

static bool interrupted(void *context) {
    (void)context;
    return signals_ask_to_stop();
}

// Keeps the window alive during long work. False if the player wants that work stopped.
static bool show_work(ActiveWorld *active, const char *label, double share) {
    if (system_seconds() - active->shell->frame_at < PATIENCE) return true;
    bool cancelled = signals_ask_to_stop();
    Input input;
    while (input_next(active->shell->devices, &input))
        cancelled |=
            input.kind == INPUT_CLOSE || (input.kind == INPUT_PRESS && input.intent == INTENT_BACK);
    active->shell->interruptions++;
    shell_show_progress(active->shell, label, share);
    return !cancelled;
}

static bool progress(void *active, double share) {
    return show_work(active, N_("Working. Esc cancels"), share);
}

static bool saving(void *active, double share) {
    show_work(active, N_("Saving the world"), share);
    return true;
}

static bool screenshot(void *context, Graphics graphics, Screenshot *shot, Error *error) {
    ActiveWorld *active = context;
    bool ok = scenery_settle_all(client_scenery(active->client),
                                 (Progress){.go_on = progress, .context = active}, error) &&
              screenshot_for_console(active->client, active->renderer, &active->shell->ui.canvas,
                                     graphics, shot, error);
    shell_begin_canvas(active->shell);
    return ok;
}

static void show_loading(Shell *shell, double share) {
    if (shell != NULL) shell_show_progress(shell, N_("Loading the world"), share);
}

void active_world_preload(Shell *shell, Session *session) {
    show_loading(shell, 0.3);
    session_load_surroundings(session);
    for (int step = 0; step <= 3; step++) {
        show_loading(shell, 0.4 + 0.12 * step);
        scenery_settle(client_scenery(session_client(session)),
                       (FIRST_RADIUS + CHUNK_SIDE) * step / 2);
    }
    show_loading(shell, 0.9);
    scenery_settle_picture(client_scenery(session_client(session)), FIRST_RADIUS);
}

static bool load_player_model(ActiveWorld *active) {
    Error error;
    bool ok =
        renderer_load_player_model(active->renderer, active->shell->settings.player_model, &error);
    if (!ok) shell_notify(active->shell, N_("The figure could not be loaded"), &error);
    return ok;
}

// A new choice of model that fails is taken back. One from the file stays, as its drive may return.
void active_world_apply_settings(ActiveWorld *active, const Settings *before) {
    char *model = active->shell->settings.player_model;
    if (active->play != NULL) play_apply_settings(active->play, before);
    if (strcmp(model, before->player_model) != 0 && !load_player_model(active))
        memcpy(model, before->player_model, sizeof before->player_model);
}

void active_world_enter(ActiveWorld *active, Session *session, const char *title) {
    if (!mount(active, session)) {
        Error error = active->shell->failure;
        active_world_show_title(active);
        shell_notify(active->shell, N_("The world could not be opened"), &error);
        return;
    }
    active->play = play_create(active->shell, session, active->renderer,
                               (ConsoleHost){active, screenshot, interrupted, progress, saving});
    shell_reset_screens(active->shell, SCREEN_PLAY);
    if (active->shell->settings.player_model[0] != '\0') load_player_model(active);
    char *heading = text_format("%s - Sixfold", title);
    window_set_title(active->shell->window, heading);
    free(heading);
    active_world_preload(active->shell, session);
    active->just_entered = true;
    active->shell->frame_at = system_seconds();
    if (active->storage == NULL) return;
    storage_back_up_soon(active->storage);
    const Notice *log = storage_log_notice(active->storage);
    const Notice *damage = storage_damage_notice(active->storage);
    if (damage != NULL) {
        Notice both = *damage;
        if (log != NULL) {
            error_append(&both, "\n");
            error_join(&both, log);
        }
        shell_notify(active->shell, N_("Part of the world is damaged"), &both);
    } else if (log != NULL) {
        shell_notify(active->shell, N_("The world was not closed properly"), log);
    }
}

bool active_world_is_shared(const ActiveWorld *active) {
    return active->hosting.host != NULL ||
           (active->play != NULL && session_is_remote(active->session) &&
            session_ending(active->session) == NULL);
}

void active_world_open(ActiveWorld *active, const char *path) {
    show_loading(active->shell, 0.15);
    Error error;
    Session *session = session_open(
        path, &active->options.mods,
        (SessionOptions){.threads = active->options.threads, .interactive = true}, &error);
    if (session != NULL) {
        char *name = world_name_of(path);
        active_world_enter(active, session, name);
        free(name);
    } else {
        shell_notify(active->shell, N_("The world could not be opened"), &error);
    }
}

// Drawn twice as large, and halved.
static void take_thumbnail(ActiveWorld *active) {
    const Motion *motion = &client_player(active->client)->motion;
    Picture picture = {.camera = camera_of(motion, motion->pose.aim, 0),
                       .width = 2 * THUMBNAIL_WIDTH,
                       .height = 2 * THUMBNAIL_HEIGHT,
                       .graphics = active->play->console.graphics};
    Image image;
    Error ignored;
    if (!renderer_read(active->renderer, &picture, &image, &ignored)) return;
    image_halve(&image);
    size_t size = 0;
    void *jpeg = jpeg_encode(&image, &size);
    if (jpeg != NULL) storage_set_thumbnail(active->storage, jpeg, size);
    free(image.pixels);
}

static bool show_saving(void *shell, double share) {
    if (!signals_ask_to_stop()) shell_show_progress(shell, N_("Saving the world"), share);
    return true;
}

static Progress saving_progress(ActiveWorld *active) {
    return (Progress){.go_on = active->shell->failed ? NULL : show_saving,
                      .context = active->shell};
}

bool active_world_save(ActiveWorld *active, Error *error) {
    watch(active, active->storage);
    client_act(active->client, (Act){.kind = ACT_CLOSE}, &(Error){0});
    session_exchange(active->session);
    if (active->storage == NULL) return true;
    // Nobody can do anything more that the last save would miss.
    hosting_close(&active->hosting);
    // The work comes before its picture, which needs a graphics driver to behave.
    if (!storage_save_to_leave(active->storage, saving_progress(active), error)) return false;
    if (active->shell->failed || storage_is_read_only(active->storage)) return true;
    take_thumbnail(active);
    Error ignored;
    storage_save(active->storage, (Progress){0}, &ignored);
    return true;
}

static void depart(ActiveWorld *active) {
    if (active->quitting) {
        active_world_close(active);
        active->shell->over = true;
    } else {
        active_world_show_title(active);
    }
}

static void leave(void *context) {
    ActiveWorld *active = context;
    if (active->play != NULL && active->storage != NULL)
        shell_show_progress(active->shell, N_("Saving the world"), 0);
    if (active->play == NULL || active_world_save(active, &active->shell->notice)) {
        depart(active);
        return;
    }
    active->shell->ui.cue = CUE_REFUSE;
    if (shell_screen(active->shell) != SCREEN_UNSAVED)
        shell_push_screen(active->shell, SCREEN_UNSAVED);
}

void active_world_leave_soon(ActiveWorld *active, bool quitting) {
    active->quitting = quitting;
    shell_defer(active->shell, leave, active);
}

char *active_world_fallback_path(const ActiveWorld *active) {
    int64_t size = 0;
    system_file_facts(storage_file(active->storage), &size, &(int64_t){0});
    Names folders = {0};
    char *worlds = storage_is_read_only(active->storage) ? world_path_of("", &(Error){0}) : NULL;
    if (worlds != NULL && system_make_parents(worlds, &(Error){0}))
        ARRAY_PUSH(folders, text_format("%.*s", (int)(strrchr(worlds, '/') - worlds), worlds));
    free(worlds);
    system_list_refuges(&folders);
    size_t best = 0;
    while (best + 1 < folders.count &&
           !(system_is_writable(folders.items[best]) &&
             system_free_space(folders.items[best]) > 1e7 + 2 * (double)size))
        best++;
    char *name = world_name_of(storage_file(active->storage));
    char *path = text_format("%s/%s" WORLD_ENDING, folders.items[best], name);
    for (int number = 2; system_file_facts(path, &size, &(int64_t){0}); number++) {
        free(path);
        path = text_format("%s/%s %d" WORLD_ENDING, folders.items[best], name, number);
    }
    free(name);
    names_free(&folders);
    return path;
}

void active_world_leave_saving_as(ActiveWorld *active, const char *file) {
    shell_show_progress(active->shell, N_("Saving the world"), 0);
    char *path = text_format("%s%s", file, text_ends_with(file, WORLD_ENDING) ? "" : WORLD_ENDING);
    Error error;
    Notice warning = {0};
    if (storage_save_elsewhere(active->storage, path, saving_progress(active), &warning, &error)) {
        // The window stays for as long as there is something to read.
        active->quitting = active->quitting && warning.message[0] == '\0';
        depart(active);
        error_set(&error, "%s\n", path);
        error_join(&error, &warning);
        if (!active->shell->over) shell_notify(active->shell, N_("The world is saved"), &error);
    } else {
        shell_notify(active->shell, N_("The world could not be saved"), &error);
    }
    free(path);
}

void active_world_abandon(ActiveWorld *active) {
    active->shell->failure = active->shell->notice;
    active->shell->failed = active->quitting;
    depart(active);
}
