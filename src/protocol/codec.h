// Requests and messages as bytes. A decoder reads exactly `size` bytes, checks every count,
// coordinate and state, and after a failure leaves nothing to free.
#pragma once

#include "protocol/message.h"
#include "protocol/request.h"

typedef ARRAY(uint8_t) Packet;

// In bytes: a request with its model, and the JSON of a reply or a welcome, which takes many times
// that once it is read.
enum { LARGEST_REQUEST = 16 << 20, LONGEST_JSON = 2 << 20 };

// The caller frees the packet. What is encoded is left as it was.
Packet request_encode(Request *request);
Packet message_encode(Message *message);

// A model is read only `with_models`, since that takes time and memory.
bool request_decode(Request *request, const void *bytes, size_t size, const Universe *universe,
                    bool with_models, Error *error);

// `universe` is NULL until a MESSAGE_WELCOME has brought it.
bool message_decode(Message *message, const void *bytes, size_t size, const Content *content,
                    const Universe *universe, Error *error);

// A batch is several packets that travel as one, each after its length. The first function frees
// the packet. The second steps through a batch, and is false at its end or where it is malformed.
void batch_add(Packet *batch, Packet packet);
bool batch_next(const uint8_t **at, const uint8_t *end, const uint8_t **packet, size_t *size);
