#include "base/file.h"
#include "cli/cli.h"

#include <string.h>

bool cli_curve_text(const char *operand, Text *text) {
    if (strcmp(operand, "-") != 0) {
        text_set(text, operand);
        return true;
    }
    Error error;
    text_clear(text);
    if (!file_read_stream(stdin, "the curve on standard input", CURVE_MAX_MIB, text, &error))
        cli_fail("%s", error.message);
    else if (strlen(text->bytes) != text->length)
        cli_fail("the curve on standard input is not UTF-8 text: it holds a zero byte");
    else
        return true;
    return false;
}

Curve *cli_curve(const char *operand, double weight) {
    Text text = {0};
    Curve *curve = NULL;
    if (cli_curve_text(operand, &text)) {
        Error error;
        curve = curve_compile(text.bytes, &(CurveContext){.weight = weight}, &error);
        if (!curve)
            cli_fail_in_text(text.bytes, &error);
    }
    text_free(&text);
    return curve;
}
