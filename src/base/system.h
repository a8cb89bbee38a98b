// What the engine asks of the operating system and the processor, apart from threads and stdio.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/memory.h"

// Seconds on a clock that never goes back.
double system_seconds(void);

// Seconds that the calling thread has run for.
double system_thread_seconds(void);

void system_sleep(double seconds);
int system_processor_count(void);
uint64_t system_random(void);

bool system_has_avx2(void);
bool system_has_avx512(void); // as of Ice Lake and Zen 4, which do not slow down for it

// Marks a function that is compiled for AVX2, together with all that it calls in its own file.
// Call it only if the processor has that.
#if defined(__x86_64__)
#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2"), flatten))
#else
#define WITH_AVX2
#endif

// Gives the pages of freed memory back to the system. It may take milliseconds.
void system_return_memory(void);

// Standard error goes nowhere between these. The first returns what the second needs, or -1.
int system_mute_errors(void);
void system_unmute_errors(int saved);

// Whether a line to standard error would go through without waiting.
bool system_errors_can_be_written(void);

// strtod with a decimal point, whatever the locale.
double system_read_double(const char *text, char **end);

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER } PathKind;

PathKind system_path_kind(const char *path);

// The game's folder in the user's data (XDG_DATA_HOME); it need not exist. The caller frees it.
char *system_data_folder(Error *error);

// The same in the user's settings (XDG_CONFIG_HOME).
char *system_config_folder(Error *error);

typedef ARRAY(char *) Names;

void names_free(Names *names);

// Those in a folder, sorted by their bytes. A missing folder has none.
bool system_list_names(const char *path, Names *names, Error *error);

// Appends folders that may be on different disks, for a file that must go somewhere: the home
// folder, then removable drives, then those for temporary files.
void system_list_refuges(Names *folders);

// With no links or dots in it; NULL if there is no such file. The caller frees it.
char *system_real_path(const char *path);

// A file's real name, or else `path`, with an ending added. The caller frees it.
char *system_path_beside(const char *path, const char *ending);

// Whether a file is in a folder or under it, once links are followed.
bool system_is_within(const char *path, const char *folder);

// Bytes, and seconds since 1970 at its last change. False if there is no such file.
bool system_file_facts(const char *path, int64_t *size, int64_t *changed);

// Whether a file and its folder can both be written. A file that is marked read-only is taken as
// such even for the superuser.
bool system_is_writable(const char *path);

bool system_is_same_file(const char *a, const char *b);

// Bytes left on the disk that holds a file or folder.
double system_free_space(const char *path);

// All of a file of at most `limit` bytes, and then a zero byte. The caller frees it.
char *system_read_file(const char *path, size_t limit, size_t *size, Error *error);

// An existing file, or the one that a link there leads to, is replaced whole or not at all.
bool system_write_file(const char *path, const void *bytes, size_t size, Error *error);

// A file or pipe that is read as it comes.
typedef struct SystemStream {
    int descriptor;
} SystemStream;

// NULL is standard input.
bool system_stream_open(SystemStream *stream, const char *path, Error *error);
void system_stream_close(SystemStream stream);

// Waits no longer than `seconds` for up to `*count` bytes, and sets how many came.
bool system_stream_read(SystemStream stream, double seconds, void *bytes, size_t *count,
                        bool *ended, Error *error);

// Never replaces another file.
bool system_rename(const char *from, const char *to, Error *error);

// Makes the folder that would hold `path`, and its parents.
bool system_make_parents(const char *path, Error *error);

#define DRAFT_ENDING ".part"

// A name beside `path` for a file that is not yet complete. The caller frees it.
char *system_draft_path(const char *path);

// Gives a finished draft its real name, durably. Without `replace` an existing file is an error.
// The draft is gone afterwards either way.
bool system_publish(const char *draft, const char *path, bool replace, Error *error);
