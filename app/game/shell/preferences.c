#include "game/shell/preferences.h"

#include <string.h>

#include "base/system.h"
#include "platform/settings_file.h"

bool preferences_load(Preferences *preferences, Settings *settings, Error *fault) {
    *settings = settings_default();
    char *file = settings_path(fault);
    preferences->broken = file == NULL || !settings_read(settings, file, fault);
    preferences->stored = *settings;
    free(file);
    return !preferences->broken;
}

void preferences_apply(const Preferences *preferences, Shell *shell, bool all) {
    const int *before = preferences->applied.values;
    const int *values = shell->settings.values;
    language_choose(&shell->ui.catalogue, (Language)values[SETTING_LANGUAGE]);
    if (values[SETTING_FULL_SCREEN] != before[SETTING_FULL_SCREEN])
        window_set_full_screen(shell->window, values[SETTING_FULL_SCREEN] != 0);
    if (all || values[SETTING_VSYNC] != before[SETTING_VSYNC])
        window_set_vsync(values[SETTING_VSYNC] != 0);
    audio_set_volumes(shell->audio,
                      (Volumes){values[SETTING_VOLUME] / 100.0, values[SETTING_EFFECTS] / 100.0,
                                values[SETTING_AMBIENCE] / 100.0, values[SETTING_INTERFACE] / 100.0,
                                values[SETTING_MUSIC] / 100.0});
}

void preferences_mark_applied(Preferences *preferences, Shell *shell) {
    preferences->applied = shell->settings;
    preferences->changed_at = system_seconds();
    shell->stale = true;
}

void preferences_store(Preferences *preferences, Shell *shell) {
    if (settings_equal(&shell->settings, &preferences->stored)) return;
    Error error;
    char *path = settings_path(&error);
    if (path != NULL && settings_write(&shell->settings, &preferences->stored, path, &error)) {
        preferences->stored = shell->settings;
    } else if (!preferences->warned) {
        preferences->warned = true;
        shell_notify(shell, N_("The settings could not be saved"), &error);
    }
    preferences->changed_at = INFINITY;
    free(path);
}
