#include "formats/import.h"

#include "base/encoding.h"
#include "base/path.h"
#include "formats/import/importers.h"
#include "os/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Decoding is this share of the progress.
#define DECODING_SHARE 0.05

// A step of a reader counts as at least this many bytes.
enum { LEAST_STEP = 4 };
// What most readers need for each byte of a file. Tokens need more, but their reader fails cleanly.
enum { MEMORY_A_BYTE = 10 };

// Those whose contents are the most distinctive come first.
static const Importer *const IMPORTERS[] = {&UNITY_IMPORTER,  &GODOT_IMPORTER,    &ANDROID_IMPORTER,
                                            &LOTTIE_IMPORTER, &TOKENS_IMPORTER,   &CSS_IMPORTER,
                                            &TABLE_IMPORTER,  &DOTLOTTIE_IMPORTER};

struct ImportJob {
    const char *name, *bytes; // the name has no folders, which could crowd the cause out of a message
    size_t length;
    Decoder *decoder;
    Text text;
    Collector collector;
    FileReader *reader; // NULL until the text is decoded
    ReadStatus status;
    double progress;
    Error error;
};

static bool read_from_disk(ImportFiles *files, const char *path, Text *contents, Error *error) {
    (void)files;
    return file_read(path, IMPORT_MAX_MIB, contents, error);
}

ImportFiles IMPORT_FILES_ON_DISK = {read_from_disk};

FileReader *file_reader_new(const Importer *importer, Collector *collector, const char *text, size_t length) {
    FileReader *reader = memory_new(1, importer->reader_size);
    *reader = (FileReader){.importer = importer, .collector = collector, .text = text, .length = length};
    return reader;
}

void file_reader_free(FileReader *reader) {
    if (reader)
        reader->importer->release(reader);
    free(reader);
}

bool memory_suffices_for(size_t file_size) {
    char *volatile trial = malloc(MEMORY_A_BYTE * file_size + 1);
    const bool is_there = trial != NULL;
    free(trial);
    return is_there;
}

static bool has_extension(const Importer *importer, const char *path) {
    for (const char *at = importer->extensions; *at; at = strchr(at, ' ') + 1)
        if (text_is_word(at, strcspn(at, " "), path_extension(path)))
            return true;
    return false;
}

bool import_knows_extension(const char *path) {
    for (size_t i = 0; i < COUNT_OF(IMPORTERS); i++)
        if (has_extension(IMPORTERS[i], path))
            return true;
    return false;
}

// Prefers a match of both contents and extension, then of contents, since files get misnamed, then of
// extension.
static const Importer *importer_for(const char *name, const char *text) {
    const Importer *by_extension = NULL;
    for (size_t i = 0; i < COUNT_OF(IMPORTERS); i++) {
        if (!IMPORTERS[i]->recognise || !has_extension(IMPORTERS[i], name))
            continue;
        if (IMPORTERS[i]->recognise(text))
            return IMPORTERS[i];
        by_extension = by_extension ? by_extension : IMPORTERS[i];
    }
    // Almost anything can pass for a table.
    for (size_t i = 0; i < COUNT_OF(IMPORTERS); i++)
        if (IMPORTERS[i]->recognise && (!by_extension || IMPORTERS[i] != &TABLE_IMPORTER) &&
            IMPORTERS[i]->recognise(text))
            return IMPORTERS[i];
    return by_extension;
}

static bool starts_with(const ImportJob *job, const char *signature) {
    return job->length >= strlen(signature) && memcmp(job->bytes, signature, strlen(signature)) == 0;
}

static const char *describe_binary(const ImportJob *job) {
    if (starts_with(job, "RSRC") || starts_with(job, "RSCC"))
        return "a binary Godot resource; save it as .tres or .tscn";
    if (starts_with(job, "\x1F\x8B"))
        return "compressed; unpack it first";
    for (size_t i = 0; i < COUNT_OF(IMPORTERS); i++)
        if (IMPORTERS[i]->if_binary && has_extension(IMPORTERS[i], job->name))
            return IMPORTERS[i]->if_binary;
    return "a binary file, not one of the text formats that hold curves";
}

static void refuse(ImportJob *job, const char *what) {
    error_set(&job->error, "%s %s", job->name, what);
    job->status = READ_FAILED;
}

ImportJob *import_begin(const char *path, const char *bytes, size_t length, ImportOptions options) {
    ImportJob *job = memory_new(1, sizeof *job);
    collector_begin(&job->collector, path, options);
    job->name = path_name(job->collector.path);
    job->bytes = bytes;
    job->length = length;
    if (length > (size_t)IMPORT_MAX_MIB << 20) {
        refuse(job,
               arena_format(&job->collector.import.arena, "is over the limit of %d MiB", IMPORT_MAX_MIB));
    } else if (starts_with(job, "PK\3\4")) {
        job->reader = file_reader_new(&DOTLOTTIE_IMPORTER, &job->collector, bytes, length);
    } else if (!memory_suffices_for(length)) {
        refuse(job, "is too large for the memory that is free");
    } else {
        job->text = (Text){.bytes = memory_new(length + 1, 1), .capacity = length + 1};
        job->decoder = decoder_new(bytes, length);
        collector_allow(&job->collector, length);
    }
    return job;
}

static void decode_some(ImportJob *job, size_t budget) {
    if (!decoder_run(job->decoder, budget, &job->text)) {
        refuse(job, arena_format(&job->collector.import.arena, "is %s", describe_binary(job)));
        return;
    }
    const size_t left = decoder_bytes_left(job->decoder);
    job->progress = DECODING_SHARE * (1 - share_of(left, job->length));
    if (left > 0)
        return;
    const Importer *importer = importer_for(job->name, text_of(&job->text));
    if (!*skip_spaces(text_of(&job->text)))
        refuse(job, "is empty");
    else if (!importer && path_has_extension(job->name, ".html"))
        refuse(
            job,
            "is a web page. If easel made it, open it in a browser, choose Open in the editor, and save it from there");
    else if (!importer)
        refuse(
            job,
            "holds no curve: it is not a Unity, Godot, Android, CSS, design-token or Lottie file, or a table");
    else
        job->reader = file_reader_new(importer, &job->collector, job->text.bytes, job->text.length);
}

static void read_some(ImportJob *job, size_t budget) {
    FileReader *reader = job->reader;
    const double start = reader->progress;
    for (size_t steps = 0; job->status == READ_MORE && steps <= budget / LEAST_STEP &&
                           (reader->progress - start) * (double)reader->length <= (double)budget;
         steps++)
        job->status = reader->importer->step(reader);
    job->progress =
        fmax(job->progress, DECODING_SHARE + (0.999 - DECODING_SHARE) * fmin(reader->progress, 1));
    if (job->status == READ_FAILED)
        error_set(&job->error, "%s: %s", job->name, reader->error.message);
}

double import_step(ImportJob *job, size_t budget) {
    // A small file is done in one step.
    const bool has_budget_to_read = job->reader || job->length <= budget;
    if (job->status == READ_MORE && !job->reader)
        decode_some(job, budget < SIZE_MAX / 8 ? 8 * budget : budget);
    if (job->status == READ_MORE && job->reader && has_budget_to_read)
        read_some(job, budget);
    return job->status == READ_MORE ? job->progress : 1;
}

void import_cancel(ImportJob *job) {
    if (!job)
        return;
    file_reader_free(job->reader);
    decoder_free(job->decoder);
    text_free(&job->text);
    collector_free(&job->collector);
    free(job);
}

bool import_finish(ImportJob *job, Import *import, Error *error) {
    while (job->status == READ_MORE)
        import_step(job, SIZE_MAX);
    Import *found = &job->collector.import;
    if (job->status == READ_DONE && found->curves.count == 0) {
        text_append(&found->notes, text_of(&job->collector.unused));
        refuse(job, found->notes.length > 0 ? "holds no curve that can be read" : "holds no curve");
    }
    const bool is_read = job->status == READ_DONE;
    if (!is_read) {
        found->curves.count = 0;
        error_set(error, "%s", job->error.message);
    }
    *import = *found;
    *found = (Import){0};
    import_cancel(job);
    return is_read;
}

// Moves the reasons for a failure from the notes into the error.
static bool finish_briefly(ImportJob *job, Import *import, Error *error) {
    Error failure;
    if (import_finish(job, import, &failure))
        return true;
    Text message = {0};
    text_set(&message, failure.message);
    size_t shown = 0, left_out = 0;
    for (const char *line = text_of(&import->notes); *line; line = strchr(line, '\n') + 1) {
        const size_t length = strcspn(line, "\n");
        if (shown++ == 0 || message.length + length + strlen("; ; and 1000 more") < sizeof failure.message)
            text_append_format(&message, "; %.*s", (int)length, line);
        else
            left_out++;
    }
    if (left_out > 0)
        text_append_format(&message, "; and %zu more", left_out);
    error_set(error, "%s", message.bytes);
    text_free(&message);
    import_free(import);
    return false;
}

bool import_bytes(const char *name, const char *bytes, size_t length, bool normalize, Import *import,
                  Error *error) {
    return finish_briefly(import_begin(name, bytes, length, (ImportOptions){.normalize = normalize}), import,
                          error);
}

bool import_file(const char *path, bool normalize, Import *import, Error *error) {
    *import = (Import){0};
    Text contents = {0};
    const ImportOptions options = {.normalize = normalize, .files = &IMPORT_FILES_ON_DISK};
    const bool read =
        file_read(path, IMPORT_MAX_MIB, &contents, error) &&
        finish_briefly(import_begin(path, text_of(&contents), contents.length, options), import, error);
    text_free(&contents);
    return read;
}

const char *import_motion_name(const ImportedCurve *curve) {
    static const char *const prefixes[] = {"--ease-", "--", "$", "@keyframes ", "@"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (text_starts_with(curve->name, prefixes[i]) && curve->name[strlen(prefixes[i])])
            return curve->name + strlen(prefixes[i]);
    return curve->name;
}

void import_free(Import *import) {
    free(import->curves.items);
    text_free(&import->notes);
    arena_free(&import->arena);
    *import = (Import){0};
}
