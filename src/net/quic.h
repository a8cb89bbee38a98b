// ngtcp2 by the names of its version 1, whichever version is installed.
#pragma once

#include <ngtcp2/ngtcp2.h>
#include <ngtcp2/ngtcp2_crypto.h>
#include <ngtcp2/ngtcp2_crypto_gnutls.h>

#if NGTCP2_VERSION_NUM < 0x010000

#define NGTCP2_AF_INET6 AF_INET6
#define NGTCP2_CCERR_TYPE_APPLICATION NGTCP2_CONNECTION_CLOSE_ERROR_CODE_TYPE_APPLICATION
#define ngtcp2_ccerr_set_application_error ngtcp2_connection_close_error_set_application_error
#define ngtcp2_ccerr_set_tls_alert ngtcp2_connection_close_error_set_transport_error_tls_alert
#define ngtcp2_ccerr_set_transport_error ngtcp2_connection_close_error_set_transport_error
#define ngtcp2_conn_get_conn_info ngtcp2_conn_get_conn_stat

typedef ngtcp2_connection_close_error ngtcp2_ccerr;
typedef ngtcp2_conn_stat ngtcp2_conn_info;
typedef ngtcp2_crypto_level ngtcp2_encryption_level;
typedef int QuicIdStatus;

static inline ngtcp2_ccerr quic_peer_close(ngtcp2_conn *conn) {
    ngtcp2_ccerr close;
    ngtcp2_conn_get_connection_close_error(conn, &close);
    return close;
}

static inline ngtcp2_vec quic_token(const ngtcp2_pkt_hd *header) { return header->token; }

static inline void quic_set_retry_token(ngtcp2_settings *settings, ngtcp2_vec token) {
    settings->token = token;
}

static inline void quic_set_original_id(ngtcp2_transport_params *params, const ngtcp2_cid *id) {
    params->original_dcid = *id;
}

#else

typedef ngtcp2_connection_id_status_type QuicIdStatus;

static inline ngtcp2_ccerr quic_peer_close(ngtcp2_conn *conn) {
    return *ngtcp2_conn_get_ccerr(conn);
}

static inline ngtcp2_vec quic_token(const ngtcp2_pkt_hd *header) {
    return (ngtcp2_vec){(uint8_t *)header->token, header->tokenlen};
}

static inline void quic_set_retry_token(ngtcp2_settings *settings, ngtcp2_vec token) {
    settings->token = token.base;
    settings->tokenlen = token.len;
    settings->token_type = NGTCP2_TOKEN_TYPE_RETRY;
}

static inline void quic_set_original_id(ngtcp2_transport_params *params, const ngtcp2_cid *id) {
    params->original_dcid = *id;
    params->original_dcid_present = 1;
}

#endif
