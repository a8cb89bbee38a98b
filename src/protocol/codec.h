// Requests and messages as bytes. A decoder reads exactly `size` bytes, checks every count,
// coordinate and state, and after a failure leaves nothing to free.
#pragma once

#include "protocol/message.h"
#include "protocol/request.h"

typedef ARRAY(uint8_t) Packet;

// The caller frees the packet. What is encoded is left as it was.
Packet request_encode(Request *request);
Packet message_encode(Message *message);

bool request_decode(Request *request, const void *bytes, size_t size, const Universe *universe,
                    Error *error);

// `universe` is NULL until a MESSAGE_WELCOME has brought it.
bool message_decode(Message *message, const void *bytes, size_t size, const Content *content,
                    const Universe *universe, Error *error);
