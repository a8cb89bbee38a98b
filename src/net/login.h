// The notes that follow the handshake, by which a client proves the password. They are SCRAM's four
// messages. A client with no password sends an empty note, and an open server answers with one.
#pragma once

#include "net/gate.h"

// Set `scram`'s binding, and either the password or the gate.
typedef struct Login {
    Scram scram;
    const char *password; // a client's
    Gate *gate;           // a server's
    bool challenged;
} Login;

typedef enum LoginStep { LOGIN_GOES_ON, LOGIN_DONE, LOGIN_REFUSED } LoginStep;

// A client's first note.
void login_begin(Login *login, char reply[SCRAM_TEXT_SIZE]);

// Takes a note from the peer. The reply is to be sent if the login goes on, and by a server when it
// is done.
LoginStep login_step(Login *login, const uint8_t *note, size_t size, const NetAddress *from,
                     double now, char reply[SCRAM_TEXT_SIZE], Error *refusal);
