// The console's commands: their replies, and what they make of wrong input.
#include <string.h>

#include "support/player_console.h"
#include "support/sim_json.h"

// The player stands on a floor at y = 10, and looks along +X at a wall.
static int set_up(void **state) {
    Sitting *sitting = sitting_create(64, TERRAIN_EMPTY, 2);
    sitting_say(sitting, "fill -5 9 -5 5 9 5 stone");
    sitting_say(sitting, "fill 4 10 -1 4 12 1 bricks");
    sitting_say(sitting, "fly off");
    sitting_say(sitting, "tp 0.5 10 0.5");
    sitting_say(sitting, "look 1 0 0");
    *state = sitting;
    return 0;
}

static int tear_down(void **state) {
    sitting_destroy(*state);
    return 0;
}

static double component(json_t *reply, const char *name, size_t axis) {
    json_t *vector = json_object_get(reply, name);
    assert_int_equal(json_array_size(vector), 3);
    return json_number_value(json_array_get(vector, axis));
}

static void status_follows_tp_look_and_held_keys(void **state) {
    Sitting *sitting = *state;
    json_t *status = sitting_say(sitting, "status");
    assert_fields(status, "'tick':0, 'body':'home', 'region':0, 'position':[0.5,10.0,0.5],"
                          "'velocity':[0.0,0.0,0.0], 'up':[0.0,1.0,0.0], 'forward':[1.0,0.0,0.0],"
                          "'on_ground':true, 'flying':false, 'stuck':false, 'travelling':false");
    assert_near(component(status, "eye", 1), 11.62, 1e-6);
    assert_near(component(status, "system_position", 1), 11.62, 1e-6);
    sitting_say(sitting, "hold forward sprint");
    sitting_say(sitting, "release sprint");
    assert_fields(sitting_say(sitting, "wait 30"), "'tick':30");
    assert_near(component(sitting_say(sitting, "status"), "velocity", 0), 4.3, 0.01);
    sitting_say(sitting, "release");
    sitting_say(sitting, "wait 30");
    assert_fields(sitting_say(sitting, "status"), "'tick':60, 'velocity':[0.0,0.0,0.0]");

    sitting_say(sitting, "tp 4.5 10 0.5");
    assert_fields(sitting_say(sitting, "status"), "'stuck':true");
    sitting_say(sitting, "fly on");
    sitting_say(sitting, "tp 0.1 0.30000000000000004 -500 home");
    sitting_say(sitting, "look 0 3e300 -4e300");
    status = sitting_say(sitting, "status");
    assert_fields(status, "'region':5, 'up':[0.0,0.0,-1.0], 'flying':true, 'on_ground':false,"
                          "'position':[0.1,0.30000000000000004,-500.0]");
    assert_near(component(status, "forward", 1), 0.6, 1e-12);
    sitting_say(sitting, "look 5e-324 0 0");
    assert_fields(sitting_say(sitting, "status"), "'forward':[1.0,0.0,0.0]");
}

static void digging_and_placing_take_no_ticks_and_keep_count(void **state) {
    Sitting *sitting = *state;
    assert_fields(sitting_say(sitting, "target"), "'cell':[4,11,0], 'face':[-1,0,0]");
    sitting_say(sitting, "select stairs");
    assert_fields(sitting_say(sitting, "place"),
                  "'cell':[3,11,0], 'block':'base:stairs', 'state':{'facing':'+x','up':'-y'}");
    assert_fields(sitting_say(sitting, "inventory"), "'items':{}");
    sitting_say(sitting, "mode survival");
    sitting_refuse(sitting, "place", "empty");
    sitting_refuse(sitting, "select glass", "no base:glass");
    assert_fields(sitting_say(sitting, "dig"), "'cell':[3,11,0], 'block':'base:stairs'");
    sitting_say(sitting, "give base:dirt 1500");
    sitting_say(sitting, "give dirt");
    sitting_say(sitting, "select dirt");
    sitting_say(sitting, "place");
    assert_fields(sitting_say(sitting, "inventory"),
                  "'items':{'base:stairs':1,'base:dirt':1500}, 'selected':'base:dirt'");
    sitting_say(sitting, "look 0 1 0");
    assert_fields(sitting_say(sitting, "target"), "'cell':null, 'face':null");
    sitting_refuse(sitting, "dig", "reach");
    sitting_refuse(sitting, "place", "reach");
    assert_fields(sitting_say(sitting, "status"), "'tick':0");
}

static void what_survival_digs_comes_to_the_hotbar(void **state) {
    Sitting *sitting = *state;
    sitting_say(sitting, "mode survival");
    assert_fields(sitting_say(sitting, "inventory"), "'items':{}, 'selected':null");
    sitting_say(sitting, "dig");
    assert_fields(sitting_say(sitting, "inventory"), "'selected':'base:bricks'");
    sitting_say(sitting, "give paint[color=f80]");
    sitting_refuse(sitting, "select paint", "no base:paint[color=fff]");
}

static void cells_are_set_read_counted_and_hashed(void **state) {
    Sitting *sitting = *state;
    assert_fields(sitting_say(sitting, "get 0 10 0"),
                  "'block':'base:air', 'state':{}, 'sky_light':15, 'block_light':0");
    assert_fields(sitting_say(sitting, "set 0 10 2 torch"), "'changed':1");
    assert_fields(sitting_say(sitting, "set 0 10 2 torch"), "'changed':0");
    assert_fields(sitting_say(sitting, "get 0 10 2"), "'block':'base:torch', 'block_light':14");
    assert_fields(sitting_say(sitting, "get 0 10 0"), "'block_light':12");
    assert_fields(sitting_say(sitting, "get 1000000000 0 -1000000000"), "'block':'base:air'");
    assert_fields(sitting_say(sitting, "fill 1 9 -1 -1 8 1 stone"), "'changed':9");
    assert_fields(sitting_say(sitting, "count -40 8 0 40 9 0"),
                  "'blocks':{'base:stone':14,'base:air':148}");

    sitting_say(sitting, "set 1 20 0 stairs[facing=+x,up=+y]");
    sitting_say(sitting, "set -9 20 0 base:stairs[up=+y,facing=+x]");
    json_t *first = json_incref(sitting_say(sitting, "hash 1 20 0 2 21 1"));
    assert_true(json_equal(first, sitting_say(sitting, "hash -8 21 1 -9 20 0")));
    sitting_say(sitting, "set 1 20 0 stairs[facing=-x,up=+y]");
    assert_false(json_equal(first, sitting_say(sitting, "hash 1 20 0 2 21 1")));
    json_decref(first);
    assert_fields(sitting_say(sitting, "verify"), "'chunks':8, 'mismatches':0");
}

static void lines_may_have_quotes_comments_and_any_case(void **state) {
    Sitting *sitting = *state;
    assert_null(console_execute(&sitting->console, ""));
    assert_null(console_execute(&sitting->console, " \t\r\n"));
    assert_null(console_execute(&sitting->console, "  # a \"comment"));
    assert_fields(sitting_say(sitting, "\tSET +1 20 \"0\"  Paint[Color=F80] # orange\r\n"),
                  "'changed':1");
    assert_fields(sitting_say(sitting, "get 1 20 0"),
                  "'block':'base:paint', 'state':{'color':'f80'}");
    sitting_say(sitting, "set 1 20 0 stairs[facing=-z, up=+x]");
    assert_fields(sitting_say(sitting, "get 1 20 0"), "'state':{'facing':'-z','up':'+x'}");
    sitting_say(sitting, "Fly ON");
    assert_fields(sitting_say(sitting, "status"), "'flying':true");

    char line[CONSOLE_LINE_LIMIT + 2] = "status";
    memset(line + 6, ' ', CONSOLE_LINE_LIMIT - 5);
    sitting_refuse(sitting, line, "longer than 4096");
}

static bool take_picture(void *context, Graphics graphics, Screenshot *shot, Error *error) {
    (void)context;
    shot->quads = shot->width * shot->height;
    shot->draw_calls = (int)graphics;
    return strcmp(shot->path, "мой \"дом\" #1.png") == 0 || FAIL(error, "no such folder");
}

static bool after_three(void *context) { return ++*(int *)context > 3; }

static void the_host_takes_pictures_and_ends_waits(void **state) {
    Sitting *sitting = *state;
    sitting_refuse(sitting, "screenshot a.png", "no renderer");
    int asked = 0;
    sitting->console.host = (ConsoleHost){&asked, take_picture, after_three};
    assert_fields(sitting_say(sitting, "graphics high"), "'graphics':'high'");
    assert_fields(sitting_say(sitting, "screenshot \"мой \\\"дом\\\" #1.png\" 30 20"),
                  "'quads':600, 'draw_calls':2");
    sitting_refuse(sitting, "screenshot elsewhere.png", "no such folder");
    sitting_refuse(sitting, "wait 100", "interrupted after 3");
    assert_fields(sitting_say(sitting, "view 48"), "'distance':48");
    sitting_say(sitting, "time noon");
    assert_near(json_real_value(json_object_get(sitting_say(sitting, "time"), "hour")), 12, 0.01);
}

static void help_explains_every_command(void **state) {
    Sitting *sitting = *state;
    json_t *list = json_incref(json_object_get(sitting_say(sitting, "help"), "commands"));
    assert_in_range(json_array_size(list), 20, 100);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *usage = json_string_value(json_array_get(list, i));
        json_t *reply = sitting_say(sitting, "help %.*s", (int)strcspn(usage, " "), usage);
        assert_string_equal(json_string_value(json_object_get(reply, "usage")), usage);
        assert_true(json_string_length(json_object_get(reply, "summary")) > 0);
    }
    json_decref(list);
    assert_in_range(json_array_size(json_object_get(sitting_say(sitting, "blocks"), "blocks")), 60,
                    999);
}

static const char *const MISTAKES[][2] = {
    {"jump", "unknown command 'jump'"},
    {"\xff\xfe", "not UTF-8"},
    {"\"\"", "unknown command"},
    {"help jump", "unknown command"},
    {"status now", "write status"},
    {"set 1 2 stone", "X Y Z BLOCK"},
    {"set 1 2 3 \"stone", "quote"},
    {"hold a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a a", "too many"},
    {"hold", "ACTION"},
    {"hold back dance", "'dance'"},
    {"release jump dance", "'dance'"},
    {"wait -1", "from 0"},
    {"wait 1.5", "whole number"},
    {"wait 99999999999999999999", "from 0"},
    {"tp 0 nan 0", "y must be a finite"},
    {"tp 0 0 1e999", "z must be a finite"},
    {"tp 1,5 0 0", "decimal point"},
    {"tp 1e300 0 0", "end of the world"},
    {"tp 0 20 0 moon", "the body must be home, not 'moon'"},
    {"look 0 0 -0", "zero"},
    {"look inf 0 0", "finite"},
    {"fly maybe", "off or on"},
    {"mode hard", "creative or survival"},
    {"give air", "not an item"},
    {"give stone 0", "from 1"},
    {"give stone 35964", "no room"},
    {"give stoen", "stone"},
    {"select \"\"", "block"},
    {"get 0.5 0 0", "whole number"},
    {"get 2147483648 0 0", "x must be from"},
    {"set 32 0 0 stone", "outside"},
    {"set 0 0 0 unreadable", "unreadable"},
    {"set 0 0 0 stone[open=true]", "no property 'open'"},
    {"set 0 0 0 stairs[facing=+y,up=-y]", "different axes"},
    {"set 0 0 0 stairs[facing=+x", "']'"},
    {"set 0 0 0 paint[color=red]", "hex"},
    {"set 0 0 0 water[level=9]", "from 0 to 8"},
    {"fill 0 0 0 0 -33 0 stone", "outside"},
    {"count -1000000000 -1000000000 -1000000000 1000000000 1000000000 1000000000", "limit"},
    {"hash 0 0 0 100000000 0 0", "limit"},
    {"time 25", "0 to 24"},
    {"time nan", "0 to 24"},
    {"view 1", "from 32"},
    {"graphics ultra", "low or high"},
    {"screenshot a.png 100", "FILE [W H]"},
    {"screenshot a.png 0 100", "width"},
};

static void wrong_input_names_its_cause_and_changes_nothing(void **state) {
    Sitting *sitting = *state;
    sitting_say(sitting, "hold jump");
    sitting_say(sitting, "give dirt");
    json_t *before = sim_to_json(&sitting->world->sim, test_content());
    uint64_t revision = lone_volume(sitting->world)->revision;
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        sitting_refuse(sitting, MISTAKES[i][0], MISTAKES[i][1]);
        json_t *after = sim_to_json(&sitting->world->sim, test_content());
        assert_true(json_equal(before, after));
        json_decref(after);
        assert_int_equal(lone_volume(sitting->world)->revision, revision);
        assert_int_equal(client_state(sitting->client)->held, HOLD(JUMP));
        assert_int_equal(client_view_distance(sitting->client), VIEW_NEAREST);
    }
    json_decref(before);
}

static void a_box_may_hold_two_to_the_24_cells(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(256, TERRAIN_EMPTY, 2);
    sitting_say(sitting, "tp 0 1000 0");
    assert_fields(sitting_say(sitting, "fill -128 -128 -128 127 127 127 stone"),
                  "'changed':16777216");
    sitting_destroy(sitting);
}

static void the_ends_of_each_world_can_be_visited_and_saved(void **unused) {
    (void)unused;
    for (int size = 0; size <= 64; size += 64) {
        Sitting *sitting = sitting_create(size, TERRAIN_EMPTY, 2);
        Box roaming = space_roaming(&lone_volume(sitting->world)->space);
        for (int sign = -1; sign <= 1; sign += 2) {
            int x = sign * roaming.low.x;
            int y = sign * roaming.low.y;
            sitting_say(sitting, "tp %d %d %d", x, y, x);
            sitting_say(sitting, "fly off");
            sitting_say(sitting, "hold forward jump");
            sitting_say(sitting, "wait 40");
            assert_fields(sitting_say(sitting, "get %d %d %d", x, y, x), "'sky_light':15");
            sitting_say(sitting, "save");
            sitting_close(sitting);
            sitting_open(sitting);
            assert_near(component(sitting_say(sitting, "status"), "position", 1), y, 10);
        }
        sitting_destroy(sitting);
    }
}

#define ON_THE_FLOOR(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_FLOOR(status_follows_tp_look_and_held_keys),
        ON_THE_FLOOR(digging_and_placing_take_no_ticks_and_keep_count),
        ON_THE_FLOOR(what_survival_digs_comes_to_the_hotbar),
        ON_THE_FLOOR(cells_are_set_read_counted_and_hashed),
        ON_THE_FLOOR(lines_may_have_quotes_comments_and_any_case),
        ON_THE_FLOOR(the_host_takes_pictures_and_ends_waits),
        ON_THE_FLOOR(help_explains_every_command),
        ON_THE_FLOOR(wrong_input_names_its_cause_and_changes_nothing),
        cmocka_unit_test(a_box_may_hold_two_to_the_24_cells),
        cmocka_unit_test(the_ends_of_each_world_can_be_visited_and_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
