#include "formats/import/json.h"

#include "base/memory.h"
#include "base/number.h"
#include "paste/clean.h"

#include <stdlib.h>
#include <string.h>

#if JANSSON_VERSION_HEX < 0x020E00
#error "easel needs Jansson 2.14 or later, for keys that are given by their length"
#endif

// No-break spaces and Markdown's fences, which come with copied text, count as comments.
static size_t comment_length(const char *at) {
    if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
        return clean_space_length(at) + clean_fence_length(at);
    size_t length = 2;
    while (at[length] && (at[1] == '/' ? at[length] != '\n' : at[length] != '*' || at[length + 1] != '/'))
        length++;
    return length + (at[length] == '*' ? 2 : 0);
}

static const char *skip_blanks(const char *at) {
    while (ascii_is_space(*at) || comment_length(at))
        at += ascii_is_space(*at) ? 1 : comment_length(at);
    return at;
}

bool json_is_likely(const char *text) {
    const char *start = skip_blanks(text);
    return *start == '{' && strchr("\"}", *skip_blanks(start + 1));
}

// Replaces what strict JSON forbids with spaces, so that an error's line and column stay right.
static void blank_extras(char *text) {
    char *comma = NULL;
    for (char *at = text; *at;) {
        const size_t comment = comment_length(at);
        for (size_t i = 0; i < comment; i++, at++)
            *at = *at == '\n' ? '\n' : ' ';
        if (comment > 0)
            continue;
        if (comma && (*at == '}' || *at == ']'))
            *comma = ' ';
        comma = *at == ',' ? at : ascii_is_space(*at) ? comma : NULL;
        // NaN has no room for null, so it becomes an empty list.
        if (strncmp(at, "NaN", 3) == 0)
            memcpy(at, "[ ]", 3); // NOLINT(bugprone-not-null-terminated-result)
        const size_t sign = *at == '-';
        if (strncmp(at + sign, "Infinity", 8) == 0)
            memcpy(at, "null     ", 8 + sign);
        if (*at++ != '"')
            continue;
        while (*at && *at != '"')
            at += *at == '\\' && at[1] ? 2 : 1;
        at += *at == '"';
    }
}

bool json_read_number(const json_t *value, double *number) {
    *number = json_number_value(value);
    return json_is_number(value) ||
           (json_is_string(value) && json_string_length(value) < sizeof(NumberText) &&
            number_parse(json_string_value(value), number));
}

json_t *json_read(const char *text, Error *error) {
    char *strict = memory_copy_text(text);
    blank_extras(strict);
    json_error_t fault;
    json_t *root = json_loads(strict, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &fault);
    free(strict);
    if (!root) {
        // Jansson quotes the text near the fault.
        for (char *at = fault.text; *at; at++)
            *at = (char)((unsigned char)*at < ' ' ? ' ' : *at);
        error_set(error, "line %d, column %d is not valid JSON: %s", fault.line, fault.column, fault.text);
    }
    return root;
}
