// Stops the build with a plain message if a library is too old for the calls that this folder makes.
#include <SDL_ttf.h>
#include <SDL_version.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

// For the wheel's fractions of a notch.
_Static_assert(SDL_VERSION_ATLEAST(2, 0, 18), "easel needs SDL 2.0.18 or later");
// For characters of 32 bits, and for resizing a font.
_Static_assert(SDL_VERSIONNUM(SDL_TTF_MAJOR_VERSION, SDL_TTF_MINOR_VERSION, SDL_TTF_PATCHLEVEL) >=
                   SDL_VERSIONNUM(2, 0, 18),
               "easel needs SDL2_ttf 2.0.18 or later");
// For a font that reads its own tables unasked.
_Static_assert(HB_VERSION_ATLEAST(2, 0, 0), "easel needs HarfBuzz 2.0 or later");
// For FT_Done_MM_Var().
_Static_assert(100 * FREETYPE_MAJOR + FREETYPE_MINOR >= 209, "easel needs FreeType 2.9 or later");
