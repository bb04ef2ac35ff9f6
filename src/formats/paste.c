#include "formats/paste.h"

#include "formats/import.h"
#include "formats/import/importers.h"

#include <stdio.h>
#include <string.h>

static bool read_as_file(const char *text, Pasted *pasted, Error *error) {
    Import import;
    if (!import_bytes("the paste", text, strlen(text), false, &import, error))
        return false;
    text_set(&pasted->text, import.curves.items[0].text);
    pasted->duration = import.curves.items[0].duration;
    if (import.curves.count > 1)
        snprintf(pasted->note, sizeof pasted->note,
                 "this is the first of %zu curves; open the file to choose another", import.curves.count);
    import_free(&import);
    return true;
}

// Cells copied from a spreadsheet: three or more lines, each with a tab after its start.
static bool is_cells(const char *text) {
    size_t lines = 0;
    for (const char *line = skip_spaces(text); *line;
         line = skip_spaces(line + strcspn(line, "\r\n")), lines++)
        if (line[strcspn(line, "\t\r\n")] != '\t')
            return false;
    return lines >= 3;
}

bool paste_read(const char *text, const CurveContext *context, Pasted *pasted, Error *error) {
    Curve *curve = curve_compile_pasted(text, context, pasted, error);
    const bool compiles = curve != NULL;
    curve_free(curve);
    if (compiles || strlen(text) > CURVE_MAX_BYTES)
        return compiles;
    if (unity_recognise(text) || godot_recognise(text))
        return read_as_file(text, pasted, error);
    // These are less sure signs, so the compiler's message stands.
    return (css_recognise(text) || tokens_recognise(text) || is_cells(text)) &&
           read_as_file(text, pasted, NULL);
}
