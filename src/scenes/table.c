// The scenes, in the order of their tabs and keys.
#include "doc/scene.h"

#define SCENES(ROW)                                                                                          \
    ROW(PLAYGROUND_SCENE)                                                                                    \
    ROW(EDIT_SCENE)                                                                                          \
    ROW(PREVIEW_SCENE)                                                                                       \
    ROW(SMOOTHING_SCENE)                                                                                     \
    ROW(TRANSITIONS_SCENE)                                                                                   \
    ROW(PATHS_SCENE)                                                                                         \
    ROW(RANGE_SCENE)                                                                                         \
    ROW(SUSPENSION_SCENE)                                                                                    \
    ROW(DRIVE_SCENE)                                                                                         \
    ROW(PARTICLES_SCENE)                                                                                     \
    ROW(NO_SCENE)

#define DECLARE(name) extern const Scene name;
SCENES(DECLARE)

#define ADDRESS(name) &(name),
const Scene *const BUILT_IN_SCENES[] = {SCENES(ADDRESS) NULL};
