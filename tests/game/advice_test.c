// What the window tells a player before it is too late: at a border, and before an airless voyage.
#include "base/system.h"
#include "server/world/making.h"
#include "support/seat.h"

static Seat seat_in_system(const char *home) {
    seat_move_in(home, 480, 320);
    Error error;
    char *path = world_path_of("w", &error);
    WorldRecipe recipe = {WORLD_SYSTEM, TERRAIN_EMPTY, 64, "advice"};
    assert_true(system_make_parents(path, &error) &&
                world_create(path, test_content(), &recipe, MODE_SURVIVAL, &error));
    free(path);
    Seat seat = seat_open();
    seat_click(&seat, "Continue");
    seat_say(&seat, "fill -2 8 -30 2 24 4 stone");
    seat_say(&seat, "tp 0.5 25 0.5");
    seat_say(&seat, "fly off");
    return seat;
}

static void the_map_asks_before_a_voyage_without_air(void **state) {
    (void)state;
    Seat seat = seat_in_system("voyage");
    const Voyage *voyage = &client_player(seat.game->active.client)->voyage;
    seat_say(&seat, "give jetpack");
    seat_say(&seat, "give fuel 3");
    seat_tap(&seat, KEY(M));
    seat_click(&seat, "Moon");
    seat_click(&seat, "Cancel");
    seat_click(&seat, "Moon");
    seat_tap(&seat, KEY(ESCAPE));
    // A second press of the same button declines.
    seat_choose(&seat, "Moon");
    seat_tap(&seat, PAD(A));
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_MAP);
    assert_int_equal(voyage->leg, LEG_NONE);
    seat_choose(&seat, "Moon");
    seat_choose(&seat, "Fly anyway");
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_PLAY);
    assert_int_not_equal(voyage->leg, LEG_NONE);

    seat_say(&seat, "give suit");
    seat_tap(&seat, KEY(M));
    seat_click(&seat, "Moon");
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_PLAY);
    seat_close(&seat);
}

static int hint_after(Seat *seat, double seconds) {
    Game *game = seat->game;
    hints_advance(&game->active.play->hints, game->active.client,
                  &game->shell.settings.values[SETTING_HINTS_SEEN], seconds);
    return game->active.play->hints.urgent;
}

static void the_first_border_underground_brings_its_hints_once(void **state) {
    (void)state;
    Seat seat = seat_in_system("border");
    const Motion *motion = &client_player(seat.game->active.client)->motion;
    seat_say(&seat, "tp 0.5 25 -24.5");
    assert_int_equal(hint_after(&seat, 0.1), 0);
    seat_say(&seat, "fill 0 14 -20 0 15 -2 air");
    seat_say(&seat, "tp 0.5 14 -13");
    seat_say(&seat, "look 0 0 -1");
    SEAT_UNTIL(&seat, hint_after(&seat, 0) != 0);
    int near = hint_after(&seat, 0);
    seat_push(&seat, KEY(W), true);
    SEAT_UNTIL(&seat, hint_after(&seat, 0) > near);
    assert_int_equal(motion->pose.region, MINUS_Z);
    hint_after(&seat, 60);
    assert_int_equal(hint_after(&seat, 0.1), 0);
    seat_push(&seat, KEY(W), false);
    seat_say(&seat, "tp 0.5 14 -13");
    assert_int_equal(hint_after(&seat, 0.1), 0);
    seat_close(&seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_asks_before_a_voyage_without_air),
        cmocka_unit_test(the_first_border_underground_brings_its_hints_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
