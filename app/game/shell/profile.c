#include "game/shell/profile.h"

#include <stdio.h>
#include <string.h>

#include "base/system.h"

Profile profile_of(const Settings *settings) {
    Profile profile = {.colours = {COLOUR_VALUES[settings->values[SETTING_TRIM_COLOUR]],
                                   COLOUR_VALUES[settings->values[SETTING_SUIT_COLOUR]]}};
    memcpy(profile.name, settings->name, sizeof profile.name);
    return profile;
}

void profile_require_name(Settings *settings) {
    if (settings->name[0] == '\0')
        snprintf(settings->name, sizeof settings->name, "Explorer%d",
                 1000 + (int)(system_random() % 9000));
}
