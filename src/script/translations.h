// Reads a mod's .po file into the content.
#pragma once

#include "content/content.h"

// It cuts `po` into lines.
void translations_add(Content *content, const char *language, char *po);
