// The `sixfold-server` program.
#pragma once

// Returns the exit status: 0, 1 for a failure, 2 for wrong usage.
int dedicated_main(int argc, char **argv);
