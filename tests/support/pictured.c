#include "support/pictured.h"

#include "os/file.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

const char MAKE_FLAG[] =
    "ffmpeg -v error -y -f lavfi -i \"nullsrc=s=240x120:r=1:d=1,format=gbrp,geq="
    "r='255*eq(gte(X,120),gte(Y,60))':g='255*gte(X,120)':b='255*gte(Y,60)'\" -frames:v 1 -q:v 1";

const char *must_run(const char *format, ...) {
    static Run run;
    Text command = {0};
    va_list arguments;
    va_start(arguments, format);
    text_append_vformat(&command, format, arguments);
    va_end(arguments);
    run_free(&run);
    run = run_shell("cd \"$EASEL_SCRATCH\" && %s", command.bytes);
    if (run.status != 0)
        fail_msg("%s failed: %s", command.bytes, text_of(&run.err));
    text_free(&command);
    return text_of(&run.out);
}

// Cameras write both byte orders.
void make_photograph(const char *name, int orientation) {
    char big[] = "\xFF\xE1\0\x22"
                 "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0";
    char little[] = "\xFF\xE1\0\x22"
                    "Exif\0\0II*\0\x08\0\0\0\1\0\x12\x01\3\0\1\0\0\0?\0\0\0\0\0\0\0";
    char *exif = orientation % 2 ? little : big;
    *(char *)memchr(exif, '?', sizeof big) = (char)orientation;
    must_run("test -f plain.jpg || %s plain.jpg", MAKE_FLAG);
    Text file = {0};
    assert_true(file_read(scratch_path("plain.jpg").text, 1, &file, NULL));
    text_replace(&file, (Span){2, 0}, exif, sizeof big - 1);
    assert_true(file_write(scratch_path(name).text, file.bytes, file.length, NULL));
    text_free(&file);
}

int count_pixels(const Bitmap *bitmap, Color color) {
    int count = 0;
    for (const uint8_t *pixel = bitmap->pixels; pixel < bitmap->pixels + bitmap_bytes(bitmap); pixel += 4)
        count += abs(pixel[0] - color.r) + abs(pixel[1] - color.g) + abs(pixel[2] - color.b) < 24;
    return count;
}
