#include "dedicated/stream_thread.h"

#include "base/system.h"

// Seconds.
#define PATIENCE 1.0
#define LOOK_PERIOD 0.005

static void *run_thread(void *context) {
    StreamThread *thread = context;
    thread->run(thread->context);
    atomic_store(&thread->ended, true);
    return NULL;
}

bool stream_thread_start(StreamThread *thread, void (*run)(void *context), void *context,
                         Error *error) {
    thread->run = run;
    thread->context = context;
    atomic_init(&thread->ended, false);
    errno = pthread_create(&thread->thread, NULL, run_thread, thread);
    return errno == 0 || FAIL_ERRNO(error, "no_stream_thread|cannot start a thread");
}

bool stream_thread_join(StreamThread *thread) {
    for (double end = system_seconds() + PATIENCE; !atomic_load(&thread->ended);) {
        if (system_seconds() > end) return false;
        system_sleep(LOOK_PERIOD);
    }
    pthread_join(thread->thread, NULL);
    return true;
}
