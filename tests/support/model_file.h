// The built-in figure's file, taken apart so that tests can change it and write it as a player's.
#pragma once

#include <jansson.h>

#include "support/testing.h"

typedef struct ModelFile {
    json_t *json;
    const uint8_t *buffer;
    size_t buffer_size;
} ModelFile;

ModelFile model_file_open(void);
void model_file_close(ModelFile *file);

// The value at a place such as "nodes/3/name". Setting takes JSON text, or NULL to remove it.
json_t *model_file_get(const ModelFile *file, const char *place);
void model_file_set(ModelFile *file, const char *place, const char *value);

// Each writes to test_path(name), and returns that path.
const char *model_file_write(const ModelFile *file, const char *name);
const char *bytes_write(const void *bytes, size_t size, const char *name);
