#include "program/signals.h"

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>

#include "base/system.h"
#include "base/terminal.h"

// Seconds.
#define LOOK_PERIOD 0.05

// The program's one mutable global: a signal handler can reach nothing else.
static struct {
    atomic_bool stop_requested;
    sem_t signalled;
    pthread_mutex_t lock; // for the rest
    Watch watch;
    double waited;
} signals = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void request_stop(int number) {
    (void)number;
    atomic_store(&signals.stop_requested, true);
    sem_post(&signals.signalled);
}

// The main thread may be stuck in a write to standard error.
static void end_program(int status, const char *message) {
    if (status != EXIT_SUCCESS && system_errors_can_be_written()) terminal_warn("%s", message);
    _Exit(status);
}

static void look(void) {
    Watch *watch = &signals.watch;
    if (watch->patience == 0 || (watch->storage != NULL && storage_is_saving(watch->storage)))
        return;
    signals.waited += LOOK_PERIOD;
    if (signals.waited < watch->patience) return;
    Error error;
    if (watch->storage == NULL || storage_shut(watch->storage, &error))
        end_program(watch->status, "a signal cut the work short");
    if (signals.waited >= watch->patience + watch->failing_patience)
        end_program(EXIT_FAILURE, error.message);
}

static void *watch_over(void *unused) {
    while (sem_wait(&signals.signalled) != 0) {}
    for (;;) {
        system_sleep(LOOK_PERIOD);
        pthread_mutex_lock(&signals.lock);
        look();
        pthread_mutex_unlock(&signals.lock);
    }
    return unused;
}

void signals_install(void) {
    sem_init(&signals.signalled, 0, 0);
    pthread_t watchdog;
    if (pthread_create(&watchdog, NULL, watch_over, NULL) == 0) pthread_detach(watchdog);
    signal(SIGTERM, request_stop);
    signal(SIGINT, request_stop);
#ifdef SIGHUP
    // Under nohup it stays ignored.
    if (signal(SIGHUP, request_stop) == SIG_IGN) signal(SIGHUP, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
#endif
}

bool signals_ask_to_stop(void) { return atomic_load(&signals.stop_requested); }

void signals_watch(Watch watch) {
    pthread_mutex_lock(&signals.lock);
    signals.watch = watch;
    signals.waited = 0;
    pthread_mutex_unlock(&signals.lock);
}
