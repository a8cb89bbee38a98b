// Reads an INI file as people write one: in any common encoding, with any line endings and indents.
#pragma once

#include "base/error.h"
#include "base/memory.h"

typedef struct IniFile {
    char *text;
    ARRAY(char *) lines; // within `text`
    size_t fault_line;   // the first that could not be used, from 1; or 0
    Error fault;
} IniFile;

// Its value is found by parsing/ini_value.h.
typedef struct IniEntry {
    const char *section, *name;
    const char *line; // one of the file's `lines`
    size_t number;    // of that, from 1
} IniEntry;

typedef bool (*IniTaker)(void *context, const IniEntry *entry, Error *error);

// Gives each entry to `take`, and goes on past those that it refuses. A missing file has none. Free
// it even after a failure.
bool ini_file_read(IniFile *file, const char *path, IniTaker take, void *context, Error *error);

// The same for UTF-8 text, which it takes over.
void ini_file_parse(IniFile *file, char *text, IniTaker take, void *context);
void ini_file_free(IniFile *file);

// Fails if a line could not be used, and names the first.
bool ini_file_check(const IniFile *file, const char *path, Error *error);
