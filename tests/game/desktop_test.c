// What the game asks of the desktop, and what it makes of events that come in a burst.
#include "support/seat.h"

static void push_key(SDL_Scancode place, Uint16 modifiers, bool down) {
    SDL_Keysym key = {.scancode = place, .sym = SDL_GetKeyFromScancode(place), .mod = modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = key}});
}

// As sdl2-compat does, it queues the event as it was before any watcher saw it.
static void queue_click(Uint8 clicks) {
    SDL_Event event = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .clicks = clicks}};
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
}

static Intent next_click(Devices *devices) {
    Input input;
    while (input_next(devices, &input)) {
        if (input.key == LEFT_CLICK) return input.intent;
    }
    return INTENT_NONE;
}

static void a_click_is_shifted_only_if_shift_was_down_when_it_was_made(void **state) {
    (void)state;
    Error error;
    Window *window = window_open_hidden(&error);
    assert_non_null(window);
    Devices *devices = devices_open();
    queue_click(1);
    push_key(KEY(RSHIFT), KMOD_RSHIFT, true);
    queue_click(1);
    push_key(KEY(RSHIFT), KMOD_NONE, false);
    queue_click(2);
    assert_int_equal(next_click(devices), INTENT_ACCEPT);
    assert_int_equal(next_click(devices), INTENT_QUICK);
    assert_int_equal(next_click(devices), INTENT_ACCEPT);
    devices_close(devices);
    window_close(window);
}

static void expect(Seat *seat, Screen screen, bool takes_text) {
    seat_frame(seat);
    assert_int_equal(shell_screen(&seat->game->shell), screen);
    assert_int_equal(SDL_IsTextInputActive(), takes_text);
    assert_int_equal(SDL_IsScreenSaverEnabled(), screen != SCREEN_PLAY);
}

static void only_a_field_takes_text_and_only_play_keeps_the_screen_awake(void **state) {
    (void)state;
    seat_move_in("desktop", 480, 320);
    seat_make_world("w", MODE_CREATIVE);
    Seat seat = seat_open();
    expect(&seat, SCREEN_TITLE, false);
    assert_false(SDL_GetHintBoolean(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, SDL_TRUE));
    seat_click(&seat, "Continue");
    expect(&seat, SCREEN_PLAY, false);
    seat_tap(&seat, KEY(E));
    expect(&seat, SCREEN_BACKPACK, false);
    seat_click(&seat, "Search");
    expect(&seat, SCREEN_BACKPACK, true);
    Rect field = seat_rect(&seat, seat_find(&seat, "Search"));
    Rect caret = seat.game->shell.ui.caret;
    assert_true(rect_contains(field, caret.x, caret.y + 1) && caret.height == field.height);
    seat_tap(&seat, KEY(DOWN));
    expect(&seat, SCREEN_BACKPACK, false);
    seat_steer(&seat, seat_find(&seat, "Search"));
    expect(&seat, SCREEN_BACKPACK, false);
    seat_tap(&seat, KEY(ESCAPE));
    expect(&seat, SCREEN_PLAY, false);
    seat_tap(&seat, KEY(SLASH));
    expect(&seat, SCREEN_CONSOLE, true);
    seat_type(&seat, "set\t1\u00a025\t1 “glass”");
    seat_tap(&seat, KEY(RETURN));
    expect(&seat, SCREEN_PLAY, false);
    assert_true(seat_has(&seat, 1, 25, 1, "glass"));
    seat_tap(&seat, KEY(ESCAPE));
    expect(&seat, SCREEN_PAUSE, false);

    // These keys come before text input can be switched on, and so bring no text with them.
    seat_tap(&seat, KEY(ESCAPE));
    seat_tap(&seat, KEY(E));
    seat_point(&seat, field);
    SDL_PushEvent(&(SDL_Event){
        .button = {
            .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = seat.x, .y = seat.y}});
    push_key(KEY(R), KMOD_LSHIFT, true);
    push_key(KEY(E), KMOD_NONE, true);
    seat_frame(&seat);
    push_key(KEY(D), KMOD_NONE, true);
    seat_type(&seat, "d");
    assert_string_equal(seat.game->active.play->backpack.palette.search.text, "Red");
    seat_close(&seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_is_shifted_only_if_shift_was_down_when_it_was_made),
        cmocka_unit_test(only_a_field_takes_text_and_only_play_keeps_the_screen_awake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
