// The folder beside a world, NAME.sixfold.server, where its server keeps its settings, its key and
// the password that it made. Only its owner can read them, and a copy of the world holds none.
#pragma once

#include "dedicated/settings.h"

// Reads the file that --settings named, or else the folder's.
bool server_folder_read_settings(const char *world, ServerSettings *settings, Error *error);

// Each of these makes what is missing. The first writes a settings file of comments alone.
bool server_folder_prepare(const char *world, KeyPair *identity, Error *error);
bool server_folder_password(const char *world, char password[PASSWORD_SIZE], Error *error);
