// Passes console lines, one at a time, from the thread that reads them to the world's, and their
// replies back.
#pragma once

#include <jansson.h>
#include <pthread.h>

#include "hosting/host.h"

typedef struct Inbox {
    pthread_mutex_t lock; // for the rest
    pthread_cond_t answered;
    Host *host; // whose wait a line ends; NULL once the inbox is closed
    const char *line;
    json_t *reply;
    bool stop_wanted;
} Inbox;

void inbox_init(Inbox *inbox, Host *host);

// For the reading thread. The first waits for the reply, which the caller releases; it is NULL for
// a blank line, and once the inbox is closed.
json_t *inbox_ask(Inbox *inbox, const char *line);
void inbox_ask_to_stop(Inbox *inbox);
bool inbox_is_closed(Inbox *inbox);

// For the world's thread. A line lasts until it is answered, which takes the reply over.
const char *inbox_line(Inbox *inbox);
void inbox_answer(Inbox *inbox, json_t *reply);
bool inbox_wants_stop(Inbox *inbox);
void inbox_close(Inbox *inbox);
