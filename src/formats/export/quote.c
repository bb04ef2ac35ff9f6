#include "formats/export/quote.h"

#include "base/utf8.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { LONGEST_SOURCE = 90 };

// Control characters, line separators and what else XML or YAML forbids.
static bool is_unprintable(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0x2028 ||
           character == 0x2029 || character == 0xFEFF || character == 0xFFFE || character == 0xFFFF;
}

static void append_character(Text *out, uint32_t character) {
    char bytes[UTF8_MAX_BYTES];
    text_append_bytes(out, bytes, utf8_encode(is_unprintable(character) ? ' ' : character, bytes));
}

Text quote_source(const ExportSource *source) {
    const char *text = source->text ? source->text : "";
    Text line = {0};
    text_clear(&line);
    size_t at = 0;
    bool owes_space = false;
    while (text[at] && line.length < LONGEST_SOURCE) {
        const uint32_t character = utf8_decode(text, &at);
        const bool is_blank = character == ' ' || is_unprintable(character);
        if (!is_blank && owes_space)
            text_append(&line, " ");
        if (!is_blank)
            append_character(&line, character);
        owes_space = is_blank && line.length > 0;
    }
    if (text[at])
        text_append(&line, "...");
    if (source->curve->uses_weight)
        text_append_format(&line, " with w = %s", number_significant(source->weight, 6).text);
    return line;
}

Text quote_title(const ExportSource *source) {
    if (!source->name || !*source->name)
        return quote_source(source);
    Text title = {0};
    text_set(&title, source->name);
    return title;
}

NumberText float_literal(double value) {
    NumberText number = number_exact_float(fabs(value) > FLT_MAX ? INFINITY : (float)value);
    if (!strpbrk(number.text, ".e"))
        memcpy(number.text + strlen(number.text), ".0", 3);
    return number;
}

void quote_string(Text *out, const char *text) {
    text_append(out, "\"");
    for (size_t at = 0; text[at];) {
        const uint32_t character = utf8_decode(text, &at);
        if (character == '"' || character == '\\')
            text_append(out, "\\");
        if (is_unprintable(character))
            text_append_format(out, "\\u%04x", (unsigned)character);
        else
            append_character(out, character);
    }
    text_append(out, "\"");
}

void quote_xml(Text *out, const char *text) {
    for (size_t at = 0; text[at];) {
        const uint32_t character = utf8_decode(text, &at);
        switch (character) {
        case '&': text_append(out, "&amp;"); break;
        case '<': text_append(out, "&lt;"); break;
        case '>': text_append(out, "&gt;"); break;
        case '"': text_append(out, "&quot;"); break;
        default: append_character(out, character);
        }
    }
}

void quote_csv(Text *out, const char *text) {
    Text field = {0};
    text_clear(&field);
    for (size_t at = 0; text[at];) {
        const uint32_t character = utf8_decode(text, &at);
        if (character == '"')
            text_append(&field, "\"");
        append_character(&field, character);
    }
    const char first = field.bytes[strspn(field.bytes, " ")];
    const char *quote = strpbrk(field.bytes, "\",; ") ? "\"" : "";
    text_append_format(out, "%s%s%s%s", quote, first && strchr("=+-@", first) ? "'" : "", field.bytes, quote);
    text_free(&field);
}

void quote_comment(Text *out, const char *text) {
    for (size_t at = 0; text[at];) {
        const uint32_t character = utf8_decode(text, &at);
        if (character == '\\' || character > '~')
            text_append(out, "_");
        else
            append_character(out, character == '"' ? '\'' : character);
        // Two question marks can spell a backslash in C.
        if (character == '?' && text[at] == '?')
            text_append(out, " ");
    }
}

void quote_remark(Text *out, const char *text) {
    for (size_t at = 0; text[at];) {
        const uint32_t character = utf8_decode(text, &at);
        append_character(out, character);
        const bool would_close = text[at] == '/' && (character == '*' || character == '<');
        if (would_close || (character == '<' && text[at] == '!'))
            text_append(out, " ");
    }
}
