// NOLINTBEGIN(bugprone-reserved-identifier): for fseeko() past 2 GiB, since a long has 32 bits on Windows
#define _POSIX_C_SOURCE 200809L
#define _FILE_OFFSET_BITS 64
// NOLINTEND(bugprone-reserved-identifier)

#include "clip/encoders.h"

#include "base/maths.h"
#include "base/number.h"
#include "os/system.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/types.h>

// Left alone, ffmpeg converts by BT.601 and does not say so, and players then guess BT.709. Newer
// versions tag the video from the frames, and ignore options such as -color_trc.
#define TO_BT709                                                                                             \
    "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp,"                     \
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"

// libx264 goes by -crf and ignores the bit rate. Other encoders do the reverse, and their default rate
// smears.
static NumberText bit_rate(int width, int height, double fps) {
    const double bits_a_pixel = 0.2, least = 4e6, most = 100e6;
    return number_rounded(clamp(bits_a_pixel * width * height * fps, least, most), 0);
}

static Child *start_ffmpeg(const char *const *words, Error *error) {
    Child *ffmpeg = child_start(words);
    if (!ffmpeg && errno == ENOENT)
        error_set(error, "an MP4 needs ffmpeg, which is not on the PATH; install it, or save a GIF instead");
    else if (!ffmpeg)
        error_set(error, "cannot start ffmpeg: %s", strerror(errno));
    return ffmpeg;
}

bool mp4_can_start(Error *error) {
    Child *ffmpeg = start_ffmpeg((const char *[]){"ffmpeg", "-version", NULL}, error);
    const bool has_started = ffmpeg != NULL;
    child_free(ffmpeg);
    return has_started;
}

Child *mp4_start(const PartFile *part, int width, int height, double fps, Error *error) {
    char size[32];
    snprintf(size, sizeof size, "%dx%d", width, height);
    const NumberText rate = number_rounded(fps, 6), bits = bit_rate(width, height, fps);
    // So that no name is taken for an option or an address.
    Text output = {0};
    text_append_format(&output, "file:%s", part_place(part));
    // clang-format off
    const char *const words[] = {
        "ffmpeg", "-loglevel", "error", "-xerror",
        "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", size, "-framerate", rate.text, "-i", "pipe:0",
        "-vf", (TO_BT709), "-pix_fmt", "yuv420p",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv",
        "-c:v", "h264", "-crf", "16", "-b:v", bits.text,
        "-movflags", "+faststart", "-f", "mp4", "-y", output.bytes, NULL};
    // clang-format on
    Child *ffmpeg = start_ffmpeg(words, error);
    text_free(&output);
    return ffmpeg;
}

static uint64_t big_endian(const uint8_t *bytes, int count) {
    uint64_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

// An MP4 is a series of boxes, each starting with its size and type. A size of 1 means that a 64-bit size
// follows.
static bool has_whole_boxes(FILE *file) {
    const off_t length = fseeko(file, 0, SEEK_END) == 0 ? ftello(file) : -1;
    bool has_index = false;
    off_t at = 0;
    while (at < length) {
        uint8_t head[16] = {0};
        if (fseeko(file, at, SEEK_SET) != 0 || fread(head, 1, sizeof head, file) < 8)
            return false;
        const uint64_t size = big_endian(head, 4) == 1 ? big_endian(head + 8, 8) : big_endian(head, 4);
        if (size < 8 || size > (uint64_t)(length - at))
            return false;
        has_index |= memcmp(head + 4, "moov", 4) == 0;
        at += (off_t)size;
    }
    return has_index;
}

bool mp4_is_whole(const PartFile *part) {
    if (system_is_stream(part_place(part)))
        return true;
    FILE *file = fopen(part_place(part), "rb");
    const bool is_whole = file && has_whole_boxes(file);
    if (file)
        fclose(file);
    return is_whole;
}

bool mp4_failure(const Child *ffmpeg, Error *error) {
    Text complaint = {0};
    child_complaint(ffmpeg, &complaint);
    error_set(error, "ffmpeg could not make the MP4: %s", text_of(&complaint));
    text_free(&complaint);
    return false;
}
