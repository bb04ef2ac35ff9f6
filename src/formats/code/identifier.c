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

// In CSS a name follows --ease-, so it loses its own "ease".
static void append_kebab(Text *name, const char *words) {
    char previous = 0;
    for (size_t at = 0; words[at] && name->length < LONGEST_NAME;) {
        const char letter = plain_letter(utf8_decode(words, &at)), lower = ascii_lower(letter);
        const bool is_hump = letter != lower && previous == ascii_lower(previous);
        if (letter && name->length > 0 && (!previous || is_hump))
            text_append(name, "-");
        if (letter)
            text_append_bytes(name, &lower, 1);
        previous = letter;
    }
    if (text_starts_with(text_of(name), "ease-") || text_starts_with(text_of(name), "easing-"))
        text_replace_span(name, (Span){0, strcspn(text_of(name), "-") + 1}, "");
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
    if (dialect->name_style == SNAKE_CASE || dialect->name_style == KEBAB_CASE)
        return arena_format(arena, "%s%c%s", first, dialect->name_style == SNAKE_CASE ? '_' : '-', second);
    return arena_format(arena, "%s%c%s", first, ascii_upper(second[0]), second + 1);
}

const char *identifier_from(Arena *arena, const Dialect *dialect, const char *name) {
    Text words = {0};
    if (name && dialect->name_style == KEBAB_CASE)
        append_kebab(&words, name);
    else if (name && is_plain(name) && !dialect->respells_names)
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

// A function's helpers are named for it, with one of these words after.
static bool ends_like_helper(const char *identifier) {
    static const char *const words[] = {"bezier", "solve", "table", "keys"};
    size_t length = strlen(identifier);
    while (ascii_is_digit(identifier[length - 1]))
        length--;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const size_t size = strlen(words[i]);
        if (length > size && text_is_word(identifier + length - size, size, words[i]))
            return true;
    }
    return false;
}

const char *identifier_distinct(Arena *arena, const Dialect *dialect, const char *name, Table *taken) {
    const char *first = identifier_from(arena, dialect, name);
    if (dialect->helper && ends_like_helper(first))
        first = identifier_joined(arena, dialect, first, "curve");
    const uint64_t key = text_hash(first, strlen(first));
    const char *identifier = first;
    int32_t number = 1, unused;
    table_get(taken, key, &number); // the last that this name was given
    while (table_get(taken, text_hash(identifier, strlen(identifier)), &unused))
        identifier = identifier_joined(arena, dialect, first, arena_format(arena, "%d", ++number));
    table_put(taken, text_hash(identifier, strlen(identifier)), 1);
    table_put(taken, key, number);
    return identifier;
}
