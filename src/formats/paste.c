#include "formats/paste.h"

#include "base/number.h"
#include "formats/import.h"
#include "formats/import/importers.h"

#include <stdio.h>
#include <string.h>

static void take_first(const Import *import, Pasted *pasted) {
    const ImportedCurve *first = &import->curves.items[0];
    text_set(&pasted->text, first->text);
    pasted->duration = first->duration;
    Error note = {0}; // error_set() truncates without splitting a character
    if (import->curves.count == 1 && import->notes.length > 0)
        error_set(&note, "%.*s", (int)strcspn(import->notes.bytes, "\n"), import->notes.bytes);
    else if (import->curves.count > 1)
        error_set(&note, "this is the first curve that could be read; open a file to choose among several");
    else if (first->fit_error > 0)
        error_set(&note, "the keys are within about %s of every sample",
                  number_significant(first->fit_error, 2).text);
    snprintf(pasted->note, sizeof pasted->note, "%s", note.message);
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

// Unless `accepts_notes`, a text of which something was skipped is not taken.
static bool import_first(const char *text, bool accepts_notes, Pasted *pasted, Error *error) {
    Import import;
    if (!import_bytes("the paste", text, strlen(text), false, &import, error))
        return false;
    const bool read = accepts_notes || import.notes.length == 0;
    if (read)
        take_first(&import, pasted);
    import_free(&import);
    return read;
}

static Curve *compile_imported(Pasted *pasted, Error *error) {
    Curve *curve = paste_compile(pasted->text.bytes, NULL, error);
    if (!curve)
        pasted_free(pasted);
    return curve;
}

Curve *paste_read_curve(const char *text, const CurveContext *context, Pasted *pasted, Error *error) {
    *pasted = (Pasted){0};
    if (strlen(text) > CURVE_MAX_BYTES)
        return paste_translate(text, context, pasted, error);
    // An importer knows its own kind of file better than the search for a motion does. Only for Unity and
    // Godot text does its error replace the compiler's.
    const bool is_engine = unity_recognise(text) || godot_recognise(text);
    const bool is_tokens = strstr(text, "\"$value\"") && tokens_recognise(text);
    Error fault;
    if ((is_engine || is_tokens) && import_first(text, is_engine, pasted, &fault))
        return compile_imported(pasted, error);
    Curve *curve = paste_translate(text, context, pasted, error);
    if (curve)
        return curve;
    if (is_engine && error)
        *error = fault;
    const char *semicolon = strchr(text, ';');
    const bool is_sheet = semicolon && strchr(semicolon, ':') && css_recognise(text);
    const bool is_imported = !is_engine && (is_sheet || tokens_recognise(text) || is_cells(text)) &&
                             import_first(text, is_cells(text), pasted, NULL);
    return is_imported ? compile_imported(pasted, error) : NULL;
}

bool paste_read(const char *text, const CurveContext *context, Pasted *pasted, Error *error) {
    Curve *curve = paste_read_curve(text, context, pasted, error);
    const bool compiles = curve != NULL;
    curve_free(curve);
    return compiles;
}
