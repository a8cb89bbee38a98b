// The world's thread. It ticks sixty times a second while anybody is on, and sleeps otherwise.
// Between ticks it serves requests and console lines as they come.
#pragma once

#include "dedicated/inbox.h"
#include "dedicated/log.h"
#include "server/server.h"

// Returns after `stop` or a signal. It saves as it goes, but not at the end.
void service_run(Server *server, Host *host, Inbox *inbox, Log *log);
