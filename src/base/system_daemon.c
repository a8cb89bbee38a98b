#include "base/system_daemon.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

void system_prepare_to_serve(void) {
    int descriptor = 0;
    while ((descriptor = open("/dev/null", O_RDWR)) >= 0 && descriptor <= STDERR_FILENO) {}
    if (descriptor >= 0) close(descriptor);
    signal(SIGTTIN, SIG_IGN);
}
