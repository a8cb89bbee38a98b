// Putting the settings into effect, and into their file.
#include <string.h>

#include "base/system.h"
#include "game/parts.h"
#include "platform/settings_file.h"

// The view distance that is chosen for each graphics preset.
enum { VIEW_LOW = 96, VIEW_HIGH = 256 };

static bool changed(const Game *game, Setting setting) {
    return game->settings.values[setting] != game->applied.values[setting];
}

// The console can set some of these for one stay, so each is touched only when its setting changes.
static void apply_to_world(Game *game, bool all) {
    const int *values = game->settings.values;
    Console *console = &game->visit.console;
    if (all || changed(game, SETTING_FIELD_OF_VIEW))
        console->field_of_view = values[SETTING_FIELD_OF_VIEW];
    if (all || changed(game, SETTING_GRAPHICS))
        console->graphics = (Graphics)values[SETTING_GRAPHICS];
    if (all || changed(game, SETTING_HORIZON))
        world_set_horizon(game->world, values[SETTING_HORIZON]);
    if (all || changed(game, SETTING_VIEW_DISTANCE) || changed(game, SETTING_GRAPHICS)) {
        int suited = graphics_resolve(console->graphics) == GRAPHICS_HIGH ? VIEW_HIGH : VIEW_LOW;
        int wanted = values[SETTING_VIEW_DISTANCE];
        world_set_view_distance(game->world, wanted != 0 ? wanted : suited);
    }
}

// A new choice that fails is taken back. One from the file stays, as its drive may come back.
static void apply_player_model(Game *game, bool all) {
    bool chosen = strcmp(game->settings.player_model, game->applied.player_model) != 0;
    Error error;
    if (game->renderer == NULL || !(chosen || (all && game->settings.player_model[0] != '\0')) ||
        renderer_load_player_model(game->renderer, game->settings.player_model, &error))
        return;
    screen_notify(game, N_("The figure could not be loaded"), &error);
    memcpy(game->settings.player_model, game->applied.player_model,
           sizeof game->settings.player_model);
}

void preferences_apply(Game *game, bool all) {
    if (!all && memcmp(&game->settings, &game->applied, sizeof(Settings)) == 0) return;
    const int *values = game->settings.values;
    game->ui.catalogue = catalogue_of((Language)values[SETTING_LANGUAGE]);
    if (changed(game, SETTING_FULL_SCREEN))
        window_set_full_screen(game->window, values[SETTING_FULL_SCREEN] != 0);
    if (all || changed(game, SETTING_VSYNC)) window_set_vsync(values[SETTING_VSYNC] != 0);
    audio_set_volumes(game->audio,
                      (Volumes){values[SETTING_VOLUME] / 100.0, values[SETTING_EFFECTS] / 100.0,
                                values[SETTING_AMBIENCE] / 100.0,
                                values[SETTING_INTERFACE] / 100.0});
    if (game->visit.open) {
        apply_to_world(game, all);
        game->ui.catalogue.more = json_object_get(world_volume(game->world)->content->translations,
                                                  game->ui.catalogue.code);
    }
    apply_player_model(game, all);
    game->applied = game->settings;
    game->changed_at = system_seconds();
    game->stale = true;
}

void preferences_store(Game *game) {
    if (memcmp(&game->settings, &game->stored, sizeof(Settings)) == 0) return;
    Error error;
    char *path = settings_path(&error);
    if (path != NULL && settings_write(&game->settings, &game->stored, path, &error)) {
        game->stored = game->settings;
    } else if (!game->warned_of_settings) {
        game->warned_of_settings = true;
        screen_notify(game, N_("The settings could not be saved"), &error);
    }
    game->changed_at = INFINITY;
    free(path);
}
