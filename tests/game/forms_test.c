// A mod's forms, by mouse, keyboard and gamepad.
#include "base/system.h"
#include "base/text.h"
#include "support/display_mod.h"
#include "support/seat.h"

static Seat seat_with_mod(const char *home) {
    seat_move_in(home, 640, 400);
    seat_make_world("w", MODE_CREATIVE);
    char *path = text_format("%s/sixfold/mods/shows/init.lua", test_path(home));
    assert_true(system_make_parents(path, &(Error){0}));
    test_write_file(path, DISPLAY_MOD, strlen(DISPLAY_MOD));
    free(path);
    Seat seat = seat_open();
    seat_click(&seat, "Continue");
    return seat;
}

static void open_form(Seat *seat, const char *line) {
    seat_say(seat, line);
    SEAT_UNTIL(seat, shell_screen(&seat->game->shell) == SCREEN_FORM);
    seat_frame(seat);
}

static void assert_ordered(Seat *seat, const char *order) {
    assert_int_equal(shell_screen(&seat->game->shell), SCREEN_PLAY);
    seat_sync(seat);
    assert_string_equal(client_display(seat->game->active.client)->lines[0], order);
}

static void a_form_is_filled_in_by_any_device(void **unused) {
    (void)unused;
    Seat seat = seat_with_mod("diner");
    open_form(&seat, "ask");
    seat_type(&seat, " дня");
    seat_tap(&seat, KEY(RETURN));
    assert_ordered(&seat, "send soup дня false");

    open_form(&seat, "ask");
    seat_click(&seat, "Hot");
    seat_click(&seat, "Send");
    assert_ordered(&seat, "send soup true");

    open_form(&seat, "ask");
    seat_steer(&seat, 0);
    seat_tap(&seat, PAD(A));
    seat_choose(&seat, "s");
    seat_tap(&seat, PAD(B));
    seat_choose(&seat, "Hot");
    seat_choose(&seat, "Send");
    assert_ordered(&seat, "send soups true");

    open_form(&seat, "ask");
    seat_tap(&seat, PAD(B));
    assert_ordered(&seat, "nil soup false");
    seat_close(&seat);
}

static void an_offer_keeps_its_form_and_the_focus(void **unused) {
    (void)unused;
    Seat seat = seat_with_mod("market");
    open_form(&seat, "barter");
    seat_steer(&seat, 1);
    seat_tap(&seat, PAD(A));
    seat_sync(&seat);
    seat_frame(&seat);
    seat_tap(&seat, KEY(RETURN));
    seat_sync(&seat);
    seat_frame(&seat);
    seat_point(&seat, seat_rect(&seat, 0));
    seat_tap(&seat, LEFT_CLICK);
    seat_sync(&seat);
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_FORM);
    seat_click(&seat, "Close");
    assert_ordered(&seat, "took clay clay sand");
    seat_close(&seat);
}

static void a_form_moves_items_and_goes_when_the_mod_withdraws_it(void **unused) {
    (void)unused;
    Seat seat = seat_with_mod("trader");
    seat_say(&seat, "set 0 22 -2 chest");
    seat_say(&seat, "give diamond 3");
    open_form(&seat, "crate 0 22 -2");
    seat_choose(&seat, "Diamond");
    seat_steer(&seat, 0);
    seat_tap(&seat, PAD(A));
    seat_sync(&seat);
    assert_int_equal(client_container(seat.game->active.client)->slots[2].count, 3);
    seat_say(&seat, "withdraw");
    seat_frame(&seat);
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_PLAY);
    seat_close(&seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_form_is_filled_in_by_any_device),
        cmocka_unit_test(an_offer_keeps_its_form_and_the_focus),
        cmocka_unit_test(a_form_moves_items_and_goes_when_the_mod_withdraws_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
