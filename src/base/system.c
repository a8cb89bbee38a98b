#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <malloc.h>
#include <poll.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double system_seconds(void) { return read_clock(CLOCK_MONOTONIC); }
double system_thread_seconds(void) { return read_clock(CLOCK_THREAD_CPUTIME_ID); }

void system_sleep(double seconds) {
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

int system_processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

bool system_has_avx2(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

bool system_has_avx512(void) {
#if defined(__x86_64__)
    return system_has_avx2() && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi2");
#else
    return false;
#endif
}

uint64_t system_random(void) {
    uint64_t value = 0;
    if (getentropy(&value, sizeof value) == 0) return value;
    return hash_combine((uint64_t)getpid(), (uint64_t)(system_seconds() * 1e9));
}

void system_return_memory(void) {
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}

int system_mute_errors(void) {
    fflush(stderr);
    int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nowhere = saved >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

void system_unmute_errors(int saved) {
    if (saved < 0) return;
    fflush(stderr);
    dup2(saved, STDERR_FILENO);
    close(saved);
}

bool system_errors_can_be_written(void) {
    return poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, 0) == 1;
}

double system_read_double(const char *text, char **end) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    double value = strtod_l(text, end, plain);
    freelocale(plain);
    return value;
}

PathKind system_path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR ? PATH_MISSING : PATH_FILE;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_FILE;
}

static char *user_folder(const char *variable, const char *in_home, Error *error) {
    const char *folder = getenv(variable);
    if (folder != NULL && folder[0] == '/') return text_format("%s/sixfold", folder);
    const char *home = getenv("HOME");
    if (home != NULL && home[0] != '\0') return text_format("%s/%s/sixfold", home, in_home);
    error_set(error, "no_user_folder|neither %s nor HOME is set, so there is no folder to use",
              variable);
    return NULL;
}

char *system_data_folder(Error *error) {
    return user_folder("XDG_DATA_HOME", ".local/share", error);
}

char *system_config_folder(Error *error) {
    return user_folder("XDG_CONFIG_HOME", ".config", error);
}

void names_free(Names *names) {
    for (size_t i = 0; i < names->count; i++) free(names->items[i]);
    ARRAY_FREE(*names);
}

char *system_real_path(const char *path) { return realpath(path, NULL); }

char *system_path_beside(const char *path, const char *ending) {
    char *real = system_real_path(path);
    char *beside = text_format("%s%s", real != NULL ? real : path, ending);
    free(real);
    return beside;
}

bool system_is_within(const char *path, const char *folder) {
    char *inner = system_real_path(path);
    char *outer = system_real_path(folder);
    bool within = inner != NULL && outer != NULL && strncmp(inner, outer, strlen(outer)) == 0 &&
                  inner[strlen(outer)] == '/';
    free(inner);
    free(outer);
    return within;
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool system_list_names(const char *path, Names *names, Error *error) {
    DIR *folder = opendir(path);
    if (folder == NULL)
        return errno == ENOENT || errno == ENOTDIR ||
               FAIL_ERRNO(error, "cannot_read|cannot read %s", path);
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            ARRAY_PUSH(*names, memory_copy_text(entry->d_name));
    }
    ARRAY_SORT(*names, by_bytes);
    closedir(folder);
    return true;
}

void system_list_refuges(Names *folders) {
    if (getenv("HOME") != NULL) ARRAY_PUSH(*folders, memory_copy_text(getenv("HOME")));
    char *media = text_format("/media/%s", getenv("USER") != NULL ? getenv("USER") : "root");
    Names drives = {0};
    system_list_names(media, &drives, &(Error){0});
    for (size_t i = 0; i < drives.count; i++)
        ARRAY_PUSH(*folders, text_format("%s/%s", media, drives.items[i]));
    names_free(&drives);
    free(media);
    ARRAY_PUSH(*folders, memory_copy_text("/var/tmp"));
    ARRAY_PUSH(*folders, memory_copy_text("/tmp"));
}

bool system_file_facts(const char *path, int64_t *size, int64_t *changed) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return false;
    *size = status.st_size;
    *changed = status.st_mtime;
    return true;
}

static char *folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return text_format("%.*s.", slash != NULL ? (int)(slash - path + 1) : 0, path);
}

static bool may_write(const char *path) {
    struct stat status;
    return access(path, W_OK) == 0 && stat(path, &status) == 0 && (status.st_mode & 0222) != 0;
}

bool system_is_writable(const char *path) {
    char *real = system_real_path(path);
    char *folder = folder_of(real != NULL ? real : path);
    bool writable = may_write(path) && may_write(folder);
    free(folder);
    free(real);
    return writable;
}

bool system_is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

double system_free_space(const char *path) {
    struct statvfs disk;
    return statvfs(path, &disk) == 0 ? (double)disk.f_bavail * (double)disk.f_frsize : 0;
}

char *system_read_file(const char *path, size_t limit, size_t *size, Error *error) {
    FILE *file = fopen(path, "rbe");
    ARRAY(char) bytes = {0};
    while (file != NULL && !feof(file) && !ferror(file) && bytes.count <= limit) {
        ARRAY_RESERVE(bytes, BUFSIZ + 1);
        bytes.count += fread(bytes.items + bytes.count, 1, BUFSIZ, file);
        bytes.items[bytes.count] = '\0';
    }
    bool ok = file == NULL || ferror(file)
                  ? FAIL_ERRNO(error, "cannot_read|cannot read %s", path)
                  : bytes.count <= limit ||
                        FAIL(error, "read_too_large|cannot read %s: it is larger than %zu bytes",
                             path, limit);
    if (file != NULL) fclose(file);
    if (!ok) ARRAY_FREE(bytes);
    *size = bytes.count;
    return bytes.items;
}

bool system_write_file(const char *path, const void *bytes, size_t size, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return FAIL(error, "write_not_plain|cannot write %s: it is not a plain file", path);
    char *real = realpath(path, NULL);
    char *draft = system_draft_path(real != NULL ? real : path);
    FILE *file = fopen(draft, "wbe");
    bool ok = (file != NULL && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
               fsync(fileno(file)) == 0) ||
              FAIL_ERRNO(error, "cannot_write|cannot write %s", path);
    if (file != NULL) fclose(file);
    ok = ok && system_publish(draft, real != NULL ? real : path, true, error);
    if (!ok) unlink(draft);
    free(draft);
    free(real);
    return ok;
}

bool system_stream_open(SystemStream *stream, const char *path, Error *error) {
    stream->descriptor = STDIN_FILENO;
    if (path == NULL) return true;
    if (system_path_kind(path) == PATH_FOLDER)
        return FAIL(error, "read_folder|cannot read %s: it is a folder", path);
    stream->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    return stream->descriptor >= 0 || FAIL_ERRNO(error, "cannot_read|cannot read %s", path);
}

void system_stream_close(SystemStream stream) {
    if (stream.descriptor > STDIN_FILENO) close(stream.descriptor);
}

bool system_stream_read(SystemStream stream, double seconds, void *bytes, size_t *count,
                        bool *ended, Error *error) {
    size_t room = *count;
    *count = 0;
    struct pollfd wanted = {.fd = stream.descriptor, .events = POLLIN};
    if (poll(&wanted, 1, (int)(seconds * 1000)) <= 0) return true;
    ssize_t got = read(stream.descriptor, bytes, room);
    if (got < 0) return errno == EINTR || errno == EAGAIN || error_set_errno(error, errno);
    *count = (size_t)got;
    *ended = got == 0;
    return true;
}

bool system_make_parents(const char *path, Error *error) {
    char *folder = memory_copy_text(path);
    bool ok = true;
    for (char *slash = strchr(folder, '/'); ok && slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        int cause = folder[0] != '\0' && mkdir(folder, 0777) != 0 ? errno : 0;
        if (cause != 0 && system_path_kind(folder) != PATH_FOLDER) {
            ok = error_set_errno(error, cause);
            error_prefix(error, "cannot_make_folder|cannot make the folder %s", folder);
        }
        *slash = '/';
    }
    free(folder);
    return ok;
}

char *system_draft_path(const char *path) {
    return text_format("%s.%08x" DRAFT_ENDING, path, (unsigned)system_random());
}

// A new name survives a power cut only once its folder is synced. Not every file system can.
static void sync_folder_of(const char *path) {
    char *folder = folder_of(path);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
}

static int rename_without_replacing(const char *from, const char *to) {
    int result = renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE);
    bool unsupported = result != 0 && (errno == EINVAL || errno == ENOSYS);
    if (!unsupported) return result;
    return link(from, to) == 0 ? unlink(from) : -1;
}

bool system_rename(const char *from, const char *to, Error *error) {
    if (rename_without_replacing(from, to) != 0)
        return FAIL_ERRNO(error, "cannot_rename|cannot rename %s", from);
    sync_folder_of(to);
    return true;
}

bool system_publish(const char *draft, const char *path, bool replace, Error *error) {
    bool ok = (replace ? rename(draft, path) : rename_without_replacing(draft, path)) == 0;
    if (!ok) (void)FAIL_ERRNO(error, "cannot_write|cannot write %s", path);
    unlink(draft);
    if (ok) sync_folder_of(path);
    return ok;
}
