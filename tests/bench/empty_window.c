// The baseline for starting: a program of its own, which links SDL alone and shows one cleared frame.
#include <SDL.h>
#include <SDL_opengl.h>
#include <string.h>

int main(int count, char **words) {
    (void)count, (void)words;
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window *window = SDL_CreateWindow("empty", 0, 0, 1440, 900, SDL_WINDOW_OPENGL);
    SDL_GLContext context = window ? SDL_GL_CreateContext(window) : NULL;
    if (!context)
        return 1;
    void(APIENTRY * clear)(GLbitfield) = NULL;
    memcpy(&clear, &(void *){SDL_GL_GetProcAddress("glClear")}, sizeof clear);
    clear(GL_COLOR_BUFFER_BIT);
    SDL_GL_SwapWindow(window);
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
