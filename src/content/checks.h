// What a block's definition must keep to. Private to this module.
#pragma once

#include "content/schema.h"

// Copies a block and its guises, which the caller frees if it succeeds. It does not look at the
// states that the block names.
bool block_copy_checked(Block *to, const Block *from, size_t texture_count, Error *error);
