// Lines on standard output and standard error. Names, seeds and mods' words end up in them, so a
// character that a terminal would obey is written as an escape, and one call is always one line.
#pragma once

#include "base/error.h"

// Control codes, line separators and the marks that reorder text become \n, \t, \r or \uXXXX, so
// compact JSON keeps its values. A byte that is not UTF-8 becomes \xXX. The caller frees it.
char *terminal_escape(const char *text);

// On standard output.
void terminal_print(const char *format, ...) PRINTF_LIKE(1, 2);

// On standard error: the first after the program's name, and the second as a further line under it.
void terminal_warn(const char *format, ...) PRINTF_LIKE(1, 2);
void terminal_advise(const char *format, ...) PRINTF_LIKE(1, 2);
