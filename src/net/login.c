#include "net/login.h"

#include "net/reasons.h"

void login_begin(Login *login, char reply[SCRAM_TEXT_SIZE]) {
    char nonce[SCRAM_NONCE_SIZE];
    scram_nonce_make(nonce);
    reply[0] = '\0';
    if (login->password[0] != '\0') scram_begin(&login->scram, "guest", nonce, reply);
}

static LoginStep refuse(Error *refusal, Error reason) {
    *refusal = reason;
    return LOGIN_REFUSED;
}

static LoginStep step_as_client(Login *login, const char *message, char *reply, Error *refusal) {
    if (login->challenged)
        return scram_confirm(&login->scram, message) ? LOGIN_DONE
                                                     : refuse(refusal, reason_bad_peer());
    if (message[0] == '\0') return LOGIN_DONE;
    login->challenged = true;
    if (login->password[0] == '\0') return refuse(refusal, reason_bad_peer());
    if (!password_check(login->password, refusal)) return LOGIN_REFUSED;
    return scram_prove(&login->scram, login->password, message, reply)
               ? LOGIN_GOES_ON
               : refuse(refusal, reason_bad_peer());
}

static LoginStep step_as_server(Login *login, const char *message, const NetAddress *from,
                                double now, char *reply, Error *refusal) {
    Gate *gate = login->gate;
    if (!gate->has_password) return LOGIN_DONE;
    if (message[0] == '\0') return refuse(refusal, reason_password_needed());
    // Asked again before the proof, so that tries made side by side count too.
    if (!gate_allows_try(gate, from, now)) return refuse(refusal, reason_too_many_tries());
    if (login->challenged) {
        if (scram_verify(&login->scram, &gate->verifier, message, reply)) return LOGIN_DONE;
        gate_count_wrong_try(gate, from, now);
        return refuse(refusal, reason_wrong_password());
    }
    login->challenged = true;
    char nonce[SCRAM_NONCE_SIZE];
    scram_nonce_make(nonce);
    return scram_challenge(&login->scram, &gate->verifier, nonce, message, reply)
               ? LOGIN_GOES_ON
               : refuse(refusal, reason_bad_peer());
}

LoginStep login_step(Login *login, const uint8_t *note, size_t size, const NetAddress *from,
                     double now, char reply[SCRAM_TEXT_SIZE], Error *refusal) {
    char message[SCRAM_TEXT_SIZE] = "";
    if (size >= sizeof message) return refuse(refusal, reason_bad_peer());
    memcpy(message, note, size);
    reply[0] = '\0';
    return login->gate != NULL ? step_as_server(login, message, from, now, reply, refusal)
                               : step_as_client(login, message, reply, refusal);
}
