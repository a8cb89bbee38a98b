// Putting a world in the window, and taking it out again.
#include "base/system.h"
#include "base/text.h"
#include "game/parts.h"
#include "platform/jpeg.h"
#include "platform/signals.h"

// What is this near is in full detail in the first frame.
#define FIRST_RADIUS 8.0

// Seconds into a frame, after which an edit shows its progress.
#define PATIENCE 0.4

// Seconds after a signal: for a frame to end or the game to be closed, and for a world that cannot
// be saved to be saved elsewhere.
#define SIGNAL_PATIENCE 3.0
#define RESCUE_PATIENCE 20.0

static void watch(const Game *game, World *world) {
    signals_watch((Watch){world, SIGNAL_PATIENCE, game->failed ? EXIT_FAILURE : EXIT_SUCCESS,
                          RESCUE_PATIENCE});
}

void stage_clear(Game *game) {
    console_screen_free(&game->visit.prompt);
    ghost_free(&game->visit.tools.ghost);
    names_free(&game->visit.tools.models);
    game->visit = (Visit){0};
    game->ui.catalogue.more = NULL;
    renderer_destroy(game->renderer);
    watch(game, NULL);
    world_close(game->world);
    game->renderer = NULL;
    game->world = NULL;
}

static bool mount(Game *game, World *world) {
    stage_clear(game);
    game->world = world;
    watch(game, world);
    if (world != NULL) game->renderer = renderer_create(world, &game->failure);
    game->toast = (Toast){0};
    return game->renderer != NULL;
}

void stage_title(Game *game) {
    screen_start(game, SCREEN_TITLE);
    window_set_title(game->window, "Sixfold");
    if (!mount(game, backdrop_open(game->content, game->threads, &game->failure))) {
        game->over = game->failed = true;
        return;
    }
    game->turned_for = 0;
    backdrop_aim(game->world, 0, &(Picture){.width = 16, .height = 9});
    world_settle_picture(game->world, 0);
    Error error;
    if (!world_list_read(&game->worlds, NULL, &error))
        screen_notify(game, N_("The worlds could not be listed"), &error);
}

static bool interrupted(void *context) {
    (void)context;
    return signals_ask_to_stop();
}

// Keeps the window alive during long work. False if the player wants that work stopped.
static bool show_work(Game *game, const char *label, double share) {
    if (system_seconds() - game->frame_at < PATIENCE) return true;
    bool cancelled = signals_ask_to_stop();
    Input input;
    while (input_next(game->devices, &input))
        cancelled |=
            input.kind == INPUT_CLOSE || (input.kind == INPUT_PRESS && input.intent == INTENT_BACK);
    // A key that was let go meanwhile has been missed.
    game->visit.controls = (Controls){.jumped_at = -1};
    screen_show_progress(game, label, share);
    return !cancelled;
}

static bool progress(void *game, double share) {
    return show_work(game, N_("Working. Esc cancels"), share);
}

static bool saving(void *game, double share) {
    show_work(game, N_("Saving the world"), share);
    return true;
}

static bool screenshot(void *context, Graphics graphics, Screenshot *shot, Error *error) {
    Game *game = context;
    return world_settle_all(game->world, (Progress){.go_on = progress, .context = game}, error) &&
           renderer_screenshot(game->renderer, graphics, shot, error);
}

static void show_loading(Game *game, double share) {
    if (game != NULL) screen_show_progress(game, N_("Loading the world"), share);
}

void stage_prepare(Game *game, World *world) {
    show_loading(game, 0.3);
    world_load_surroundings(world);
    for (int step = 0; step <= 3; step++) {
        show_loading(game, 0.4 + 0.12 * step);
        world_settle(world, (FIRST_RADIUS + CHUNK_SIDE) * step / 2);
    }
    show_loading(game, 0.9);
    world_settle_picture(world, FIRST_RADIUS);
}

void stage_enter(Game *game, World *world, const char *path) {
    if (!mount(game, world)) {
        Error error = game->failure;
        stage_title(game);
        screen_notify(game, N_("The world could not be opened"), &error);
        return;
    }
    game->visit = (Visit){.open = true,
                          .backpack.colour = {15, 8, 1},
                          .console = {.world = world,
                                      .host = {game, screenshot, interrupted, progress, saving},
                                      .guards_cheats = true}};
    world_back_up_soon(world);
    screen_start(game, SCREEN_PLAY);
    preferences_apply(game, true);
    char *name = world_name_of(path);
    char *title = text_format("%s - Sixfold", name);
    window_set_title(game->window, title);
    free(title);
    free(name);
    stage_prepare(game, world);
    game->just_entered = true;
    game->frame_at = system_seconds();
    if (world_log_notice(world) == NULL) return;
    Error notice;
    error_set(&notice, "%s", world_log_notice(world));
    screen_notify(game, N_("The world was not closed properly"), &notice);
}

void stage_open(Game *game, const char *path) {
    show_loading(game, 0.15);
    Error error;
    World *world =
        mods_open_world(path, &game->extra_mods, (Opening){.threads = game->threads}, &error);
    if (world != NULL) {
        stage_enter(game, world, path);
    } else {
        screen_notify(game, N_("The world could not be opened"), &error);
    }
}

// Drawn twice as large, and halved.
static void take_thumbnail(Game *game) {
    const Motion *motion = &world_player(game->world)->motion;
    Picture picture = {.camera = camera_of(motion, motion->pose.aim, 0),
                       .width = 2 * THUMBNAIL_WIDTH,
                       .height = 2 * THUMBNAIL_HEIGHT,
                       .graphics = game->visit.console.graphics};
    Image image;
    Error ignored;
    if (!renderer_read(game->renderer, &picture, &image, &ignored)) return;
    image_halve(&image);
    size_t size = 0;
    void *jpeg = jpeg_encode(&image, &size);
    if (jpeg != NULL) world_set_thumbnail(game->world, jpeg, size);
    free(image.pixels);
}

static bool show_saving(void *game, double share) {
    if (!signals_ask_to_stop()) screen_show_progress(game, N_("Saving the world"), share);
    return true;
}

static Progress saving_progress(Game *game) {
    return (Progress){.go_on = game->failed ? NULL : show_saving, .context = game};
}

bool stage_save(Game *game, Error *error) {
    watch(game, game->world);
    inventory_put_back(&world_player(game->world)->inventory);
    // The work comes before its picture, which needs a graphics driver to behave.
    if (!world_save_to_leave(game->world, saving_progress(game), error)) return false;
    if (game->failed || world_is_read_only(game->world)) return true;
    take_thumbnail(game);
    Error ignored;
    world_save(game->world, &ignored);
    return true;
}

static void depart(Game *game) {
    if (game->quitting) {
        stage_clear(game);
        game->over = true;
    } else {
        stage_title(game);
    }
}

void stage_leave(Game *game) {
    if (game->visit.open) screen_show_progress(game, N_("Saving the world"), 0);
    if (!game->visit.open || stage_save(game, &game->notice)) {
        depart(game);
        return;
    }
    game->ui.cue = CUE_REFUSE;
    if (game_screen(game) != SCREEN_UNSAVED) screen_open(game, SCREEN_UNSAVED);
}

char *stage_refuge(const Game *game) {
    int64_t size = 0;
    system_file_facts(world_file(game->world), &size, &(int64_t){0});
    Names folders = {0};
    char *worlds = world_is_read_only(game->world) ? world_path_of("", &(Error){0}) : NULL;
    if (worlds != NULL && system_make_parents(worlds, &(Error){0}))
        ARRAY_PUSH(folders, text_format("%.*s", (int)(strrchr(worlds, '/') - worlds), worlds));
    free(worlds);
    system_list_refuges(&folders);
    size_t best = 0;
    while (best + 1 < folders.count &&
           !(system_is_writable(folders.items[best]) &&
             system_free_space(folders.items[best]) > 1e7 + 2 * (double)size))
        best++;
    char *name = world_name_of(world_file(game->world));
    char *path = text_format("%s/%s" WORLD_ENDING, folders.items[best], name);
    for (int number = 2; system_file_facts(path, &size, &(int64_t){0}); number++) {
        free(path);
        path = text_format("%s/%s %d" WORLD_ENDING, folders.items[best], name, number);
    }
    free(name);
    names_free(&folders);
    return path;
}

void stage_leave_elsewhere(Game *game) {
    screen_show_progress(game, N_("Saving the world"), 0);
    TextField typed = field_trimmed(&game->form.path);
    char *path = text_format("%s%s", typed.text,
                             text_ends_with(typed.text, WORLD_ENDING) ? "" : WORLD_ENDING);
    Error error;
    const char *warning = NULL;
    if (world_save_elsewhere(game->world, path, saving_progress(game), &warning, &error)) {
        // The window stays for as long as there is something to read.
        game->quitting = game->quitting && warning == NULL;
        depart(game);
        error_set(&error, "%s\n%s", path, warning != NULL ? warning : "");
        if (!game->over) screen_notify(game, N_("The world is saved"), &error);
    } else {
        screen_notify(game, N_("The world could not be saved"), &error);
    }
    free(path);
}

void stage_abandon(Game *game) {
    game->failure = game->notice;
    game->failed = game->quitting;
    depart(game);
}
