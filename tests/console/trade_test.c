// Trading with the people of hamlets.
#include "support/menagerie.h"

enum { RESTOCK = 10 * 60 * TICKS_PER_SECOND };

// The first that a trader sells, which follows the greeting and the two that it buys.
typedef struct Offer {
    char button[NAME_SIZE], item[NAME_SIZE];
    int price, count, stock;
} Offer;

static Offer first_offer(const FaceConsole *face) {
    json_t *form = json_object_get(face_say(face, "screen"), "form");
    Offer offer = {0};
    const char *button = NULL;
    const char *label = NULL;
    const char *item = NULL;
    assert_int_equal(json_unpack(json_array_get(json_object_get(form, "elements"), 3),
                                 "{s:s, s:s, s:{s:i}, s:{s:s, s:i}}", "name", &button, "label",
                                 &label, "price", "count", &offer.price, "goods", "item", &item,
                                 "count", &offer.count),
                     0);
    snprintf(offer.button, sizeof offer.button, "%s", button);
    snprintf(offer.item, sizeof offer.item, "%s", item);
    offer.stock = (int)strtol(label, NULL, 10);
    return offer;
}

static int carried(const FaceConsole *face, const char *item) {
    json_t *items = json_object_get(face_say(face, "inventory"), "items");
    return (int)json_integer_value(json_object_get(items, item));
}

static Offer talk(const FaceConsole *face, EntityId trader) {
    Vec3 soles = face_creature_soles(face, trader);
    face_say(face, "tp (%f %f %f);look <0 0 1>;place", soles.axis[0], soles.axis[1],
             soles.axis[2] - 2);
    return first_offer(face);
}

ON_EACH_FACE(offers_run_out_stay_so_after_a_save_and_are_restocked) {
    face_say(face, "mode survival;peaceful on;give coin 500");
    EntityId trader = face_spawn(face, "wickling_weaver", 0.5, 0, 2.5);
    Offer offer = talk(face, trader);
    assert_true(offer.stock > 0);
    for (int i = 0; i <= offer.stock; i++) face_say(face, "answer %s", offer.button);
    assert_int_equal(carried(face, "base:coin"), 500 - offer.stock * offer.price);
    assert_int_equal(carried(face, offer.item), offer.stock * offer.count);
    sitting_reopen(face->sitting);
    Offer later = talk(face, trader);
    assert_string_equal(later.button, offer.button);
    assert_int_equal(later.stock, 0);
    face_say(face, "answer;mode creative;fly on;tp (0 300 0);wait %d", RESTOCK);
    assert_int_equal(talk(face, trader).stock, offer.stock);
}

static void a_trade_that_cannot_be_made_changes_nothing(void **unused) {
    (void)unused;
    FaceConsole face = face_create(PLUS_Y);
    face_say(&face, "mode survival");
    Offer offer = talk(&face, face_spawn(&face, "wickling_smith", 0.5, 0, 2.5));
    face_say(&face, "give coin %d;answer %s", offer.price - 1, offer.button);
    assert_int_equal(carried(&face, "base:coin"), offer.price - 1);
    face_say(&face, "give coin 2");
    for (int i = 1; i < 4 * HOTBAR_SLOTS; i++) face_say(&face, "give hoe");
    face_say(&face, "answer %s", offer.button);
    assert_int_equal(first_offer(&face).stock, offer.stock);
    assert_int_equal(carried(&face, "base:coin"), offer.price + 1);
    face_say(&face, "select hoe;throw;fly on;tp (0 40 0);answer %s", offer.button);
    assert_int_equal(carried(&face, offer.item), 0);
    sitting_destroy(face.sitting);
}

ON_EACH_FACE(a_trader_waits_on_a_player_and_stays_near_where_it_was_put) {
    face_say(face, "fill {-30 -1 -30} {30 -1 30} dirt");
    EntityId trader = face_spawn(face, "wickling_farmer", 2.5, 0, 2.5);
    face_say(face, "wait 1800;tp (25 0 25)");
    assert_near(vec3_length(vec3_sub(face_creature_soles(face, trader), vec3_of(2.5, 0, 2.5))), 0,
                0.01);
    double farthest = 0;
    for (int i = 0; i < 60; i++) {
        face_say(face, "wait 600");
        if (i % 20 == 19) sitting_reopen(face->sitting);
        Vec3 way = vec3_sub(face_creature_soles(face, trader), vec3_of(2.5, 0, 2.5));
        farthest = greater(farthest, vec3_length(way));
    }
    // Its tether, and one more walk.
    assert_true(farthest > 2 && farthest < 6 + 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(offers_run_out_stay_so_after_a_save_and_are_restocked),
        cmocka_unit_test(a_trade_that_cannot_be_made_changes_nothing),
        cmocka_unit_test(a_trader_waits_on_a_player_and_stays_near_where_it_was_put)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
