// The menus and the backpack, by mouse and keyboard.
#include <signal.h>
#include <sys/resource.h>

#include <sys/stat.h>

#include "base/system.h"
#include "support/messages.h"
#include "support/seat.h"

static bool world_exists(const char *name) {
    Error error;
    char *path = world_path_of(name, &error);
    bool exists = system_path_kind(path) == PATH_FILE;
    free(path);
    return exists;
}

static Seat seat_in_world(const char *home, Mode mode) {
    seat_move_in(home, 480, 320);
    seat_make_world("w", mode);
    Seat seat = seat_open();
    seat_click(&seat, "Continue");
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_PLAY);
    return seat;
}

static void worlds_are_copied_renamed_and_deleted_only_when_meant(void **state) {
    (void)state;
    seat_move_in("папка \"один\" 一", 480, 320);
    seat_make_world("first", MODE_CREATIVE);
    Seat seat = seat_open();
    seat_click(&seat, "Worlds");
    seat_click(&seat, "More");
    seat_click(&seat, "Duplicate");
    assert_true(world_exists("first 2"));
    seat_tap(&seat, KEY(RIGHT));
    seat_tap(&seat, KEY(RETURN));
    seat_click(&seat, "Rename");
    static const char *const refused[] = {"first", "/x"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        seat_type(&seat, refused[i]);
        seat_tap(&seat, KEY(RETURN));
        assert_int_equal(shell_screen(&seat.game->shell), SCREEN_RENAME);
    }
    for (int i = 0; i < 7; i++) seat_tap(&seat, KEY(BACKSPACE));
    seat_type(&seat, " Мой 世界 'x' ");
    seat_tap(&seat, KEY(RETURN));
    assert_true(world_exists("Мой 世界 'x'") && !world_exists("first 2"));

    seat_click(&seat, "More");
    char *doomed = memory_copy_text(seat.game->worlds.worlds.items[seat.game->worlds.chosen].name);
    seat_click(&seat, "Delete");
    seat_tap(&seat, KEY(RETURN));
    assert_true(world_exists(doomed));
    seat_click(&seat, "Delete");
    seat_click(&seat, "Delete");
    assert_false(world_exists(doomed));
    assert_int_equal(seat.game->worlds.worlds.count, 1);
    seat_tap(&seat, KEY(RETURN));
    assert_true(seat_has(&seat, 0, 22, -3, "dirt"));
    free(doomed);
    seat_close(&seat);
}

static void a_file_that_is_no_world_is_told_of_and_kept(void **state) {
    (void)state;
    seat_move_in("broken", 480, 320);
    Error error;
    char *path = world_path_of("broken", &error);
    assert_true(system_make_parents(path, &error) &&
                system_write_file(path, "not a world at all", 18, &error));
    Seat seat = seat_open();
    seat_click(&seat, "Continue");
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_NOTICE);
    assert_says(seat.game->shell.notice, "not a Sixfold world");
    seat_tap(&seat, KEY(RETURN));
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_TITLE);
    size_t size = 0;
    char *bytes = system_read_file(path, 100, &size, &error);
    assert_string_equal(bytes, "not a world at all");
    free(bytes);
    free(path);
    seat_close(&seat);
}

static void a_world_that_cannot_be_saved_is_not_left(void **state) {
    (void)state;
    Seat seat = seat_in_world("full", MODE_CREATIVE);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    seat_tap(&seat, KEY(ESCAPE));
    preferences_store(&seat.game->preferences, &seat.game->shell);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, limit.rlim_max});
    seat_say(&seat, "set 0 25 0 lamp");
    seat_click(&seat, "Save and leave");
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_UNSAVED);
    seat_click(&seat, "Try again");
    seat_click(&seat, "Continue");
    assert_true(seat_has(&seat, 0, 25, 0, "lamp"));
    seat_close(&seat);
}

static Rect square(const Seat *seat, int slot) {
    enum { TABS = 3 };
    return seat_rect(seat, TABS + (slot + INVENTORY_SLOTS - HOTBAR_SLOTS) % INVENTORY_SLOTS);
}

static void stacks_are_dragged_split_and_sent(void **state) {
    (void)state;
    Seat seat = seat_in_world("stacks", MODE_SURVIVAL);
    const Slot *slots = client_player(seat.game->active.client)->inventory.slots;
    seat_say(&seat, "give log 9");
    seat_tap(&seat, KEY(E));
    seat_point(&seat, square(&seat, 0));
    seat_push(&seat, LEFT_CLICK, true);
    seat_point(&seat, square(&seat, 20));
    seat_push(&seat, LEFT_CLICK, false);
    assert_true(slots[0].count == 0 && slots[20].count == 9);
    seat_tap(&seat, RIGHT_CLICK);
    seat_point(&seat, square(&seat, 21));
    seat_tap(&seat, RIGHT_CLICK);
    seat_point(&seat, square(&seat, 22));
    seat_tap(&seat, LEFT_CLICK);
    assert_true(slots[20].count == 4 && slots[21].count == 1 && slots[22].count == 4);
    SDL_SetModState(KMOD_LSHIFT);
    seat_tap(&seat, LEFT_CLICK);
    SDL_SetModState(KMOD_NONE);
    seat_point(&seat, square(&seat, 21));
    seat_tap(&seat, KEY(5));
    assert_true(slots[0].count == 4 && slots[4].count == 1);

    // What is on the pointer when the backpack closes goes back in.
    seat_point(&seat, square(&seat, 20));
    seat_tap(&seat, LEFT_CLICK);
    seat_tap(&seat, KEY(E));
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_PLAY);
    assert_int_equal(slots[0].count, 8);
    seat_close(&seat);
}

static void the_palette_searches_and_mixes_and_the_hotbar_picks(void **state) {
    (void)state;
    Seat seat = seat_in_world("palette", MODE_CREATIVE);
    const Inventory *inventory = &client_player(seat.game->active.client)->inventory;
    seat_tap(&seat, KEY_WHEEL_UP);
    assert_int_equal(inventory->selected, HOTBAR_SLOTS - 1);
    seat_tap(&seat, KEY_MOUSE + SDL_BUTTON_MIDDLE);
    assert_int_equal(inventory_hand(inventory)->item, test_state("dirt"));
    seat_tap(&seat, KEY(E));
    seat_click(&seat, "Search");
    seat_tap(&seat, KEY(E));
    seat_type(&seat, "eMBer");
    seat_tap(&seat, KEY(RETURN));
    assert_int_equal(inventory_hand(inventory)->item, test_state("ember_ore"));
    seat_click(&seat, "Paint");
    seat_click(&seat, "Blue");
    for (int i = 0; i < 15; i++) seat_tap(&seat, KEY(RIGHT));
    assert_int_equal(inventory_hand(inventory)->item, test_state("paint[color=f8f]"));
    seat_close(&seat);
}

static void a_survivor_crafts_and_smelts_by_mouse(void **state) {
    (void)state;
    Seat seat = seat_in_world("crafting", MODE_SURVIVAL);
    const Slot *slots = client_player(seat.game->active.client)->inventory.slots;
    seat_say(&seat, "give log 3");
    seat_say(&seat, "set 0 22 -2 workbench");
    seat_tap(&seat, RIGHT_CLICK);
    SEAT_UNTIL(&seat, shell_screen(&seat.game->shell) == SCREEN_BACKPACK);
    seat_click(&seat, "Search");
    seat_type(&seat, "wooden shov");
    seat_click(&seat, "Craft");
    assert_int_equal(slots[0].count, 3);
    seat_click(&seat, "Planks");
    seat_click(&seat, "Craft");
    assert_true(slots[0].count == 2 && slots[1].count == 4);
    seat_tap(&seat, KEY(ESCAPE));
    seat_say(&seat, "set 0 22 -2 furnace");
    seat_tap(&seat, RIGHT_CLICK);
    SEAT_UNTIL(&seat, shell_screen(&seat.game->shell) == SCREEN_CONTAINER);
    SDL_SetModState(KMOD_LSHIFT);
    seat_click(&seat, "Log");
    seat_click(&seat, "Planks");
    seat_say(&seat, "wait 720");
    seat_frame(&seat);
    seat_click(&seat, "Charcoal");
    SDL_SetModState(KMOD_NONE);
    assert_int_equal(slots[0].count, 2);
    assert_string_equal(content_block(test_content(), slots[0].item)->name, "base:charcoal");
    seat_close(&seat);
}

static void a_broken_mod_is_told_of_and_can_be_switched_off(void **state) {
    (void)state;
    seat_move_in("modded", 480, 320);
    seat_make_world("w", MODE_CREATIVE);
    Error error;
    const char *path = test_path("modded/sixfold/mods/bad/init.lua");
    assert_true(system_make_parents(path, &error) && system_write_file(path, "oops", 4, &error));
    Seat seat = seat_open();
    seat_click(&seat, "Continue");
    assert_says(seat.game->shell.notice, "bad/init.lua:1");
    char *log =
        system_read_file(test_path("modded/sixfold/mods.log"), 4096, &(size_t){0}, &(Error){0});
    assert_non_null(log);
    assert_non_null(strstr(log, "[bad] bad/init.lua:1: "));
    free(log);
    static const char *const way[] = {"OK", "Worlds", "More", "Mods", "bad", "Back", "Play"};
    for (size_t i = 0; i < COUNT_OF(way); i++) seat_click(&seat, way[i]);
    assert_int_equal(shell_screen(&seat.game->shell), SCREEN_PLAY);
    seat_close(&seat);
}

static void a_builder_selects_fills_exports_drops_pastes_and_undoes(void **state) {
    (void)state;
    Seat seat = seat_in_world("builder", MODE_CREATIVE);
    seat_tap(&seat, KEY(V));
    seat_tap(&seat, LEFT_CLICK);
    seat_say(&seat, "look 2 0 -2.5");
    seat_frame(&seat);
    seat_tap(&seat, LEFT_CLICK);
    seat_tap(&seat, KEY(B));
    seat_click(&seat, "Fill");
    assert_true(seat_has(&seat, 0, 22, -3, "planks") && seat_has(&seat, 2, 22, -3, "planks") &&
                seat_has(&seat, 3, 22, -3, "dirt"));
    seat_tap(&seat, KEY(B));
    seat_click(&seat, ".schem");
    seat_tap(&seat, KEY(B));
    seat_click(&seat, "Model file…");
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", test_path("builder/sixfold/models"),
             seat.game->active.play->models.files.items[0]);
    static SDL_Event drop = {.type = SDL_DROPFILE};
    drop.drop.file = SDL_strdup(path);
    SDL_PushEvent(&drop);
    seat_say(&seat, "look 1 -0.4 0");
    seat_frame(&seat);
    seat_tap(&seat, KEY(R));
    assert_int_equal(seat.game->active.play->picture.ghost->faces.count, 14);
    seat_tap(&seat, LEFT_CLICK);
    assert_true(seat_has(&seat, 4, 21, -1, "planks") && seat_has(&seat, 4, 21, 1, "planks"));
    seat_tap(&seat, RIGHT_CLICK);
    seat_tap(&seat, KEY(U));
    seat_tap(&seat, KEY(U));
    assert_true(seat_has(&seat, 4, 21, 0, "air") && seat_has(&seat, 0, 22, -3, "dirt"));
    seat_close(&seat);
}

static void drop_on_window(Seat *seat, const char *path) {
    static SDL_Event drop = {.type = SDL_DROPFILE};
    drop.drop.file = SDL_strdup(path);
    SDL_PushEvent(&drop);
    seat_frame(seat);
}

static void put_text(const char *name, const char *text) {
    assert_true(system_make_parents(test_path(name), &(Error){0}));
    test_write_file(test_path(name), text, strlen(text));
}

static void a_dropped_mod_is_installed(void **state) {
    (void)state;
    Seat seat = seat_in_world("dropped", MODE_CREATIVE);
    const Mods *listed = &seat.game->menus.mods.installed;
    put_text("download/gems-1/Init.lua", "print 'one'");
    drop_on_window(&seat, test_path("download"));
    assert_int_equal(system_path_kind(test_path("dropped/sixfold/mods/gems-1/init.lua")),
                     PATH_FILE);
    assert_string_equal(seat.game->shell.notice.code, "mod_installed");
    put_text("gems-2/mod.ini", "name = gems\ntitle = Gems\nversion = 2\ndepends = lost");
    drop_on_window(&seat, test_path("gems-2"));
    assert_string_equal(seat.game->shell.notice.code, "mod_needs_missing");
    assert_int_equal(listed->count, 1);
    assert_int_equal(system_path_kind(test_path("dropped/sixfold/old-mods")), PATH_FOLDER);
    put_text("cut.zip", "PK");
    drop_on_window(&seat, test_path("cut.zip"));
    assert_string_equal(seat.game->shell.notice.code, "mod_bad_zip");
    mods_menu_open(&seat.game->menus.mods, NULL);
    seat_frame(&seat);
    seat_choose(&seat, "Gems 2");
    assert_true(listed->count == 1 && listed->items[0]->off);
    seat_close(&seat);
}

static void enter(Seat *seat, const char *text) {
    seat_type(seat, text);
    seat_tap(seat, KEY(RETURN));
}

static void the_console_completes_recalls_and_guards_cheats(void **state) {
    (void)state;
    Seat seat = seat_in_world("console", MODE_SURVIVAL);
    Game *game = seat.game;
    const ConsoleScreen *prompt = &game->active.play->console_screen;
    seat_tap(&seat, KEY(SLASH));
    seat_type(&seat, "gi");
    seat_tap(&seat, KEY(TAB));
    seat_type(&seat, "books");
    seat_tap(&seat, KEY(TAB));
    enter(&seat, "2");
    assert_non_null(strstr(prompt->output.items[1].text, "cheats are off"));
    seat_tap(&seat, KEY(ESCAPE));
    seat_tap(&seat, KEY(ESCAPE));
    seat_click(&seat, "Allow cheats");
    seat_click(&seat, "Resume");
    seat_tap(&seat, KEY(SLASH));
    seat_tap(&seat, KEY(UP));
    assert_string_equal(prompt->line.text, "give bookshelf 2");
    seat_tap(&seat, KEY(RETURN));
    seat_tap(&seat, KEY(SLASH));
    enter(&seat, "inventory");
    assert_string_equal(game->shell.toast.text, "You carry: Bookshelf × 2.");
    seat_close(&seat);
}

static void settings_apply_at_once_and_a_lost_focus_stops_everything(void **state) {
    (void)state;
    Seat seat = seat_in_world("settings", MODE_CREATIVE);
    Game *game = seat.game;
    seat_push(&seat, KEY(S), true);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    seat_frame(&seat);
    assert_int_equal(shell_screen(&game->shell), SCREEN_PAUSE);
    assert_false(SDL_GetRelativeMouseMode());
    int64_t tick = client_state(game->active.client)->tick;
    SEAT_UNTIL(&seat, game->behind == 0);
    game->active.play->picture.width = 0;
    for (int i = 0; i < 5; i++) {
        game_rest(game);
        seat_frame(&seat);
    }
    assert_int_equal(game->active.play->picture.width, 0); // nothing was drawn
    assert_int_equal(client_state(game->active.client)->tick, tick);

    seat_click(&seat, "Settings");
    seat_click(&seat, "Controls");
    seat_click(&seat, "Swap dig and place");
    seat_click(&seat, "Video");
    seat_point(&seat, seat_rect(&seat, seat_find(&seat, "Field of view")));
    seat_tap(&seat, KEY(RIGHT));
    assert_int_equal(game->active.play->picture.field_of_view, FIELD_OF_VIEW + 5);
    seat_click(&seat, "Game");
    seat_click(&seat, "Language");
    seat_tap(&seat, KEY(RIGHT));
    seat_click(&seat, "返回");
    seat_click(&seat, "回到游戏");
    assert_false(game->active.play->controls.down[KEY(S)]);
    seat_say(&seat, "tp 0.5 21 0.5");
    seat_tap(&seat, RIGHT_CLICK);
    SEAT_UNTIL(&seat, seat_has(&seat, 0, 22, -3, "air"));
    seat_close(&seat);
}

static void a_backup_is_restored_and_a_read_only_world_saved_elsewhere(void **state) {
    (void)state;
    seat_move_in("keeper", 640, 400);
    seat_make_world("Old", MODE_CREATIVE);
    assert_int_equal(chmod(test_path("keeper/sixfold/worlds/Old.sixfold"), 0444), 0);
    Seat seat = seat_open();
    static const char *const way[] = {"Worlds", "More", "Backups", "Back up now", "Restore"};
    for (size_t i = 0; i < COUNT_OF(way); i++) seat_click(&seat, way[i]);
    seat_find(&seat, "Old (restored)");
    seat_click(&seat, "Old");
    seat_say(&seat, "set 3 25 3 glass");
    seat_tap(&seat, KEY(ESCAPE));
    static const char *const out[] = {"Save and leave", "Save elsewhere", "Save and leave", "OK",
                                      "Worlds",         "Old 2"};
    for (size_t i = 0; i < COUNT_OF(out); i++) seat_click(&seat, out[i]);
    assert_true(seat_has(&seat, 3, 25, 3, "glass") && seat_has(&seat, 0, 20, 0, "stone"));
    assert_null(storage_trouble(seat.game->active.storage, HOME));
    seat_close(&seat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_are_copied_renamed_and_deleted_only_when_meant),
        cmocka_unit_test(a_file_that_is_no_world_is_told_of_and_kept),
        cmocka_unit_test(a_world_that_cannot_be_saved_is_not_left),
        cmocka_unit_test(stacks_are_dragged_split_and_sent),
        cmocka_unit_test(a_backup_is_restored_and_a_read_only_world_saved_elsewhere),
        cmocka_unit_test(a_builder_selects_fills_exports_drops_pastes_and_undoes),
        cmocka_unit_test(a_survivor_crafts_and_smelts_by_mouse),
        cmocka_unit_test(a_broken_mod_is_told_of_and_can_be_switched_off),
        cmocka_unit_test(the_palette_searches_and_mixes_and_the_hotbar_picks),
        cmocka_unit_test(a_dropped_mod_is_installed),
        cmocka_unit_test(the_console_completes_recalls_and_guards_cheats),
        cmocka_unit_test(settings_apply_at_once_and_a_lost_focus_stops_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
