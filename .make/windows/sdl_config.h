// SDL's own configuration for Windows, cut down to windows, events, threads and OpenGL.
#define HAVE_LIBC 1
#include "SDL_config_windows.h"

#define SDL_AUDIO_DISABLED 1
#define SDL_HAPTIC_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_LEAN_AND_MEAN 1
#undef SDL_JOYSTICK_RAWINPUT
#undef SDL_VIDEO_DRIVER_DUMMY
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_VULKAN

// The table of all functions, by which another SDL could be swapped in, would pull the rest back in.
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0
