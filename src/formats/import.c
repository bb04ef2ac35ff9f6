#include "formats/import.h"

#include "base/encoding.h"
#include "formats/import/importers.h"
#include "os/file.h"
#include "os/system.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *extensions; // each with its dot and a space after it
    bool (*recognise)(const char *text);
    bool (*read)(Collector *collector, const char *text, Error *error);
    const char *if_binary; // what such a file is, if it is not text
} Importer;

// Those whose contents are the most distinctive come first.
static const Importer IMPORTERS[] = {
    {".curves .curvesnormalized .particlecurves .anim .asset .prefab .unity ", unity_recognise, unity_read,
     "a binary Unity file; set Asset Serialization to Force Text in the project's Editor settings, and save it again"},
    {".tres .tscn ", godot_recognise, godot_read, NULL},
    {".json ", lottie_recognise, lottie_read, NULL},
    {".json .tokens ", tokens_recognise, tokens_read, NULL},
    {".css .scss .less ", css_recognise, css_read, NULL},
    {".csv .tsv ", table_recognise, table_read, NULL},
};

static bool has_extension(const Importer *importer, const char *path) {
    for (const char *at = importer->extensions; *at; at = strchr(at, ' ') + 1)
        if (text_is_word(at, strcspn(at, " "), path_extension(path)))
            return true;
    return false;
}

bool import_knows_extension(const char *path) {
    for (size_t i = 0; i < COUNT_OF(IMPORTERS); i++)
        if (has_extension(&IMPORTERS[i], path))
            return true;
    return false;
}

// Prefers a match of both contents and extension, then of contents, since files get misnamed, then of
// extension.
static const Importer *importer_for(const char *name, const char *text) {
    const Importer *by_contents = NULL, *by_extension = NULL;
    for (size_t i = 0; i < COUNT_OF(IMPORTERS); i++) {
        const Importer *importer = &IMPORTERS[i];
        const bool is_named = has_extension(importer, name), is_like = importer->recognise(text);
        if (is_named && is_like)
            return importer;
        by_contents = !by_contents && is_like ? importer : by_contents;
        by_extension = !by_extension && is_named ? importer : by_extension;
    }
    // Almost anything can pass for a table.
    return !by_contents || (by_extension && by_contents->read == table_read) ? by_extension : by_contents;
}

static bool refuse_binary(const char *name, const char *bytes, size_t length, Error *error) {
    const char *what = "a binary file, not one of the text formats that hold curves";
    for (size_t i = 0; i < COUNT_OF(IMPORTERS); i++)
        if (IMPORTERS[i].if_binary && has_extension(&IMPORTERS[i], name))
            what = IMPORTERS[i].if_binary;
    if (length >= 4 && (memcmp(bytes, "RSRC", 4) == 0 || memcmp(bytes, "RSCC", 4) == 0))
        what = "a binary Godot resource; save it as .tres or .tscn";
    if (length >= 2 && (memcmp(bytes, "PK", 2) == 0 || memcmp(bytes, "\x1F\x8B", 2) == 0))
        what = "compressed; unpack it first, or if it is a spreadsheet, save it as CSV";
    return error_set(error, "%s is %s", name, what);
}

static bool read_text(const char *name, const char *text, bool normalize, Import *import, Error *error) {
    if (!*skip_spaces(text))
        return error_set(error, "%s is empty", name);
    const Importer *importer = importer_for(name, text);
    if (!importer)
        return error_set(
            error,
            "%s holds no curve: it is not a Unity, Godot, CSS, design-token or Lottie file, or a table",
            name);
    Collector collector;
    collector_begin(&collector, import, name, strlen(text), normalize);
    Error fault;
    const bool read = importer->read(&collector, text, &fault);
    collector_end(&collector);
    if (!read)
        return error_set(error, "%s: %s", name, fault.message);
    const char *notes = text_of(&import->notes);
    return import->curves.count > 0 ||
           error_set(error, "%s holds no curve%s%.*s", name, *notes ? " that can be read; " : "",
                     (int)strcspn(notes, "\n"), notes);
}

bool import_bytes(const char *name, const char *bytes, size_t length, bool normalize, Import *import,
                  Error *error) {
    *import = (Import){0};
    // Without its folders, which could crowd the cause out of a message.
    name = path_name(name);
    if (length > (size_t)IMPORT_MAX_MIB << 20)
        return error_set(error, "%s is over the limit of %d MiB", name, IMPORT_MAX_MIB);
    Text text = {0};
    const bool read = encoding_decode(bytes, length, &text)
                          ? read_text(name, text_of(&text), normalize, import, error)
                          : refuse_binary(name, bytes, length, error);
    text_free(&text);
    if (!read)
        import_free(import);
    return read;
}

bool import_file(const char *path, bool normalize, Import *import, Error *error) {
    *import = (Import){0};
    Text contents = {0};
    const bool read = file_read(path, IMPORT_MAX_MIB, &contents, error) &&
                      import_bytes(path, text_of(&contents), contents.length, normalize, import, error);
    text_free(&contents);
    return read;
}

void import_free(Import *import) {
    for (size_t i = 0; i < import->curves.count; i++) {
        free(import->curves.items[i].name);
        free(import->curves.items[i].text);
    }
    free(import->curves.items);
    text_free(&import->notes);
    *import = (Import){0};
}
