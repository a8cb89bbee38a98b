#include "platform/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

// The program's one mutable global: a signal handler can reach nothing else.
static atomic_bool stop_requested;

static void request_stop(int number) {
    (void)number;
    atomic_store(&stop_requested, true);
}

void signals_install(void) {
    signal(SIGTERM, request_stop);
    signal(SIGINT, request_stop);
#ifdef SIGHUP
    signal(SIGHUP, request_stop);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
#endif
}

bool signals_ask_to_stop(void) { return atomic_load(&stop_requested); }
