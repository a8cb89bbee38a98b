// The tables of this module's commands, and their ways to the Reader. Private to this module.
#pragma once

#include "reading/reader.h"

extern const Handler BLOCK_HANDLERS[], MODEL_HANDLERS[];

static inline const Reader *reader_of(const Call *call) { return call->context; }

static inline Edit begin_reading(const Call *call, Progress progress) {
    return reader_of(call)->begin(reader_of(call)->context, call, progress);
}

static inline void end_reading(const Call *call) { reader_of(call)->end(reader_of(call)->context); }
