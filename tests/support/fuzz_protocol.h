// The fuzzers' inputs that are a request to a server, and a message to a client.
#pragma once

#include "support/fuzz_inputs.h"

bool fuzz_try_request(const uint8_t *data, size_t size);
Bytes fuzz_sample_request(int index);

bool fuzz_try_message(const uint8_t *data, size_t size);
Bytes fuzz_sample_message(int index);
