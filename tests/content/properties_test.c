// Blocks with their own properties, boxes and drops, as they are played on each face.
#include "content/state_text.h"
#include "content/yield.h"
#include "mesh/appearances.h"
#include "script/pack.h"
#include "sim/items/crafting.h"
#include "support/face_console.h"
#include "support/testing.h"

static const char FARM[] =
    "local block = sixfold.block\n"
    "block { name = 'corn', shape = 'plant', properties = { stage = '1..3', lit = { false, true } "
    "},"
    "  texture = 'base:crack_{stage}', light = function(s) return s.lit and 4 * s.stage or 0 end,"
    "  drops = function(s) return s.stage == 3 and { 'coal', { 'diamond', count = 2 } } or {} end "
    "}\n"
    "block { name = 'seat', texture = 'base:planks', front = 'base:stone',"
    "  properties = { size = { 'low', 'high' } }, boxes = function(s) return {"
    "    { 0, 0, 0, 16, s.size == 'low' and 4 or 8, 16 }, { 0, 8, 0, 16, 16, 2 } } end }\n"
    "block { name = 'mat', texture = 'base:planks', passable = true,"
    "  boxes = { { 0, 0, 0, 16, 8, 16 } } }\n"
    "block { name = 'gate', shape = 'door', texture = 'base:planks',"
    "  properties = { stage = '0..5' } }\n"
    "block { name = 'jelly', draw = 'translucent', texture = 'base:crack_{stage}',"
    "  properties = { stage = '0..2' } }\n"
    "block { name = 'geode', texture = 'base:stone', drops = { { 'coal', count = { 2, 4 } },"
    "  { 'diamond', chance = 0.25 }, { 'stone_axe', count = 3 } } }\n";

static int load_farm(void **unused) {
    (void)unused;
    Error error;
    if (!pack_run((Content *)test_content(), "farm", "init.lua", FARM, &error))
        fail_msg("%s", error.message);
    return 0;
}

static void every_state_is_read_back_from_its_text(void **unused) {
    (void)unused;
    const Content *content = test_content();
    for (size_t state = test_state("farm:corn"); state < content->states.count; state++) {
        char text[STATE_TEXT_SIZE];
        state_to_text(content, (State)state, text);
        assert_int_equal(test_state(text), state);
    }
    assert_int_equal(content_block(content, test_state("farm:corn"))->state_count, 6 * 7);
}

static void a_stored_state_keeps_what_the_block_still_has(void **unused) {
    (void)unused;
    StateChoice choice;
    assert_true(state_from_stored_text(test_content(), "farm:corn[age=2,lit=true,stage=9,up=-x]",
                                       &choice, &(Error){0}));
    assert_int_equal(choice.in_region[PLUS_Y], test_state("farm:corn[lit=true,up=-x]"));
}

static void each_guise_has_its_own_faces(void **unused) {
    (void)unused;
    const Content *content = test_content();
    AppearanceTable *table = appearance_table_create(content, &(Error){0});
    for (size_t state = test_state("farm:corn"); state < content->states.count; state++) {
        const StateInfo *info = content_state(content, (State)state);
        EACH_DIRECTION (region) {
            Face faces[MAX_BLOCK_FACES];
            int count = block_faces(info, state_orientation(info, region), faces);
            const AppearanceInfo *look = &table->infos[table->of_state[region][state]];
            assert_int_equal(look->face_count, count);
            for (int i = 0; i < count; i++) {
                const Face *face = &table->faces.items[look->first_face + (size_t)i];
                assert_int_equal(face->texture, faces[i].texture);
                assert_memory_equal(face->vertices[2].position, faces[i].vertices[2].position,
                                    sizeof face->vertices[2].position);
            }
        }
    }
    appearance_table_destroy(table);
    assert_int_equal(content_state(content, test_state("farm:jelly[stage=2]"))->guise->textures[0],
                     TEXTURE_CRACKS + 2);
}

ON_EACH_FACE(properties_are_set_replaced_turned_and_saved) {
    face_expect(face, "set {2 0 0} farm:corn;get {2 0 0}", "'state':{'lit':'false','stage':'1'}");
    face_expect(face, "set {3 0 0} farm:corn[stage=3,lit=true];get {3 0 0}", "'block_light':12");
    sitting_refuse(face->sitting, "set 0 0 0 farm:corn[stage=4]", "stage must be from 1 to 3");
    sitting_refuse(face->sitting, "set 0 0 0 farm:seat[size=big]", "low");
    sitting_refuse(face->sitting, "set 0 0 0 farm:corn[age=1]", "it has lit, stage");
    face_expect(face, "replace {2 0 0} {3 0 0} farm:corn[stage=3] farm:corn[stage=2]",
                "'changed':1");
    face_expect(face, "get {3 0 0}", "'state':{'lit':'true','stage':'2'}");
    face_expect(face, "replace {2 0 0} {3 0 0} farm:corn farm:jelly;get {3 0 0}",
                "'block':'farm:jelly','state':{'stage':'2'}");
    face_say(face, "set {0 0 3} farm:seat[size=high,facing=@+z];copy {0 0 3} {0 0 3};"
                   "rotate y 2;paste {2 0 3}");
    face_say(face, "set {0 0 1} farm:gate[stage=4,facing=@+z];look <0 -0.2 1>;place");
    sitting_reopen(face->sitting);
    face_expect(face, "get {2 0 3}", "'state':{'facing':'@-z','size':'high','up':'@+y'}");
    face_expect(face, "get {0 1 1}",
                "'state':{'facing':'@+z','mirrored':'false','open':'true','stage':'4','up':'@+y',"
                "'upper':'true'}");
}

ON_EACH_FACE(boxes_face_the_placer_and_are_picked_and_stood_on) {
    face_expect(face, "select farm:seat;look <0 -1.62 2>;place",
                "'state':{'facing':'@-z','size':'low','up':'@+y'}");
    face_expect(face, "tp (0.5 0 0.5);look <2 -1.62 0>;place",
                "'state':{'facing':'@-x','size':'low','up':'@+y'}");
    // Between the seat and its back there is a gap.
    face_expect(face, "look <0 -1.245 2.45>;dig", "'block':'base:dirt'");
    face_expect(face, "look <0 -0.9 2.45>;dig", "'block':'farm:seat'");
    static const char *const blocks[] = {"seat[size=low]", "seat[size=high]", "mat"};
    static const double heights[] = {0.25, 0.5, 0};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        face_say(face, "set {-3 0 0} farm:%s;tp (-2.5 2 0.5);wait 60", blocks[i]);
        assert_near(face_soles(face).y, heights[i], 1e-6);
    }
}

static void drops_keep_to_their_counts_and_chances(void **unused) {
    (void)unused;
    enum { TRIES = 8000 };
    State geode = test_state("farm:geode");
    int coal[5] = {0};
    int diamonds = 0;
    Amount stacks[MAX_DROPS];
    for (int i = 0; i < TRIES; i++) {
        int count = state_yield(test_content(), geode, 1, cell_at(i, 0, 0), stacks);
        assert_in_range(stacks[0].count, 2, 4);
        assert_int_equal(stacks[count - 1].count, 1);
        coal[stacks[0].count]++;
        diamonds += count == 3;
    }
    assert_near((double)diamonds / TRIES, 0.25, 0.02);
    for (int i = 2; i <= 4; i++) assert_near((double)coal[i] / TRIES, 1 / 3.0, 0.02);
    assert_int_equal(state_yield(test_content(), geode, NO_LUCK, cell_at(0, 0, 0), stacks), 2);
    assert_int_equal(stacks[0].count, 2);
}

static int carried(const FaceConsole *face, const char *item) {
    return (int)json_integer_value(
        json_object_get(json_object_get(face_say(face, "inventory"), "items"), item));
}

ON_EACH_FACE(digging_gives_what_the_state_drops) {
    face_expect(face, "mode survival;look <0 -1.3 2>;set {0 0 2} farm:corn;dig;inventory",
                "'items':{}");
    face_expect(face, "set {0 0 2} farm:corn[stage=3];dig;inventory",
                "'items':{'base:coal':1,'base:diamond':2}");
    // Luck changes even while no time passes.
    for (int i = 0; i < 30; i++) face_say(face, "set {0 0 2} farm:geode;dig");
    assert_in_range(carried(face, "base:diamond"), 2 + 1, 2 + 20);
    int coal = carried(face, "base:coal");
    face_say(face, "set {0 0 2} farm:geode;hold dig;wait 242;release;wait 5");
    assert_in_range(carried(face, "base:coal") - coal, 2, 4);
    assert_int_equal(carried(face, "base:coal"),
                     inventory_stock(&face->sitting->player->inventory, test_content(),
                                     test_drop(test_state("coal_ore"))));
}

ON_EACH_FACE(undo_takes_back_all_of_a_blocks_items_or_none) {
    face_say(face, "mode survival;set {4 0 0} dirt;set {4 1 0} farm:corn[stage=3];set {4 0 0} air;"
                   "wait 60");
    for (int i = 0; i < 2; i++) {
        assert_int_equal(face_dropped(face, "diamond"), 2);
        assert_int_equal(face_dropped(face, "coal"), 1);
        face_expect(face, "undo;drops", "'drops':[]");
        face_expect(face, "get {4 1 0}", "'state':{'lit':'false','stage':'3'}");
        face_say(face, "redo");
    }
    face_say(face, "tp (4.5 0 0.5);wait 60;select diamond;look <0 0 1>;throw 1;tp (0.5 0 0.5)");
    face_expect(face, "undo;get {4 1 0}", "'block':'base:air'");
    face_expect(face, "inventory", "'items':{'base:coal':1,'base:diamond':1}");
    assert_int_equal(face_dropped(face, "diamond"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_state_is_read_back_from_its_text),
        cmocka_unit_test(a_stored_state_keeps_what_the_block_still_has),
        cmocka_unit_test(each_guise_has_its_own_faces),
        cmocka_unit_test(properties_are_set_replaced_turned_and_saved),
        cmocka_unit_test(boxes_face_the_placer_and_are_picked_and_stood_on),
        cmocka_unit_test(drops_keep_to_their_counts_and_chances),
        cmocka_unit_test(digging_gives_what_the_state_drops),
        cmocka_unit_test(undo_takes_back_all_of_a_blocks_items_or_none),
    };
    return cmocka_run_group_tests(tests, load_farm, NULL);
}
