// An Error or a Notice in the words that a player reads in the window.
#pragma once

#include "base/catalogue.h"
#include "base/error.h"
#include "content/content.h"

// Each part is worded by its code, or else stays English, and its first number chooses the plural
// form. Blocks and items are called by their titles, unless `content` is NULL.
void error_translate(const Error *error, Catalogue catalogue, const Content *content, char *text,
                     size_t size);
