// The libFuzzer target of FUZZ_INPUTS[INPUT]; scripts/stress runs it.
#include "support/fuzz_inputs.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FUZZ_INPUTS[INPUT].try(data, size);
    return 0;
}
