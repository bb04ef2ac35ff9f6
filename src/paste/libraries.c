#include "paste/libraries.h"

#include "base/yield.h"

#include <string.h>

enum {
#define LIBRARY(id, ...) id = 1 << LIBRARY_##id,
#include "libraries.def"
    EVERY_LIBRARY = (1 << LIBRARY_COUNT) - 1
};

static const LibraryRow LIBRARIES[] = {
#define LIBRARY(id, ...) {__VA_ARGS__},
#include "libraries.def"
};

static const KeyRow KEYS[] = {
#define KEY(...) {__VA_ARGS__},
#include "libraries.def"
};

static const CallRow CALLS[] = {
#define CALL(...) {__VA_ARGS__},
#include "libraries.def"
};

static const CurveRow CURVES[] = {
#define CURVE(...) {__VA_ARGS__},
#include "libraries.def"
};

const LibraryRow *library_row(LibraryId library) {
    return &LIBRARIES[library];
}

const CurveRow *curve_row_at(size_t index) {
    return index < COUNT_OF(CURVES) ? &CURVES[index] : NULL;
}

static bool has_library(LibrarySet set, LibraryId library) {
    return set >> library & 1;
}

static bool lexeme_fits(const Lexeme *lexeme, const char *pattern, size_t length) {
    if (pattern[0] == '#')
        return lexeme->kind == LEXEME_NUMBER && (length == 1 || lexeme->span.length > lexeme->length);
    if (pattern[0] == '^')
        return lexeme->kind == LEXEME_SYMBOL && !lexeme_is(lexeme, ") ] }");
    if (pattern[0] == '"')
        return lexeme_is(lexeme, "\" ' `");
    const bool is_prefix = length > 1 && pattern[length - 1] == '*';
    return (is_prefix ? lexeme->length >= length - 1 : lexeme->length == length) &&
           memcmp(lexeme->text, pattern, length - is_prefix) == 0;
}

// The lexemes end with a LEXEME_END, which fits nothing.
static bool sign_fits(const char *sign, const Lexeme *lexeme) {
    while (*sign && *sign != ',') {
        bool fits = false;
        do {
            const size_t length = strcspn(sign, "|, ");
            fits |= lexeme_fits(lexeme, sign, length);
            sign += length + (sign[length] == '|');
        } while (sign[-1] == '|');
        if (!fits && sign[-1] != '?')
            return false;
        lexeme += fits;
        sign += *sign == ' ';
    }
    return true;
}

int library_evidence(LibraryId library, const Lexeme *lexemes, size_t count) {
    int found = 0;
    for (const char *sign = LIBRARIES[library].signs; sign && *sign; sign += strspn(sign, ", ")) {
        size_t at = 0;
        const bool opens_text = *sign == '^' && sign_fits(sign + 2, lexemes);
        while (!opens_text && at < count && !sign_fits(sign, &lexemes[at]))
            at++;
        found += at < count;
        sign += strcspn(sign, ",");
    }
    return found;
}

Role key_role(LibraryId library, const char *label, size_t length) {
    char whole[64], last[64] = "*";
    size_t size = 0, word = 0;
    for (size_t i = 0; i < length && size + 2 < sizeof whole; i++) {
        const bool is_capital = label[i] != ascii_lower(label[i]);
        if (i > 0 && (strchr("-_", label[i - 1]) || (is_capital && label[i - 1] >= 'a')))
            word = size;
        if (ascii_is_letter(label[i]) || ascii_is_digit(label[i]))
            whole[size++] = ascii_lower(label[i]);
    }
    memcpy(last + 1, whole + word, size - word);
    const Lexeme names[] = {{.text = whole, .length = size}, {.text = last, .length = size - word + 1}};
    for (size_t k = 0; size > 0 && k < COUNT_OF(names); k++)
        for (size_t i = 0; i < COUNT_OF(KEYS); i++)
            if (has_library(KEYS[i].libraries, library) && lexeme_is(&names[k], KEYS[i].labels))
                return KEYS[i].role;
    return ROLE_NONE;
}

static bool name_fits(const char *pattern, const char *name, Penner *penner);

static bool direction_fits(const char *pattern, const char *name, Penner *penner) {
    for (PennerDirection direction = PENNER_IN; direction <= PENNER_OUT_IN; direction++) {
        const char *word = penner_direction_word(direction);
        const size_t length = strlen(word);
        if (name[0] == (*pattern == '&' ? word[0] : ascii_lower(word[0])) &&
            strncmp(name + 1, word + 1, length - 1) == 0 && name_fits(pattern + 1, name + length, penner)) {
            penner->direction = direction;
            return true;
        }
    }
    return false;
}

static bool family_fits(const char *pattern, const char *name, Penner *penner) {
    char word[16] = "";
    for (size_t length = 1; length < sizeof word && ascii_is_letter(name[length - 1]); length++) {
        word[length - 1] = ascii_lower(name[length - 1]);
        const char *family = length > 2 ? penner_family(word) : NULL;
        if (family && name_fits(pattern + 1, name + length, penner)) {
            penner->family = family;
            return true;
        }
    }
    return false;
}

// The pattern ends at a space.
static bool name_fits(const char *pattern, const char *name, Penner *penner) {
    for (; *pattern && *pattern != ' '; pattern++, name++) {
        if (*pattern == '*')
            return !strchr(name, '.');
        if (*pattern == '%' || *pattern == '&')
            return direction_fits(pattern, name, penner);
        if (*pattern == '#')
            return family_fits(pattern, name, penner);
        if (*pattern != *name)
            return false;
    }
    return !*name;
}

// With `owners` NULL, any qualifier will do.
static bool owner_fits(const char *name, const char *part, const char *owners) {
    if (part <= name + 1 || !owners)
        return true;
    const char *owner = part - 1;
    while (owner > name && owner[-1] != '.')
        owner--;
    return lexeme_is(&(Lexeme){.text = owner, .length = (size_t)(part - 1 - owner)}, owners);
}

static bool names_fit(const char *patterns, const char *name, const char *owners, RowMatch *match) {
    for (const char *pattern = patterns; *pattern; pattern += *pattern == ' ') {
        const size_t length = strcspn(pattern, " ");
        const bool needs_dot = *pattern == '.', has_owner = memchr(pattern + 1, '.', length - 1) != NULL;
        for (const char *part = name; part; part = strchr(part, '.') ? strchr(part, '.') + 1 : NULL) {
            match->penner = (Penner){0};
            match->is_qualified = has_owner || needs_dot || part > name;
            if ((!needs_dot || part > name) && name_fits(pattern + needs_dot, part, &match->penner) &&
                (has_owner || owner_fits(name, part, owners)))
                return true;
        }
        pattern += length;
    }
    return false;
}

const CallRow *call_row_find(LibraryId library, const char *name) {
    for (size_t i = 0; i < COUNT_OF(CALLS); i++)
        if (has_library(CALLS[i].libraries, library) && names_fit(CALLS[i].names, name, NULL, &(RowMatch){0}))
            return &CALLS[i];
    return NULL;
}

static bool row_fits(const CurveRow *row, const char *name, RowMatch *match) {
    LibraryId first = 0;
    while (!has_library(row->libraries, first))
        first++;
    const char *owners = LIBRARIES[first].owners ? LIBRARIES[first].owners : "";
    return names_fit(row->names, name, *owners == '*' ? NULL : owners, match);
}

bool curve_row_next(LibraryId library, const char *name, bool any_library, RowMatch *match) {
    yield_after(1000);
    const size_t count = COUNT_OF(CURVES);
    size_t next = match->row ? (size_t)(match->row - CURVES) + 1 + (match->is_own ? 0 : count) : 0;
    for (; next < (any_library ? 2 * count : count); next++) {
        match->row = &CURVES[next % count];
        match->is_own = next < count;
        if (has_library(match->row->libraries, library) == match->is_own &&
            row_fits(match->row, name, match) &&
            (match->is_own || match->is_qualified || match->row->is_distinct || match->row->is_method))
            return true;
    }
    return false;
}
