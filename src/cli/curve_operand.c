#include "base/encoding.h"
#include "cli/cli.h"
#include "formats/paste.h"
#include "os/file.h"

#include <string.h>

static bool read_standard_input(Text *typed) {
    static const char name[] = "the curve on standard input";
    Error error;
    Text bytes = {0};
    const bool read = file_read_stream(stdin, name, CURVE_MAX_MIB, &bytes, &error) &&
                      (encoding_decode(text_of(&bytes), bytes.length, typed) ||
                       error_set(&error, "%s is not text: it holds a zero byte", name));
    if (!read)
        cli_fail("%s", error.message);
    text_free(&bytes);
    return read;
}

bool cli_typed_text(const char *operand, Text *typed) {
    const bool is_piped = strcmp(operand, "-") == 0;
    text_set(typed, is_piped ? "" : operand);
    return !is_piped || read_standard_input(typed);
}

static bool read_operand(const char *operand, const CurveContext *context, Text *text) {
    Text typed = {0};
    Pasted pasted = {0};
    Error error;
    bool read = cli_typed_text(operand, &typed);
    if (read && !paste_read(text_of(&typed), context, &pasted, &error)) {
        cli_fail_in_text(text_of(&typed), &error);
        read = false;
    }
    if (pasted.note[0])
        cli_note("%s", pasted.note);
    text_set(text, text_of(&pasted.text));
    pasted_free(&pasted);
    text_free(&typed);
    return read;
}

bool cli_curve_text(const char *operand, Text *text) {
    return read_operand(operand, NULL, text);
}

Curve *cli_curve(const char *operand, double weight) {
    const CurveContext context = {.weight = weight};
    Text text = {0};
    Curve *curve = read_operand(operand, &context, &text) ? curve_compile(text.bytes, &context, NULL) : NULL;
    text_free(&text);
    return curve;
}
