// A thread that writes to a standard stream, and so may be stuck for good if nobody reads that.
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "base/error.h"

typedef struct StreamThread {
    pthread_t thread;
    void (*run)(void *context);
    void *context;
    atomic_bool ended;
} StreamThread;

bool stream_thread_start(StreamThread *thread, void (*run)(void *context), void *context,
                         Error *error);

// False if it has not ended within a second. Nothing that it uses may then be freed, and the
// program must end by _Exit, which waits for no stream.
bool stream_thread_join(StreamThread *thread);
