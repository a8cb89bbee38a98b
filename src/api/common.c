#include "api/common.h"

#include <string.h>

_Static_assert((int)SIX_ERROR_DISK == (int)CAUSE_DISK, "the codes are the causes");

const char *six_version(void) { return SIXFOLD_VERSION; }

bool api_take(void *ours, size_t size, const void *theirs, const char *name, Error *error) {
    enum { LARGEST = 1024 };
    memset(ours, 0, size);
    if (theirs == NULL) return true;
    size_t given = *(const size_t *)theirs;
    if (given < sizeof given || given > LARGEST)
        return FAIL(error, "bad_struct_size|struct_size must be sizeof(%s), not %zu", name, given);
    for (size_t i = size; i < given; i++) {
        if (((const char *)theirs)[i] != 0)
            return FAIL(error, "unknown_field|%s has a field that version %s does not know", name,
                        SIXFOLD_VERSION);
    }
    memcpy(ours, theirs, given < size ? given : size);
    return true;
}
