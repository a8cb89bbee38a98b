// The map in the window, with the mouse, the keys and a gamepad.
#include "server/world/making.h"
#include "support/seat.h"

#define AXIS(name, positive) (KEY_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_##name + (positive))

static Seat seat_on_planet(const char *home) {
    seat_move_in(home, 480, 320);
    Error error;
    char *path = world_path_of("w", &error);
    WorldRecipe recipe = {WORLD_PLANET, TERRAIN_NATURAL, 128, .seed = "map"};
    assert_true(system_make_parents(path, &error) &&
                world_create(path, test_content(), &recipe, MODE_CREATIVE, &error));
    free(path);
    Seat seat = seat_open();
    seat_click(&seat, "Continue");
    return seat;
}

static void it_pans_and_zooms_and_holds_nothing_while_closed(void **state) {
    (void)state;
    Seat seat = seat_on_planet("panning");
    const MapView *view = &seat.game->active.play->map.land.view;
    const Explored *explored = client_explored(seat.game->active.client);
    assert_true(view->tiles == NULL && explored->slots.count == 0);
    seat_tap(&seat, KEY(M));
    SEAT_UNTIL(&seat, explored->slots.count > 0 && view->unpainted == 0);
    MapView was = *view;
    seat_tap(&seat, KEY(EQUALS));
    seat_tap(&seat, KEY(RIGHT));
    seat_tap(&seat, KEY(S));
    assert_true(view->goal_scale > was.goal_scale && view->goal_centre.x > was.goal_centre.x &&
                view->goal_centre.y > was.goal_centre.y);
    was = *view;
    seat_push(&seat, AXIS(LEFTX, 0), true);
    seat_push(&seat, AXIS(TRIGGERRIGHT, 1), true);
    SEAT_UNTIL(&seat, view->goal_centre.x < was.goal_centre.x && view->goal_scale > was.goal_scale);
    seat_push(&seat, AXIS(LEFTX, 0), false);
    seat_push(&seat, AXIS(TRIGGERRIGHT, 1), false);
    seat_click(&seat, "Find me");
    was = *view;
    seat_point(&seat, view->window.rect);
    seat_push(&seat, LEFT_CLICK, true);
    seat_point(&seat, rect_move(view->window.rect, 0, 60));
    seat_push(&seat, LEFT_CLICK, false);
    assert_true(fabs((was.goal_centre.y - view->goal_centre.y) * view->goal_scale - 60) < 3);
    assert_int_equal(seat.game->active.play->map.land.naming, NAMING_NONE);
    seat_tap(&seat, KEY_WHEEL_DOWN);
    assert_true(view->goal_scale < was.goal_scale);
    seat_tap(&seat, KEY(M));
    seat_frame(&seat);
    assert_null(view->tiles);
    seat_close(&seat);
}

static void a_waypoint_is_made_renamed_flown_to_and_removed(void **state) {
    (void)state;
    Seat seat = seat_on_planet("marking");
    const Client *client = seat.game->active.client;
    const Waypoints *waypoints = client_waypoints(client);
    const MapView *view = &seat.game->active.play->map.land.view;
    seat_tap(&seat, KEY(M));
    seat_point(&seat,
               rect_move(view->window.rect, 2 * view->unfolding.half * view->window.scale, 0));
    seat_tap(&seat, LEFT_CLICK);
    seat_type(&seat, "Мыс %d");
    seat_tap(&seat, KEY(RETURN));
    SEAT_UNTIL(&seat, waypoints->count == 1);
    assert_string_equal(waypoints->items[0].name, "Мыс %d");
    assert_int_equal(space_owner(&view->unfolding.space, waypoints->items[0].site.cell), PLUS_X);

    seat_choose(&seat, "Mark where I am");
    seat_choose(&seat, "Done");
    SEAT_UNTIL(&seat, waypoints->count == 2);
    seat_choose(&seat, "Rename");
    seat_type(&seat, "мыс %D");
    seat_click(&seat, "Done");
    seat_click(&seat, "Cancel");
    assert_string_equal(waypoints->items[1].name, "Waypoint 1");
    seat_click(&seat, "Rename");
    seat_type(&seat, "Camp");
    seat_click(&seat, "Done");
    SEAT_UNTIL(&seat, strcmp(waypoints->items[1].name, "Camp") == 0);
    seat_choose(&seat, "Remove");
    SEAT_UNTIL(&seat, waypoints->count == 1);

    seat_choose(&seat, "Мыс %d");
    seat_choose(&seat, "Fly there");
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_PLAY);
    SEAT_UNTIL(&seat, client_player(client)->voyage.leg != LEG_NONE);
    assert_int_equal(direction_nearest(client_player(client)->voyage.landing.soles), PLUS_X);
    seat_close(&seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_pans_and_zooms_and_holds_nothing_while_closed),
        cmocka_unit_test(a_waypoint_is_made_renamed_flown_to_and_removed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
