// The files under assets/, which are compiled into the program.
#pragma once

#include <stddef.h>

typedef struct Asset {
    const char *path;  // relative to assets/
    const char *bytes; // followed by a zero byte
    size_t size;
} Asset;

// Written by cmake/embed.cmake.
extern const Asset ASSETS[];
extern const size_t ASSET_COUNT;

// NULL when there is no such file.
const Asset *asset_find(const char *path);
