#include "paste/clean.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    uint32_t first, last;
    const char *ascii;
} CHARACTERS[] = {
    {0x2028, 0x2029, "\n"},    {0xAD, 0xAD, ""},        {0x200B, 0x200F, ""},     {0x2060, 0x2062, ""},
    {0xFEFF, 0xFEFF, ""},      {0x2010, 0x2014, "-"},   {0x2212, 0x2212, "-"},    {0x2018, 0x201B, "'"},
    {0x201C, 0x201F, "\""},    {0xAB, 0xAB, "\""},      {0xBB, 0xBB, "\""},       {0xB7, 0xB7, "*"},
    {0xD7, 0xD7, "*"},         {0x2217, 0x2219, "*"},   {0x22C5, 0x22C5, "*"},    {0xF7, 0xF7, "/"},
    {0x2044, 0x2044, "/"},     {0x2215, 0x2215, "/"},   {0x2264, 0x2264, "<="},   {0x2265, 0x2265, ">="},
    {0x2260, 0x2260, "!="},    {0x21A6, 0x21A6, "=>"},  {0x3C0, 0x3C0, "pi"},     {0x3C4, 0x3C4, "tau"},
    {0x3B6, 0x3B6, "zeta"},    {0x3C9, 0x3C9, "omega"}, {0x1D70B, 0x1D70B, "pi"}, {0x221A, 0x221A, "sqrt"},
    {0xBC, 0xBC, "(1/4)"},     {0xBD, 0xBD, "(1/2)"},   {0xBE, 0xBE, "(3/4)"},    {0x2153, 0x2153, "(1/3)"},
    {0x2154, 0x2154, "(2/3)"},
};

static const struct {
    const char *command, *ascii;
} LATEX[] = {
    {"left", ""},      {"right", ""},      {"cdot", "*"},      {"times", "*"},     {"le", "<="},
    {"leq", "<="},     {"ge", ">="},       {"geq", ">="},      {"frac", "frac"},   {"dfrac", "frac"},
    {"tfrac", "frac"}, {"pi", "pi"},       {"tau", "tau"},     {"sin", "sin"},     {"cos", "cos"},
    {"tan", "tan"},    {"sqrt", "sqrt"},   {"exp", "exp"},     {"ln", "ln"},       {"min", "min"},
    {"max", "max"},    {"arcsin", "asin"}, {"arccos", "acos"}, {"arctan", "atan"},
};

size_t clean_fence_length(const char *at) {
    if (strncmp(at, "```", 3) != 0)
        return 0;
    size_t length = 3;
    while (ascii_is_letter(at[length]) || (length > 3 && at[length] && strchr("5+#", at[length])))
        length++;
    return at[length] == '\n' || at[length] == '\r' || at[length] == '{' ? length : 3;
}

size_t clean_space_length(const char *at) {
    size_t length = 0;
    const uint32_t c = (unsigned char)*at >= 0x80 ? utf8_decode(at, &length) : 0;
    return c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000 ? length
                                                                                                  : 0;
}

static void put_bytes(Cleaned *cleaned, const char *bytes, size_t length, Span origin) {
    text_append_bytes(&cleaned->text, bytes, length);
    for (size_t i = 0; i < length; i++)
        ARRAY_PUSH(cleaned->origins, origin);
}

// A word is kept apart from the letters around it, so that πt is not "pit".
static void put(Cleaned *cleaned, const char *typed, const char *ascii, Span origin) {
    const Text *text = &cleaned->text;
    const bool is_word = ascii_is_letter(ascii[0]);
    if (is_word && text->length > 0 && ascii_is_word(text->bytes[text->length - 1]))
        put_bytes(cleaned, " ", 1, origin);
    put_bytes(cleaned, ascii, strlen(ascii), origin);
    if (is_word && ascii_is_word(typed[span_end(origin)]))
        put_bytes(cleaned, " ", 1, origin);
}

static char superscript(uint32_t character) {
    static const uint32_t raised[] = {0x2070, 0xB9,   0xB2,   0xB3,   0x2074, 0x2075, 0x2076, 0x2077,
                                      0x2078, 0x2079, 0x207A, 0x207B, 0x207D, 0x207E, 0x1D57, 0x2E3};
    for (size_t i = 0; i < COUNT_OF(raised); i++)
        if (raised[i] == character)
            return "0123456789+-()tx"[i];
    return 0;
}

static size_t clean_exponent(const char *typed, size_t start, Cleaned *cleaned) {
    Text exponent = {0};
    size_t end = start;
    for (size_t next = start;; end = next) {
        const char ascii = superscript(utf8_decode(typed, &next));
        if (!ascii)
            break;
        text_append_bytes(&exponent, &ascii, 1);
    }
    const Span origin = {start, end - start};
    const bool stands_alone = exponent.length == 1 && (!typed[end] || strchr(" +-*/),", typed[end]));
    put(cleaned, typed, stands_alone ? "^" : "^(", origin);
    put_bytes(cleaned, text_of(&exponent), exponent.length, origin);
    put(cleaned, typed, stands_alone ? "" : ")", origin);
    text_free(&exponent);
    return end;
}

static size_t clean_backslash(const char *typed, size_t start, Cleaned *cleaned) {
    size_t end = start + 1;
    if (ascii_is_space(typed[end]) || typed[end] == ',') {
        end += typed[end] == '\r' && typed[end + 1] == '\n' ? 2 : 1;
        put(cleaned, typed, " ", (Span){start, end - start});
        return end;
    }
    if (typed[end] == '{' || typed[end] == '}')
        return end;
    while (ascii_is_letter(typed[end]))
        end++;
    for (size_t i = 0; i < COUNT_OF(LATEX); i++) {
        if (text_is_word(typed + start + 1, end - start - 1, LATEX[i].command)) {
            put(cleaned, typed, LATEX[i].ascii, (Span){start, end - start});
            return end;
        }
    }
    put(cleaned, typed, "\\", (Span){start, 1});
    return start + 1;
}

// Full-width forms, and the italic letters of equation editors.
static char ascii_form(uint32_t character) {
    if (character >= 0xFF01 && character <= 0xFF5E)
        return (char)(character - 0xFF01 + '!');
    return (char)(character >= 0x1D44E && character <= 0x1D467 ? character - 0x1D44E + 'a' : 0);
}

// Tailwind writes a space as _ in ease-[...].
static bool is_in_tailwind_value(const char *typed, size_t at) {
    for (size_t i = at; i >= 6 && at - i < 200 && !strchr(" ]\n", typed[i]); i--)
        if (typed[i - 1] == '[')
            return strncmp(typed + i - 6, "ease-", 5) == 0;
    return false;
}

// The _ of 1_000, and not of smooth_1_2.
static bool is_digit_separator(const char *typed, size_t at) {
    size_t first = at;
    while (first > 0 && at - first < 20 && (ascii_is_digit(typed[first - 1]) || typed[first - 1] == '_'))
        first--;
    return ascii_is_digit(typed[first]) && ascii_is_digit(typed[at + 1]) &&
           (first == 0 || !ascii_is_word(typed[first - 1]));
}

static size_t clean_character(const char *typed, size_t start, Cleaned *cleaned) {
    const size_t blank = clean_fence_length(typed + start) + clean_space_length(typed + start);
    if (blank > 0) {
        put_bytes(cleaned, " ", 1, (Span){start, blank});
        return start + blank;
    }
    size_t end = start;
    const uint32_t character = utf8_decode(typed, &end);
    const Span origin = {start, end - start};
    if (character == '_' && is_in_tailwind_value(typed, start)) {
        put_bytes(cleaned, " ", 1, origin);
        return end;
    }
    if (character == '_' && is_digit_separator(typed, start))
        return end;
    if (character == '\\')
        return clean_backslash(typed, start, cleaned);
    if (character >= 0x80 && superscript(character))
        return clean_exponent(typed, start, cleaned);
    for (size_t i = 0; character >= 0x80 && i < COUNT_OF(CHARACTERS); i++) {
        const bool is_mixed_number =
            CHARACTERS[i].ascii[0] == '(' && start > 0 && ascii_is_digit(typed[start - 1]);
        if (character >= CHARACTERS[i].first && character <= CHARACTERS[i].last && !is_mixed_number) {
            put(cleaned, typed, CHARACTERS[i].ascii, origin);
            return end;
        }
    }
    const char letter = ascii_form(character);
    put_bytes(cleaned, letter ? &letter : typed + start, letter ? 1 : origin.length, origin);
    return end;
}

void clean_text(const char *typed, Cleaned *cleaned) {
    *cleaned = (Cleaned){0};
    size_t at = 0;
    while (typed[at])
        at = clean_character(typed, at, cleaned);
    ARRAY_PUSH(cleaned->origins, (Span){at, 0});
}

Span cleaned_origin(const Cleaned *cleaned, Span place) {
    const Span first = cleaned->origins.items[place.offset];
    return place.length ? span_join(first, cleaned->origins.items[span_end(place) - 1])
                        : (Span){first.offset, 0};
}

void cleaned_free(Cleaned *cleaned) {
    text_free(&cleaned->text);
    free(cleaned->origins.items);
}
