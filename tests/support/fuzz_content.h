// The fuzzers' inputs that are a server's content, and the tables that its world is generated from.
#pragma once

#include "support/fuzz_inputs.h"

// The bytes are taken as a manifest, as compressed tables, and as what those hold.
bool fuzz_try_content(const uint8_t *data, size_t size);
Bytes fuzz_sample_content(int index);

// The first byte chooses the kind and size of the world, and the rest is JSON.
bool fuzz_try_terrain(const uint8_t *data, size_t size);
Bytes fuzz_sample_terrain(int index);
