// Large jobs ask here before they take memory, so that one which cannot have it is refused while
// there is still enough to put things back and to save.
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/memory.h"

// Whether that many more bytes can be had, with a reserve left over: in small pieces, or in one.
bool headroom_check(size_t bytes, Error *error);
bool headroom_check_whole(size_t bytes, Error *error);

// As array_grow, but a large array is left as it is if there is no headroom for it.
void *array_try_grow(void *items, size_t *capacity, size_t needed, size_t size, Error *error);

// As ARRAY_RESERVE, but false if there is no headroom.
#define ARRAY_TRY_RESERVE(array, extra, error)                                                     \
    ((array).count + (extra) <= (array).capacity ||                                                \
     ((array).items = array_try_grow((array).items, &(array).capacity, (array).count + (extra),    \
                                     sizeof *(array).items, error),                                \
      (array).count + (extra) <= (array).capacity))
