#include "formats/code/code_text.h"

#include "base/number.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { LONGEST_LINE = 100 };

const char *code_fill(CodeText *out, const char *pattern, const char *const *parts) {
    Text filled = {0};
    for (; *pattern; pattern++) {
        if (*pattern == '$')
            text_append(&filled, parts[*++pattern - '1']);
        else
            text_append_bytes(&filled, pattern, 1);
    }
    const char *copy = arena_copy_text(&out->arena, text_of(&filled), filled.length);
    text_free(&filled);
    return copy;
}

const char *code_call(CodeText *out, const char *pattern, const char *const *parts) {
    const char *library = out->dialect->library;
    out->uses_library |= library && text_starts_with(pattern, library);
    return code_fill(out, pattern, parts);
}

const char *code_number(CodeText *out, double value) {
    const Dialect *dialect = out->dialect;
    const NumberText number = dialect->has_float_digits && fabs(value) <= FLT_MAX
                                  ? number_exact_float(fabs(value) < FLT_MIN ? 0 : (float)value)
                                  : number_exact(value);
    // A large whole number is made real in every language, as Lua's integers wrap.
    const char *whole = fabs(value) >= 1e6 && !*dialect->number_suffix ? ".0" : dialect->whole_suffix;
    return arena_format(&out->arena, "%s%s%s", number.text, strpbrk(number.text, ".e") ? "" : whole,
                        dialect->number_suffix);
}

void code_line(CodeText *out, const char *line) {
    for (int i = 0; *line && i < out->depth; i++)
        text_append(&out->text, out->dialect->indent);
    text_append_format(&out->text, "%s\n", line);
}

void code_statement(CodeText *out, const char *statement) {
    code_line(out, arena_format(&out->arena, "%s%s", statement, out->dialect->grammar->statement_end));
}

void code_comment(CodeText *out, const char *comment) {
    code_line(out, FILL(out, out->dialect->grammar->comment, comment));
}

void code_declare(CodeText *out, const char *name, const char *value) {
    code_statement(out, FILL(out, out->dialect->constant, name, value));
}

void code_return(CodeText *out, const char *value) {
    code_statement(out, FILL(out, "return $1", value));
}

void code_return_if(CodeText *out, const char *test, const char *value) {
    const Grammar *grammar = out->dialect->grammar;
    const char *line = grammar->if_return ? FILL(out, grammar->if_return, test, value) : NULL;
    if (line && strlen(line) + 4 * (size_t)out->depth <= LONGEST_LINE) {
        code_line(out, line);
        return;
    }
    code_open(out, FILL(out, grammar->if_head, test));
    code_return(out, value);
    code_close(out);
}

void code_gap(CodeText *out) {
    for (int i = 0; i < out->dialect->blank_lines; i++)
        code_line(out, "");
}

void code_open(CodeText *out, const char *head) {
    const bool is_below = out->dialect->braces_below;
    code_line(out, FILL(out, "$1$2", head, is_below ? "" : out->dialect->grammar->block_start));
    if (is_below)
        code_line(out, "{");
    out->depth++;
    out->deepest = out->depth > out->deepest ? out->depth : out->deepest;
}

void code_reopen(CodeText *out, const char *head) {
    const bool has_braces = out->dialect->grammar->statement_end[0] == ';';
    out->depth--;
    if (out->dialect->braces_below)
        code_line(out, "}");
    code_open(out, has_braces && !out->dialect->braces_below ? FILL(out, "} $1", head) : head);
}

void code_close(CodeText *out) {
    out->depth--;
    if (out->dialect->grammar->block_end)
        code_line(out, out->dialect->grammar->block_end);
}

void code_open_function(CodeText *out, const char *pattern, const char *name, const char *parameters) {
    const char *list = "";
    while (*parameters) {
        const size_t length = strcspn(parameters, " ");
        const char *one =
            FILL(out, out->dialect->parameter, arena_copy_text(&out->arena, parameters, length));
        list = *list ? FILL(out, "$1, $2", list, one) : one;
        parameters += length + (parameters[length] == ' ');
    }
    code_open(out, FILL(out, pattern, name, list));
}

void code_free(CodeText *out) {
    text_free(&out->text);
    arena_free(&out->arena);
}
