// Reading a creature's model from Lua, and checking one from anywhere.
#include "content/creature_model.h"

#include "base/text.h"
#include "script/pack.h"
#include "support/testing.h"

#define BODY "{ name = 'body', from = { -2, 2, -2 }, size = { 4, 4, 4 }, uv = { 0, 0 } }, "
#define LEGS                                                                                       \
    "{ name = 'leg', parent = 'body', pair = true, from = { 0.5, 0, 0 }, size = { 1, 3, 1 },"      \
    " uv = { 0, 8 }, turn = { 1, 2, 3 }, leg = 'straight' }, "
#define PART(fields) "parts = { " BODY "{ name = 'ear', " fields " } }"
#define CLIPS(clips) "parts = { " BODY LEGS "}, clips = { " clips " }"

static bool define(Content *content, const char *fields, Error *error) {
    char *source =
        text_format("sixfold.creature { name = 'imp', model = { skin = 'dirt', %s } }", fields);
    bool ok = pack_run(content, "base", "test.lua", source, error);
    free(source);
    return ok;
}

static void a_pair_is_mirrored_with_its_children_and_its_moves(void **unused) {
    (void)unused;
    Content *content = content_create();
    Error error;
    assert_true(define(content,
                       "head = 'body', parts = { " BODY LEGS
                       "{ name = 'toe', parent = 'leg', with = 'tame' } }, clips = { habit = {"
                       " time = 2.5, { 'leg', roll = { 10, -5.25 }, lag = 0.75, apart = 0.5 },"
                       " { 'toe.right', pitch = 7 } } }",
                       &error));
    const CreatureModel *model = content->species.items[0]->model;
    assert_string_equal(model->skin, "packs/base/textures/dirt.png");
    assert_true(model->part_count == 5 && model->head == 0 && model->neck == NO_PART);
    assert_memory_equal(model->parts[1].pivot, ((int[]){100, 300, 50}), sizeof(int[3]));
    assert_memory_equal(model->parts[2].from, ((int[]){-150, 0, 0}), sizeof(int[3]));
    assert_memory_equal(model->parts[2].turn, ((int[]){100, -200, -300}), sizeof(int[3]));
    assert_true(model->parts[3].parent == 1 && model->parts[4].parent == 2);
    assert_int_equal(model->parts[4].with, 1 << MARK_TAME);
    assert_int_equal(model->clips[ACTIVITY_HABIT].time, 250);
    const KeyTrack *tracks = model->tracks;
    assert_int_equal(model->track_count, 3);
    assert_true(tracks[0].part == 1 && tracks[0].keys[1] == -525 && tracks[0].lag == 75);
    assert_true(tracks[1].part == 2 && tracks[1].keys[1] == 525 && tracks[1].lag == 25);
    assert_true(tracks[2].part == 4 && tracks[2].keys[0] == 700);
    content_destroy(content);
}

static void a_mistake_names_its_place_and_its_limit(void **unused) {
    (void)unused;
    static const char *const cases[][2] = {
        {"", "model: parts must be a list of 1 to 64"},
        {"skin = 'cheese'", "no textures/cheese.png"},
        {"sacle = 2", "not 'sacle'"},
        {"scale = 0/0", "scale takes numbers from 0.25 to 4"},
        {"parts = { 5 }", "part 1: it must be a plain table"},
        {"parts = { " BODY BODY "}", "part body: another part has that name"},
        {"head = 'leg', parts = { " BODY LEGS "}", "head must be one part"},
        {"parts = (function(t) for i = 1, 65 do t[i] = { name = 'p' .. i } end return t end) {}",
         "at most 64 parts"},
        {PART("parent = 'ear'"), "part ear: parent: no part called 'ear' comes before"},
        {PART("parent = 'body.left'"), "no part called 'body.left'"},
        {PART("size = { 1, 1, 1 }"), "needs all of from, size and uv"},
        {PART("size = { 1, 1.5, 1 }"), "size takes whole numbers from 0 to 64"},
        {PART("pivot = { 1, 1 }"), "pivot must be a list of 3 numbers"},
        {PART("pivot = { 1, 1, 1e30 }"), "from -128 to 128"},
        {PART("from = { 0, 0, 0 }, size = { 4, 4, 4 }, uv = { 1, 0 }"), "16 by 8 pixels from 1, 0"},
        {PART("with = 'saddle'"), "not 'saddle'"},
        {PART("leg = 'jointed'"), "must have a parent"},
        {CLIPS("dance = {}"), "not 'dance'"},
        {CLIPS("walk = {}"), "clip walk: stride must be given"},
        {CLIPS("walk = { stride = 4, time = 1 }"), "not 'time'"},
        {CLIPS("idle = { time = 0 }"), "from 0.05 to 60"},
        {CLIPS("idle = { { 'tail', x = 1 } }"), "clip idle, move 1: its first item: no part"},
        {CLIPS("idle = { { 'leg', x = {} } }"), "x must have 1 to 25 keys"},
        {CLIPS("idle = { { 'leg', step = 0 } }"), "only in walk or run"},
        {CLIPS("run = { stride = 4, { 'body', step = 0 } }"), "only a leg can step"},
        {CLIPS("idle = { particles = {} }"), "particles need a part"},
        {CLIPS(
             "idle = (function(t) for i = 1, 513 do t[i] = { 'leg', x = 1 } end return t end) {}"),
         "at most 1024 channels"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Content *content = content_create();
        Error error;
        assert_false(define(content, cases[i][0], &error));
        if (strstr(error.message, cases[i][1]) == NULL) fail_msg("%zu: %s", i, error.message);
        assert_int_equal(content->species.count, 0);
        content_destroy(content);
    }
}

// As a server might send it.
static void a_model_that_names_what_it_lacks_is_refused(void **unused) {
    (void)unused;
    const Content *content = test_content();
    Error error;
    const CreatureModel *good = content_find_species(content, "tuffet", &error)->model;
    CreatureModel *model = creature_model_copy(content, good, &error);
    const struct {
        int *field, value;
    } faults[] = {{&model->head, good->part_count},
                  {&model->neck, good->part_count},
                  {&model->part_count, MAX_CREATURE_PARTS + 1},
                  {&model->parts[3].parent, 3},
                  {&model->parts[0].closed[1], good->skin_size},
                  {&model->clips[CLIP_WALK].stride, 0},
                  {&model->clips[CLIP_AIR].plume.part, good->part_count},
                  {&model->tracks[0].part, good->part_count},
                  {&model->tracks[0].key_count, MAX_KEYS + 1},
                  {&model->tracks[0].keys[0], INT32_MAX}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        int right = *faults[i].field;
        *faults[i].field = faults[i].value;
        assert_null(creature_model_copy(content, model, &error));
        *faults[i].field = right;
    }
    strcpy(model->skin, "packs/base/init.lua");
    assert_null(creature_model_copy(content, model, &error));
    creature_model_destroy(model);
}

static void each_kind_of_the_base_pack_has_its_own_skin_gait_sleep_and_habit(void **unused) {
    (void)unused;
    const Content *content = test_content();
    assert_true(content->species.count >= 16);
    for (size_t i = 0; i < content->species.count; i++) {
        const Species *species = content->species.items[i];
        const CreatureClip *clips = species->model->clips;
        assert_non_null(strstr(species->model->skin, strchr(species->name, ':') + 1));
        assert_true(clips[CLIP_WALK].given);
        // The guardian of the core has no idle hour.
        if (strcmp(species->name, "base:warden") != 0)
            assert_true(clips[ACTIVITY_SLEEP].given && clips[ACTIVITY_HABIT].given);
        if (species->temper == TEMPER_HOSTILE)
            assert_true(clips[ACTIVITY_WARN].given && clips[ACTIVITY_STRIKE].given);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pair_is_mirrored_with_its_children_and_its_moves),
        cmocka_unit_test(a_mistake_names_its_place_and_its_limit),
        cmocka_unit_test(a_model_that_names_what_it_lacks_is_refused),
        cmocka_unit_test(each_kind_of_the_base_pack_has_its_own_skin_gait_sleep_and_habit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
