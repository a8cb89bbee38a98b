#include "base/system_memory.h"
#include "cli/cli.h"

int main(int argc, char **argv) {
    system_memory_fit_limit();
    return cli_main(argc, argv);
}
