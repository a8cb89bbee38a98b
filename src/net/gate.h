// What a listener asks of newcomers: its password, and how often one address may try.
#pragma once

#include "net/bucket.h"
#include "net/endpoint.h"
#include "net/scram.h"

enum { GATE_MOST_ORIGINS = 1024 };

typedef struct Origin {
    NetAddress address;
    double last_seen;
    Bucket handshakes, wrong_passwords;
} Origin;

typedef struct Gate {
    bool has_password;
    ScramVerifier verifier;
    double handshake_rate, password_tries;
    Origin origins[GATE_MOST_ORIGINS]; // the longest unseen makes way for a new one
    int count;
} Gate;

bool gate_init(Gate *gate, const char *password, const NetLimits *limits, Error *error);

// Counts one, unless the address has begun too many of late.
bool gate_take_handshake(Gate *gate, const NetAddress *address, double now);

bool gate_allows_try(Gate *gate, const NetAddress *address, double now);
void gate_count_wrong_try(Gate *gate, const NetAddress *address, double now);
