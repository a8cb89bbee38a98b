#include "console/reply.h"

#include "base/error_json.h"

#define CODED_ERROR "$error"
#define CODED_WARNINGS "$warnings"

json_t *reply_success(void) { return json_pack("{s:b}", "ok", true); }

json_t *reply_refusal(const Error *error) {
    return json_pack("{s:b, s:s, s:s, s:o}", "ok", false, "error", error->message, "code",
                     error->code, CODED_ERROR, error_to_json(error));
}

static void append(json_t *reply, const char *list, json_t *value) {
    if (json_object_get(reply, list) == NULL) json_object_set_new(reply, list, json_array());
    json_array_append_new(json_object_get(reply, list), value);
}

void reply_add_warning(json_t *reply, const Notice *warning) {
    append(reply, "warnings", json_string(warning->message));
    append(reply, CODED_WARNINGS, error_to_json(warning));
}

bool reply_is_ok(const json_t *reply, Error *error) {
    if (json_is_true(json_object_get(reply, "ok"))) return true;
    error_from_json(json_object_get(reply, CODED_ERROR), error);
    return false;
}

bool reply_warning(const json_t *reply, size_t index, Notice *warning) {
    return error_from_json(json_array_get(json_object_get(reply, CODED_WARNINGS), index), warning);
}

char *reply_to_text(json_t *reply) {
    json_t *shown = json_copy(reply);
    json_object_del(shown, CODED_ERROR);
    json_object_del(shown, CODED_WARNINGS);
    char *text = json_dumps(shown, JSON_COMPACT);
    json_decref(shown);
    return text;
}
