// Armour, the bow and the death screen, by mouse, keys and gamepad.
#include "sim/tick/hits.h"
#include "support/seat.h"

enum { LEFT_TRIGGER = KEY_PAD_AXIS + 2 * SDL_CONTROLLER_AXIS_TRIGGERLEFT + 1 };

// The backpack's widgets: three tabs, the grid, the hotbar, and what is worn.
enum { FIRST_WORN_WIDGET = 3 + INVENTORY_SLOTS };

static Seat enter(const char *home) {
    static const char *const lines[] = {"give bow",        "give arrow 2",      "give iron_helmet",
                                        "give iron_boots", "give iron_greaves", "give suit"};
    seat_move_in(home, 480, 320);
    seat_make_world("w", MODE_SURVIVAL);
    Seat seat = seat_open();
    seat_choose(&seat, "Continue");
    seat_say(&seat, "mode survival");
    for (size_t i = 0; i < COUNT_OF(lines); i++) seat_say(&seat, lines[i]);
    return seat;
}

static bool wears(const Seat *seat, int slot, const char *item) {
    return seat_world(seat)->sim.players.items[0]->inventory.slots[slot].item == test_item(item);
}

static void armour_is_put_on_and_a_bow_is_shot(void **state) {
    (void)state;
    Seat seat = enter("arms");
    const Player *player = client_player(seat.game->active.client);
    const Key buttons[] = {RIGHT_CLICK, LEFT_TRIGGER};
    for (int i = 0; i < 2; i++) {
        seat_push(&seat, buttons[i], true);
        SEAT_UNTIL(&seat, player->drawn == TICKS_PER_SECOND);
        assert_int_equal(player->inventory.slots[1].count, 2 - i);
        seat_push(&seat, buttons[i], false);
        SEAT_UNTIL(&seat, client_drops(seat.game->active.client)->count == (size_t)i + 1);
    }

    seat_tap(&seat, KEY(E));
    seat_click(&seat, "Iron helmet");
    seat_point(&seat, seat_rect(&seat, FIRST_WORN_WIDGET + ON_FEET));
    seat_tap(&seat, LEFT_CLICK);
    assert_int_equal(player->inventory.lifted.item, test_item("iron_helmet"));
    seat_point(&seat, seat_rect(&seat, FIRST_WORN_WIDGET + ON_HEAD));
    seat_tap(&seat, LEFT_CLICK);
    SEAT_UNTIL(&seat, wears(&seat, SLOT_ARMOUR + ON_HEAD, "iron_helmet"));

    seat_steer(&seat, seat_find(&seat, "Suit"));
    seat_tap(&seat, PAD(Y));
    SEAT_UNTIL(&seat, wears(&seat, SLOT_GEAR, "suit"));
    seat_choose(&seat, "Iron boots");
    seat_steer(&seat, FIRST_WORN_WIDGET + ON_FEET);
    seat_tap(&seat, KEY(RETURN));
    SEAT_UNTIL(&seat, wears(&seat, SLOT_ARMOUR + ON_FEET, "iron_boots"));
    seat_tap(&seat, PAD(Y));
    SEAT_UNTIL(&seat, wears(&seat, SLOT_ARMOUR + ON_FEET, "air"));
    seat_tap(&seat, PAD(B));
    seat_tap(&seat, KEY(5));
    seat_tap(&seat, RIGHT_CLICK);
    SEAT_UNTIL(&seat, wears(&seat, SLOT_ARMOUR + ON_LEGS, "iron_greaves"));
    seat_close(&seat);
}

static void the_death_screen_takes_over_and_keeps_the_player_safe(void **state) {
    (void)state;
    Seat seat = enter("death");
    Shell *shell = &seat.game->shell;
    Sim *sim = &seat_world(&seat)->sim;
    Player *player = sim->players.items[0];
    SEAT_UNTIL(&seat, player->has_footing);
    seat_tap(&seat, KEY(E));
    seat_click(&seat, "Suit");
    assert_true(sim_hit_player(sim, player, (Hit){.damage = FULL_HEALTH, .harm = HARM_CREATURE}));
    SEAT_UNTIL(&seat, shell_screen(shell) == SCREEN_DEATH && player->vitals.lingers);
    int grace = player->vitals.grace;
    int64_t tick = sim->tick;
    SEAT_UNTIL(&seat, sim->tick > tick + TICKS_PER_SECOND);
    assert_true(grace > 0 && player->vitals.grace == grace && player->death.has_box);
    seat_choose(&seat, "Go on");
    assert_int_equal(shell_screen(shell), SCREEN_PLAY);
    SEAT_UNTIL(&seat, player->vitals.grace < grace);
    seat_close(&seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(armour_is_put_on_and_a_bow_is_shot),
        cmocka_unit_test(the_death_screen_takes_over_and_keeps_the_player_safe)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
