#include "formats/code/identifier.h"

#include "base/utf8.h"

#include <string.h>

enum { LONGEST_NAME = 60 };

static char ascii_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

// An accented letter of Latin-1 loses its accent; whatever else is not a letter or digit gives 0.
static char plain_letter(uint32_t character) {
    static const char latin[] = "AAAAAAACEEEEIIIIDNOOOOO OUUUUYTsaaaaaaaceeeeiiiidnooooo ouuuuyty";
    if (character >= 0xC0 && character <= 0xFF)
        character = (unsigned char)latin[character - 0xC0];
    const char c = (char)(character < 0x80 ? character : 0);
    return (char)(ascii_is_letter(c) || ascii_is_digit(c) ? c : 0);
}

static void append_words(Text *name, NameStyle style, const char *words) {
    bool starts_word = true;
    for (size_t at = 0; words[at] && name->length < LONGEST_NAME;) {
        char letter = plain_letter(utf8_decode(words, &at));
        if (letter && starts_word && name->length > 0 && style == SNAKE_CASE)
            text_append(name, "_");
        if (starts_word && (style == PASCAL_CASE || (style == CAMEL_CASE && name->length > 0)))
            letter = ascii_upper(letter);
        else if (starts_word && words[at] == ascii_lower(words[at]))
            letter = ascii_lower(letter);
        if (letter)
            text_append_bytes(name, &letter, 1);
        starts_word = !letter;
    }
}

static bool is_listed(const char *list, const char *name) {
    for (const char *word = list; word && (word = strchr(word, ' ')) != NULL;) {
        const char *rest = name;
        for (word++; *word && *word == *rest; word++)
            rest++;
        if (*word == '*')
            rest += strspn(rest, "0123456789x");
        if (!*rest && (*word == ' ' || *word == '*'))
            return true;
    }
    return false;
}

static bool is_reserved(const Dialect *dialect, const char *name) {
    for (size_t i = 0; i < COUNT_OF(dialect->reserved); i++)
        if (is_listed(dialect->reserved[i], name))
            return true;
    return false;
}

// Several languages keep leading and doubled underscores for themselves.
static bool is_plain(const char *name) {
    size_t length = 0;
    while (ascii_is_word(name[length]))
        length++;
    return ascii_is_letter(name[0]) && !name[length] && length <= LONGEST_NAME && name[length - 1] != '_' &&
           !strstr(name, "__");
}

const char *identifier_joined(Arena *arena, const Dialect *dialect, const char *first, const char *second) {
    if (dialect->name_style == SNAKE_CASE)
        return arena_format(arena, "%s_%s", first, second);
    return arena_format(arena, "%s%c%s", first, ascii_upper(second[0]), second + 1);
}

const char *identifier_from(Arena *arena, const Dialect *dialect, const char *name) {
    Text words = {0};
    if (name && is_plain(name))
        text_set(&words, name);
    else if (name)
        append_words(&words, dialect->name_style, name);
    const char *identifier = arena_copy_text(arena, text_of(&words), words.length);
    text_free(&words);
    if (!*identifier)
        return dialect->default_name;
    const bool is_driver_name = text_starts_with(identifier, "gl_") || strcmp(identifier, "gl") == 0;
    if (ascii_is_digit(identifier[0]) || (dialect->is_shader && is_driver_name))
        return identifier_joined(arena, dialect, dialect->name_style == PASCAL_CASE ? "Curve" : "curve",
                                 identifier);
    return is_reserved(dialect, identifier) ? identifier_joined(arena, dialect, identifier, "curve")
                                            : identifier;
}
