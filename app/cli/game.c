#include "cli/game.h"

#include "base/system.h"
#include "platform/signals.h"
#include "ui/markers.h"
#include "ui/palette.h"
#include "ui/system_map.h"

// What is this near is in full detail in the first frame.
#define FIRST_RADIUS 8.0

// Seconds: for taking in chunks each frame, and the least that a frame lasts in play and paused.
#define STREAM_BUDGET 0.003
#define SHORTEST_FRAME (1.0 / 250)
#define PAUSED_FRAME 0.05

// After a longer stall than this many ticks, the rest of the time is skipped.
enum { MOST_TICKS_A_FRAME = 30 };

enum { VIEW_LOW = 96, VIEW_HIGH = 256 };

typedef struct Pace {
    double last_frame, frame_seconds;
    double owed; // ticks
} Pace;

static bool screenshot(void *context, Graphics graphics, Screenshot *shot, Error *error) {
    return renderer_screenshot(((Game *)context)->renderer, graphics, shot, error);
}

static bool interrupted(void *context) {
    (void)context;
    return signals_ask_to_stop();
}

static void advance(Game *game, Pace *pace) {
    double now = system_seconds();
    double elapsed = now - pace->last_frame;
    pace->last_frame = now;
    pace->frame_seconds = lerp(pace->frame_seconds, elapsed, 0.1);
    if (game->screen == SCREEN_PAUSE) return;
    pace->owed = fmin(pace->owed + elapsed * TICKS_PER_SECOND, MOST_TICKS_A_FRAME);
    while (pace->owed >= 1) {
        pace->owed--;

        Command command = game_take_command(game);
        world_tick(game->world, &command);
    }
}

static void draw_interface(Game *game, const Picture *picture, const Pace *pace, int behind) {
    Canvas *canvas = game->canvas;
    canvas_begin(canvas, picture->width, picture->height);
    if (!game->hides_interface && game->screen == SCREEN_PLAY)
        markers_draw(canvas, game->world, picture);
    if (!game->hides_interface || game->screen != SCREEN_PLAY)
        hud_draw_hotbar(canvas, game->world, &game->toast);
    if (game->shows_details)
        hud_draw_details(canvas, game->world, picture, pace->frame_seconds, behind);
    switch (game->screen) {
    case SCREEN_PLAY:
        if (!game->hides_interface) hud_draw_crosshair(canvas);
        break;
    case SCREEN_PAUSE: hud_draw_pause(canvas, game->pointer_x, game->pointer_y); break;
    case SCREEN_PALETTE:
        palette_draw(canvas, world_volume(game->world)->content, world_player(game->world),
                     game->pointer_x, game->pointer_y);
        break;
    case SCREEN_MAP: system_map_draw(canvas, game->world, game->pointer_x, game->pointer_y); break;
    case SCREEN_CONSOLE: prompt_draw(&game->prompt, canvas); break;
    }
    canvas_end(canvas);
}

static bool run_frame(Game *game, Pace *pace, Error *error) {
    Input input;
    while (input_next(&input)) game_handle(game, &input);
    advance(game, pace);
    int behind = world_stream(game->world, STREAM_BUDGET);
    world_autosave(game->world);

    Picture picture = {.early = 1 - pace->owed,
                       .graphics = game->console.graphics,
                       .field_of_view = game->console.field_of_view,
                       .outlines_target = !game->hides_interface};
    picture.camera = camera_of(&world_player(game->world)->motion, game_aim(game), picture.early);
    window_size(game->window, &picture.width, &picture.height);
    if (picture.width > 0 && picture.height > 0) {
        if (!renderer_draw(game->renderer, &picture, error)) return false;
        draw_interface(game, &picture, pace, behind);
        window_present(game->window);
    }
    double spare = (game->screen == SCREEN_PAUSE ? PAUSED_FRAME : SHORTEST_FRAME) -
                   (system_seconds() - pace->last_frame);
    if (spare > 0) system_sleep(spare);
    return true;
}

static bool open_game(Game *game, Error *error) {
    World *world = game->world;
    // The workers make the first chunks while the window opens.
    world_set_view_distance(world, VIEW_LOW);
    world_stream(world, 0);
    game->window = window_open("Sixfold", error);
    if (game->window != NULL) game->renderer = renderer_create(world, error);
    if (game->renderer != NULL)
        game->canvas = canvas_create(world_volume(world)->content, world_looks(world), error);
    if (game->canvas == NULL) return false;
    if (graphics_resolve(GRAPHICS_AUTO) == GRAPHICS_HIGH) world_set_view_distance(world, VIEW_HIGH);
    world_load_surroundings(world);
    world_settle_picture(world, FIRST_RADIUS);
    game_show(game, SCREEN_PLAY);
    toast_show(
        &game->toast, 8,
        "W A S D walks, the mouse digs and builds, E has more blocks, Esc shows all the keys");
    return true;
}

bool game_play(World *world, Error *error) {
    Game game = {.world = world, .jumped_at = -1};
    game.console = (Console){.world = world, .host = {&game, screenshot, interrupted}};
    bool ok = open_game(&game, error);
    Pace pace = {system_seconds(), 1.0 / TICKS_PER_SECOND, 0};
    bool saved = false;
    bool warned = false;
    while (ok && !saved && !signals_ask_to_stop()) {
        ok = run_frame(&game, &pace, error);
        if (!ok || !game.quitting) continue;
        // A player who cannot save gets one chance to make room before the work is lost.
        saved = world_save(world, error);
        ok = saved || !warned;
        warned = true;
        game.quitting = false;
        toast_show(&game.toast, 60,
                   "The world could not be saved. Make room and quit again, or quit again to lose "
                   "the last changes.");
    }
    if (!saved) ok = world_save(world, error) && ok;
    canvas_destroy(game.canvas);
    renderer_destroy(game.renderer);
    window_close(game.window);
    return ok;
}
