// A window with an OpenGL 3.3 context, or a context alone for drawing off screen.
#pragma once

#include "base/error.h"

typedef struct Window Window;

// False if there is no screen to open a window on.
bool window_has_display(void);

// The same, as far as can be told at once and without connecting to it.
bool window_may_have_display(void);

// No larger than the screen.
Window *window_open(const char *title, int width, int height, Error *error);

// Needs no display.
Window *window_open_hidden(Error *error);

void window_close(Window *window);

// In pixels.
void window_size(const Window *window, int *width, int *height);

// Pixels for each unit of the mouse's position.
double window_density(const Window *window);

void window_present(Window *window);
void window_set_title(Window *window, const char *title);
void window_set_full_screen(Window *window, bool full);
void window_set_vsync(bool vsync);

// Holds off the screensaver, which is allowed at first.
void window_keep_awake(bool awake);

// False while it is hidden or minimised.
bool window_is_shown(const Window *window);

// The size to open it with next time. It is left as it is while the window fills the screen.
void window_plain_size(const Window *window, int *width, int *height);

// Whether OpenGL is being emulated on the processor.
bool window_draws_in_software(void);
