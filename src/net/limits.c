#include "net/endpoint.h"

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)

NetLimits net_listener_limits(void) {
    return (NetLimits){.peer = {.message_size = {64 * KIB, 64 * KIB},
                                .bytes_per_second = MIB,
                                .messages_per_second = 1000,
                                .queued_in = MIB,
                                .queued_out = 16 * MIB},
                       .handshake_timeout = 10,
                       .idle_timeout = 15,
                       .peers = 256,
                       .pending = 256,
                       .pending_per_address = 64,
                       .password_tries = 5};
}

NetLimits net_client_limits(void) {
    return (NetLimits){.peer = {.message_size = {4 * MIB, 16 * MIB},
                                .bytes_per_second = 256 * MIB,
                                .messages_per_second = 200000,
                                .queued_in = 32 * MIB,
                                .queued_out = 32 * MIB},
                       .handshake_timeout = 10,
                       .idle_timeout = 15};
}
