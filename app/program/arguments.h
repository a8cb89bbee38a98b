// The words of a command line, as people type and paste them.
#pragma once

#include "base/system.h"

// A table of these ends with one that has no name.
typedef struct Flag {
    const char *name; // with its hyphens
    unsigned uses;    // for the table's owner
    bool has_value;
} Flag;

// The one that a word such as `--name` or `--name=value` names. NULL after a failure.
const Flag *flag_find(const Flag *flags, const char *word, Error *error);

// Its value, from the word at `*at` or else from the next, on which it leaves `*at`. It is "" for
// a flag that takes none, and NULL after a failure.
const char *flag_value(const Flag *flag, char **words, int *at, Error *error);

// Fails for an operand that is a flag, pasted with a dash or joined on by a special space. That
// must not become the name of a world.
bool argument_check(const Flag *flags, const char *word, Error *error);

// The path that a word means, which lasts as long as the word and `owner`. NULL after a failure.
const char *argument_path(Names *owner, const char *word, Error *error);

// Web pages and word processors put in dashes, spaces and quotes that a shell does not know. This
// adds the first such to the message, as the likely cause of a command line's being refused.
void arguments_blame_pasting(int argc, char **argv, Error *error);

// Looks for --help, -h and --version, up to a `--`.
void arguments_find_help(int argc, char **argv, bool *help, bool *version);

// Other users of a machine can read a command line, so a password may come by this instead.
#define PASSWORD_VARIABLE "SIXFOLD_PASSWORD"

// NULL if it is unset or empty.
const char *environment_password(void);
