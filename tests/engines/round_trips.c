// Unity and Godot 4 cannot be installed from a distribution's packages, so their files are read back by
// easel's importers.
#include "engines.h"

#include "formats/import.h"
#include "formats/paste.h"

#include <stdio.h>
#include <string.h>

static void play_text(Trial *trial, const char *text) {
    Error error;
    Curve *curve = curve_compile(text, NULL, &error);
    if (!curve)
        printf("%.200s: %s\n", text, error.message);
    for (size_t i = 0; curve && i < PROBES; i++)
        trial->got[i] = curve_value(curve, trial->times[i]);
    curve_free(curve);
}

bool play_imported(const Batch *batch) {
    char name[64];
    snprintf(name, sizeof name, "case.%s", batch->target->extension);
    for (Trial *trial = batch->trials; trial < batch->trials + batch->count; trial++) {
        Import import;
        Error error;
        if (import_bytes(name, trial->export.text.bytes, trial->export.text.length, false, &import, &error))
            play_text(trial, import.curves.items[0].text);
        else
            printf("%s\n", error.message);
        import_free(&import);
    }
    return true;
}

// As another tool would: by the token's Bézier, and not by the curve's own text in easel's extension.
bool play_token(const Batch *batch) {
    for (Trial *trial = batch->trials; trial < batch->trials + batch->count; trial++) {
        Text *text = &trial->export.text;
        const char *own = strstr(text->bytes, "\"easel\"");
        if (own)
            text_replace_span(text, (Span){(size_t)(own - text->bytes) + 1, strlen("easel")}, "other");
    }
    return play_imported(batch);
}

bool play_pasted(const Batch *batch) {
    for (Trial *trial = batch->trials; trial < batch->trials + batch->count; trial++) {
        Pasted pasted = {0};
        Error error;
        if (paste_read(trial->export.text.bytes, NULL, &pasted, &error))
            play_text(trial, pasted.text.bytes);
        else
            printf("%s\n", error.message);
        pasted_free(&pasted);
    }
    return true;
}

// Mono compiles the expressions against stand-ins for Unity's types, which print each as a line of keys().
bool play_unity_code(const Batch *batch) {
    Text source = {0}, output = {0};
    text_append(&source, "static class Cases { public static AnimationCurve[] All = {\n");
    for (size_t i = 0; i < batch->count; i++)
        text_append_format(&source, "%s,\n", batch->trials[i].export.text.bytes);
    text_append(&source, "}; }\n");
    const bool has_run =
        save("UnityCases.cs", &source) &&
        shell("mcs -warnaserror Unity.cs UnityCases.cs -out:unity.exe && mono unity.exe", &output);
    size_t count = 0;
    for (char *line = has_run ? strtok(output.bytes, "\n") : NULL; line && count < batch->count;
         line = strtok(NULL, "\n"))
        play_text(&batch->trials[count++], line);
    text_free(&source);
    text_free(&output);
    return has_run;
}
