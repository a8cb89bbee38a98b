// What a program needs in order to run unattended.
#pragma once

// A standard stream that is closed is opened on nothing, so that no file or socket takes its
// place. Reading a terminal from the background then fails, instead of stopping the program.
void system_prepare_to_serve(void);
