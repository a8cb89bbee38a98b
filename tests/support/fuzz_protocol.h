// The fuzzers' inputs that come to a server and to a client. Each is read as a request or a
// message, as a batch of those, and as a greeting; the second also as an announcement.
#pragma once

#include "support/fuzz_inputs.h"

bool fuzz_try_request(const uint8_t *data, size_t size);
Bytes fuzz_sample_request(int index);

bool fuzz_try_message(const uint8_t *data, size_t size);
Bytes fuzz_sample_message(int index);
