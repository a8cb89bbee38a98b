// What the server is told: by its flags, then by SIXFOLD_PASSWORD, and then by its settings file.
// The first of those to name a setting decides it.
#pragma once

#include "net/invitation.h"
#include "program/world_setup.h"
#include "protocol/greeting.h"

typedef struct ServerSettings {
    bool help, version;
    const char *world; // a path or a bare name
    const char *file;  // of settings; NULL for the world's own
    WorldSetup setup;  // it owns the paths above
    HostPort place;
    bool open;
    char password[PASSWORD_SIZE]; // "" if none was given
    int max_players;
    bool announces;
    char title[TITLE_SIZE]; // "" for the world's name
    bool sets_pvp, pvp;
    unsigned decided; // a bit for each setting
} ServerSettings;

extern const char SERVER_USAGE[];

// The command line and the environment. Free them even after a failure.
bool server_settings_read(ServerSettings *settings, int argc, char **argv, Error *error);
void server_settings_free(ServerSettings *settings);

// A missing file is no error. A line that cannot be used is one, since passing over it might let in
// people whom it was meant to keep out.
bool server_settings_read_file(ServerSettings *settings, const char *path, Error *error);
