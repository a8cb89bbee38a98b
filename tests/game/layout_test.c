// Every screen, in every language and at three sizes. With $SIXFOLD_PICTURES set to a folder, each
// is also saved there to be looked at.
#include <inttypes.h>

#include "base/system.h"
#include "base/text.h"
#include "console/commands.h"
#include "game/loop/screen_pass.h"
#include "render/gl/render_target.h"
#include "script/mod_loading.h"
#include "server/world/making.h"
#include "support/seat.h"

static void save_picture(Seat *seat, const char *name) {
    Game *game = seat->game;
    game->shell.stale = true;
    game->shell.frame_at = system_seconds();
    seat_frame(seat);
    RenderTarget window = {0};
    window_size(game->shell.window, &window.width, &window.height);
    Image image = render_target_read(&window);
    char *path = text_format("%s/%d-%s-%s.png", getenv("SIXFOLD_PICTURES"), image.width,
                             LANGUAGE_CODES[game->shell.settings.values[SETTING_LANGUAGE]], name);
    Error error;
    assert_true(image_write(&image, path, &error));
    free(image.pixels);
    free(path);
}

static void inspect(Seat *seat, const char *name, int language, InputDevice device) {
    Game *game = seat->game;
    const Ui *ui = &game->shell.ui;
    game->shell.settings.values[SETTING_LANGUAGE] = language;
    game->shell.ui.device = device;
    preferences_apply(&game->preferences, &game->shell, false);
    screen_pass(&game->active, &game->menus, NULL);
    if (ui->canvas->flaws > 0)
        fail_msg("%s in %s has a text that is cut or lacks a glyph", name,
                 LANGUAGE_CODES[language]);
    for (const Widget *one = ui->widgets.items; one < ui->widgets.items + ui->widgets.count;
         one++) {
        Rect rect = rect_grow(one->rect, -0.01);
        assert_true(rect_contains(ui->canvas->screen, rect.x, rect.y));
        assert_true(rect_contains(ui->canvas->screen, rect_right(rect), rect_bottom(rect)));
        for (const Widget *other = ui->widgets.items; other < one; other++) {
            if (rects_overlap(rect, other->rect))
                fail_msg("in %s, '%s' is over '%s'", name, one->label, other->label);
        }
    }
}

static void show(Seat *seat, Screen screen, const char *name) {
    shell_reset_screens(&seat->game->shell, screen);
    for (int language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
        inspect(seat, name, language, DEVICE_GAMEPAD);
        inspect(seat, name, language, DEVICE_KEYBOARD);
        if (getenv("SIXFOLD_PICTURES") != NULL && name[0] != '-') save_picture(seat, name);
    }
}

static void show_mods(Seat *seat) {
    static const char *const files[][2] = {
        {"a/mod.ini", "title = Teleports\nversion = 2.1\ndepends = gems"},
        {"b/mod.ini", "title = Конфеты\nversion = 1.0"},
        {"b/textures/base/stoen.png", ""},
        {"c.zip", "PK"},
        {"糖果/init.lua", ""},
        {"d/init.lua", ""}};
    char *folder = mods_folder(&(Error){0});
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char *path = text_format("%s/%s", folder, files[i][0]);
        assert_true(system_make_parents(path, &(Error){0}));
        test_write_file(path, files[i][1], strlen(files[i][1]));
        free(path);
    }
    mods_menu_open(&seat->game->menus.mods, NULL);
    show(seat, SCREEN_MODS, "mods");
    char *away = text_format("%s-%" PRIx64, folder, system_random());
    assert_true(system_rename(folder, away, &(Error){0}));
    mods_menu_open(&seat->game->menus.mods, NULL);
    show(seat, SCREEN_MODS, "-mods");
    free(away);
    free(folder);
}

static void show_menus(Seat *seat) {
    Game *game = seat->game;
    static const char *const tabs[] = {"game", "video", "sound", "controls", "keys"};
    game->active.turned_for = 2;
    show(seat, SCREEN_TITLE, "title");
    show(seat, SCREEN_WORLDS, "worlds");
    show(seat, SCREEN_WORLD, "world");
    show(seat, SCREEN_DELETE, "delete");
    for (int i = 0; i < 2; i++)
        free(world_files_back_up(game->worlds.worlds.items[0].path, (Progress){0}, &(Error){0}));
    backups_menu_open(&game->menus.backups, test_content());
    show(seat, SCREEN_BACKUPS, "backups");
    show_mods(seat);
    create_menu_open(&game->menus.create);
    for (int i = WORLD_KINDS; i-- > 0;) {
        game->menus.create.form.kind = i;
        game->menus.create.form.mode = i % MODE_COUNT;
        show(seat, SCREEN_CREATE, i == 0 ? "create" : "-create");
    }
    field_set(&game->menus.create.form.name, "a/b");
    show(seat, SCREEN_RENAME, "rename");
    game->shell.ui.spelling = &game->menus.create.form.name;
    show(seat, SCREEN_KEYBOARD, "keyboard");
    for (game->menus.settings.tab = 0; game->menus.settings.tab < (int)COUNT_OF(tabs);
         game->menus.settings.tab++)
        show(seat, SCREEN_SETTINGS, tabs[game->menus.settings.tab]);
    game->menus.settings.tab--;
    for (int row = 0; row < CONTROL_COUNT; row++) {
        game->menus.bindings.first_row = game->menus.bindings.control = row;
        game->menus.bindings.device = (InputDevice)(row % DEVICE_COUNT);
        show(seat, SCREEN_SETTINGS, "-keys");
        show(seat, SCREEN_BINDING, row == 0 ? "binding" : "-binding");
    }
    Error error;
    error_set(&error, "cannot open /home/игрок/世界.sixfold: it is in use by another program");
    shell_notify(&game->shell, "The world could not be opened", &error);
    show(seat, SCREEN_NOTICE, "notice");
}

static void show_survival(Seat *seat) {
    static const char *const lines[] = {
        "mode survival",        "give log 1200",    "give iron_pickaxe", "give iron_ingot 5",
        "give jetpack",         "give suit",        "give fuel 3",       "set ~ ~3 ~ furnace",
        "set ~1 ~3 ~ lost_box", "set ~2 ~3 ~ chest"};
    static const char *const containers[] = {"furnace", "box", "chest"};
    Game *game = seat->game;
    Backpack *backpack = &game->active.play->backpack;
    Player *player = seat_world(seat)->sim.players.items[0];
    const Content *content = client_content(game->active.client);
    for (size_t i = 0; i < COUNT_OF(lines); i++) seat_say(seat, lines[i]);
    player->inventory.slots[SLOT_ARMOUR + ON_CHEST] =
        slot_of(content, test_item("iron_cuirass"), 1);
    for (int i = 0; i < (int)COUNT_OF(containers); i++) {
        player->has_opened = true;
        player->opened =
            (Site){HOME, cell_add(cell_of(player->motion.pose.soles), cell_at(i, 3, 0))};
        Container *container = sim_opened(&seat_world(seat)->sim, player);
        container->slots[0] = slot_of(content, test_state("iron_ore"), 20);
        seat_sync(seat);
        assert_non_null(client_container(game->active.client));
        show(seat, SCREEN_CONTAINER, containers[i]);
    }
    game->active.play->shows_details = false;
    for (size_t goal = content->goals.count; goal-- > 0;) {
        player->goals = (1ULL << goal) - 1;
        player->vitals = (Vitals){.wounds = 5, .air_used = 9000, .hunger = 15};
        seat_sync(seat);
        backpack->first_goal = (int)goal;
        backpack->tab = BACKPACK_TAB_GOALS;
        show(seat, SCREEN_BACKPACK, goal == 1 ? "goals" : "-goals");
        show(seat, SCREEN_PLAY, goal == 1 ? "survival" : "-survival");
    }
    backpack->tab = BACKPACK_TAB_RECIPES;
    for (backpack->book.recipe = 0; backpack->book.recipe < content->recipes.count;
         backpack->book.recipe++) {
        const char *name =
            content_block(content, content->recipes.items[backpack->book.recipe].makes.item)->name;
        show(seat, SCREEN_BACKPACK, strcmp(name, "base:jetpack") == 0 ? "recipes" : "-recipes");
    }
    backpack->tab = BACKPACK_TAB_BACKPACK;
    show(seat, SCREEN_BACKPACK, "backpack");
}

static void show_deaths(Seat *seat) {
    Player *player = seat_world(seat)->sim.players.items[0];
    DeathScreen *screen = &seat->game->active.play->notifications.death;
    for (Harm harm = HARM_FALL; harm < HARM_COUNT; harm++) {
        Culprit culprit = {harm == HARM_BLOW                       ? BY_PLAYER
                           : harm > HARM_BLOW && harm < HARM_OTHER ? BY_SPECIES
                                                                   : BY_NOBODY,
                           0};
        player->death =
            (Death){harm, culprit, harm != HARM_FALL, {harm % 2, cell_at(-1000, -1000, -1000)}};
        Notice waking = notice_of("bed_airless|there is no air at your bed, and you have no suit, "
                                  "so you wake at the start");
        if (harm == HARM_CREATURE)
            ui_explain(&seat->game->shell.ui, &waking, screen->waking, sizeof screen->waking);
        seat_sync(seat);
        show(seat, SCREEN_DEATH, harm == HARM_CREATURE ? "death" : "-death");
    }
}

static void show_joining(Seat *seat) {
    Menus *menus = &seat->game->menus;
    seat->game->shell.settings.values[SETTING_ANNOUNCE] = 0;
    SavedServer server = {
        .invitation = {.places = {{"2001:db8::7", 46646}}, .count = 1, .has_key = true},
        .title = "Домик 海边"};
    Error error;
    assert_true(server_list_remember(&menus->servers.saved, &server, &error));
    servers_menu_open(&menus->servers);
    invitation_from_text("what: is: this", &(Invitation){0}, &menus->servers.problem);
    show(seat, SCREEN_SERVERS, "servers");
    profile_menu_open(&menus->profile);
    show(seat, SCREEN_PROFILE, "profile");
    field_set(&menus->profile.name, "two words");
    show(seat, SCREEN_PROFILE, "-profile");
    menus->join.server = server;
    for (int i = 0; i < 2; i++) {
        menus->join.rejoining = menus->join.password_refused = i == 0;
        show(seat, SCREEN_JOINING, i == 0 ? "rejoining" : "-joining");
        show(seat, SCREEN_PASSWORD, i == 0 ? "password" : "-password");
    }
    show(seat, SCREEN_NEW_KEY, "new-key");
}

static void show_friends(Seat *seat) {
    static const char *const lines[] = {"join 小明", "join Борис", "as Борис tp 0 90 0 moon",
                                        "as 小明 say 你好，世界", "say Hello, all"};
    Game *game = seat->game;
    strcpy(game->shell.settings.listen, "127.0.0.1:0");
    invite_menu_open(&game->menus.invite);
    for (size_t i = 0; i < COUNT_OF(lines); i++) seat_say(seat, lines[i]);
    show(seat, SCREEN_INVITE, "invite");
    show(seat, SCREEN_PAUSE, "shared");
    show(seat, SCREEN_PLAYERS, "players");
    show(seat, SCREEN_CHAT, "chat");
    seat_frame(seat);
    show(seat, SCREEN_PLAY, "friends");
    hosting_close(&game->active.hosting);
}

static void show_map(Seat *seat) {
    Play *play = seat->game->active.play;
    MapScreen *map = &play->map;
    map_screen_open(map, play->client);
    show(seat, SCREEN_MAP, "-map");
    static const char *const lines[] = {"waypoint add 海边 ~-20 ~ ~12",
                                        "waypoint add Crater 0 9 0 moon",
                                        "join Ann",
                                        "as Ann tp ~-12 ~2 ~25",
                                        "set ~25 ~3 ~20 lost_box",
                                        "waypoint add \"Старая шахта\" ~9 ~ ~-16"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) seat_say(seat, lines[i]);
    Player *player = seat_world(seat)->sim.players.items[0];
    grid_open_container(sim_grid(&seat_world(seat)->sim, HOME),
                        cell_add(cell_of(player->motion.pose.soles), cell_at(25, 3, 20)));
    player->has_bed = true;
    player->bed = (Site){HOME, cell_add(cell_of(player->motion.pose.soles), cell_at(-25, 0, -20))};
    seat_sync(seat);
    strcpy(map->land.selected, "海边");
    seat_frame(seat);
    while (map->land.view.unpainted > 0) map_view_advance(&map->land.view, play->client, NULL, 1);
    show(seat, SCREEN_MAP, "map");
    map->land.naming = NAMING_AGAIN;
    field_set(&map->land.name, "Crater");
    show(seat, SCREEN_MAP, "waypoint");
    map->land.naming = NAMING_NONE;
    map->tab = MAP_TAB_SYSTEM;
    show(seat, SCREEN_MAP, "system");
    seat_say(seat, "mode survival");
    show(seat, SCREEN_MAP, "out-of-reach");
    seat_say(seat, "mode creative");
    map->destination = destination_body(HOME);
    for (AirRisk risk = AIR_NONE_ON_THE_WAY; risk <= AIR_NONE_THERE; risk++) {
        map->risk = risk;
        show(seat, SCREEN_MAP, "no-air");
    }
    seat_say(seat, "waypoint travel 海边");
    show(seat, SCREEN_PLAY, "autopilot");
    seat_say(seat, "visit start");
    seat_say(seat, "leave Ann");
    for (size_t count = client_waypoints(play->client)->count; count > 0; count--) {
        client_remove_waypoint(play->client, client_waypoints(play->client)->items[0].name);
        client_catch_up(play->client);
    }
}

static void show_play(Seat *seat) {
    Game *game = seat->game;
    static const char *const tabs[] = {"blocks", "paint", "carried"};
    game->worlds.chosen = 0;
    worlds_menu_play_chosen(&game->menus.worlds);
    shell_run_deferred(&game->shell);
    seat_frame(seat);
    game->active.play->hints.shown = 1;
    for (int lesson = 7; lesson >= 0; lesson--) {
        game->shell.settings.values[SETTING_HINTS_SEEN] = (1 << lesson) - 1;
        show(seat, SCREEN_PLAY, lesson == 4 ? "play" : "-play");
    }
    for (game->active.play->hints.urgent = 8; game->active.play->hints.urgent <= 13;
         game->active.play->hints.urgent++)
        show(seat, SCREEN_PLAY, game->active.play->hints.urgent == 9 ? "border" : "-border");
    game->active.play->hints.urgent = 0;
    game->active.play->shows_details = true;
    show(seat, SCREEN_PLAY, "details");
    game->active.play->shows_details = false;
    show(seat, SCREEN_TOOLS, "tools");
    show(seat, SCREEN_MODELS, "models");
    seat_say(seat, "copy ~-3 ~-3 ~-3 ~3 ~ ~3");
    for (Gesture gesture = GESTURE_SELECT; gesture <= GESTURE_PASTE; gesture++) {
        tools_begin(&game->active.play->tools, gesture);
        show(seat, SCREEN_PLAY, gesture == GESTURE_PASTE ? "paste" : "-tool");
    }
    tools_begin(&game->active.play->tools, GESTURE_NONE);
    show_map(seat);
    field_set(&game->menus.unsaved.path, "/home/player/World.sixfold");
    show(seat, SCREEN_ELSEWHERE, "elsewhere");
    shell_reset_screens(&game->shell, SCREEN_CONSOLE);
    seat_type(seat, "help");
    seat_tap(seat, KEY(RETURN));
    seat_type(seat, "give ston");
    seat_tap(seat, KEY(RETURN));
    seat_type(seat, "give b");
    show(seat, SCREEN_CONSOLE, "console");
    for (int tab = 0; tab <= BACKPACK_TAB_BACKPACK; tab++) {
        game->active.play->backpack.tab = tab;
        show(seat, SCREEN_BACKPACK, tabs[tab]);
    }
    show_survival(seat);
    show_deaths(seat);
    show(seat, SCREEN_PAUSE, "pause");
    show_friends(seat);
    show(seat, SCREEN_GIVE_UP, "stranded");
    error_set(&game->shell.notice, "cannot save /home/игрок/世界.sixfold: the disk is full");
    show(seat, SCREEN_UNSAVED, "unsaved");
    seat_say(seat, "mode creative");
}

static void nothing_is_cut_overlaps_or_lacks_a_glyph(void **state) {
    (void)state;
    static const int sizes[][2] = {{800, 600}, {1280, 720}, {2560, 1440}};
    static const char *const names[] = {"Домик у моря", "海边的小屋", "Ελληνικά 한국어 ひらがな",
                                        "بيت בית \"it's\""};
    seat_move_in("layout", 800, 600);
    for (size_t i = 0; i < COUNT_OF(names); i++) seat_make_world(names[i], (Mode)(i % MODE_COUNT));
    Error error;
    char *path = world_path_of("A system", &error);
    WorldRecipe recipe = {.size = getenv("SIXFOLD_PICTURES") != NULL ? SIZE_DEFAULT : 64,
                          .seed = "1"};
    assert_true(world_create(path, test_content(), &recipe, MODE_CREATIVE, &error));
    free(path);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        seat_move_in("layout", sizes[i][0], sizes[i][1]);
        Seat seat = seat_open();
        int width = 0;
        window_size(seat.game->shell.window, &width, &(int){0});
        assert_int_equal(width, sizes[i][0]);
        show_menus(&seat);
        show_joining(&seat);
        show_play(&seat);
        seat_close(&seat);
    }
}

static void assert_translated(Catalogue *catalogue, const char *text) {
    for (Language language = LANGUAGE_CHINESE; language < LANGUAGE_COUNT && text[0] != '\0';
         language++) {
        language_choose(catalogue, language);
        if (catalogue_translate(*catalogue, text) == text)
            fail_msg("po/%s.po lacks \"%s\"", LANGUAGE_CODES[language], text);
    }
}

// The linter checks the texts that are in the source.
static void blocks_planets_and_commands_are_translated(void **state) {
    (void)state;
    const Content *content = test_content();
    Catalogue catalogue = {0};
    for (size_t i = 0; i < content->blocks.count; i++)
        assert_translated(&catalogue, content->blocks.items[i]->title);
    json_t *types = json_object_get(content->terrain, "types");
    assert_true(json_array_size(types) > 5);
    for (size_t i = 0; i < json_array_size(types); i++)
        assert_translated(&catalogue,
                          json_string_value(json_object_get(json_array_get(types, i), "name")));
    for (size_t i = 0; command_at(content, i).name != NULL; i++)
        assert_translated(&catalogue, command_at(content, i).summary);
    for (size_t i = 0; i < content->blocks.count; i++)
        assert_translated(&catalogue, content->blocks.items[i]->item.note);
    for (size_t i = 0; i < content->goals.count; i++) {
        assert_translated(&catalogue, content->goals.items[i].title);
        assert_translated(&catalogue, content->goals.items[i].advice);
    }
    language_free(&catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_cut_overlaps_or_lacks_a_glyph),
        cmocka_unit_test(blocks_planets_and_commands_are_translated)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
