#include "net/tls.h"

#include <stdio.h>
#include <string.h>

#define PRIORITY                                                                                   \
    "NORMAL:-VERS-ALL:+VERS-TLS1.3:-CIPHER-ALL:+AES-128-GCM:+CHACHA20-POLY1305:-GROUP-ALL:"        \
    "+GROUP-X25519:-SIGN-ALL:+SIGN-EDDSA-ED25519:-CTYPE-ALL:+CTYPE-SRV-RAWPK:+CTYPE-CLI-RAWPK:"    \
    "%DISABLE_TLS13_COMPAT_MODE"

// What comes before an Ed25519 key's bytes in DER (RFC 8410).
static const uint8_t PUBLIC_HEAD[] = {0x30, 0x2a, 0x30, 5, 6, 3, 0x2b, 0x65, 0x70, 3, 0x21, 0};
static const uint8_t SECRET_HEAD[] = {0x30, 0x2e, 2,    1,    0, 0x30, 5, 6,
                                      3,    0x2b, 0x65, 0x70, 4, 0x22, 4, 0x20};

// GnuTLS checks for itself that the peer holds the secret half.
static int check_peer(gnutls_session_t session) {
    TlsSession *tls = gnutls_session_get_ptr(session);
    unsigned count = 0;
    const gnutls_datum_t *shown = gnutls_certificate_get_peers(session, &count);
    if (gnutls_certificate_type_get2(session, GNUTLS_CTYPE_PEERS) != GNUTLS_CRT_RAWPK ||
        shown == NULL || count != 1 || shown->size != sizeof PUBLIC_HEAD + KEY_SIZE ||
        memcmp(shown->data, PUBLIC_HEAD, sizeof PUBLIC_HEAD) != 0)
        return GNUTLS_E_CERTIFICATE_ERROR;
    memcpy(tls->peer.bytes, shown->data + sizeof PUBLIC_HEAD, KEY_SIZE);
    tls->wrong_key = tls->expected != NULL && !key_equal(tls->expected, &tls->peer);
    tls->has_peer = !tls->wrong_key;
    return tls->wrong_key ? GNUTLS_E_CERTIFICATE_ERROR : 0;
}

static int set_key(gnutls_certificate_credentials_t credentials, const KeyPair *pair) {
    uint8_t public[sizeof PUBLIC_HEAD + KEY_SIZE], secret[sizeof SECRET_HEAD + KEY_SIZE];
    memcpy(public, PUBLIC_HEAD, sizeof PUBLIC_HEAD);
    memcpy(public + sizeof PUBLIC_HEAD, pair->key.bytes, KEY_SIZE);
    memcpy(secret, SECRET_HEAD, sizeof SECRET_HEAD);
    memcpy(secret + sizeof SECRET_HEAD, pair->secret, KEY_SIZE);
    return gnutls_certificate_set_rawpk_key_mem(
        credentials, &(gnutls_datum_t){public, sizeof public},
        &(gnutls_datum_t){secret, sizeof secret}, GNUTLS_X509_FMT_DER, NULL,
        GNUTLS_KEY_DIGITAL_SIGNATURE, NULL, 0, 0);
}

bool tls_identity_open(TlsIdentity *identity, const KeyPair *pair, const char *protocol,
                       Error *error) {
    *identity = (TlsIdentity){0};
    snprintf(identity->protocol, sizeof identity->protocol, "%s", protocol);
    int result = gnutls_certificate_allocate_credentials(&identity->credentials);
    if (result >= 0) result = set_key(identity->credentials, pair);
    if (result >= 0) result = gnutls_priority_init(&identity->priority, PRIORITY, NULL);
    if (result < 0) {
        tls_identity_close(identity);
        return FAIL(error, "no_encryption|cannot set up encryption: %s", gnutls_strerror(result));
    }
    gnutls_certificate_set_verify_function(identity->credentials, check_peer);
    return true;
}

void tls_identity_close(TlsIdentity *identity) {
    if (identity->priority != NULL) gnutls_priority_deinit(identity->priority);
    if (identity->credentials != NULL) gnutls_certificate_free_credentials(identity->credentials);
    *identity = (TlsIdentity){0};
}

static ngtcp2_conn *conn_of(ngtcp2_crypto_conn_ref *reference) { return reference->user_data; }

// ngtcp2 0.12 would go on without the peer's QUIC parameters, and then fail an assertion.
static int require_parameters(gnutls_session_t session, unsigned type, unsigned when,
                              unsigned incoming, const gnutls_datum_t *message) {
    (void)type, (void)when, (void)incoming, (void)message;
    ngtcp2_conn *conn = conn_of(gnutls_session_get_ptr(session));
    return ngtcp2_conn_get_remote_transport_params(conn) != NULL ? 0 : GNUTLS_E_MISSING_EXTENSION;
}

bool tls_session_open(TlsSession *tls, const TlsIdentity *identity, ngtcp2_conn *conn,
                      const PublicKey *expected) {
    *tls = (TlsSession){.reference = {conn_of, conn}, .expected = expected};
    bool server = ngtcp2_conn_is_server(conn);
    unsigned side = server ? GNUTLS_SERVER : GNUTLS_CLIENT;
    if (gnutls_init(&tls->session, side | GNUTLS_ENABLE_RAWPK | GNUTLS_NO_TICKETS) != 0)
        return false;
    // ngtcp2 takes this pointer for the reference, which comes first.
    gnutls_session_set_ptr(tls->session, tls);
    ngtcp2_conn_set_tls_native_handle(conn, tls->session);
    gnutls_handshake_set_timeout(tls->session, 0);
    gnutls_handshake_set_hook_function(
        tls->session, server ? GNUTLS_HANDSHAKE_CLIENT_HELLO : GNUTLS_HANDSHAKE_CERTIFICATE_VERIFY,
        GNUTLS_HOOK_POST, require_parameters);
    if (server) gnutls_certificate_server_set_request(tls->session, GNUTLS_CERT_REQUIRE);
    gnutls_datum_t protocol = {(unsigned char *)identity->protocol,
                               (unsigned)strlen(identity->protocol)};
    return (server ? ngtcp2_crypto_gnutls_configure_server_session(tls->session)
                   : ngtcp2_crypto_gnutls_configure_client_session(tls->session)) == 0 &&
           gnutls_priority_set(tls->session, identity->priority) == 0 &&
           gnutls_credentials_set(tls->session, GNUTLS_CRD_CERTIFICATE, identity->credentials) ==
               0 &&
           gnutls_alpn_set_protocols(tls->session, &protocol, 1, GNUTLS_ALPN_MANDATORY) == 0;
}

void tls_session_close(TlsSession *tls) {
    if (tls->session != NULL) gnutls_deinit(tls->session);
    tls->session = NULL;
}

bool tls_session_binding(const TlsSession *tls, uint8_t binding[TLS_BINDING_SIZE]) {
    const char *label = "EXPORTER-Channel-Binding";
    gnutls_datum_t protocol;
    return tls->has_peer && gnutls_alpn_get_selected_protocol(tls->session, &protocol) == 0 &&
           gnutls_prf_rfc5705(tls->session, strlen(label), label, 0, "", TLS_BINDING_SIZE,
                              (char *)binding) == 0;
}
