#include "base/spelling.h"

#include <stdbool.h>
#include <string.h>

#include "base/number.h"

enum { LONGEST = 127 };

int spelling_distance(const char *typed, const char *known) {
    // The distances from the last three beginnings of `typed` to each beginning of `known`.
    int rows[3][LONGEST + 1] = {0};
    int length = (int)strnlen(known, LONGEST);
    for (int i = 0; i <= length; i++) rows[0][i] = i;
    int done = 0;
    for (; typed[done] != '\0'; done++) {
        const int *last = rows[done % 3];
        const int *before = rows[(done + 2) % 3];
        int *row = rows[(done + 1) % 3];
        row[0] = done + 1;
        for (int i = 1; i <= length; i++) {
            row[i] = min_int(last[i - 1] + (typed[done] != known[i - 1]),
                             min_int(last[i], row[i - 1]) + 1);
            if (done > 0 && i > 1 && typed[done] == known[i - 2] && typed[done - 1] == known[i - 1])
                row[i] = min_int(row[i], before[i - 2] + 1);
        }
    }
    return rows[done % 3][length];
}
