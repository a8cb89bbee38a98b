// A player who has nothing but a gamepad.
#include "support/seat.h"

enum {
    STICK_UP = KEY_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_LEFTY,
    LOOK_DOWN = KEY_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_RIGHTY + 1,
    LEFT_TRIGGER = KEY_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_TRIGGERLEFT + 1,
    RIGHT_TRIGGER = KEY_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_TRIGGERRIGHT + 1,
};

static void create_world(Seat *seat) {
    seat_choose(seat, "New world");
    seat_choose(seat, "Name");
    assert_int_equal(shell_screen(&seat->game->shell), SCREEN_KEYBOARD);
    seat_tap(seat, PAD(LEFTSHOULDER));
    seat_choose(seat, "Д");
    seat_tap(seat, PAD(LEFTSHOULDER));
    seat_choose(seat, "л");
    seat_tap(seat, PAD(X));
    seat_choose(seat, "о");
    seat_choose(seat, "м");
    seat_tap(seat, PAD(B));
    assert_int_equal(seat->game->shell.ui.focus, seat_find(seat, "Name"));
    seat_choose(seat, "Kind");
    seat_steer(seat, seat_find(seat, "Size"));
    for (int i = 0; i < 3; i++) seat_tap(seat, PAD(DPAD_LEFT));
    assert_int_equal(seat->game->menus.create.form.mode, MODE_SURVIVAL);
    seat_choose(seat, "Mode");
    seat_choose(seat, "Create");
    assert_int_equal(shell_screen(&seat->game->shell), SCREEN_PLAY);
    assert_int_equal(client_recipe(seat->game->active.client)->kind, WORLD_PLANET);
    assert_int_equal(client_recipe(seat->game->active.client)->size, 64);
}

static void build(Seat *seat) {
    static const char *const stage[] = {"fill -4 20 -4 4 31 4 air", "fill -4 20 -4 4 20 4 stone",
                                        "fill -4 21 -3 4 24 -3 dirt", "tp 0.5 21 2.5",
                                        "look 0 0 -1"};
    for (size_t i = 0; i < COUNT_OF(stage); i++) seat_say(seat, stage[i]);
    const Player *player = client_player(seat->game->active.client);
    seat_push(seat, STICK_UP, true);
    SEAT_UNTIL(seat, player->motion.pose.soles.z < -1.69);
    seat_push(seat, STICK_UP, false);
    seat_push(seat, RIGHT_TRIGGER, true);
    seat_push(seat, RIGHT_TRIGGER, false);
    SEAT_UNTIL(seat, seat_has(seat, 0, 22, -3, "air"));
    seat_push(seat, LOOK_DOWN, true);
    SEAT_UNTIL(seat, player->motion.pose.aim.rise < -0.2);
    seat_push(seat, LOOK_DOWN, false);

    seat_tap(seat, PAD(RIGHTSHOULDER));
    seat_tap(seat, PAD(Y));
    seat_choose(seat, "Bricks");
    seat_tap(seat, PAD(B));
    assert_int_equal(player->inventory.selected, 1);
    seat_say(seat, "tp 2.5 21 -0.5");
    seat_say(seat, "look 0 0 -1");
    seat_push(seat, LEFT_TRIGGER, true);
    SEAT_UNTIL(seat, seat_has(seat, 2, 22, -2, "bricks"));
    seat_push(seat, LEFT_TRIGGER, false);
}

static void sort_a_chest(Seat *seat) {
    static const char *const stage[] = {"set 2 22 1 chest", "look 0 0 1",  "give glass",
                                        "give stone",       "store glass", "store stone"};
    for (size_t i = 0; i < COUNT_OF(stage); i++) seat_say(seat, stage[i]);
    const Client *client = seat->game->active.client;
    seat_push(seat, LEFT_TRIGGER, true);
    SEAT_UNTIL(seat, shell_screen(&seat->game->shell) == SCREEN_CONTAINER &&
                         client_container(client) != NULL);
    seat_push(seat, LEFT_TRIGGER, false);
    assert_int_equal(client_container(client)->slots[0].item, test_state("glass"));
    seat_choose(seat, "Sort");
    assert_int_equal(client_container(client)->slots[0].item, test_state("stone"));
    seat_tap(seat, PAD(B));
}

static void a_gamepad_goes_from_the_title_to_a_build_and_finds_it_again(void **state) {
    (void)state;
    seat_move_in("pad", 480, 320);
    Seat seat = seat_open();
    create_world(&seat);
    build(&seat);
    sort_a_chest(&seat);
    seat_tap(&seat, PAD(START));
    seat_choose(&seat, "Settings");
    seat_tap(&seat, PAD(LEFTSHOULDER));
    seat_steer(&seat, seat_find(&seat, "Space") + 1);
    seat_tap(&seat, PAD(A));
    seat_tap(&seat, PAD(X));
    seat_tap(&seat, PAD(B));
    seat_choose(&seat, "Save and quit");
    assert_false(game_frame(seat.game));
    seat_close(&seat);

    seat = seat_open();
    assert_string_equal(seat.game->worlds.worlds.items[0].name, "Дом");
    assert_non_null(world_list_at(&seat.game->worlds, 0)->summary.thumbnail);
    seat_choose(&seat, "Continue");
    const Player *player = client_player(seat.game->active.client);
    assert_true(seat_has(&seat, 0, 22, -3, "air") && seat_has(&seat, 2, 22, -2, "bricks"));
    assert_int_equal(inventory_hand(&player->inventory)->item, test_state("bricks"));
    assert_int_equal(seat.game->shell.settings.bindings[DEVICE_GAMEPAD][CONTROL_PICK], PAD(A));
    seat_push(&seat, PAD(X), true);
    SEAT_UNTIL(&seat, player->motion.pose.soles.y > 21.2);

    // A gamepad whose battery runs out pauses the game.
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    seat_frame(&seat);
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_PAUSE);
    seat_close(&seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_goes_from_the_title_to_a_build_and_finds_it_again)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
