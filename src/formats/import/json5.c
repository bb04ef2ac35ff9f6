#include "formats/import/json5.h"

#include "base/number.h"
#include "base/utf8.h"
#include "paste/clean.h"

#include <math.h>
#include <string.h>

static size_t blank_length(const char *at) {
    if (ascii_is_space(*at))
        return 1;
    if (*at == '`')
        return clean_fence_length(at);
    if ((unsigned char)*at >= 0x80)
        return strncmp(at, "\uFEFF", 3) == 0 ? 3 : clean_space_length(at);
    if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
        return 0;
    const char *end = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
    return end ? (size_t)(end + 2 - at) : strcspn(at, at[1] == '/' ? "\n" : "");
}

// Most large files have no blanks at all.
static inline size_t skip_blanks(const char *text, size_t at) {
    for (size_t length; ((signed char)text[at] <= ' ' || text[at] == '/' || text[at] == '`') &&
                        (length = blank_length(text + at)) > 0;)
        at += length;
    return at;
}

static size_t word_length(const char *at) {
    size_t length = 0;
    while (ascii_is_word(at[length]) || at[length] == '$' || at[length] == '\\' ||
           ((unsigned char)at[length] >= 0x80 && !blank_length(at + length)))
        length++;
    return length;
}

// Without quoted keys it could as well be an object in some code, unless it has a token's value.
bool json5_is_likely(const char *text) {
    const size_t start = skip_blanks(text, 0);
    return text[start] == '{' && (strchr("\"}", text[skip_blanks(text, start + 1)]) || strstr(text, "value"));
}

void json5_start(Json5Parser *parser, const char *text, size_t offset) {
    parser->text = text;
    parser->at = offset;
    parser->depth = 0;
    parser->is_after_value = false;
}

static Json5Kind fail(Json5Parser *parser, const char *cause) {
    size_t line = 1, line_start = 0;
    for (size_t at = 0; at < parser->at; at++) {
        line += parser->text[at] == '\n';
        line_start = parser->text[at] == '\n' ? at + 1 : line_start;
    }
    error_set(&parser->error, "line %zu, column %zu is not valid JSON: %s", line,
              1 + utf8_count(parser->text + line_start, parser->at - line_start),
              parser->text[parser->at] ? cause : "the text ends too soon");
    return JSON5_ERROR;
}

static bool scan_string(Json5Parser *parser, Span *span) {
    const char *text = parser->text, quote = text[parser->at];
    size_t end = parser->at + 1;
    while (text[end] != quote && text[end] != '\n' && text[end])
        end += text[end] == '\\' && text[end + 1] ? 2 : 1;
    if (text[end] != quote)
        return false;
    *span = (Span){parser->at + 1, end - parser->at - 1};
    parser->at = end + 1;
    return true;
}

static int hex_digit(char c) {
    const char lower = ascii_lower(c);
    return ascii_is_digit(c) ? c - '0' : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

static bool is_hex_number(const char *at) {
    return at[0] == '0' && ascii_lower(at[1]) == 'x' && hex_digit(at[2]) >= 0;
}

// Of an unsigned number. Most numbers are never converted.
static size_t number_length(const char *at) {
    size_t length = 0;
    if (is_hex_number(at)) {
        for (length = 2; hex_digit(at[length]) >= 0;)
            length++;
        return length;
    }
    if (!ascii_is_digit(at[*at == '.']))
        return 0;
    for (bool has_point = false; ascii_is_digit(at[length]) || (at[length] == '.' && !has_point); length++)
        has_point |= at[length] == '.';
    return ascii_lower(at[length]) == 'e' ? number_scan(at, &(double){0}) : length;
}

static Json5Kind scan_value(Json5Parser *parser) {
    static const char *const words[] = {"true", "false", "null", "NaN", "Infinity"};
    const char *at = parser->text + parser->at;
    parser->value = (Span){parser->at, 1};
    parser->is_after_value = *at != '{' && *at != '[';
    if (!parser->is_after_value) {
        if (parser->depth == JSON5_MAX_DEPTH)
            return fail(parser, "it is nested past the greatest depth, 2,048 levels");
        parser->is_object[++parser->depth] = *at == '{';
        parser->at++;
        return *at == '{' ? JSON5_OBJECT : JSON5_ARRAY;
    }
    if (*at == '"' || *at == '\'')
        return scan_string(parser, &parser->value) ? JSON5_STRING
                                                   : fail(parser, "this quote is never closed");
    const size_t sign = *at == '-' || *at == '+';
    size_t length = number_length(at + sign);
    const Json5Kind kind = length > 0 ? JSON5_NUMBER : *at == 't' ? JSON5_TRUE : JSON5_OTHER;
    for (size_t i = 0; length == 0 && i < sizeof words / sizeof *words; i++)
        length = strncmp(at + sign, words[i], strlen(words[i])) == 0 ? strlen(words[i]) : 0;
    if (length == 0)
        return fail(parser, "a value is needed here");
    parser->value.length = sign + length;
    parser->at += sign + length;
    return kind;
}

// Returns what is wrong, or NULL.
static const char *scan_key(Json5Parser *parser) {
    const char *text = parser->text;
    if (text[parser->at] != '"' && text[parser->at] != '\'') {
        parser->key = (Span){parser->at, word_length(text + parser->at)};
        parser->at += parser->key.length;
        if (parser->key.length == 0)
            return "a name is needed here";
    } else if (!scan_string(parser, &parser->key)) {
        return "this quote is never closed";
    }
    parser->at = skip_blanks(text, parser->at);
    if (text[parser->at] != ':')
        return "a colon is needed here";
    parser->at = skip_blanks(text, parser->at + 1);
    return NULL;
}

static Json5Kind scan_next(Json5Parser *parser) {
    const char *text = parser->text;
    parser->key = (Span){0, 0};
    parser->at = skip_blanks(text, parser->at);
    if (parser->depth == 0 && parser->is_after_value)
        return text[parser->at] ? fail(parser, "more follows the last closing bracket") : JSON5_END;
    if (parser->depth == 0)
        return scan_value(parser);
    const bool is_object = parser->is_object[parser->depth];
    const char closer = is_object ? '}' : ']';
    if (parser->is_after_value && text[parser->at] == ',')
        parser->at = skip_blanks(text, parser->at + 1);
    else if (parser->is_after_value && text[parser->at] != closer)
        return fail(parser, is_object ? "a comma or } is needed here" : "a comma or ] is needed here");
    if (text[parser->at] == closer) {
        parser->at++;
        parser->depth--;
        parser->is_after_value = true;
        return JSON5_CLOSE;
    }
    const char *fault = is_object ? scan_key(parser) : NULL;
    return fault ? fail(parser, fault) : scan_value(parser);
}

Json5Kind json5_next(Json5Parser *parser) {
    return parser->kind = scan_next(parser);
}

bool json5_next_inside(Json5Parser *parser, size_t depth) {
    while (parser->depth > depth)
        if (json5_next(parser) == JSON5_ERROR)
            return false;
    return json5_next(parser) != JSON5_CLOSE && parser->kind < JSON5_END;
}

double json5_number(const Json5Parser *parser) {
    const char *at = parser->text + parser->value.offset, *end = at + parser->value.length;
    double number = 0;
    if (parser->kind == JSON5_STRING && parser->value.length < sizeof(NumberText)) {
        NumberText copy = {{0}};
        memcpy(copy.text, at, parser->value.length);
        return number_parse(copy.text, &number) ? number : NAN;
    }
    if (parser->kind != JSON5_NUMBER)
        return NAN;
    const double sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';
    if (!is_hex_number(at))
        number_scan(at, &number);
    else
        for (at += 2; at < end; at++)
            number = 16 * number + hex_digit(*at);
    return isfinite(number) ? sign * number : NAN;
}

// Reads \xFF or \uFFFF and moves past it, or returns false.
static bool take_hex_escape(const char **at, const char *end, uint32_t *unit) {
    const ptrdiff_t length = end - *at < 2 || **at != '\\' ? 0
                             : (*at)[1] == 'u'             ? 6
                             : (*at)[1] == 'x'             ? 4
                                                           : 0;
    if (length == 0 || length > end - *at)
        return false;
    *unit = 0;
    for (ptrdiff_t i = 2; i < length; i++) {
        if (hex_digit((*at)[i]) < 0)
            return false;
        *unit = 16 * *unit + (uint32_t)hex_digit((*at)[i]);
    }
    *at += length;
    return true;
}

// Returns where the escape ends.
static const char *append_escape(const char *at, const char *end, Text *out) {
    static const char letters[] = "bfnrtv", controls[] = "\b\f\n\r\t\v";
    uint32_t character, low;
    if (!take_hex_escape(&at, end, &character)) {
        const char *letter = at + 1 < end ? strchr(letters, at[1]) : NULL;
        text_append_bytes(out, letter ? &controls[letter - letters] : at + 1, at + 1 < end && at[1] != '\n');
        return at + 1 < end ? at + 2 : end;
    }
    const char *after_pair = at;
    if (character >> 10 == 0xD800 >> 10 && take_hex_escape(&after_pair, end, &low) &&
        low >> 10 == 0xDC00 >> 10) {
        character = 0x10000 + ((character & 0x3FF) << 10 | (low & 0x3FF));
        at = after_pair;
    }
    char bytes[UTF8_MAX_BYTES];
    const bool is_valid = character != 0 && character >> 11 != 0xD800 >> 11;
    text_append_bytes(out, bytes, utf8_encode(is_valid ? character : UTF8_REPLACEMENT, bytes));
    return at;
}

void json5_append_string(const Json5Parser *parser, Span span, Text *out) {
    const char *at = parser->text + span.offset, *end = at + span.length;
    for (const char *escape; (escape = memchr(at, '\\', (size_t)(end - at))) != NULL;) {
        text_append_bytes(out, at, (size_t)(escape - at));
        at = append_escape(escape, end, out);
    }
    text_append_bytes(out, at, (size_t)(end - at));
}
