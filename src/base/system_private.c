#include "base/system_private.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/system.h"

bool system_write_private_file(const char *path, const void *bytes, size_t size, Error *error) {
    char *draft = system_draft_path(path);
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor >= 0) errno = ENOSPC; // what a short write means
    bool ok = (descriptor >= 0 && write(descriptor, bytes, size) == (ssize_t)size &&
               fsync(descriptor) == 0) ||
              FAIL_ERRNO(error, "cannot_write|cannot write %s", path);
    if (descriptor >= 0) close(descriptor);
    ok = ok && system_publish(draft, path, false, error);
    if (!ok) unlink(draft);
    free(draft);
    return ok;
}
