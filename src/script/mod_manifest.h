// Reads a mod.ini.
#pragma once

#include "base/system.h"
#include "content/block.h"

// What the file does not give is empty.
typedef struct ModManifest {
    char name[NAME_SIZE], title[NOTE_SIZE], version[NAME_SIZE];
    Names depends, optional_depends, former_names; // namespaces
    Notice warning;                                // about lines that are not used
} ModManifest;

// Takes the text over. Free the manifest even after a failure.
bool mod_manifest_read(ModManifest *manifest, char *text, Error *error);
void mod_manifest_free(ModManifest *manifest);
