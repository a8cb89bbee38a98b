#include "cli/join.h"

#include <stdio.h>
#include <string.h>

#include "joining/joining.h"
#include "net/known_servers.h"
#include "program/arguments.h"
#include "program/signals.h"

// Seconds between looks for a signal.
#define LOOK_PERIOD 0.05

static void advise(const Joining *joining, Error *error) {
    if (strcmp(error->code, "password_needed") == 0)
        error_append(error, "give_password| (--password or %s gives it)", PASSWORD_VARIABLE);
    if (strcmp(error->code, "wrong_key") != 0) return;
    PublicKey key = joining_server_key(joining);
    char text[KEY_TEXT_SIZE];
    key_to_text(&key, text);
    error_append(error, "agree_to_key| (if its owner confirms the new key, add --key=%s)", text);
}

static Session *join(const JoinOptions *options, Error *error) {
    Joining *joining = joining_start(options, error);
    if (joining == NULL) return NULL;
    JoiningStage stage = JOINING_CONNECTING;
    while (stage < JOINING_READY && !signals_ask_to_stop())
        stage = joining_advance(joining, LOOK_PERIOD, error);
    if (stage < JOINING_READY) error_set(error, "cancelled|it was cancelled");
    if (stage == JOINING_FAILED) advise(joining, error);
    return joining_finish(joining);
}

Session *join_server(const Options *options, Error *error) {
    const JoinFlags *flags = &options->join;
    JoinOptions how = {.server = flags->server,
                       .threads = options->setup.threads,
                       .lag_ms = flags->lag,
                       .loss_percent = flags->loss};
    snprintf(how.profile.name, sizeof how.profile.name, "%s", flags->name);
    Session *session = joining_options_fill(&how, error) ? join(&how, error) : NULL;
    if (session != NULL && flags->key != NULL &&
        !known_servers_remember(how.known_servers, &how.server.places[0], &how.server.key, error)) {
        session_close(session);
        session = NULL;
    }
    joining_options_free(&how);
    if (session == NULL) error_prefix(error, "cannot_join_server|cannot join");
    return session;
}
