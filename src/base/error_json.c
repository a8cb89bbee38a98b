#include "base/error_json.h"

#include <stdio.h>
#include <string.h>

enum { AT_CODE, AT_ENGLISH, AT_ARGUMENTS };

json_t *error_to_json(const Error *error) {
    json_t *parts = json_array();
    ErrorPart part;
    for (size_t at = 0; error_next_part(error, &at, &part);) {
        json_t *row = json_pack("[s, s]", part.code, part.english);
        for (int i = 0; i < part.count; i++)
            json_array_append_new(row, json_string(part.arguments[i]));
        json_array_append_new(parts, row);
    }
    return json_pack("{s:s, s:i, s:o}", "code", error->code, "cause", (int)error->cause, "parts",
                     parts);
}

static bool is_code(const char *text) {
    return text != NULL && strlen(text) < ERROR_CODE_SIZE &&
           text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_")] == '\0';
}

static bool read_part(const json_t *row, Error *error) {
    ErrorPart part = {.code = json_string_value(json_array_get(row, AT_CODE)),
                      .english = json_string_value(json_array_get(row, AT_ENGLISH))};
    if (!is_code(part.code) || part.english == NULL) return false;
    part.count = template_count(part.english);
    if (part.count < 0 || json_array_size(row) != AT_ARGUMENTS + (size_t)part.count) return false;
    for (int i = 0; i < part.count; i++) {
        part.arguments[i] = json_string_value(json_array_get(row, AT_ARGUMENTS + (size_t)i));
        if (part.arguments[i] == NULL) return false;
    }
    error_add_part(error, &part);
    return true;
}

bool error_from_json(const json_t *json, Error *error) {
    const char *code = json_string_value(json_object_get(json, "code"));
    const json_t *cause = json_object_get(json, "cause");
    const json_t *parts = json_object_get(json, "parts");
    bool ok = is_code(code) && json_is_integer(cause) && json_integer_value(cause) >= CAUSE_OTHER &&
              json_integer_value(cause) <= CAUSE_DISK && json_is_array(parts) &&
              json_array_size(parts) <= ERROR_PARTS_SIZE / 2;
    *error = (Error){0};
    for (size_t i = 0; ok && i < json_array_size(parts); i++)
        ok = read_part(json_array_get(parts, i), error);
    if (!ok) return FAIL(error, "bad_message|a message arrived that cannot be read");
    snprintf(error->code, sizeof error->code, "%s", code);
    error->cause = (Cause)json_integer_value(cause);
    return true;
}
