// The commands that only this program has: `stop`, `backup` and `check`. They run beside the
// world's thread, and use it only through the inbox.
#pragma once

#include "dedicated/inbox.h"
#include "script/mods.h"

typedef struct OwnCommands {
    Inbox *inbox;
    const char *world; // its file
    const ExtraMods *mods;
} OwnCommands;

// Any other line goes to the inbox. Returns as inbox_ask does.
json_t *own_commands_run(OwnCommands *own, const char *line);
