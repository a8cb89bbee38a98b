#include "base/spelling.h"

#include <stdbool.h>
#include <string.h>

#include "base/number.h"

enum { LONGEST = 127 };

int spelling_distance(const char *typed, const char *known) {
    int row[LONGEST + 1] = {0};
    int length = (int)strnlen(known, LONGEST);
    for (int i = 0; i <= length; i++) row[i] = i;
    for (; *typed != '\0'; typed++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int changed = diagonal + (*typed != known[i - 1]);
            diagonal = row[i];
            row[i] = min_int(changed, min_int(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}
