#include "game/menus/settings_menu.h"

#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "ui/toolkit/widgets.h"

typedef enum Tab { TAB_GAME, TAB_VIDEO, TAB_SOUND, TAB_CONTROLS, TAB_KEYS, TAB_COUNT } Tab;

static const char *const TABS[TAB_COUNT] = {N_("Game"), N_("Video"), N_("Sound"), N_("Controls"),
                                            N_("Keys")};

// Each language is named in itself, for someone who cannot read the present one.
static const char *const LANGUAGES[LANGUAGE_COUNT] = {N_("Automatic"), "English", "简体中文",
                                                      "Русский"};
static const char *const PRESETS[GRAPHICS_COUNT] = {N_("Automatic"), N_("Low"), N_("High")};

// A row with `choices` is a choice, one with a `step` a slider, and any other a switch.
static const struct {
    Tab tab;
    Setting setting;
    const char *title, *unit;
    int step;
    const char *const *choices;
} ROWS[] = {
    {TAB_GAME, SETTING_LANGUAGE, N_("Language"), .choices = LANGUAGES},
    {TAB_GAME, SETTING_SCALE, N_("Interface scale"), "%", .step = 25},
    {TAB_GAME, SETTING_TURN_TIME, N_("Turn at an edge"), N_(" ms"), .step = 50},
    {TAB_GAME, SETTING_HEAD_BOB, .title = N_("Head bob")},
    {TAB_GAME, SETTING_HINTS, .title = N_("Hints")},
    {TAB_VIDEO, SETTING_GRAPHICS, N_("Graphics"), .choices = PRESETS},
    {TAB_VIDEO, SETTING_FIELD_OF_VIEW, N_("Field of view"), "°", .step = 5},
    {TAB_VIDEO, SETTING_VIEW_DISTANCE, N_("View distance in full detail"), "", .step = 32},
    {TAB_VIDEO, SETTING_HORIZON, N_("Horizon of the flat world"), "", .step = 512},
    {TAB_VIDEO, SETTING_FRAME_CAP, N_("Most frames a second"), "", .step = 10},
    {TAB_VIDEO, SETTING_FLASHES, .title = N_("Lightning flashes")},
    {TAB_VIDEO, SETTING_VSYNC, .title = N_("Vertical sync")},
    {TAB_VIDEO, SETTING_FULL_SCREEN, .title = N_("Full screen")},
    {TAB_SOUND, SETTING_VOLUME, N_("Volume"), "%", .step = 5},
    {TAB_SOUND, SETTING_MUSIC, N_("Music"), "%", .step = 5},
    {TAB_SOUND, SETTING_EFFECTS, N_("Steps and blocks"), "%", .step = 5},
    {TAB_SOUND, SETTING_AMBIENCE, N_("Wind and water"), "%", .step = 5},
    {TAB_SOUND, SETTING_INTERFACE, N_("Menus"), "%", .step = 5},
    {TAB_CONTROLS, SETTING_SENSITIVITY, N_("Mouse sensitivity"), "%", .step = 10},
    {TAB_CONTROLS, SETTING_STICK_SPEED, N_("Stick sensitivity"), "%", .step = 10},
    {TAB_CONTROLS, SETTING_INVERT, .title = N_("Invert up and down")},
    {TAB_CONTROLS, SETTING_AUTO_JUMP, .title = N_("Jump up steps by itself")},
};

// A little lower than usual, so that eight fit.
static Rect next_row(Rect *page) { return rect_cut_top(page, ROW_HEIGHT - 4, 3); }

static void setting_row(SettingsMenu *menu, Rect rect, size_t row) {
    Ui *ui = &menu->shell->ui;
    Setting setting = ROWS[row].setting;
    const SettingInfo *info = &SETTINGS[setting];
    const char *title = tr(ui, ROWS[row].title);
    int *value = &menu->shell->settings.values[setting];
    int step = ROWS[row].step;
    char text[LABEL_SIZE];
    if (ROWS[row].choices != NULL) {
        ui_choice(ui, rect, title, tr(ui, ROWS[row].choices[*value]), info->high + 1, value);
    } else if (step == 0) {
        // Switching the hints on starts them again.
        if (ui_switch(ui, rect, title, value) && setting == SETTING_HINTS && *value)
            menu->shell->settings.values[SETTING_HINTS_SEEN] = 0;
    } else if (setting == SETTING_SCALE) {
        // A slider would move from under the pointer that drags it.
        int index = (*value - info->low) / step;
        snprintf(text, sizeof text, "%d%%", *value);
        if (ui_choice(ui, rect, title, text, (info->high - info->low) / step + 1, &index))
            *value = info->low + index * step;
    } else {
        snprintf(text, sizeof text, "%d%s", *value, tr(ui, ROWS[row].unit));
        ui_slider(ui, rect, title, info->may_be_auto && *value == 0 ? tr(ui, "Auto") : text,
                  (Range){info->may_be_auto ? 0 : info->low, info->high, step}, value);
    }
}

static void remark(Ui *ui, Rect page, const char *text) {
    text_paragraph(ui->canvas, rect_inset(page, 12, 2), STYLE(TEXT_SMALL, COLOUR_QUIET, ALIGN_LEFT),
                   text);
}

static void choose_player_model(SettingsMenu *menu, const char *path) {
    snprintf(menu->shell->settings.player_model, sizeof menu->shell->settings.player_model, "%s",
             path);
}

// Steps through ours and those in the folder.
static void step_player_model(SettingsMenu *menu, const char *folder, int step) {
    Names names = {0};
    Names paths = {0};
    system_list_names(folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        const char *dot = strrchr(names.items[i], '.');
        if (dot != NULL && (text_same(dot, ".glb") || text_same(dot, ".gltf")))
            ARRAY_PUSH(paths, text_format("%s/%s", folder, names.items[i]));
    }
    int count = (int)paths.count + 1;
    // From the last that was tried, so that one which fails does not bar the way.
    int *index = &menu->player_model;
    for (int i = 1; *index == 0 && i < count; i++) {
        if (strcmp(paths.items[i - 1], menu->shell->settings.player_model) == 0) *index = i;
    }
    *index = *index + step < 0 ? count - 1 : *index + step < count ? *index + step : 0;
    choose_player_model(menu, *index > 0 ? paths.items[*index - 1] : "");
    names_free(&paths);
    names_free(&names);
}

static void player_model_row(SettingsMenu *menu, Rect page) {
    Ui *ui = &menu->shell->ui;
    Error ignored;
    char *data = system_data_folder(&ignored);
    char *folder = text_format("%s/figures", data != NULL ? data : ".");
    const char *path = menu->shell->settings.player_model;
    const char *slash = strrchr(path, '/');
    int way = 1;
    if (ui_choice(ui, next_row(&page), tr(ui, "Your figure"),
                  path[0] == '\0' ? tr(ui, "Explorer")
                  : slash != NULL ? slash + 1
                                  : path,
                  3, &way))
        step_player_model(menu, folder, way - 1);
    char *text = text_format(
        tr(ui, "For a figure of your own, drop a rigged .glb file on this page or put it in %s"),
        folder);
    remark(ui, page, text);
    free(text);
    free(folder);
    free(data);
}

static void swap_row(SettingsMenu *menu, Rect rect) {
    Settings *settings = &menu->shell->settings;
    Key place = KEY_NONE;
    key_find(CONTROLS[ACTION_PLACE].standard[menu->shell->ui.device], &place);
    int swapped = settings->bindings[menu->shell->ui.device][ACTION_DIG] == place;
    if (!ui_switch(&menu->shell->ui, rect, tr(&menu->shell->ui, "Swap dig and place"), &swapped))
        return;
    for (InputDevice device = DEVICE_KEYBOARD; device < DEVICE_COUNT; device++)
        settings_bind(settings, device, ACTION_DIG, settings->bindings[device][ACTION_PLACE]);
}

static void reset_tab(SettingsMenu *menu, Tab tab) {
    Settings standard = settings_default();
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Setting setting = ROWS[i].setting;
        if (ROWS[i].tab == tab) menu->shell->settings.values[setting] = standard.values[setting];
    }
    if (tab == TAB_GAME) choose_player_model(menu, "");
    if (tab == TAB_KEYS)
        memcpy(menu->shell->settings.bindings, standard.bindings, sizeof standard.bindings);
}

void settings_menu_run(SettingsMenu *menu) {
    Ui *ui = &menu->shell->ui;
    Rect page = ui_page(ui, 680, 466, tr(ui, "Settings"));
    ui_tabs(ui, rect_cut_top(&page, 34, GAP), TABS, TAB_COUNT, &menu->tab);
    Tab tab = (Tab)menu->tab;
    Rect buttons = page;
    rect_cut_bottom(&page, BUTTON_HEIGHT, 4);
    ui_prefer_next(ui);
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        if (ROWS[i].tab == tab) setting_row(menu, next_row(&page), i);
    }
    if (tab == TAB_GAME) player_model_row(menu, page);
    if (tab == TAB_CONTROLS) swap_row(menu, next_row(&page));
    if (tab == TAB_KEYS) bindings_menu_run_list(menu->bindings, page);
    if (tab == TAB_SOUND && !audio_has_device(menu->shell->audio))
        remark(ui, page, tr(ui, "No sound device was found, so the game is silent."));
    if (ui->input.kind == INPUT_DROP) {
        menu->tab = TAB_GAME;
        choose_player_model(menu, ui->input.text);
    }
    int choice =
        ui_page_buttons(ui, &buttons, tr(ui, "Back"), TONE_PLAIN, tr(ui, "Reset this page"));
    if (choice < 0) shell_pop_screen(menu->shell);
    if (choice > 0) reset_tab(menu, tab);
}
