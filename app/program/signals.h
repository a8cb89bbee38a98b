// Turns SIGTERM, SIGINT and SIGHUP into a request to stop, so that the program can save first. If
// the main thread does not answer, a watchdog thread finishes the saving and ends the program.
#pragma once

#include "storage/storage.h"

// Also makes a closed pipe or a file size limit an error to report rather than the end.
void signals_install(void);

bool signals_ask_to_stop(void);

// All zero watches nothing.
typedef struct Watch {
    Storage *storage; // or NULL; it must stay open until the next call
    double patience;  // seconds that the main thread has, apart from the time that saves take
    int status;       // to exit with if it takes longer
    double failing_patience; // further seconds if the world cannot be saved
} Watch;

// Replaces the last one, and starts the patience afresh.
void signals_watch(Watch watch);
