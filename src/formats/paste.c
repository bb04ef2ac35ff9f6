#include "formats/paste.h"

#include "formats/import.h"
#include "formats/import/importers.h"

#include <stdio.h>
#include <string.h>

static bool read_engine_text(const char *text, Pasted *pasted, Error *error) {
    Import import;
    if (!import_bytes("the pasted text", text, strlen(text), false, &import, error))
        return false;
    text_set(&pasted->text, import.curves.items[0].text);
    pasted->duration = import.curves.items[0].duration;
    if (import.curves.count > 1)
        snprintf(pasted->note, sizeof pasted->note,
                 "this is the first of %zu curves; open the file to choose another", import.curves.count);
    import_free(&import);
    return true;
}

bool paste_read(const char *text, const CurveContext *context, Pasted *pasted, Error *error) {
    Curve *curve = curve_compile_pasted(text, context, pasted, error);
    const bool compiles = curve != NULL;
    curve_free(curve);
    if (compiles || strlen(text) > CURVE_MAX_BYTES)
        return compiles;
    return (unity_recognise(text) || godot_recognise(text)) && read_engine_text(text, pasted, error);
}
