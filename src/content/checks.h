// What a definition must keep to. Private to this module.
#pragma once

#include "content/content.h"
#include "content/schema.h"

// Whether the states and items that a record names are the content's.
bool record_check_names(const Content *content, const Schema *schema, const void *record,
                        Error *error);

// As schema_copy, and then that.
bool record_copy_checked(const Content *content, const Schema *schema, void *to, const void *from,
                         Error *error);

bool loot_copy_checked(Loot *to, const Loot *from, Error *error);

// Copies a block and its guises, which the caller frees if it succeeds. It does not look at the
// states that the block names.
bool block_copy_checked(Block *to, const Block *from, size_t texture_count, Error *error);
