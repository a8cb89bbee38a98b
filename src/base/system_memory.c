#include "base/system_memory.h"

#include <limits.h>
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

// Copies the rest of the first line of a file that begins with `key`. False if there is none.
static bool read_line(const char *folder, const char *name, const char *key, char rest[PATH_MAX]) {
    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/%s", folder, name);
    FILE *file = fopen(line, "re");
    if (file == NULL) return false;
    bool found = false;
    while (!found && fgets(line, sizeof line, file) != NULL)
        found = strncmp(line, key, strlen(key)) == 0;
    fclose(file);
    if (found)
        snprintf(rest, PATH_MAX, "%.*s", (int)strcspn(line + strlen(key), "\n"),
                 line + strlen(key));
    return found;
}

static double read_figure(const char *folder, const char *name, const char *key, double otherwise) {
    char rest[PATH_MAX];
    if (!read_line(folder, name, key, rest)) return otherwise;
    char *end = NULL;
    double figure = (double)strtoull(rest, &end, 10);
    return end != rest ? figure : otherwise;
}

static double left_under_limit(rlim_t limit, const char *key) {
    if (limit == RLIM_INFINITY) return INFINITY;
    return (double)limit - 1024 * read_figure("/proc/self", "status", key, 0);
}

// The file cache counts against a group too, but gives way.
static double left_in_group(const char *folder, const char *limit_file, const char *use_key) {
    double limit = read_figure(folder, limit_file, "", INFINITY);
    return isinf(limit) ? limit : limit - read_figure(folder, "memory.stat", use_key, 0);
}

static double left_in_groups(void) {
    static const char root[] = "/sys/fs/cgroup";
    double left = left_in_group("/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss ");
    char own[PATH_MAX];
    char folder[PATH_MAX + sizeof root];
    if (!read_line("/proc/self", "cgroup", "0::", own)) return left;
    snprintf(folder, sizeof folder, "%s%s", root, own);
    for (; strlen(folder) >= strlen(root); *strrchr(folder, '/') = '\0')
        left = fmin(left, left_in_group(folder, "memory.max", "anon "));
    return left;
}

double system_memory_left(bool in_pieces) {
    struct rlimit all = {RLIM_INFINITY, RLIM_INFINITY};
    struct rlimit data = all;
    getrlimit(RLIMIT_AS, &all);
    getrlimit(RLIMIT_DATA, &data);
    double own =
        fmin(left_under_limit(all.rlim_cur, "VmSize:"), left_under_limit(data.rlim_cur, "VmData:"));
    if (in_pieces && !isinf(own)) own += (double)mallinfo2().fordblks;
    double machine = read_figure("/proc", "meminfo", "MemAvailable:", INFINITY) +
                     read_figure("/proc", "meminfo", "SwapFree:", 0);
    return fmin(own, fmin(1024 * machine, left_in_groups()));
}

void system_memory_fit_limit(void) {
    enum { LIMIT_AN_ARENA = 1 << 30 };
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, (int)fmin(fmax((double)limit.rlim_cur / LIMIT_AN_ARENA, 1), 1024));
}
