#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "platform/language.h"
#include "platform/settings_file.h"
#include "support/messages.h"

static const char *file_of(const void *bytes, size_t size) {
    Error error;
    const char *path = test_path("настройки 设置.ini");
    assert_true(system_write_file(path, bytes, size, &error));
    return path;
}

#define FILE_OF(text) file_of(text, sizeof(text) - 1)

static void every_value_and_every_key_comes_back(void **state) {
    (void)state;
    Error error;
    const char *path = test_path("new/folder/settings.ini");
    Settings before = settings_default();
    for (Key key = 1; key < KEY_COUNT; key++) {
        if (!key_can_be_named(key) || key_pauses(key)) continue;
        Settings settings = before;
        settings_bind(&settings, key_is_on_pad(key) ? DEVICE_GAMEPAD : DEVICE_KEYBOARD,
                      key % CONTROL_COUNT, key);
        int setting = key % SETTING_COUNT;
        settings.values[setting] = key % 2 != 0 ? SETTINGS[setting].low : SETTINGS[setting].high;
        strcpy(settings.player_model, "/мои модели/\"a\" ;b #c.glb");
        assert_true(settings_write(&settings, &before, path, &error));
        if (!settings_read(&before, path, &error)) fail_msg("%s", error.message);
        assert_memory_equal(&before, &settings, sizeof settings);
    }
}

static void files_are_read_as_people_save_them(void **state) {
    (void)state;
    static const char text[] = "[video]\nfield_of_view = 85\nvsync = off\n[keys]\njump = J\n";
    Error error;
    Settings clean;
    Settings other;
    assert_true(settings_read(&clean, FILE_OF(text), &error));
    assert_int_equal(clean.values[SETTING_FIELD_OF_VIEW], 85);
    assert_true(settings_read(&other,
                              FILE_OF("\xef\xbb\xbf[Video]\r\n\tFIELD_OF_VIEW\t=85 \r\n  vsync=No "
                                      "; why\r\n[KEYS]\r\njump = j"),
                              &error));
    assert_memory_equal(&clean, &other, sizeof clean);
    for (size_t big = 0; big < 2; big++) {
        char wide[2 * sizeof text] = {big ? '\xfe' : '\xff', big ? '\xff' : '\xfe'};
        for (size_t i = 0; text[i] != '\0'; i++) wide[2 + 2 * i + big] = text[i];
        assert_true(settings_read(&other, file_of(wide, sizeof wide), &error));
        assert_memory_equal(&clean, &other, sizeof clean);
    }
}

static Settings read_text(const char *text) {
    Error error;
    Settings settings;
    if (!settings_read(&settings, file_of(text, strlen(text)), &error))
        fail_msg("%s: %s", text, error.message);
    return settings;
}

static Settings read_line(const char *section, const char *line) {
    char text[512];
    snprintf(text, sizeof text, "[%s] # note\n%s\n", section, line);
    return read_text(text);
}

static void values_are_read_as_people_type_them(void **state) {
    (void)state;
    static const char *const russian[] = {"language = \"ru\"",   "language = ru_RU",
                                          "language='RU' ; да",  "language = ru_RU.UTF-8 # да",
                                          "language = “ru-RU”",  "language\u00a0=\u00a0«ru»\u200b",
                                          "\u3000language＝ｒｕ"};
    for (size_t i = 0; i < COUNT_OF(russian); i++)
        assert_int_equal(read_line("game", russian[i]).values[SETTING_LANGUAGE], LANGUAGE_RUSSIAN);
    assert_int_equal(read_line("game", "language = zh").values[SETTING_LANGUAGE], LANGUAGE_CHINESE);
    static const char *const volumes[] = {"volume = 35 # note", "volume = 35#note",
                                          "volume: 35;x",       "volume = \"35\" # \"x\"",
                                          "volume = \"35\"#x",  "volume = ３５\u202f"};
    for (size_t i = 0; i < COUNT_OF(volumes); i++)
        assert_int_equal(read_line("sound", volumes[i]).values[SETTING_VOLUME], 35);
    static const char *const keys[][2] = {{"jump = # # hash", "#"},
                                          {"jump = Keypad # # hash", "Keypad #"},
                                          {"jump = ' ; it's near", "'"},
                                          {"jump = ' # not '", "'"},
                                          {"jump = \"Left\u00a0Alt\" # x", "Left Alt"},
                                          {"jump = = # x", "="}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Key key = read_line("keys", keys[i][0]).bindings[DEVICE_KEYBOARD][ACTION_JUMP];
        assert_string_equal(key_name(key), keys[i][1]);
    }
    Error error;
    Settings settings;
    assert_false(settings_read(&settings, FILE_OF("[game]\nlanguage = \"fr_FR\" # x"), &error));
    assert_says(error, "line 2: language must be auto, en, zh_CN or ru, not 'fr_FR'");
}

static void a_path_may_be_quoted_begin_at_home_or_hold_a_hash(void **state) {
    (void)state;
    setenv("HOME", "/home/я", 1);
    static const char *const paths[][2] = {{"figure = \"/a b/c.glb\"", "/a b/c.glb"},
                                           {"figure = '/a #1/c.glb' # it's mine", "/a #1/c.glb"},
                                           {"figure = “~/c.glb”", "/home/я/c.glb"},
                                           {"figure = ~/c.GLTF ; was d.glb", "/home/я/c.GLTF"},
                                           {"figure = /c#/robot #2.glb # x", "/c#/robot #2.glb"},
                                           {"figure = /a\u00a0–b.glb\u00a0", "/a\u00a0–b.glb"},
                                           {"figure = # none yet", ""},
                                           {"figure = \"\"", ""}};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Settings settings = read_line("game", paths[i][0]);
        assert_string_equal(settings.player_model, paths[i][1]);
    }
}

static void a_changed_line_keeps_its_note(void **state) {
    (void)state;
    Error error;
    Settings before;
    const char *path = FILE_OF("[sound]\nvolume = \"80\"  # evenings\neffects = 5#x\n");
    assert_true(settings_read(&before, path, &error));
    Settings settings = before;
    settings.values[SETTING_VOLUME] = settings.values[SETTING_EFFECTS] = 9;
    assert_true(settings_write(&settings, &before, path, &error));
    size_t size = 0;
    char *saved = system_read_file(path, 1 << 16, &size, &error);
    assert_non_null(strstr(saved, "\nvolume = 9  # evenings\neffects = 9 #x\n"));
    free(saved);
}

static void mistakes_are_named_and_survive_a_save(void **state) {
    (void)state;
    static const char text[] =
        "# mine\n[video]\nfield_of_view = 70,5\ncolour = red\nvsync = off\nnonsense\n";
    Error error;
    Settings before;
    const char *path = FILE_OF(text);
    assert_false(settings_read(&before, path, &error));
    assert_says(error, "line 3: field_of_view");
    assert_int_equal(before.values[SETTING_VSYNC], 0);
    Settings settings = before;
    settings.values[SETTING_VOLUME] = 5;
    assert_true(settings_write(&settings, &before, path, &error));
    size_t size = 0;
    char *saved = system_read_file(path, 1 << 16, &size, &error);
    assert_memory_equal(saved, text, strlen(text));
    assert_non_null(strstr(saved, "\nvolume = 5\n"));
    free(saved);

    path = FILE_OF("\x7f\0\0\0binary");
    assert_false(settings_write(&settings, &before, path, &error));
    assert_says(error, "not text");
}

static void the_language_follows_the_user_unless_it_is_chosen(void **state) {
    (void)state;
    setenv("LANGUAGE", "fr:ru_RU:en", 1);
    Catalogue catalogue = {0};
    language_choose(&catalogue, LANGUAGE_AUTO);
    const char *russian = catalogue_translate(catalogue, "Stone");
    language_choose(&catalogue, LANGUAGE_CHINESE);
    assert_string_equal(catalogue_translate(catalogue, "Stone"), "石头");
    language_choose(&catalogue, LANGUAGE_ENGLISH);
    assert_string_equal(catalogue_translate(catalogue, "Stone"), "Stone");
    assert_string_equal(russian, "Камень");
    language_free(&catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_value_and_every_key_comes_back),
        cmocka_unit_test(files_are_read_as_people_save_them),
        cmocka_unit_test(values_are_read_as_people_type_them),
        cmocka_unit_test(a_path_may_be_quoted_begin_at_home_or_hold_a_hash),
        cmocka_unit_test(a_changed_line_keeps_its_note),
        cmocka_unit_test(mistakes_are_named_and_survive_a_save),
        cmocka_unit_test(the_language_follows_the_user_unless_it_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
