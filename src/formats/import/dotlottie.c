// dotLottie: a zip with Lottie animations in its folder animations/, or since version 2, a/.
#include "base/path.h"
#include "formats/import/importers.h"

#include <minizip/unzip.h>
#include <string.h>

enum { BYTES_A_STEP = 1 << 14, LONGEST_MEMBER_NAME = 255 };

// Unpacking is this share of the work on an animation.
#define UNPACKING_SHARE 0.1

typedef struct {
    FileReader reader;
    const char *bytes;
    size_t length, position; // of the archive
    unzFile zip;
    size_t animation_count;
    size_t finished_bytes; // unpacked, of the animations before this one
    char name[LONGEST_MEMBER_NAME + 1];
    size_t size; // this one's, unpacked
    Text json;
    FileReader *animation; // NULL while it is being unpacked
} DotLottie;

// minizip reads through these callbacks, whose signatures are its own.

static voidpf stream_open(voidpf archive, const char *path, int mode) {
    (void)path, (void)mode;
    return archive;
}

static uLong stream_read(voidpf unused, voidpf stream, void *out, uLong wanted) {
    (void)unused;
    DotLottie *archive = stream;
    const size_t left = archive->length - archive->position, count = wanted < left ? wanted : left;
    memcpy(out, archive->bytes + archive->position, count);
    archive->position += count;
    return (uLong)count;
}

static long stream_tell(voidpf unused, voidpf stream) {
    (void)unused;
    return (long)((const DotLottie *)stream)->position;
}

static long stream_seek(voidpf unused, voidpf stream, uLong offset, int origin) {
    (void)unused;
    DotLottie *archive = stream;
    const size_t base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                        : origin == ZLIB_FILEFUNC_SEEK_CUR ? archive->position
                                                           : archive->length;
    if (offset > archive->length - base)
        return -1;
    archive->position = base + offset;
    return 0;
}

static int stream_succeed(voidpf unused, voidpf stream) {
    (void)unused, (void)stream;
    return 0;
}

// Moves on to the first animation from the current member. `status` is that of the move to this member.
static bool find_animation(DotLottie *archive, int status) {
    for (; status == UNZ_OK; status = unzGoToNextFile(archive->zip)) {
        unz_file_info info;
        memset(archive->name, 0, sizeof archive->name);
        if (unzGetCurrentFileInfo(archive->zip, &info, archive->name, LONGEST_MEMBER_NAME, NULL, 0, NULL,
                                  0) != UNZ_OK)
            return false;
        archive->size = info.uncompressed_size;
        // A zip that was made by hand may have another folder around these, and macOS adds ._ files.
        const char *file = archive->name + strlen(archive->name), *folder;
        while (file > archive->name && !strchr("/\\", file[-1]))
            file--;
        for (folder = file - (file > archive->name); folder > archive->name && !strchr("/\\", folder[-1]);)
            folder--;
        const size_t length = (size_t)(file - folder) - (file > folder);
        if ((text_is_word(folder, length, "animations") || text_is_word(folder, length, "a")) &&
            *file != '.' && path_has_extension(file, ".json")) {
            memmove(archive->name, file, strlen(file) + 1);
            *strrchr(archive->name, '.') = '\0';
            return true;
        }
    }
    return false;
}

static ReadStatus open_archive(DotLottie *archive) {
    FileReader *reader = &archive->reader;
    archive->bytes = reader->text;
    archive->length = reader->length;
    zlib_filefunc_def stream = {.zopen_file = stream_open,
                                .zread_file = stream_read,
                                .ztell_file = stream_tell,
                                .zseek_file = stream_seek,
                                .zclose_file = stream_succeed,
                                .zerror_file = stream_succeed,
                                .opaque = archive};
    archive->zip = unzOpen2("", &stream);
    if (!archive->zip)
        return READER_FAIL(reader, "it is a zip that is damaged or cut short");
    // From here on, progress is through the unpacked bytes.
    reader->length = 0;
    for (int status = unzGoToFirstFile(archive->zip); find_animation(archive, status);
         status = unzGoToNextFile(archive->zip)) {
        if (archive->size > ((size_t)IMPORT_MAX_MIB << 20) - reader->length)
            return READER_FAIL(reader, "unpacked, it is over the limit of %d MiB", IMPORT_MAX_MIB);
        reader->length += archive->size;
        archive->animation_count++;
    }
    if (!memory_suffices_for(reader->length))
        return READER_FAIL(reader, "unpacked, it is too large for the memory that is free");
    collector_allow(reader->collector, reader->length);
    if (!find_animation(archive, unzGoToFirstFile(archive->zip)))
        return READER_FAIL(reader, "it is compressed, and not a dotLottie; unpack it first, or if it is a "
                                   "spreadsheet, save it as CSV");
    // If this fails, so does the first read.
    unzOpenCurrentFile(archive->zip);
    return READ_MORE;
}

static ReadStatus next_animation(DotLottie *archive) {
    file_reader_free(archive->animation);
    archive->animation = NULL;
    archive->finished_bytes += archive->size;
    text_clear(&archive->json);
    unzCloseCurrentFile(archive->zip);
    if (!find_animation(archive, unzGoToNextFile(archive->zip)))
        return READ_DONE;
    unzOpenCurrentFile(archive->zip);
    return READ_MORE;
}

static ReadStatus unpack_some(DotLottie *archive) {
    Collector *collector = archive->reader.collector;
    char chunk[BYTES_A_STEP];
    const int length = unzReadCurrentFile(archive->zip, chunk, sizeof chunk);
    if (length > 0 && archive->json.length < archive->size) {
        text_append_bytes(&archive->json, chunk, (size_t)length);
        return READ_MORE;
    }
    if (length == Z_MEM_ERROR)
        return READER_FAIL(&archive->reader, "there is not enough memory to unpack it");
    text_clear(&collector->prefix);
    // Closing checks the checksum.
    if (length != 0 || unzCloseCurrentFile(archive->zip) != UNZ_OK) {
        collector_skip(collector, archive->name, "it cannot be unpacked: it is damaged, or needs a password");
        return next_animation(archive);
    }
    if (archive->animation_count > 1)
        text_append_format(&collector->prefix, "%s/", archive->name);
    archive->animation =
        file_reader_new(&LOTTIE_IMPORTER, collector, text_of(&archive->json), archive->json.length);
    return READ_MORE;
}

static ReadStatus step(FileReader *reader) {
    DotLottie *archive = (DotLottie *)reader;
    if (!archive->zip)
        return open_archive(archive);
    FileReader *animation = archive->animation;
    const double done = UNPACKING_SHARE * (double)archive->json.length +
                        (animation ? (1 - UNPACKING_SHARE) * animation->progress * (double)archive->size : 0);
    reader->progress = share_of(archive->finished_bytes + (size_t)done, reader->length);
    if (!animation)
        return unpack_some(archive);
    const ReadStatus status = animation->importer->step(animation);
    if (status == READ_FAILED) {
        text_clear(&reader->collector->prefix);
        collector_skip(reader->collector, archive->name, "%s", animation->error.message);
    }
    return status == READ_MORE ? READ_MORE : next_animation(archive);
}

static void release(FileReader *reader) {
    DotLottie *archive = (DotLottie *)reader;
    file_reader_free(archive->animation);
    text_free(&archive->json);
    if (archive->zip)
        unzClose(archive->zip);
}

const Importer DOTLOTTIE_IMPORTER = {
    .extensions = ".lottie ",
    .reader_size = sizeof(DotLottie),
    .step = step,
    .release = release,
};
