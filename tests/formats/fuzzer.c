// The libFuzzer target of the reader whose files begin with MAGIC; scripts/stress runs it.
#include "fuzz.h"
#include "script/pack.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Content *content;
    Error error;
    if (content == NULL) content = pack_load_base(&error);
    if (size == 0 || data[0] != MAGIC) return 0;
    Bytes file = fuzz_file(data, size);
    fuzz_read(content, file.items, file.count);
    // And with its packing damaged.
    file.items[data[size - 1] * file.count / 256] ^= data[size / 2];
    fuzz_read(content, file.items, file.count - data[size / 2] % 2);
    ARRAY_FREE(file);
    return 0;
}
