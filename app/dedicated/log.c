#include "dedicated/log.h"

#include <pthread.h>
#include <time.h>

#include "base/system.h"
#include "base/terminal.h"
#include "dedicated/stream_thread.h"

enum { MOST_WAITING = 4096 }; // lines

struct Log {
    StreamThread thread;
    pthread_mutex_t lock; // for the rest
    pthread_cond_t changed;
    Names waiting;
    size_t left_out; // since those were last taken
    bool closing;
};

static char *stamped(const char *text) {
    char now[32];
    struct tm local;
    strftime(now, sizeof now, "%Y-%m-%d %H:%M:%S", localtime_r(&(time_t){time(NULL)}, &local));
    return text_format("%s %s", now, text);
}

// False when there is no more to come.
static bool take_waiting(Log *log, Names *lines) {
    pthread_mutex_lock(&log->lock);
    while (log->waiting.count == 0 && !log->closing) pthread_cond_wait(&log->changed, &log->lock);
    *lines = log->waiting;
    if (log->left_out > 0) {
        char *gap = text_format("%zu lines were left out, as nobody read the log", log->left_out);
        ARRAY_PUSH(*lines, stamped(gap));
        free(gap);
    }
    log->waiting = (Names){0};
    log->left_out = 0;
    pthread_mutex_unlock(&log->lock);
    return lines->count > 0;
}

static void write_lines(void *log) {
    for (Names lines; take_waiting(log, &lines); names_free(&lines)) {
        for (size_t i = 0; i < lines.count; i++) terminal_advise("%s", lines.items[i]);
    }
}

Log *log_open(Error *error) {
    Log *log = NEW(Log);
    *log = (Log){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
    if (stream_thread_start(&log->thread, write_lines, log, error)) return log;
    free(log);
    return NULL;
}

void log_line(Log *log, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(format, arguments);
    va_end(arguments);
    pthread_mutex_lock(&log->lock);
    if (log->waiting.count < MOST_WAITING) {
        ARRAY_PUSH(log->waiting, stamped(text));
    } else {
        log->left_out++;
    }
    pthread_cond_signal(&log->changed);
    pthread_mutex_unlock(&log->lock);
    free(text);
}

bool log_finish(Log *log) {
    pthread_mutex_lock(&log->lock);
    log->closing = true;
    pthread_cond_signal(&log->changed);
    pthread_mutex_unlock(&log->lock);
    return stream_thread_join(&log->thread);
}

void log_free(Log *log) {
    if (log != NULL) names_free(&log->waiting);
    free(log);
}
