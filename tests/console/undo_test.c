// Undo puts back exactly what was there: an edit's consequences belong to its step.
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "support/face_console.h"

#define ALL "{-20 -8 -20} {20 24 20}"
#define FULL_CHEST "set {2 0 0} chest;look <2 -1.2 0>;give diamond 5;store diamond 5;"
#define FIVE_DIAMONDS "'items':{'base:diamond':5}"

static json_int_t count_of(const FaceConsole *face, const char *block) {
    return json_integer_value(
        json_object_get(json_object_get(face_say(face, "count " ALL), "blocks"), block));
}

ON_EACH_FACE(what_came_down_goes_back_up) {
    static const char *const things[] = {"torch", "door", "poppy", "sapling", "lantern"};
    for (size_t i = 0; i < 2 * COUNT_OF(things); i++) {
        char *name = text_format("base:%s", things[i / 2]);
        bool survival = i % 2 != 0;
        face_say(face, "mode %s;set {3 0 0} stone;set {3 1 0} %s",
                 survival ? "survival" : "creative", name);
        json_int_t count = count_of(face, name);
        face_say(face, "set {3 0 0} air;wait 30");
        assert_true(count_of(face, name) == 0 && face_dropped(face, things[i / 2]) == survival);
        face_say(face, "undo;wait 30");
        assert_true(count_of(face, name) == count && face_dropped(face, things[i / 2]) == 0);
        face_say(face, "redo;wait 30");
        assert_true(count_of(face, name) == 0 && face_dropped(face, things[i / 2]) == survival);
        face_say(face, "undo;undo;undo");
        free(name);
    }
}

ON_EACH_FACE(sand_is_neither_doubled_nor_left_hanging) {
    for (int ticks = 0; ticks <= 100; ticks += ticks < 10 ? 5 : 90) {
        face_say(face, "set {2 5 0} sand;wait %d;undo;wait 10", ticks);
        assert_int_equal(count_of(face, "base:sand"), 0);
        face_expect(face, "redo;wait 100;get {2 0 0}", "'block':'base:sand'");
        assert_int_equal(count_of(face, "base:sand"), 1);
        face_expect(face, "undo", "'changed':1");
    }
    // A later step that has nothing to do with it leaves it where it fell.
    face_expect(face, "set {2 5 0} sand;set {5 0 5} stone;wait 100;undo;get {2 0 0}",
                "'block':'base:sand'");
}

ON_EACH_FACE(undo_wakes_only_what_was_not_at_rest) {
    face_expect(face, "set {3 3 3} torch;set {3 2 3} stone;undo;wait 30;get {3 3 3}",
                "'block':'base:torch'");
    face_say(face, "set {0 0 3} stone;mode survival;give torch;select torch;look <0 -0.62 "
                   "3>;place;mode creative");
    assert_int_equal(count_of(face, "base:torch"), 2);
    face_expect(face, "undo;wait 30;get {0 1 3}", "'block':'base:air'");
}

ON_EACH_FACE(undo_spares_what_a_survivor_has_built) {
    face_say(face, "set {0 -1 1} air;set {0 -2 1} stone;mode survival;give chest;select chest;look "
                   "<0 -2.62 1.3>;place");
    face_expect(face, "undo;undo;get {0 -1 1}", "'block':'base:chest'");
}

ON_EACH_FACE(a_chest_gets_its_contents_back) {
    face_say(face, FULL_CHEST "set {2 0 0} stone;wait 60");
    assert_int_equal(face_dropped(face, "diamond"), 5);
    face_expect(face, "undo;contents", FIVE_DIAMONDS);
    face_expect(face, "drops", "'drops':[]");
    // Also out of the backpack, if they were picked up.
    face_expect(face, "redo;tp (2.5 1 0.5);wait 60;inventory", FIVE_DIAMONDS);
    face_expect(face, "tp (0.5 0 0.5);look <2 -1.2 0>;undo;contents", FIVE_DIAMONDS);
    face_expect(face, "inventory", "'items':{}");
    // But never more than there still are.
    face_say(face,
             "redo;tp (2.5 1 0.5);wait 60;select diamond;look <0 0 1>;throw 2;tp (0.5 0 0.5)");
    face_expect(face, "look <2 -1.2 0>;undo;contents", "'items':{'base:diamond':3}");
    assert_int_equal(face_dropped(face, "diamond"), 2);
    // Taking the chest itself back spills what has been stored since.
    face_say(face, "undo");
    assert_int_equal(face_dropped(face, "diamond"), 5);
    face_expect(face, "redo;contents", "'items':{'base:diamond':3}");
}

ON_EACH_FACE(contents_move_with_a_cut_and_are_pasted_once) {
    face_expect(face, FULL_CHEST "set {3 0 0} stone;cut {2 0 0} {3 0 0};wait 60;drops",
                "'drops':[]");
    face_expect(face, "rotate y 2;rotate y 2;undo;contents", FIVE_DIAMONDS);
    face_expect(
        face,
        "redo;undo;set {3 0 0} air;cut {1 0 0} {3 1 1};paste {0 0 2};look <0 -1.2 2>;contents",
        FIVE_DIAMONDS);
    face_expect(face, "paste {-2 0 0};look <-2 -1.2 0>;contents", "'items':{}");
    face_expect(face, "undo;undo;paste {-2 0 0};contents", FIVE_DIAMONDS);
    face_expect(face, "copy {-2 0 0} {-2 0 0};paste {0 0 2};look <0 -1.2 2>;contents",
                "'items':{}");
    face_expect(face, "undo;undo;undo;look <2 -1.2 0>;contents", FIVE_DIAMONDS);
    face_expect(face, "drops", "'drops':[]");
}

ON_EACH_FACE(what_is_cut_and_never_pasted_is_not_lost) {
    face_say(face, FULL_CHEST "cut {2 0 0} {2 0 0};save");
    assert_int_equal(face_dropped(face, "diamond"), 0);
    face_say(face, "copy {0 -1 0} {0 -1 0}");
    assert_int_equal(face_dropped(face, "diamond"), 5);
    sitting_close(face->sitting);
    sitting_open(face->sitting);
    assert_int_equal(face_dropped(face, "diamond"), 5);
}

ON_EACH_FACE(a_tree_goes_with_its_sapling) {
    face_say(face, "set {4 0 4} sapling;set {-4 0 -4} stone;wait 7201;undo");
    assert_true(count_of(face, "base:log") > 0 && count_of(face, "base:stone") == 0);
    face_say(face, "undo");
    assert_true(count_of(face, "base:log") == 0 && count_of(face, "base:leaves") == 0);
}

// Blocks, contents and drops, as text that the caller frees.
static char *describe(const FaceConsole *face) {
    uint64_t items = 0;
    const Sim *sim = &face->sitting->world->sim;
    MAP_EACH (const Container, container, &sim_grid(sim, HOME)->containers.by_cell) {
        Cell at = container->site.cell;
        for (int n = 0; n < CONTAINER_SLOTS; n++) {
            Slot slot = container->slots[n];
            if (slot.count > 0)
                items += hash_point(hash_point(1, at.x, at.y, at.z), n, slot.item, slot.count);
        }
    }
    MAP_EACH (const Entity, entity, &sim->entities.by_id) {
        const Drop *drop = &entity->drop;
        Cell at = cell_of(vec3_scale(entity->position, 4096));
        if (drop->holder == 0)
            items +=
                hash_point(hash_point(2, at.x, at.y, at.z), 0, drop->stack.item, drop->stack.count);
    }
    return text_format("%s %zx",
                       json_string_value(json_object_get(face_say(face, "hash " ALL), "hash")),
                       (size_t)items);
}

static void expect_as(const FaceConsole *face, const char *expected, int seed, int edits) {
    char *now = describe(face);
    if (strcmp(now, expected) != 0)
        fail_msg("seed %d, after %d edits: %s is not %s", seed, edits, now, expected);
    free(now);
}

static void wait_out(const FaceConsole *face) {
    const Sim *sim = &face->sitting->world->sim;
    for (int rounds = 0, moving = 1; moving > 0; rounds++) {
        assert_true(rounds < 200);
        face_say(face, "wait 15");
        moving = (int)sim_grid(sim, HOME)->updates.count;
        MAP_EACH (const Entity, entity, &sim->entities.by_id) {
            moving += !entity->resting && entity->drop.holder == 0;
        }
    }
}

static void edit_at_random(const FaceConsole *face, Random *random) {
    static const char *const blocks[] = {"air",   "air",   "stone", "sand",  "gravel",
                                         "water", "water", "lava",  "torch", "door",
                                         "poppy", "chest", "slab",  "ladder"};
    const char *block = blocks[random_int(random, 0, COUNT_OF(blocks) - 1)];
    Cell a =
        cell_at(random_int(random, -4, 3), random_int(random, 0, 3), random_int(random, -4, 3));
    Cell b = cell_add(
        a, cell_at(random_int(random, 0, 3), random_int(random, 0, 2), random_int(random, 0, 3)));
    char *box = text_format("{%d %d %d} {%d %d %d}", a.x, a.y, a.z, b.x, b.y, b.z);
    switch (random_int(random, 0, 8)) {
    case 0: face_say(face, "fill %s %s", box, block); break;
    case 1:
        face_say(face, "replace %s %s %s", box, blocks[random_int(random, 0, 12)], block);
        break;
    case 2: face_say(face, "line %s %s", box, block); break;
    case 3: face_say(face, "hollow %s %s", box, block); break;
    case 4: face_say(face, "sphere {%d %d %d} 1.5 %s", a.x, a.y + 1, a.z, block); break;
    case 5:
        face_say(face, "set {%d %d %d} glass;cut %s;rotate y;paste {%d 3 %d}", b.x, b.y, b.z, box,
                 a.z, a.x);
        break;
    case 6:
        face_say(face, "fill {-7 3 -7} {7 5 7} %s", random_int(random, 0, 1) != 0 ? "air" : "sand");
        break;
    default: face_say(face, "set {%d %d %d} %s", a.x, a.y, a.z, block);
    }
    free(box);
}

static State item_named(const char *name) {
    return block_plain_state(content_find_block(test_content(), name, &(Error){0}));
}

// A tray across the corners of four chunks, with things in it that can be lost.
static void furnish(const FaceConsole *face, Random *random) {
    face_say(
        face,
        "fill {-9 -3 -9} {9 12 9} stone;fill {-8 0 -8} {8 12 8} air;fill {-3 0 -3} {2 0 2} dirt;"
        "fill {-3 1 -3} {2 1 -2} poppy;fill {-3 1 2} {2 1 2} torch;set {0 1 0} door;set {0 6 0} "
        "torch;"
        "set {4 0 4} water;tp (9.5 13 9.5);mode survival");
    World *world = face->sitting->world;
    for (int i = 0; i < 6; i++) {
        face_say(face, "set {%d 1 1} chest", i - 3);
        Container *chest =
            grid_open_container(sim_grid(&world->sim, HOME), face_cell(face, i - 3, 1, 1));
        for (int n = 0; n < 3; n++)
            chest->slots[random_int(random, 0, CHEST_SLOTS - 1)] =
                slot_of(test_content(), item_named(n == 0 ? "iron_pickaxe" : "coal"),
                        n == 0 ? 1 : random_int(random, 1, 999));
    }
    face_say(face, "set {-3 1 1} air");
    wait_out(face);
    face_say(face, "save");
    sitting_close(face->sitting);
    sitting_open(face->sitting);
}

static size_t steps_done(const History *history) {
    size_t count = 0;
    for (size_t i = 0; i < history->steps.count; i++) count += !history->steps.items[i]->undone;
    return count;
}

// Half of the runs wait each edit out, and then every step on the way back is exact. In the others
// the edits' consequences overlap.
static void any_edits_can_be_undone_and_redone(void **unused) {
    (void)unused;
    enum { EDITS = 12 };
    for (int seed = 0; seed < test_seeds(18); seed++) {
        Random random = {(uint64_t)seed};
        FaceConsole face = face_create((Region)(seed % DIRECTION_COUNT));
        furnish(&face, &random);
        const History *history = &face.sitting->world->sim.history;
        bool patient = seed / DIRECTION_COUNT % 3 == 0;
        char *states[EDITS + 1] = {describe(&face)};
        size_t steps[EDITS + 1] = {0};
        for (int i = 1; i <= EDITS; i++) {
            edit_at_random(&face, &random);
            if (patient || i == EDITS) wait_out(&face);
            face_say(&face, "wait %d", random_int(&random, 0, 12));
            states[i] = describe(&face);
            steps[i] = steps_done(history);
        }
        for (int round = 0; round < 2; round++) {
            for (int i = EDITS - 1; i >= 0; i--) {
                while (steps_done(history) > steps[i]) face_say(&face, "undo");
                if (!patient) face_say(&face, "wait %d", random_int(&random, 0, 6) * round);
                if (patient || i == 0) expect_as(&face, states[i], seed, i);
            }
            wait_out(&face);
            expect_as(&face, states[0], seed, 0);
            while (round == 0 && history_next(history, 0, true) != NULL) face_say(&face, "redo");
            if (round == 0) expect_as(&face, states[EDITS], seed, EDITS);
        }
        for (int i = 0; i <= EDITS; i++) free(states[i]);
        sitting_destroy(face.sitting);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_came_down_goes_back_up),
        cmocka_unit_test(sand_is_neither_doubled_nor_left_hanging),
        cmocka_unit_test(undo_wakes_only_what_was_not_at_rest),
        cmocka_unit_test(undo_spares_what_a_survivor_has_built),
        cmocka_unit_test(a_chest_gets_its_contents_back),
        cmocka_unit_test(contents_move_with_a_cut_and_are_pasted_once),
        cmocka_unit_test(what_is_cut_and_never_pasted_is_not_lost),
        cmocka_unit_test(a_tree_goes_with_its_sapling),
        cmocka_unit_test(any_edits_can_be_undone_and_redone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
