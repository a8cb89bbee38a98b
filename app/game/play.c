// The screens under which the world runs.
#include <time.h>

#include "base/system.h"
#include "base/text.h"
#include "game/parts.h"
#include "sim/player/jetpack.h"
#include "ui/hud/markers.h"
#include "ui/hud/status_bars.h"
#include "ui/screens/system_map.h"
#include "world/landing.h"

// Seconds.
#define DOUBLE_TAP 0.3
#define HURT_FADE 0.5

// After a longer stall than this many ticks, the rest of the time is skipped.
enum { MOST_TICKS_A_FRAME = 30 };

static void say(Game *game, const char *text) {
    toast_show(&game->toast, 3, "%s", tr(&game->ui, text));
}

static void say_why(Game *game, const Error *error) {
    char text[sizeof(Error)];
    catalogue_explain(game->ui.catalogue, error->message, text, sizeof text);
    if (text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    toast_show(&game->toast, 6, "%s", text);
    game->ui.cue = CUE_REFUSE;
}

static void name_held_item(Game *game) {
    char title[LABEL_SIZE];
    item_title(&game->ui, game->world, inventory_hand(&world_player(game->world)->inventory)->item,
               title);
    toast_show(&game->toast, 1.5, "%s", title);
}

static void choose_slot(Game *game, int slot) {
    world_player(game->world)->inventory.selected = (slot + HOTBAR_SLOTS) % HOTBAR_SLOTS;
    name_held_item(game);
}

static void pick_target(Game *game) {
    Player *player = world_player(game->world);
    const Volume *volume = world_volume(game->world);
    RayHit hit;
    if (player_target(player, volume, &hit) && !volume_info(volume, hit.cell)->block->unbreakable &&
        inventory_select(&player->inventory, item_of(volume->content, volume_get(volume, hit.cell)),
                         player->mode == MODE_CREATIVE))
        name_held_item(game);
}

static bool may_fly(Game *game, int body, bool quietly) {
    Error error;
    bool can = player_can_fly(world_player(game->world), world_volume(game->world)->content,
                              world_system(game->world), body, &error);
    if (!can && !quietly) say_why(game, &error);
    return can;
}

static void toggle_flight(Game *game, bool quietly) {
    Player *player = world_player(game->world);
    if (!player->motion.flying && !may_fly(game, NO_BODY, quietly)) return;
    player->on_jetpack = player->motion.flying = !player->motion.flying;
    say(game, player->motion.flying ? N_("Flying") : N_("Walking"));
}

static void jump(Game *game, double seconds) {
    Controls *controls = &game->visit.controls;
    bool twice = seconds - controls->jumped_at < DOUBLE_TAP;
    // With a jetpack, two jumps in the air would be a long fall by mistake.
    if (twice && !world_player(game->world)->on_jetpack) toggle_flight(game, true);
    controls->jumped_at = twice ? -1 : seconds;
}

// What is on the screen, less the interface.
static bool write_screenshot(Game *game, const char *path, Error *error) {
    Picture picture = game->picture;
    picture.outlines_target = false;
    picture.selection = picture.tool_box = NULL;
    picture.ghost = NULL;
    Image image;
    if (!system_make_parents(path, error) ||
        !renderer_read(game->renderer, &picture, &image, error))
        return false;
    bool ok = image_write(&image, path, error);
    free(image.pixels);
    return ok;
}

char *dated_path(const char *folder, const char *ending) {
    char name[32];
    text_of_time(name, sizeof name, time(NULL), true);
    char *path = text_format("%s/%s%s", folder, name, ending);
    for (int number = 2; system_path_kind(path) != PATH_MISSING; number++) {
        free(path);
        path = text_format("%s/%s_%d%s", folder, name, number, ending);
    }
    return path;
}

static void save_screenshot(Game *game) {
    Error error;
    char *data = system_data_folder(&error);
    char *folder = data != NULL ? text_format("%s/screenshots", data) : NULL;
    char *path = folder != NULL ? dated_path(folder, ".png") : NULL;
    free(data);
    if (path != NULL && write_screenshot(game, path, &error)) {
        toast_show(&game->toast, 4, tr(&game->ui, "Saved %s"), path);
        game->ui.cue = CUE_DONE;
    } else {
        say_why(game, &error);
    }
    free(path);
    free(folder);
}

static void open_map(Game *game) {
    if (world_system(game->world)->star == NO_BODY) {
        say(game, N_("This world has no other planets"));
        return;
    }
    hints_note_map(&game->visit.hints);
    game->visit.map.risk = AIR_ENOUGH;
    screen_open(game, SCREEN_MAP);
}

void play_handle(Game *game, const Input *input) {
    Visit *visit = &game->visit;
    Player *player = world_player(game->world);
    if (tools_handle(game, input)) return;
    controls_handle(&visit->controls, &game->settings, player, input);
    if (input->kind != INPUT_PRESS) return;
    if (key_pauses(input->key)) screen_open(game, SCREEN_PAUSE);
    int control = settings_control(&game->settings, input->key);
    if (control >= CONTROL_SLOT && control < CONTROL_SLOT + HOTBAR_SLOTS)
        choose_slot(game, control - CONTROL_SLOT);
    switch (control) {
    case ACTION_JUMP: jump(game, input->seconds); break;
    case CONTROL_FLY: toggle_flight(game, false); break;
    case CONTROL_PICK: pick_target(game); break;
    case CONTROL_BACKPACK:
        hints_note_backpack(&visit->hints);
        screen_open(game, SCREEN_BACKPACK);
        break;
    case CONTROL_MAP: open_map(game); break;
    case CONTROL_CONSOLE: screen_open(game, SCREEN_CONSOLE); break;
    case CONTROL_PERSPECTIVE:
        visit->perspective = (visit->perspective + 1) % PERSPECTIVE_FRONT;
        break;
    case CONTROL_NEXT_SLOT: choose_slot(game, player->inventory.selected + 1); break;
    case CONTROL_PREVIOUS_SLOT: choose_slot(game, player->inventory.selected - 1); break;
    case CONTROL_HIDE: visit->hides_interface = !visit->hides_interface; break;
    case CONTROL_DETAILS: visit->shows_details = !visit->shows_details; break;
    case CONTROL_SCREENSHOT: save_screenshot(game); break;
    default: break;
    }
}

void play_advance(Game *game, double seconds) {
    Visit *visit = &game->visit;
    bool playing = game_screen(game) == SCREEN_PLAY;
    int *values = game->settings.values;
    game->frame_seconds = lerp(game->frame_seconds, seconds, 0.1);
    seconds = fmin(seconds, MOST_TICKS_A_FRAME * TICK);
    const Devices *devices = playing ? game->devices : NULL;
    controls_look(&visit->controls, &game->settings, devices, seconds);
    visit->owed += seconds * TICKS_PER_SECOND;
    while (visit->owed >= 1) {
        visit->owed--;
        Command command = controls_take_command(&visit->controls, &game->settings, devices,
                                                &world_player(game->world)->motion.pose);
        command.held |= visit->console.held;
        world_tick(game->world, &command);
        news_follow(game);
    }
    if (playing && values[SETTING_HINTS])
        hints_advance(&visit->hints, game->world, &values[SETTING_HINTS_SEEN], seconds);
}

void play_aim(Game *game, Picture *picture) {
    const Visit *visit = &game->visit;
    const Motion *motion = &world_player(game->world)->motion;
    picture->early = 1 - visit->owed;
    picture->camera =
        camera_of(motion, controls_aim(&visit->controls, &motion->pose), picture->early);
    picture->graphics = visit->console.graphics;
    picture->field_of_view = visit->console.field_of_view;
    picture->perspective = PERSPECTIVE_FIRST + visit->perspective;
    picture->hides_hand = visit->hides_interface;
    picture->outlines_target = !visit->hides_interface;
    picture->bobs = game->settings.values[SETTING_HEAD_BOB] != 0;
    if (!visit->hides_interface) tools_aim(game, &picture->camera, picture);
    renderer_follow_player(game->renderer, picture);
}

void play_draw(Game *game) {
    const Visit *visit = &game->visit;
    Ui *ui = &game->ui;
    bool survival = world_player(game->world)->mode == MODE_SURVIVAL;
    double hurt = 1 - (system_seconds() - visit->hurt_at) / HURT_FADE;
    if (hurt > 0) status_bars_draw_hurt(ui->canvas, fmin(hurt, 1));
    if (!visit->hides_interface) {
        markers_draw_boxes(ui, game->world, &game->picture);
        if (survival) status_bars_draw(ui, game->world);
        if (survival)
            status_bars_draw_goal(ui, game->world, ui->canvas->screen.width < 1240 ? 76 : 12);
        markers_draw(ui, game->world, &game->picture);
        if (game->picture.perspective != PERSPECTIVE_FRONT) hud_draw_crosshair(ui->canvas);
        hud_draw_hotbar(ui, game->world);
        if (visit->tools.gesture != GESTURE_NONE) {
            tools_draw(game);
        } else if (game->settings.values[SETTING_HINTS] && !visit->shows_details) {
            hints_draw(&visit->hints, ui, game->world);
        }
    }
    hud_draw_notices(ui, game->world, visit->hides_interface ? &(Toast){0} : &game->toast,
                     ui->canvas->screen.height - HOTBAR_ROOM - (survival ? STATUS_BARS_ROOM : 0));
    if (visit->shows_details)
        hud_draw_details(ui, game->world, &game->picture, game->frame_seconds, game->behind);
}

bool play_key_closes(Ui *ui, Control control) {
    const Input *input = &ui->input;
    return ui_backs(ui) || (input->kind == INPUT_PRESS && ui->typing == NULL &&
                            (input->intent == INTENT_NONE || input->intent == INTENT_NEXT) &&
                            settings_control(ui->settings, input->key) == (int)control);
}

void play_backpack(Game *game) {
    backpack_screen(&game->visit.backpack, &game->ui, game->world);
    if (!play_key_closes(&game->ui, CONTROL_BACKPACK)) return;
    inventory_put_back(&world_player(game->world)->inventory);
    screen_close(game);
    name_held_item(game);
}

void play_container(Game *game) {
    Site site = game->visit.opened;
    Container *container =
        site.body == world_body(game->world) &&
                vec3_length(vec3_sub(cell_centre(site.cell),
                                     world_player(game->world)->motion.pose.eye)) < 2 * PLAYER_REACH
            ? grid_open_container(sim_grid(world_sim(game->world), site.body), site.cell)
            : NULL;
    if (container != NULL)
        container_screen(&game->visit.backpack.drag, &game->ui, game->world, container);
    if (container != NULL && !play_key_closes(&game->ui, CONTROL_BACKPACK)) return;
    inventory_put_back(&world_player(game->world)->inventory);
    screen_close(game);
}

void play_map(Game *game) {
    int body = system_map_screen(&game->visit.map, &game->ui, game->world);
    if (body != NO_BODY || play_key_closes(&game->ui, CONTROL_MAP)) screen_close(game);
    if (body == NO_BODY || !may_fly(game, body, false)) return;
    Error error;
    game->ui.cue = CUE_DONE;
    if (world_travel(game->world, body, &error)) {
        world_player(game->world)->on_jetpack = true;
    } else {
        say_why(game, &error);
    }
}

void play_console(Game *game) {
    Visit *visit = &game->visit;
    if (console_screen_run(&visit->prompt, &game->ui, &visit->console, &game->toast))
        screen_close(game);
}
