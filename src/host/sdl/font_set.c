#include "host/sdl/font_set.h"

#include "os/file.h"
#include "os/system.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>

enum { LARGEST_FILE_MIB = 128, MOST_INDEX_DIGITS = 3 };

void font_set_free(FontSet *set) {
    plain_fonts_close(set->plain);
    for (int i = 0; i < MOST_FACES; i++)
        typeface_close(set->typefaces[i]);
    for (int i = 0; i < MOST_FALLBACKS; i++)
        text_free(&set->files[i]);
}

// Takes ":2" off "Sans.ttc:2", unless a file has that very name.
static int cut_index(char *path) {
    char *colon = strrchr(path, ':');
    const size_t digits = colon ? strspn(colon + 1, "0123456789") : 0;
    if (digits == 0 || digits > MOST_INDEX_DIGITS || colon[1 + digits] || system_file_stamp(path) != 0)
        return 0;
    *colon = '\0';
    return (int)strtol(colon + 1, NULL, 10);
}

// The file is read whole, so that a talk goes on when the stick that it was on is pulled out.
bool font_set_add(FontSet *set, const char *path, Error *error) {
    if (set->fallback_count == MOST_FALLBACKS)
        return error_set(error, "cannot add %s: the limit is %d fonts", path, MOST_FALLBACKS);
    char *name = memory_copy_text(path);
    const int index = cut_index(name);
    Text contents = {0};
    const bool read = file_read(name, LARGEST_FILE_MIB, &contents, error);
    const FontFile file = {name, contents.bytes, contents.length, index};
    Typeface *regular = read ? typeface_open(&file, false, error) : NULL;
    Typeface *bold = regular ? typeface_open(&file, true, error) : NULL;
    free(name);
    if (!bold) {
        typeface_close(regular);
        text_free(&contents);
        return false;
    }
    set->typefaces[FIRST_FALLBACK + 2 * set->fallback_count] = regular;
    set->typefaces[FIRST_FALLBACK + 2 * set->fallback_count + 1] = bold;
    set->files[set->fallback_count++] = contents;
    return true;
}

Typeface *font_set_typeface(FontSet *set, int face) {
    if (!set->typefaces[face] && face < FIRST_FALLBACK) {
        const Font font = (Font)(face - FIRST_BUILT_IN);
        const Embedded *file = plain_font_file(font);
        set->typefaces[face] =
            typeface_open(&(FontFile){"a built-in font", file->bytes, file->size}, font == FONT_BOLD, NULL);
    }
    return set->typefaces[face];
}

// Joiners, direction marks and the like are never drawn, so no font need have them.
static bool has_all(FontSet *set, int face, const uint32_t *characters, size_t count) {
    const Typeface *typeface = font_set_typeface(set, face);
    for (size_t i = 0; typeface && i < count; i++)
        if (!typeface_has(typeface, characters[i]) &&
            !u_hasBinaryProperty((UChar32)characters[i], UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
            return false;
    return typeface != NULL;
}

int font_set_find(FontSet *set, Font font, const uint32_t *characters, size_t count) {
    if (has_all(set, FIRST_BUILT_IN + (int)font, characters, count))
        return FIRST_BUILT_IN + (int)font;
    int found = -1;
    for (int i = 0; i < set->fallback_count; i++) {
        const int face = FIRST_FALLBACK + 2 * i + (font == FONT_BOLD);
        if (!has_all(set, face, characters, count))
            continue;
        if (typeface_is_true_weight(set->typefaces[face]))
            return face;
        found = found < 0 ? face : found;
    }
    for (int face = FIRST_BUILT_IN; face < FIRST_FALLBACK && found < 0; face++)
        found = has_all(set, face, characters, count) ? face : -1;
    return found;
}
