// A command's reply is a JSON object with "ok". Beside its English, it keeps its error and its
// warnings in a form that can be translated, which is not printed.
#pragma once

#include <jansson.h>

#include "base/error.h"

// The caller releases each.
json_t *reply_success(void);
json_t *reply_refusal(const Error *error);

// Adds to the list "warnings".
void reply_add_warning(json_t *reply, const Notice *warning);

// False, with its error, for a refusal.
bool reply_is_ok(const json_t *reply, Error *error);

// False past the last.
bool reply_warning(const json_t *reply, size_t index, Notice *warning);

// As scripts get it, on one line. The caller frees it.
char *reply_to_text(json_t *reply);
