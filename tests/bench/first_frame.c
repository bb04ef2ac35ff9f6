// Opens the window as `easel` does, and quits after its first frame. A program of its own, so that it loads
// the same libraries as `easel`, and not the benchmark's.
#include "cli/cli.h"

#include <SDL.h>

int main(int count, char **words) {
    (void)count, (void)words;
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return (int)OPEN_COMMAND.run(&(Arguments){.command = &OPEN_COMMAND});
}
