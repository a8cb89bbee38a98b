// Keeps all of a client in step with the server's messages and its own acts. Private to this
// module.
#pragma once

#include "client/state.h"

// Applies the messages that have come. It drops no chunk, so it may be called while they are read.
void updates_receive(Client *client);

// Waits for a message first. It is a ChunkSource's `wait`.
bool updates_wait(void *client);

static inline bool updates_have_begun(const Client *client) {
    return client->prediction.confirmed.parts == ALL_PARTS;
}

// Passes what the player's acts and the server have changed on to the light and the meshes.
void updates_follow(Client *client);

// Drops the chunks that the player has no use for; the second if they have moved far since.
void updates_trim(void *context);
void updates_trim_if_moved(Client *client);

// Only the latest few are kept.
// Those who may be in the player's way.
Company updates_company(const Client *client);

// Shows each mount under its rider.
void updates_carry_mounts(Client *client);

void updates_tell(Client *client, const Notice *notice);

// Numbers it, and names the player whose status the client has.
void updates_send(Client *client, Request request);

// As an EditDigests' `ask`.
void updates_ask_digests(void *client, int body, Box places);
