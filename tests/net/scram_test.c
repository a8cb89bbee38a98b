// The password's proof, against RFC 7677's example and against those who cheat.
#include "net/bytes.h"
#include "net/scram.h"
#include "support/testing.h"

#define CLIENT_NONCE "rOprNGfwEbeRWgbNEkqO"
#define SERVER_NONCE "%hvYDpWUa2RaTCAfuxFIlj)hNlF$k0"
#define SALT "W22ZaJ0SNY7soEsUEjb6gQ=="

typedef struct Exchange {
    Scram client, server;
    char messages[4][SCRAM_TEXT_SIZE];
} Exchange;

// Whether the server, whose password is "pencil", takes the proof.
static bool run(Exchange *exchange, const char *password) {
    uint8_t salt[SCRAM_SALT_SIZE];
    ScramVerifier verifier;
    assert_int_equal(base64_read(SALT, strlen(SALT), salt, sizeof salt), sizeof salt);
    assert_true(scram_verifier_make("pencil", salt, 4096, &verifier));
    char(*messages)[SCRAM_TEXT_SIZE] = exchange->messages;
    scram_begin(&exchange->client, "user", CLIENT_NONCE, messages[0]);
    return scram_challenge(&exchange->server, &verifier, SERVER_NONCE, messages[0], messages[1]) &&
           scram_prove(&exchange->client, password, messages[1], messages[2]) &&
           scram_verify(&exchange->server, &verifier, messages[2], messages[3]);
}

static void it_gives_the_messages_of_the_standard(void **state) {
    (void)state;
    Exchange exchange = {0};
    assert_true(run(&exchange, "pencil"));
    assert_string_equal(exchange.messages[0], "n,,n=user,r=" CLIENT_NONCE);
    assert_string_equal(exchange.messages[1], "r=" CLIENT_NONCE SERVER_NONCE ",s=" SALT ",i=4096");
    assert_string_equal(exchange.messages[2], "c=biws,r=" CLIENT_NONCE SERVER_NONCE
                                              ",p=dHzbZapWIk4jUhN+Ute9ytag9zjfMHgsqmmiz7AndVQ=");
    assert_string_equal(exchange.messages[3], "v=6rriTRBi23WpRR/wtup+mMhUZUn/dB5nLTJRsjl95G4=");
    assert_true(scram_confirm(&exchange.client, exchange.messages[3]));
    exchange.messages[3][2] ^= 1;
    assert_false(scram_confirm(&exchange.client, exchange.messages[3]));
    assert_false(scram_confirm(&exchange.client, ""));
    assert_false(run(&(Exchange){0}, "pencils"));
}

static void a_proof_holds_on_its_own_connection_only(void **state) {
    (void)state;
    Scram here = {.bound = true, .binding = {1}}, there = {.bound = true, .binding = {2}};
    Exchange exchange = {.client = here, .server = here};
    assert_true(run(&exchange, "pencil"));
    assert_string_equal(exchange.messages[0], "p=tls-exporter,,n=user,r=" CLIENT_NONCE);
    assert_false(run(&(Exchange){.client = here, .server = there}, "pencil"));
    assert_false(run(&(Exchange){.server = here}, "pencil"));
}

static void a_server_cannot_cheapen_or_stall_the_proof(void **state) {
    (void)state;
    const char *challenges[] = {"r=abX,s=" SALT ",i=4095", "r=abX,s=" SALT ",i=2000000000",
                                "r=ab,s=" SALT ",i=4096",  "r=xyz,s=" SALT ",i=4096",
                                "r=abX,s=,i=4096",         "r=abX,s=" SALT ",i=4096"};
    for (size_t i = 0; i < COUNT_OF(challenges); i++) {
        Scram client = {0};
        char reply[SCRAM_TEXT_SIZE];
        scram_begin(&client, "user", "ab", reply);
        assert_int_equal(scram_prove(&client, "pencil", challenges[i], reply),
                         i + 1 == COUNT_OF(challenges));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_messages_of_the_standard),
        cmocka_unit_test(a_proof_holds_on_its_own_connection_only),
        cmocka_unit_test(a_server_cannot_cheapen_or_stall_the_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
