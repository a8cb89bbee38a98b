// Which plural form a language uses for a count, by the rule in a catalogue's Plural-Forms.
#pragma once

#include <stdint.h>

// `rule` is a C expression in n, such as "n != 1", which a semicolon may end. One that cannot be
// read gives 0, and so does a division by zero.
uint64_t plural_form(const char *rule, uint64_t n);
