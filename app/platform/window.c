#include "platform/window.h"

#include <SDL.h>
#include <epoxy/gl.h>
#include <locale.h>

#include "base/memory.h"

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
};

static bool start_video(const char *driver) {
    // Signals are the program's to handle, so that it can save first.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    // A compositor steps aside by itself for a window that fills the screen.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    return SDL_VideoInit(driver) == 0;
}

bool window_may_have_display(void) {
    return SDL_getenv("SDL_VIDEODRIVER") != NULL || SDL_getenv("DISPLAY") != NULL ||
           SDL_getenv("WAYLAND_DISPLAY") != NULL;
}

bool window_has_display(void) {
    // SDL falls back on drivers that show nothing, which count only when they were asked for.
    bool asked = SDL_getenv("SDL_VIDEODRIVER") != NULL;
    if (!window_may_have_display() || (SDL_GetCurrentVideoDriver() == NULL && !start_video(NULL)))
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    return asked || (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0);
}

static Window *open_window(const char *title, int width, int height, Uint32 flags, Error *error) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    Window *window = NEW(Window);
    window->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                      height, flags | SDL_WINDOW_OPENGL);
    if (window->handle != NULL) window->context = SDL_GL_CreateContext(window->handle);
    if (window->context != NULL) return window;
    error_set(error,
              "no_opengl|cannot start OpenGL 3.3 (%s); update the graphics driver, or install Mesa "
              "(libgl1-mesa-dri and libegl1) and set LIBGL_ALWAYS_SOFTWARE=1",
              SDL_GetError());
    window_close(window);
    return NULL;
}

Window *window_open(const char *title, int width, int height, Error *error) {
    if (SDL_GetCurrentVideoDriver() == NULL) start_video(NULL);
    SDL_Rect screen = {0, 0, width, height};
    if (strcmp(SDL_GetCurrentVideoDriver() != NULL ? SDL_GetCurrentVideoDriver() : "",
               "offscreen") != 0)
        SDL_GetDisplayUsableBounds(0, &screen);
    Window *window = open_window(title, SDL_min(screen.w, width), SDL_min(screen.h, height),
                                 SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI, error);
    if (window == NULL) return NULL;
    SDL_SetWindowMinimumSize(window->handle, 480, 320);

    return window;
}

Window *window_open_hidden(Error *error) {
    Window *window =
        start_video("offscreen") ? open_window("", 16, 16, SDL_WINDOW_HIDDEN, error) : NULL;
    if (window != NULL) return window;
    start_video(NULL);
    return open_window("", 16, 16, SDL_WINDOW_HIDDEN, error);
}

void window_close(Window *window) {
    if (window == NULL) return;
    if (window->context != NULL) SDL_GL_DeleteContext(window->context);
    if (window->handle != NULL) SDL_DestroyWindow(window->handle);
    SDL_VideoQuit();
    free(window);
}

void window_size(const Window *window, int *width, int *height) {
    SDL_GL_GetDrawableSize(window->handle, width, height);
}

double window_density(const Window *window) {
    int pixels = 0;
    int units = 0;
    SDL_GL_GetDrawableSize(window->handle, &pixels, NULL);
    SDL_GetWindowSize(window->handle, &units, NULL);
    return units > 0 ? (double)pixels / units : 1;
}

void window_present(Window *window) { SDL_GL_SwapWindow(window->handle); }

void window_set_title(Window *window, const char *title) {
    // Under X11, SDL drops a title that the locale cannot spell.
    char *locale = memory_copy_text(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "C.UTF-8");
    SDL_SetWindowTitle(window->handle, title);
    setlocale(LC_CTYPE, locale);
    free(locale);
}

void window_set_full_screen(Window *window, bool full) {
    SDL_SetWindowFullscreen(window->handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_set_vsync(bool vsync) { SDL_GL_SetSwapInterval(vsync); }

void window_keep_awake(bool awake) {
    if (awake == (SDL_IsScreenSaverEnabled() == SDL_TRUE))
        (awake ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

bool window_is_shown(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

void window_plain_size(const Window *window, int *width, int *height) {
    if ((SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0)
        SDL_GetWindowSize(window->handle, width, height);
}

bool window_draws_in_software(void) {
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "SWR"};
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (renderer != NULL && strstr(renderer, names[i]) != NULL) return true;
    }
    return false;
}
