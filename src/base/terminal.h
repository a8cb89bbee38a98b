// Lines for people, on standard output and standard error.
#pragma once

#include "base/error.h"

// Each writes one line. The second begins it with the program's name.
void terminal_print(const char *format, ...) PRINTF_LIKE(1, 2);
void terminal_warn(const char *format, ...) PRINTF_LIKE(1, 2);
