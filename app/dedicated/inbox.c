#include "dedicated/inbox.h"

void inbox_init(Inbox *inbox, Host *host) {
    *inbox = (Inbox){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, .host = host};
}

json_t *inbox_ask(Inbox *inbox, const char *line) {
    pthread_mutex_lock(&inbox->lock);
    inbox->line = line;
    inbox->reply = NULL;
    if (inbox->host != NULL) host_wake(inbox->host);
    while (inbox->line != NULL && inbox->host != NULL)
        pthread_cond_wait(&inbox->answered, &inbox->lock);
    json_t *reply = inbox->reply;
    pthread_mutex_unlock(&inbox->lock);
    return reply;
}

void inbox_ask_to_stop(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    inbox->stop_wanted = true;
    if (inbox->host != NULL) host_wake(inbox->host);
    pthread_mutex_unlock(&inbox->lock);
}

bool inbox_is_closed(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    bool closed = inbox->host == NULL;
    pthread_mutex_unlock(&inbox->lock);
    return closed;
}

const char *inbox_line(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    const char *line = inbox->line;
    pthread_mutex_unlock(&inbox->lock);
    return line;
}

void inbox_answer(Inbox *inbox, json_t *reply) {
    pthread_mutex_lock(&inbox->lock);
    inbox->line = NULL;
    inbox->reply = reply;
    pthread_cond_signal(&inbox->answered);
    pthread_mutex_unlock(&inbox->lock);
}

bool inbox_wants_stop(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    bool wanted = inbox->stop_wanted;
    pthread_mutex_unlock(&inbox->lock);
    return wanted;
}

void inbox_close(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    inbox->host = NULL;
    pthread_cond_signal(&inbox->answered);
    pthread_mutex_unlock(&inbox->lock);
}
