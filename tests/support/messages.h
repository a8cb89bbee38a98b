// Checks on what a failure tells the user.
#pragma once

#include <string.h>

#include "support/testing.h"

#define assert_says(error, words)                                                                  \
    do {                                                                                           \
        if (strstr((error).message, words) == NULL)                                                \
            fail_msg("\"%s\" does not say \"%s\"", (error).message, words);                        \
    } while (0)
