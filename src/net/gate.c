#include "net/gate.h"

#include "net/bytes.h"

// The burst is in seconds' worth.
enum { ITERATIONS = 32768, HANDSHAKE_BURST = 8, MINUTE = 60 };

bool gate_init(Gate *gate, const char *password, const NetLimits *limits, Error *error) {
    gate->count = 0;
    gate->handshake_rate = limits->pending_per_address;
    gate->password_tries = limits->password_tries;
    gate->has_password = password != NULL && password[0] != '\0';
    if (!gate->has_password) return true;
    uint8_t salt[SCRAM_SALT_SIZE];
    bytes_randomise(salt, sizeof salt);
    return password_check(password, error) &&
           scram_verifier_make(password, salt, ITERATIONS, &gate->verifier);
}

static Origin *origin_of(Gate *gate, const NetAddress *address, double now) {
    Origin *oldest = gate->origins;
    for (Origin *origin = gate->origins; origin < gate->origins + gate->count; origin++) {
        if (address_same_origin(&origin->address, address)) {
            origin->last_seen = now;
            return origin;
        }
        if (origin->last_seen < oldest->last_seen) oldest = origin;
    }
    Origin *fresh = gate->count < GATE_MOST_ORIGINS ? &gate->origins[gate->count++] : oldest;
    *fresh = (Origin){.address = *address, .last_seen = now};
    return fresh;
}

bool gate_take_handshake(Gate *gate, const NetAddress *address, double now) {
    return bucket_take(&origin_of(gate, address, now)->handshakes, 1, gate->handshake_rate,
                       gate->handshake_rate * HANDSHAKE_BURST, now);
}

bool gate_allows_try(Gate *gate, const NetAddress *address, double now) {
    return bucket_left(&origin_of(gate, address, now)->wrong_passwords,
                       gate->password_tries / MINUTE, gate->password_tries, now) >= 1;
}

void gate_count_wrong_try(Gate *gate, const NetAddress *address, double now) {
    bucket_take(&origin_of(gate, address, now)->wrong_passwords, 1, gate->password_tries / MINUTE,
                gate->password_tries, now);
}
