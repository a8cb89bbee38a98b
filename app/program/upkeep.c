#include "program/upkeep.h"

#include <stdio.h>

#include "server/world/world.h"
#include "store/backups.h"
#include "store/world_files.h"

typedef struct Inspection {
    Findings findings;
    int faults;
    const char *file; // the one to read
    char *copy;       // of a world that is open, or NULL
} Inspection;

static void count_fault(void *context, const Notice *fault) {
    Inspection *inspection = context;
    inspection->faults++;
    report_line(inspection->findings.faults, *fault);
}

// Whoever has the world open overwrites nothing in it meanwhile.
static bool copy_bytes(const char *from, const char *to, Error *error) {
    FILE *in = fopen(from, "rbe");
    if (in == NULL) return FAIL_ERRNO(error, "cannot_read|cannot read %s", from);
    FILE *out = fopen(to, "wbxe");
    bool ok = out != NULL;
    char bytes[1 << 16];
    for (size_t count; ok && (count = fread(bytes, 1, sizeof bytes, in)) > 0;)
        ok = fwrite(bytes, 1, count, out) == count;
    if (out != NULL) ok = fclose(out) == 0 && ok;
    ok = ok ? !ferror(in) || FAIL_ERRNO(error, "cannot_read|cannot read %s", from)
            : FAIL_ERRNO(error, "cannot_copy_open|%s is in use, and no copy can be made beside it",
                         from);
    fclose(in);
    return ok;
}

static bool inspect(Inspection *inspection, const char *path, Error *error) {
    Report faults = {count_fault, inspection};
    inspection->file = path;
    if (salvage_inspect(path, faults, inspection->findings.notes, error)) return true;
    if (error->cause != CAUSE_IN_USE) return false;
    inspection->file = inspection->copy = system_draft_path(path);
    return copy_bytes(path, inspection->copy, error) &&
           salvage_inspect(inspection->copy, faults, inspection->findings.notes, error);
}

static void clear_up(Inspection *inspection) {
    if (inspection->copy != NULL) remove(inspection->copy);
    free(inspection->copy);
}

// The rows are checked first, as that goes on past a fault which would keep the world from opening.
bool upkeep_check(const char *path, const ExtraMods *mods, Findings findings, size_t *chunks,
                  Error *error) {
    Inspection inspection = {.findings = findings};
    bool ok = inspect(&inspection, path, error);
    if (ok && inspection.faults == 0) {
        World *world = mods_open_world(inspection.file, mods, 1, true, error);
        ok = world != NULL;
        if (ok) *chunks = storage_check(world->storage, (Report){count_fault, &inspection});
        world_close(world);
    }
    clear_up(&inspection);
    if (!ok || inspection.faults == 0) return ok;
    return FAIL(error,
                PLURAL(inspection.faults,
                       "check_failed|%s is damaged: %d fault; 'sixfold repair' saves the rest "
                       "to a new file",
                       "check_failed|%s is damaged: %d faults; 'sixfold repair' saves the rest "
                       "to a new file"),
                path, inspection.faults);
}

char *upkeep_back_up(const char *path, const char *to, Findings findings, Error *error) {
    Inspection inspection = {.findings = findings};
    char *copy = NULL;
    if (inspect(&inspection, path, error))
        copy = to != NULL ? memory_copy_text(to) : backups_new_path(path, false, error);
    if (copy != NULL && inspection.faults > 0)
        report_line(findings.notes, notice_of("copy_damaged|the copy will have the same damage"));
    bool ok = copy != NULL && world_files_copy(inspection.file, copy, (Progress){0}, error);
    clear_up(&inspection);
    if (ok) return copy;
    free(copy);
    return NULL;
}
