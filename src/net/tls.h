// TLS 1.3 for QUIC, by GnuTLS, with a raw Ed25519 key at each end (RFC 7250).
#pragma once

#include "net/key.h"
#include "net/quic.h"

enum { PROTOCOL_SIZE = 32, TLS_BINDING_SIZE = 32 };

// What all of an endpoint's sessions share.
typedef struct TlsIdentity {
    gnutls_certificate_credentials_t credentials;
    gnutls_priority_t priority;
    char protocol[PROTOCOL_SIZE];
} TlsIdentity;

bool tls_identity_open(TlsIdentity *identity, const KeyPair *pair, const char *protocol,
                       Error *error);
void tls_identity_close(TlsIdentity *identity);

// It must stay where it is.
typedef struct TlsSession {
    ngtcp2_crypto_conn_ref reference;
    gnutls_session_t session;
    const PublicKey *expected;
    PublicKey peer;
    bool has_peer, wrong_key;
} TlsSession;

// If the peer's key is not `expected`, which may be NULL, the handshake ends before a client has
// shown its own.
bool tls_session_open(TlsSession *tls, const TlsIdentity *identity, ngtcp2_conn *conn,
                      const PublicKey *expected);
void tls_session_close(TlsSession *tls);

// After the handshake: a value that only the two ends of this connection have (RFC 9266). False if
// the peer showed no key or named no protocol.
bool tls_session_binding(const TlsSession *tls, uint8_t binding[TLS_BINDING_SIZE]);
