// All that is needed to join a server, as one word to paste: "sixfold-" and then letters and
// digits, with a checksum. Wherever an invitation is read, a bare address serves too.
#pragma once

#include "net/address_text.h"
#include "net/key.h"

enum { INVITATION_MOST_PLACES = 4, PASSWORD_SIZE = 128 };

typedef struct Invitation {
    HostPort places[INVITATION_MOST_PLACES]; // of one server, the likeliest first
    int count;
    bool has_key;
    PublicKey key;
    char password[PASSWORD_SIZE]; // "" if it holds none
} Invitation;

// To a server that listens at `address`, with no password yet. For one on every address it holds
// this machine's own, public ones first; loopback only if there is no other.
Invitation invitation_make(const NetAddress *address, const PublicKey *key);

// It has a key and a place. The caller frees the text.
char *invitation_to_text(const Invitation *invitation);

// Takes an invitation or an address, and forgives the spaces, line breaks and quotes that chat
// programs add. The error's code is bad_invitation or bad_address.
bool invitation_from_text(const char *text, Invitation *invitation, Error *error);

// A random one of 80 bits that is easy to type, such as "k7mq-2xwd-9fhr-t4bn".
void password_make(char password[PASSWORD_SIZE]);

// Whether it fits PASSWORD_SIZE, and is UTF-8 with no control characters.
bool password_check(const char *password, Error *error);
