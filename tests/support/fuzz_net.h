// The fuzzers' input that is anything the transport parses itself. Its first letter says what.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool fuzz_try_net(const uint8_t *data, size_t size);

// A good input; NULL after the last.
const char *fuzz_net_sample(int index);
