// Peers that have the connection's keys, and put nonsense in their packets. The program takes the
// place of ngtcp2's encrypting callback, to change what is about to be encrypted.
#include <stdatomic.h>

#include "base/hash.h"
#include "base/system.h"
#include "net/quic_values.h"
#include "support/endpoints.h"
#include "support/testing.h"

typedef enum Mischief {
    MISCHIEF_NONE,
    MISCHIEF_EARLY_DONE,
    MISCHIEF_NO_PARAMETERS,
    MISCHIEF_NOISE
} Mischief;

enum { FRAME_HANDSHAKE_DONE = 0x1e, LONGEST_CLIENT_BOUND_HEADER = 5 };

static atomic_int mischief, changes;

int ngtcp2_crypto_encrypt_cb(uint8_t *dest, const ngtcp2_crypto_aead *aead,
                             const ngtcp2_crypto_aead_ctx *aead_ctx, const uint8_t *plaintext,
                             size_t plaintextlen, const uint8_t *nonce, size_t noncelen,
                             const uint8_t *aad, size_t aadlen) {
    uint8_t frames[PACKET_MOST_BYTES];
    memcpy(frames, plaintext, plaintextlen);
    Random random = {system_random()};
    if (mischief == MISCHIEF_EARLY_DONE && !(aad[0] & QUIC_LONG_HEADER) &&
        aadlen <= LONGEST_CLIENT_BOUND_HEADER) {
        memset(frames, 0, plaintextlen);
        frames[0] = FRAME_HANDSHAKE_DONE;
        changes++;
    } else if (mischief == MISCHIEF_NO_PARAMETERS && (aad[0] & QUIC_LONG_HEADER)) {
        // TLS passes over an extension that it does not know.
        uint8_t *extension = memmem(frames, plaintextlen, "\0\x39\0", 3);
        if (extension != NULL) extension[0] = 0x77;
        changes += extension != NULL;
    } else if (mischief == MISCHIEF_NOISE && plaintextlen > 0 && random_unit(&random) < 0.1) {
        int reach = plaintextlen > 24 && random_unit(&random) < 0.5 ? 24 : (int)plaintextlen;
        frames[random_int(&random, 0, reach - 1)] = (uint8_t)random_int(&random, 0, 0x31);
        changes++;
    }
    return ngtcp2_crypto_encrypt(dest, aead, aead_ctx, frames, plaintextlen, nonce, noncelen, aad,
                                 aadlen);
}

static void misbehave(Mischief kind, int rounds) {
    enum { COUNT = 16 };
    NetLimits limits = net_client_limits();
    limits.handshake_timeout = 0.3;
    ListenOptions listening = test_listen_options();
    Endpoint *server = test_listen(&listening), *clients[COUNT];
    ConnectOptions options = test_connect_options(server, &listening);
    options.limits = &limits;
    changes = 0;
    for (int round = 0; round < rounds; round++) {
        mischief = kind;
        for (int i = 0; i < COUNT; i++) clients[i] = test_connect(&options);
        for (int i = 0; i < COUNT; i++) {
            assert_int_not_equal(next_event(clients[i]).kind, NET_MESSAGE);
            for (NetChannel channel = NET_EVENTS; channel <= NET_DATAGRAM; channel++)
                endpoint_send(clients[i], NET_SERVER, channel, &options, 300);
            endpoint_flush(clients[i]);
        }
        system_sleep(0.02);
        mischief = MISCHIEF_NONE;
        for (int i = 0; i < COUNT; i++) endpoint_free(clients[i]);
    }
    assert_true(changes > 0);
    options.limits = NULL;
    Endpoint *honest = test_connect(&options);
    expect_connected(honest);
    ends_free((Ends){server, honest, 0});
}

static void a_handshake_that_is_confirmed_too_early_crashes_nobody(void **state) {
    (void)state;
    misbehave(MISCHIEF_EARLY_DONE, 1);
}

static void a_hello_without_parameters_crashes_nobody(void **state) {
    (void)state;
    misbehave(MISCHIEF_NO_PARAMETERS, 1);
}

static void damaged_frames_crash_nobody(void **state) {
    (void)state;
    misbehave(MISCHIEF_NOISE, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handshake_that_is_confirmed_too_early_crashes_nobody),
        cmocka_unit_test(a_hello_without_parameters_crashes_nobody),
        cmocka_unit_test(damaged_frames_crash_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
