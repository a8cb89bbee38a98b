#include "support/seat.h"

#include "base/system.h"
#include "base/text.h"
#include "platform/settings_file.h"
#include "server/world/making.h"
#include "server/world/tick.h"
#include "support/studio.h"

void seat_move_in(const char *home, int width, int height) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    setenv("LANGUAGE", "en", 1);
    setenv("XDG_DATA_HOME", test_path(home), 1);
    setenv("XDG_CONFIG_HOME", test_path(home), 1);
    Error error;
    char *path = settings_path(&error);
    Settings before;
    assert_true(settings_read(&before, path, &error));
    Settings settings = before;
    settings.values[SETTING_WIDTH] = width;
    settings.values[SETTING_HEIGHT] = height;
    settings.values[SETTING_VIEW_DISTANCE] = VIEW_NEAREST;
    assert_true(settings_write(&settings, &before, path, &error));
    free(path);
}

Seat seat_open(void) {
    Error error;
    Seat seat = {.game = game_open(test_content(), &(GameStart){.threads = 1}, &error)};
    if (seat.game == NULL) fail_msg("%s", error.message);
    seat.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(seat.pad);
    for (int axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        SDL_JoystickSetVirtualAxis(seat.pad, axis, SDL_JOYSTICK_AXIS_MIN);
    seat_frame(&seat);
    seat_frame(&seat);
    return seat;
}

void seat_close(Seat *seat) {
    Error error;
    SDL_JoystickClose(seat->pad);
    if (!game_close(seat->game, &error)) fail_msg("%s", error.message);
}

static void say(Console console, const char *line) {
    run(&(Studio){.console = console}, "%s", line);
}

void seat_say(Seat *seat, const char *line) {
    Sim *sim = &seat_world(seat)->sim;
    bool cheats = sim->cheats;
    sim->cheats = true;
    seat_sync(seat);
    say((Console){.session = seat->game->active.session}, line);
    sim->cheats = cheats;
    seat_sync(seat);
}

World *seat_world(const Seat *seat) {
    return server_world(session_server(seat->game->active.session));
}

void seat_sync(Seat *seat) {
    studio_sync(
        &(Studio){.console.session = seat->game->active.session, .world = seat_world(seat)});
}

void seat_make_world(const char *name, Mode mode) {
    static const char *const lines[] = {"fill -8 20 -8 8 20 8 stone",
                                        "fill -8 21 -3 8 24 -3 dirt",
                                        "fly off",
                                        "tp 0.5 21 0.5",
                                        "look 0 0 -1",
                                        "save"};
    Error error;
    char *path = world_path_of(name, &error);
    WorldRecipe recipe = {
        .kind = WORLD_PLANET, .terrain = TERRAIN_EMPTY, .size = 64, .seed = "seat"};
    assert_true(system_make_parents(path, &error) &&
                world_create(path, test_content(), &recipe, mode, &error));
    Console console = {
        .session = session_open_with(path, test_content(), (SessionOptions){.threads = 1}, &error)};
    for (size_t i = 0; i < COUNT_OF(lines); i++) say(console, lines[i]);
    session_close(console.session);
    free(path);
}

void seat_frame(Seat *seat) { game_frame(seat->game); }

static void send(Seat *seat, Key key, bool down) {
    SDL_Event event = {0};
    if (key >= KEY_PAD_AXIS) {
        int axis = (key - KEY_PAD_AXIS) / 2;
        int rest = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? SDL_JOYSTICK_AXIS_MIN : 0;
        SDL_JoystickSetVirtualAxis(seat->pad, axis,
                                   (Sint16)(!down          ? rest
                                            : key % 2 != 0 ? 32767
                                                           : -32767));
    } else if (key >= KEY_PAD) {
        SDL_JoystickSetVirtualButton(seat->pad, key - KEY_PAD, down);
    } else if (key >= KEY_WHEEL_UP) {
        event.wheel = (SDL_MouseWheelEvent){.type = SDL_MOUSEWHEEL,
                                            .y = !down                 ? 0
                                                 : key == KEY_WHEEL_UP ? 1
                                                                       : -1};
    } else if (key >= KEY_MOUSE) {
        event.button =
            (SDL_MouseButtonEvent){.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                   .button = (Uint8)(key - KEY_MOUSE),
                                   .x = seat->x,
                                   .y = seat->y};
    } else {
        event.key = (SDL_KeyboardEvent){.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                        .keysym.scancode = (SDL_Scancode)key};
    }
    if (event.type != 0) SDL_PushEvent(&event);
    SDL_JoystickUpdate();
}

void seat_push(Seat *seat, Key key, bool down) {
    send(seat, key, down);
    seat_frame(seat);
}

// Both halves come in one frame, so that a slow one cannot make the key repeat.
void seat_tap(Seat *seat, Key key) {
    send(seat, key, true);
    seat_push(seat, key, false);
}

void seat_type(Seat *seat, const char *text) {
    while (*text != '\0') {
        SDL_Event event = {.text.type = SDL_TEXTINPUT};
        text_put_character(event.text.text, text_next_character(&text));
        SDL_PushEvent(&event);
    }
    seat_frame(seat);
}

void seat_point(Seat *seat, Rect rect) {
    double scale = seat->game->shell.ui.canvas->scale;
    seat->x = (int)((rect.x + rect.width / 2) * scale);
    seat->y = (int)((rect.y + rect.height / 2) * scale);
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = seat->x, .y = seat->y, .xrel = 1}});
    seat_frame(seat);
}

int seat_find(const Seat *seat, const char *label) {
    const Ui *ui = &seat->game->shell.ui;
    for (size_t i = 0; i < ui->widgets.count; i++) {
        if (strcmp(ui->widgets.items[i].label, label) == 0) return (int)i;
    }
    fail_msg("screen %d has no '%s'", shell_screen(&seat->game->shell), label);
    return 0;
}

Rect seat_rect(const Seat *seat, int widget) {
    return seat->game->shell.ui.widgets.items[widget].rect;
}

void seat_click(Seat *seat, const char *label) {
    seat_point(seat, seat_rect(seat, seat_find(seat, label)));
    seat_tap(seat, LEFT_CLICK);
}

void seat_steer(Seat *seat, int widget) {
    for (int steps = 0; seat->game->shell.ui.focus != widget; steps++) {
        assert_true(steps < 40);
        Rect from = seat_rect(seat, seat->game->shell.ui.focus);
        Rect to = seat_rect(seat, widget);
        seat_tap(seat, to.y > rect_bottom(from) - 1   ? PAD(DPAD_DOWN)
                       : from.y > rect_bottom(to) - 1 ? PAD(DPAD_UP)
                       : to.x > from.x                ? PAD(DPAD_RIGHT)
                                                      : PAD(DPAD_LEFT));
    }
}

void seat_choose(Seat *seat, const char *label) {
    seat_steer(seat, seat_find(seat, label));
    seat_tap(seat, PAD(A));
}

bool seat_has(const Seat *seat, int x, int y, int z, const char *block) {
    const Volume *volume = client_volume(seat->game->active.client);
    return item_of(volume->content, volume_get(volume, (Cell){{x, y, z}})) ==
           item_of(volume->content, test_state(block));
}
