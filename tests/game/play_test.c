// Play in the window, through the client and the server.
#include "base/system.h"
#include "render/gl/render_target.h"
#include "support/seat.h"

enum { SIDE = 320 };

static Seat seat_in_world(const char *home, Mode mode) {
    seat_move_in(home, 480, SIDE);
    seat_make_world("w", mode);
    Seat seat = seat_open();
    seat_click(&seat, "Continue");
    return seat;
}

static void enter(Seat *seat, const char *line) {
    seat_tap(seat, KEY(SLASH));
    seat_type(seat, line);
    seat_tap(seat, KEY(RETURN));
}

enum { RED, GREEN };

// How many of the window's pixels have only that channel.
static int shown(int channel) {
    Image image = render_target_read(&(RenderTarget){.width = 480, .height = SIDE});
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        const uint8_t *pixel = image.pixels + (ptrdiff_t)4 * i;
        count += pixel[channel] > 40 && pixel[1 - channel] + pixel[2] < 10;
    }
    free(image.pixels);
    return count;
}

// One frame, which comes so soon after a tick that no other is due.
static void click(Seat *seat, Key button) {
    const Player *player = client_player(seat->game->active.client);
    SEAT_UNTIL(seat, player->dig_wait + player->place_wait == 0);
    seat->game->active.play->owed = 0;
    seat->game->shell.frame_at = system_seconds();
    seat_tap(seat, button);
}

static void an_edit_shows_in_the_frame_of_its_click(void **state) {
    (void)state;
    Seat seat = seat_in_world("click", MODE_CREATIVE);
    static const char *const lines[] = {"fill -8 21 -3 8 24 -3 paint[color=00f]",
                                        "fill -8 21 -4 8 24 -4 paint[color=0f0]",
                                        "select paint[color=f00]", "time noon"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) seat_say(&seat, lines[i]);
    seat_tap(&seat, KEY(F1));
    SEAT_UNTIL(&seat, seat.game->behind == 0);
    assert_int_equal(shown(RED) + shown(GREEN), 0);
    click(&seat, RIGHT_CLICK);
    assert_true(shown(RED) > 1000);
    seat_say(&seat, "set 0 22 -2 air");
    assert_int_equal(shown(GREEN), 0);
    click(&seat, LEFT_CLICK);
    // Fragments hide most of the hole at first.
    assert_true(shown(GREEN) > 100);
    seat_close(&seat);
}

static void the_console_brings_other_players_into_the_picture(void **state) {
    (void)state;
    Seat seat = seat_in_world("others", MODE_CREATIVE);
    const Picture *picture = &seat.game->active.play->picture;
    enter(&seat, "join Борис");
    enter(&seat, "as Борис tp 0.5 21 -1.5");
    assert_int_equal(picture->players, 1);
    assert_string_equal(picture->names.items[0].name, "Борис");
    enter(&seat, "players");
    assert_string_equal(seat.game->shell.toast.text, "Players: player, Борис.");
    enter(&seat, "as Борис get 0 20 0");
    assert_non_null(strstr(seat.game->shell.toast.text, "Борис: Stone"));
    enter(&seat, "leave Борис");
    assert_int_equal(picture->players, 0);
    seat_close(&seat);
}

static void a_chest_shows_what_another_takes_and_closes_when_it_is_gone(void **state) {
    (void)state;
    Seat seat = seat_in_world("chest", MODE_SURVIVAL);
    const Client *client = seat.game->active.client;
    static const char *const lines[] = {"set 0 22 -2 chest",    "give coal 9",
                                        "store coal 9",         "join Ann",
                                        "as Ann tp 0.5 21 1.5", "as Ann look 0 0 -1"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) seat_say(&seat, lines[i]);
    click(&seat, RIGHT_CLICK);
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_CONTAINER);
    assert_int_equal(client_container(client)->slots[0].count, 9);
    seat_say(&seat, "as Ann take coal 4");
    seat_click(&seat, "Coal");
    assert_int_equal(client_player(client)->inventory.lifted.count, 5);
    seat_say(&seat, "set 0 22 -2 air");
    SEAT_UNTIL(&seat, shell_screen(&seat.game->shell) == SCREEN_PLAY);
    assert_int_equal(client_player(client)->inventory.slots[0].count, 5);
    seat_close(&seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_shows_in_the_frame_of_its_click),
        cmocka_unit_test(the_console_brings_other_players_into_the_picture),
        cmocka_unit_test(a_chest_shows_what_another_takes_and_closes_when_it_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
