// The present world, opened to friends.
#pragma once

#include "hosting/host.h"
#include "platform/settings.h"
#include "session/session.h"

// All zero is closed.
typedef struct Hosting {
    Host *host;
    Invitation invitation; // with the password, which is new each time
    char *text;            // of that
} Hosting;

// Where the settings say. If they name no place and the usual port is taken, it takes a free one.
bool hosting_open(Hosting *hosting, Session *session, const Settings *settings, const char *title,
                  Error *error);

// Sends the friends away.
void hosting_close(Hosting *hosting);
