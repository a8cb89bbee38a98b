#include "base/parse.h"

#include <math.h>
#include <stdlib.h>

#include "base/system.h"
#include "base/text.h"

bool parse_int(const char *text, const char *what, int low, int high, int *value, Error *error) {
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end != '\0') {
        return FAIL(error, "not_whole_number|%s{text} must be a whole number, not '%.40s'", what,
                    text);
    }
    if (errno != 0 || number < low || number > high) {
        return FAIL(error, "out_of_range|%s{text} must be from %d to %d, not %.40s", what, low,
                    high, text);
    }
    *value = (int)number;
    return true;
}

bool parse_double(const char *text, const char *what, double *value, Error *error) {
    char *end = NULL;
    double number = system_read_double(text, &end);
    if (end != text && *end == ',') {
        return FAIL(error, "decimal_comma|%s{text} needs a decimal point, not a comma: '%.40s'",
                    what, text);
    }
    if (end == text || *end != '\0' || !isfinite(number)) {
        return FAIL(error, "not_a_number|%s{text} must be a finite number, not '%.40s'", what,
                    text);
    }
    *value = number;
    return true;
}

bool parse_choice(const char *text, const char *what, const char *const *names, int count,
                  int *choice, Error *error) {
    for (int i = 0; i < count; i++) {
        if (text_same(text, names[i])) {
            *choice = i;
            return true;
        }
    }
    char list[400] = "";
    for (int i = 0; i < count; i++) {
        if (i == 0 || i < count - 1)
            text_append(list, sizeof list, "%s%s", i > 0 ? ", " : "", names[i]);
    }
    if (count < 2)
        return FAIL(error, "not_the_choice|%s{text} must be %s, not '%.40s'", what, list, text);
    return FAIL(error, "not_a_choice|%s{text} must be %s or %s, not '%.40s'", what, list,
                names[count - 1], text);
}
