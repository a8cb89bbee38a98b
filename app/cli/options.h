// The command line, read and checked.
#pragma once

#include "net/invitation.h"
#include "program/world_setup.h"

typedef enum Verb {
    VERB_PLAY,
    VERB_NEW,
    VERB_RUN,
    VERB_INFO,
    VERB_CHECK,
    VERB_BACKUP,
    VERB_REPAIR,
    VERB_CONVERT,
    VERB_JOIN,
    VERB_COUNT
} Verb;

// For `join` and `run --join`.
typedef struct JoinFlags {
    const char *address;               // or an invitation; NULL if nothing is to be joined
    const char *name, *password, *key; // each NULL if it was not given
    double lag, loss;                  // milliseconds, and percent
    Invitation server;                 // what those come to
} JoinFlags;

typedef struct Options {
    const char *program; // as it was called
    Verb verb;
    bool help, version;
    const char *world;  // a path or a bare name; NULL for the main menu
    const char *script; // NULL for standard input
    const char *output; // what `convert`, `backup` or `repair` writes; `world` is what it reads
    WorldSetup setup;   // it owns the paths above
    JoinFlags join;
    bool keep_going, json, shapes;
} Options;

extern const char USAGE[];

// They must be freed even if it fails.
bool options_read(Options *options, int argc, char **argv, Error *error);
void options_free(Options *options);
