#include "content/properties.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/parse.h"
#include "base/text.h"

enum { LARGEST_NUMBER = 9999 };

// Those that shapes have.
static const char *const RESERVED[] = {"up",       "facing", "open",  "upper",
                                       "mirrored", "wall",   "level", "color"};

// Steps over a name or a value.
static bool read_word(const char **at, char word[PROPERTY_WORD_SIZE]) {
    size_t length = strspn(*at, NAME_LETTERS);
    if (length == 0 || length >= PROPERTY_WORD_SIZE) return false;
    snprintf(word, PROPERTY_WORD_SIZE, "%.*s", (int)length, *at);
    *at += length;
    return true;
}

static bool read_number(const char **at, int *number) {
    char word[PROPERTY_WORD_SIZE];
    return read_word(at, word) && parse_int(word, "", 0, LARGEST_NUMBER, number, &(Error){0});
}

static bool read_range(const char **at, OwnProperty *property) {
    int most = 0;
    if (!read_number(at, &property->least) || strncmp(*at, "..", 2) != 0) return false;
    *at += 2;
    if (!read_number(at, &most)) return false;
    property->count = most - property->least + 1;
    return property->count > 0;
}

static bool read_list(const char **at, OwnProperty *property) {
    char values[MAX_COMBINATIONS][PROPERTY_WORD_SIZE];
    while (property->count < MAX_COMBINATIONS && read_word(at, values[property->count])) {
        for (int i = 0; i < property->count; i++) {
            if (strcmp(values[i], values[property->count]) == 0) return false;
        }
        property->count++;
        if (**at != '|') return true;
        ++*at;
    }
    return false;
}

static bool read_property(OwnProperties *properties, const char **at, Error *error) {
    OwnProperty property = {.stride = properties->combinations};
    if (!read_word(at, property.name) || **at != '=')
        return FAIL(error,
                    "definition_bad_property|a property's name is of at most %d small letters, "
                    "digits and _",
                    PROPERTY_WORD_SIZE - 1);
    ++*at;
    if (properties_find(properties, property.name) >= 0 ||
        parse_choice(property.name, "", RESERVED, COUNT_OF(RESERVED), &(int){0}, error))
        return FAIL(error, "definition_property_taken|a property cannot be called %s",
                    property.name);
    bool is_range = (*at)[strspn(*at, NAME_LETTERS)] == '.';
    property.list = is_range ? 0 : (int)(*at - properties->declaration);
    if (!(is_range ? read_range : read_list)(at, &property) || (**at != ' ' && **at != '\0'))
        return FAIL(
            error,
            "definition_bad_values|%s needs a range such as 0..7, or different values of at "
            "most %d small letters, digits and _",
            property.name, PROPERTY_WORD_SIZE - 1);
    properties->combinations *= property.count;
    if (properties->count == MAX_OWN_PROPERTIES || properties->combinations > MAX_COMBINATIONS)
        return FAIL(error,
                    "definition_many_properties|a block may have %d properties, with %d "
                    "combinations of values",
                    MAX_OWN_PROPERTIES, MAX_COMBINATIONS);
    properties->items[properties->count++] = property;
    return true;
}

bool properties_parse(OwnProperties *properties, Error *error) {
    properties->count = 0;
    properties->combinations = 1;
    for (const char *at = properties->declaration; *at != '\0'; at += *at == ' ') {
        if (!read_property(properties, &at, error)) return false;
    }
    return true;
}

int properties_find(const OwnProperties *properties, const char *name) {
    for (int i = 0; i < properties->count; i++) {
        if (text_same(name, properties->items[i].name)) return i;
    }
    return -1;
}

void property_value(const OwnProperties *properties, int property, int combination,
                    char value[PROPERTY_WORD_SIZE]) {
    const OwnProperty *own = &properties->items[property];
    int rank = property_rank(own, combination);
    snprintf(value, PROPERTY_WORD_SIZE, "%d", own->least + rank);
    const char *at = properties->declaration + own->list;
    for (int i = 0; own->list != 0 && i <= rank; i++, at++) read_word(&at, value);
}

static bool find_rank(const OwnProperties *properties, const OwnProperty *own, const char *value,
                      int *rank, Error *error) {
    if (own->list == 0) {
        int number = 0;
        if (!parse_int(value, own->name, own->least, own->least + own->count - 1, &number, error))
            return false;
        *rank = number - own->least;
        return true;
    }
    char values[MAX_COMBINATIONS][PROPERTY_WORD_SIZE];
    const char *names[MAX_COMBINATIONS];
    const char *at = properties->declaration + own->list;
    for (int i = 0; i < own->count; i++, at++) {
        read_word(&at, values[i]);
        names[i] = values[i];
    }
    return parse_choice(value, own->name, names, own->count, rank, error);
}

bool property_set(const OwnProperties *properties, int property, const char *value,
                  int *combination, Error *error) {
    const OwnProperty *own = &properties->items[property];
    int rank = 0;
    if (!find_rank(properties, own, value, &rank, error)) return false;
    *combination += (rank - property_rank(own, *combination)) * own->stride;
    return true;
}
