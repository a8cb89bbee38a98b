#include "terrain/structures/reader.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/parse.h"

enum { MOST_MIB = 32 };

void reader_refuse(KindReader *reader, const char *format, ...) {
    if (reader->failed) return;
    reader->failed = true;
    char why[sizeof reader->error->message] = "";
    int at = reader->piece != NULL ? snprintf(why, sizeof why, "piece %.60s: ", reader->piece) : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(why + at, sizeof why - (size_t)at, format, arguments);
    va_end(arguments);
    error_set(reader->error, "structure_kind|structure %s: %s", reader->name, why);
}

void *reader_allocate(KindReader *reader, size_t count, size_t size) {
    reader->bytes += count * size;
    if (reader->bytes > (size_t)MOST_MIB << 20)
        reader_refuse(reader, "the kinds take more than %d MiB", MOST_MIB);
    void *memory = memory_zeroed(count + 1, size);
    ARRAY_PUSH(reader->kinds->memory, memory);
    return memory;
}

static bool is_listed(const char *key, const char *keys) {
    size_t length = strlen(key);
    for (const char *at = keys; length > 0 && (at = strstr(at + 1, key)) != NULL;) {
        if (at[-1] == ' ' && at[length] == ' ') return true;
    }
    return false;
}

void reader_check_keys(KindReader *reader, json_t *object, const char *what, const char *keys) {
    if (!json_is_object(object)) reader_refuse(reader, "%s must be a table of named fields", what);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (!is_listed(key, keys)) reader_refuse(reader, "%s has no field '%.60s'", what, key);
    }
}

int reader_whole(KindReader *reader, json_t *value, const char *key, IntRange limits) {
    double number = json_number_value(value);
    if (json_is_number(value) && number >= limits.least && number <= limits.most &&
        number == floor(number))
        return (int)number;
    reader_refuse(reader, "%s must be a whole number from %d to %d", key, limits.least,
                  limits.most);
    return limits.least;
}

int reader_int(KindReader *reader, json_t *object, const char *key, IntRange limits,
               int otherwise) {
    json_t *value = json_object_get(object, key);
    return value != NULL ? reader_whole(reader, value, key, limits) : otherwise;
}

IntRange reader_range(KindReader *reader, json_t *object, const char *key, IntRange limits,
                      IntRange otherwise) {
    json_t *value = json_object_get(object, key);
    if (value == NULL) return otherwise;
    bool pair = json_array_size(value) == 2;
    limits.least = reader_whole(reader, pair ? json_array_get(value, 0) : value, key, limits);
    limits.most = reader_whole(reader, pair ? json_array_get(value, 1) : value, key, limits);
    return limits;
}

int reader_choice(KindReader *reader, json_t *value, const char *key, const char *const *names,
                  int count, int otherwise) {
    const char *text = reader_name(reader, value, key);
    Error cause;
    if (text != NULL && !parse_choice(text, key, names, count, &otherwise, &cause))
        reader_refuse(reader, "%s", cause.message);
    return otherwise;
}

double reader_share(KindReader *reader, json_t *value, const char *key, double otherwise) {
    double number = json_number_value(value);
    if (json_is_number(value) && number >= 0 && number <= 1) return number;
    if (value != NULL) reader_refuse(reader, "%s must be a number from 0 to 1", key);
    return otherwise;
}

bool reader_flag(KindReader *reader, json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    if (value != NULL && !json_is_boolean(value))
        reader_refuse(reader, "%s must be true or false", key);
    return json_is_true(value);
}

const char *reader_name(KindReader *reader, json_t *value, const char *key) {
    if (value == NULL) return NULL;
    size_t length = json_string_length(value);
    if (length > 0 && length < NAME_SIZE) return json_string_value(value);
    reader_refuse(reader, "%s must be a text of 1 to %d bytes", key, NAME_SIZE - 1);
    return "";
}

int reader_length(KindReader *reader, json_t *list, const char *key, int most) {
    bool empty = list == NULL || (json_is_object(list) && json_object_size(list) == 0);
    if (empty || (json_is_array(list) && json_array_size(list) <= (size_t)most))
        return (int)json_array_size(list);
    reader_refuse(reader, "%s must be a list of at most %d entries", key, most);
    return 0;
}

int reader_pool(KindReader *reader, json_t *value, const char *key) {
    const char *name = value != NULL ? reader_name(reader, value, key) : "start";
    for (int i = 0; i < reader->pool_count; i++) {
        if (strcmp(reader->pools[i], name) == 0) return i;
    }
    if (reader->pool_count == MAX_KIND_PIECES) {
        reader_refuse(reader, "it has more than %d pools", MAX_KIND_PIECES);
        return 0;
    }
    reader->pools[reader->pool_count] = name;
    return reader->pool_count++;
}

char reader_symbol(KindReader *reader, json_t *value, const char *key) {
    const char *text = json_string_value(value);
    if (json_string_length(value) == 1 && text[0] >= BLANK_SYMBOL && text[0] <= '~') return text[0];
    if (value != NULL) reader_refuse(reader, "%s must be one ASCII character", key);
    return BLANK_SYMBOL;
}
