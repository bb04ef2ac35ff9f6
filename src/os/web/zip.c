#include "os/web/zip.h"

#include "base/path.h"

#include <minizip/zip.h>
#include <string.h>
#include <time.h>

typedef struct {
    Text *bytes;
    size_t position;
} Stream;

// minizip writes through these callbacks, whose signatures are its own.

static voidpf stream_open(voidpf stream, const char *path, int mode) {
    (void)path, (void)mode;
    return stream;
}

// It goes back only to fill in a header.
static uLong stream_write(voidpf unused, voidpf opened, const void *bytes, uLong length) {
    (void)unused;
    Stream *stream = opened;
    if (stream->position + length <= stream->bytes->length)
        memcpy(stream->bytes->bytes + stream->position, bytes, length);
    else
        text_append_bytes(stream->bytes, bytes, length);
    stream->position += length;
    return length;
}

static long stream_tell(voidpf unused, voidpf stream) {
    (void)unused;
    return (long)((const Stream *)stream)->position;
}

static long stream_seek(voidpf unused, voidpf stream, uLong offset, int origin) {
    (void)unused;
    ((Stream *)stream)->position = offset;
    return origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : -1;
}

static int stream_succeed(voidpf unused, voidpf stream) {
    (void)unused, (void)stream;
    return 0;
}

static bool add_member(zipFile archive, const PartFile *part, const zip_fileinfo *about) {
    enum { NAME_IS_UTF8 = 1 << 11 };
    return zipOpenNewFileInZip4(archive, path_name(part->path), about, NULL, 0, NULL, 0, NULL, 0, 0, 0, 0, 0,
                                0, NULL, 0, 0, NAME_IS_UTF8) == ZIP_OK &&
           zipWriteInFileInZip(archive, text_of(&part->temporary), (unsigned)part->temporary.length) ==
               ZIP_OK &&
           zipCloseFileInZip(archive) == ZIP_OK;
}

bool zip_parts(PartFile *parts, size_t count, Text *zip) {
    Stream stream = {zip};
    zlib_filefunc_def calls = {.zopen_file = stream_open,
                               .zwrite_file = stream_write,
                               .ztell_file = stream_tell,
                               .zseek_file = stream_seek,
                               .zclose_file = stream_succeed,
                               .zerror_file = stream_succeed,
                               .opaque = &stream};
    const struct tm *now = localtime(&(time_t){time(NULL)});
    const zip_fileinfo about = {
        {now->tm_sec, now->tm_min, now->tm_hour, now->tm_mday, now->tm_mon, now->tm_year}};
    zipFile archive = zipOpen2("", APPEND_STATUS_CREATE, NULL, &calls);
    bool is_whole = archive != NULL;
    for (size_t i = 0; i < count && is_whole; i++) {
        is_whole = add_member(archive, &parts[i], &about);
        part_discard(&parts[i]);
    }
    return zipClose(archive, NULL) == ZIP_OK && is_whole;
}
