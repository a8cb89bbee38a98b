#include "base/system_memory.h"
#include "dedicated/dedicated.h"

int main(int argc, char **argv) {
    system_memory_fit_limit();
    return dedicated_main(argc, argv);
}
