// A session whose server is in another process. This module knows nothing of the network: it is
// given the link.
#pragma once

#include "session/session.h"

typedef struct RemoteLink {
    void *context;
    void (*flush)(void *context, bool has_ticked); // sends the requests that are due
    void (*set_patience)(void *context,
                         Progress patience); // which ends the link if it cancels a wait
    LinkStats (*stats)(void *context);
    void (*close)(void *context); // and destroys the client
} RemoteLink;

// The client is ready. The session takes the link over.
Session *session_open_remote(Client *client, RemoteLink link);
