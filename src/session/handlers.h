// The commands that run in the client; the context of their calls is the Console. Private to this
// module.
#pragma once

#include "console/call.h"
#include "session/console.h"

extern const Handler PICTURE_HANDLERS[], LINK_HANDLERS[];

static inline Console *console_of(const Call *call) { return call->context; }
static inline Client *client_of(const Call *call) {
    return session_client(console_of(call)->session);
}

// Fails for a file that is a world's.
static inline bool call_spares_file(const Call *call, const char *path) {
    return storage_spares_file(session_storage(console_of(call)->session), path, call->error);
}
