// Turns SIGTERM, SIGINT and SIGHUP into a request to stop, so that the program can save first.
#pragma once

#include <stdbool.h>

// Also makes a closed pipe or a file size limit an error to report rather than the end.
void signals_install(void);

bool signals_ask_to_stop(void);
