#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/angle.h"
#include "base/system.h"
#include "base/text.h"
#include "cli/game.h"
#include "ui/palette.h"
#include "ui/system_map.h"
#include "world/landing.h"

#define RADIANS_A_COUNT 0.0025
#define DOUBLE_TAP 0.3 // seconds

// A move of the mouse by fewer counts does not take the view from the autopilot.
enum { NUDGE = 6 };

void game_show(Game *game, Screen screen) {
    game->screen = screen;
    game->held = game->pressed = 0;
    input_capture_mouse(screen == SCREEN_PLAY);
    input_accept_text(screen == SCREEN_CONSOLE);
}

// In space the mouse turns the view about its own axes, with no limit.
static Aim turned_loose(Aim aim, double yaw, double pitch) {
    Rotation turn =
        rotation_then(rotation_about(vec3_cross(aim.heading, aim.top), pitch / (2 * M_PI)),
                      rotation_about(aim.top, -yaw / (2 * M_PI)));
    aim.heading = vec3_unit(rotation_apply(turn, aim.heading));
    aim.top = vec3_unit(vec3_flatten(rotation_apply(turn, aim.top), aim.heading));
    return aim;
}

Aim game_aim(const Game *game) {
    const Pose *pose = &world_player(game->world)->motion.pose;
    if (aim_is_loose(&pose->aim)) return turned_loose(pose->aim, game->yaw, game->pitch);
    Vec3 right = vec3_cross(pose->aim.heading, direction_vector(pose->region));
    double pitch = clamp(atan2(pose->aim.rise, pose->aim.level) + game->pitch, -M_PI / 2, M_PI / 2);
    return (Aim){.heading = vec3_unit(vec3_step(vec3_scale(pose->aim.heading, cos(game->yaw)),
                                                right, sin(game->yaw))),
                 .level = cos(pitch),
                 .rise = sin(pitch)};
}

Command game_take_command(Game *game) {
    Command command = {.held = game->held | game->pressed | game->console.held,
                       .aims = game->yaw != 0 || game->pitch != 0,
                       .aim = game_aim(game)};
    game->pressed = 0;
    game->yaw = game->pitch = 0;
    return command;
}

static void name_held_item(Game *game) {
    char title[NAME_SIZE];
    item_title(world_volume(game->world)->content,
               inventory_hand(&world_player(game->world)->inventory)->item, title);
    toast_show(&game->toast, 1.5, title);
}

static void choose_slot(Game *game, int slot) {
    world_player(game->world)->inventory.selected =
        (slot % HOTBAR_SLOTS + HOTBAR_SLOTS) % HOTBAR_SLOTS;
    name_held_item(game);
}

static void take_in_hand(Game *game, State item) {
    Player *player = world_player(game->world);
    if (item != STATE_AIR &&
        inventory_select(&player->inventory, item, player->mode == MODE_CREATIVE))
        name_held_item(game);
}

static void pick_target(Game *game) {
    Volume *volume = world_volume(game->world);
    RayHit hit;
    if (player_target(world_player(game->world), volume, &hit) &&
        !volume_info(volume, hit.cell)->block->unbreakable) {
        take_in_hand(game, item_of(volume->content, volume_get(volume, hit.cell)));
    }
}

static void toggle_flight(Game *game) {
    Player *player = world_player(game->world);
    if (player->mode != MODE_CREATIVE && !player->motion.flying) return;
    player->motion.flying = !player->motion.flying;
    toast_show(&game->toast, 2,
               player->motion.flying ? "Flying: Space rises, Shift sinks" : "Walking");
}

static void save_screenshot(Game *game) {
    Error error;
    char *folder = system_data_folder(&error);
    if (folder != NULL) {
        char name[32];
        struct tm local;
        strftime(name, sizeof name, "%Y-%m-%d_%H.%M.%S",
                 localtime_r(&(time_t){time(NULL)}, &local));
        char *path = text_format("%s/screenshots/%s.png", folder, name);
        Screenshot shot = {.path = path, .field_of_view = game->console.field_of_view};
        window_size(game->window, &shot.width, &shot.height);
        if (system_make_parents(path, &error) &&
            renderer_screenshot(game->renderer, game->console.graphics, &shot, &error)) {
            error_set(&error, "Saved %s", path);
        }
        free(path);
        free(folder);
    }
    toast_show(&game->toast, 4, error.message);
}

static void open_map(Game *game) {
    if (world_system(game->world)->star != NO_BODY) {
        game->toast.until = 0;
        game_show(game, SCREEN_MAP);
    } else {
        toast_show(&game->toast, 3, "This world has no other planets");
    }
}

static void press_in_map(Game *game, int control) {
    if (control == CONTROL_MAP) game_show(game, SCREEN_PLAY);
    int body = system_map_body_at(game->canvas, game->world, game->pointer_x, game->pointer_y);
    if (control != ACTION_DIG || body == NO_BODY) return;
    Error error;
    bool can_fly = world_player(game->world)->mode == MODE_CREATIVE ||
                   FAIL(&error, "only a creative player can fly");
    if (!can_fly || !world_travel(game->world, body, &error)) {
        error_prefix(&error, "Cannot travel");
        toast_show(&game->toast, 5, error.message);
    }
    game_show(game, SCREEN_PLAY);
}

static void press_in_play(Game *game, const Input *input) {
    if (input->control < ACTION_COUNT) {
        game->held |= 1U << input->control;
        game->pressed |= 1U << input->control;
    }
    switch (input->control) {
    case ACTION_JUMP: {
        bool twice = input->seconds - game->jumped_at < DOUBLE_TAP;
        if (twice) toggle_flight(game);
        game->jumped_at = twice ? -DOUBLE_TAP : input->seconds;
        break;
    }
    case CONTROL_FLY: toggle_flight(game); break;
    case CONTROL_PICK: pick_target(game); break;
    case CONTROL_PALETTE: game_show(game, SCREEN_PALETTE); break;
    case CONTROL_MAP: open_map(game); break;
    case CONTROL_CONSOLE: game_show(game, SCREEN_CONSOLE); break;
    default: break;
    }
}

static void press_in_pause(Game *game, int control) {
    bool on[BUTTON_COUNT];
    for (PauseButton button = BUTTON_RESUME; button < BUTTON_COUNT; button++) {
        on[button] = control == ACTION_DIG && rect_contains(pause_button(game->canvas, button),
                                                            game->pointer_x, game->pointer_y);
    }
    if (control == CONTROL_QUIT || on[BUTTON_QUIT]) {
        game->quitting = true;
    } else if (control == ACTION_DIG) {
        game_show(game, SCREEN_PLAY);
    }
}

static void press_in_palette(Game *game, int control) {
    if (control == CONTROL_PALETTE) game_show(game, SCREEN_PLAY);
    if (control != ACTION_DIG) return;
    take_in_hand(game,
                 palette_item_at(game->canvas, world_volume(game->world)->content,
                                 world_player(game->world), game->pointer_x, game->pointer_y));
}

static void press_in_console(Game *game, int control) {
    if (control == CONTROL_ERASE) prompt_erase(&game->prompt);
    if (control == CONTROL_RECALL) prompt_recall(&game->prompt);
    if (control != CONTROL_ENTER) return;
    // A refusal or a long reply stays up to be read; a short one goes with the player.
    bool answered = prompt_submit(&game->prompt, &game->console);
    if (answered && (game->prompt.refused || strlen(game->prompt.answer) > 60)) return;
    toast_show(&game->toast, 3, game->prompt.answer);
    game_show(game, SCREEN_PLAY);
}

static void press(Game *game, const Input *input) {
    int control = input->control;
    if (control == CONTROL_ESCAPE) {
        game->prompt.line[0] = '\0';
        game_show(game, game->screen == SCREEN_PLAY ? SCREEN_PAUSE : SCREEN_PLAY);
    } else if (control == CONTROL_HIDE) {
        game->hides_interface = !game->hides_interface;
    } else if (control == CONTROL_DETAILS) {
        game->shows_details = !game->shows_details;
    } else if (control == CONTROL_SCREENSHOT) {
        save_screenshot(game);
    } else if (control == CONTROL_FULL_SCREEN) {
        window_toggle_full_screen(game->window);
    } else if (game->screen == SCREEN_CONSOLE) {
        press_in_console(game, control);
    } else if (game->screen == SCREEN_PAUSE) {
        press_in_pause(game, control);
    } else if (game->screen == SCREEN_MAP) {
        press_in_map(game, control);
    } else if (control >= CONTROL_SLOT) {
        choose_slot(game, control - CONTROL_SLOT);
    } else if (game->screen == SCREEN_PALETTE) {
        press_in_palette(game, control);
    } else {
        press_in_play(game, input);
    }
}

static void move_mouse(Game *game, const Input *input) {
    double points = window_density(game->window) / canvas_scale(game->canvas);
    game->pointer_x = input->x * points;
    game->pointer_y = input->y * points;
    const Voyage *voyage = &world_player(game->world)->voyage;
    bool nudged =
        voyage->leg != LEG_NONE && voyage->turns_view && abs(input->dx) + abs(input->dy) < NUDGE;
    if (game->screen != SCREEN_PLAY || nudged) return;
    game->yaw += input->dx * RADIANS_A_COUNT;
    game->pitch -= input->dy * RADIANS_A_COUNT;
}

void game_handle(Game *game, const Input *input) {
    switch (input->kind) {
    case INPUT_PRESS: press(game, input); break;
    case INPUT_REPEAT:
        if (input->control == CONTROL_ERASE) press(game, input);
        break;
    case INPUT_RELEASE:
        game->held &= input->control < ACTION_COUNT ? ~(1U << input->control) : ~0U;
        break;
    case INPUT_MOTION: move_mouse(game, input); break;
    case INPUT_WHEEL:
        choose_slot(game, world_player(game->world)->inventory.selected - input->dy);
        break;
    case INPUT_TEXT:
        if (game->screen == SCREEN_CONSOLE) prompt_type(&game->prompt, input->text);
        break;
    case INPUT_FOCUS_LOST:
        if (game->screen == SCREEN_PLAY) game_show(game, SCREEN_PAUSE);
        break;
    case INPUT_CLOSE: game->quitting = true; break;
    }
}
