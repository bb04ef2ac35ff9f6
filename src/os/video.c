// ffmpeg writes bare frames to its output, and its showinfo filter logs the size and the time of each.
#include "os/video.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/path.h"
#include "os/process.h"
#include "os/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The frame on show at some moment may be seconds older, where a recorder skips what stands still.
#define SEEK_MARGIN 10.0

enum { LONGEST_LOG_LINE = 4096 };

struct Video {
    Child *ffmpeg;
    Text name, log, complaint;
    double start, length;
    ARRAY_OF(double) times; // of the frames that are logged and not yet handed out
    int width, height;      // the file's
    bool halves_chroma;
    uint8_t *whole, *planes; // as it comes, and reduced
    size_t filled, handed_out;
};

// Sites serve videos under the name of a GIF.
static bool sniff_gif(const char *path, bool *is_gif, Error *error) {
    if (system_is_stream(path) || system_is_folder(path))
        return error_set(error, "%s is not a file", path);
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "cannot read %s: %s", path, strerror(errno));
    char head[4] = {0};
    *is_gif = fread(head, 1, sizeof head, file) == sizeof head && memcmp(head, "GIF8", sizeof head) == 0;
    fclose(file);
    return true;
}

// Frames come at full size, since ffmpeg takes longer to reduce one than to decode it. They are numbered by
// the second and written at one a second, so that none is repeated or dropped.
static const char FILTERS[] = "scale=in_color_matrix=bt709:out_color_matrix=bt709:out_range=tv,"
                              "format=yuv420p|yuv444p,showinfo=checksum=0,setpts=N/TB";

Video *video_open(const char *path, double from, Error *error) {
    bool is_gif = false;
    if (!sniff_gif(path, &is_gif, error))
        return NULL;
    const double start = is_gif ? 0 : fmax(0, floor(from - SEEK_MARGIN));
    const NumberText seek = number_fixed(start, 0);
    Text input = {0};
    text_append_format(&input, "file:%s", path);
    // The lists keep out playlists, which name other files and addresses. A GIF of 60 frames a second has
    // delays of 10 ms, which ffmpeg would take for 100. Each thread that writes frames would hold whole ones,
    // only to copy them.
    // clang-format off
    const char *const words[] = {
        "ffmpeg", "-hide_banner", "-nostdin", "-nostats", "-loglevel", "level+info",
        "-protocol_whitelist", "file", "-format_whitelist", "gif,apng,mov,matroska,avi,ogg,flv,mpegts,asf",
        is_gif ? "-min_delay" : start > 0 ? "-ss" : "-itsoffset", is_gif ? "1" : seek.text,
        "-i", input.bytes, "-map", "0:V:0", "-vf", FILTERS, "-r", "1",
        "-threads", "1", "-f", "rawvideo", "pipe:1", NULL};
    // clang-format on
    Child *ffmpeg = child_start_source(words);
    if (!ffmpeg && errno == ENOENT)
        error_set(
            error,
            "reading a recording needs ffmpeg, which is not on the PATH; install it from ffmpeg.org, or use easel in a browser, which needs none");
    else if (!ffmpeg)
        error_set(error, "cannot start ffmpeg: %s", strerror(errno));
    text_free(&input);
    if (!ffmpeg)
        return NULL;
    Video *video = memory_new(1, sizeof *video);
    *video = (Video){.ffmpeg = ffmpeg, .start = start};
    text_set(&video->name, path_name(path));
    return video;
}

// Moves past the number, and the one character after it.
static double take_number(const char **at) {
    const bool is_negative = **at == '-';
    double value = NAN;
    *at += is_negative;
    *at += number_scan(*at, &value);
    *at += **at != '\0';
    return is_negative ? -value : value;
}

static void read_frame_line(Video *video, const char *line) {
    const char *time = strstr(line, " pts_time:"), *size = strstr(line, " s:");
    if (!time || !size)
        return;
    time += strlen(" pts_time:");
    size += strlen(" s:");
    ARRAY_PUSH(video->times, video->start + take_number(&time));
    if (video->width > 0)
        return;
    video->halves_chroma = strstr(line, " fmt:yuv420p ") != NULL;
    video->width = (int)clamp(take_number(&size), 1, 1e6);
    video->height = (int)clamp(take_number(&size), 1, 1e6);
}

static void read_log_line(Video *video, const char *line) {
    static const char duration[] = "[info]   Duration: ";
    const char *fault = strstr(line, "[error] ") ? strstr(line, "[error] ") : strstr(line, "[fatal] ");
    if (text_starts_with(line, "[Parsed_showinfo_")) {
        read_frame_line(video, line);
    } else if (text_starts_with(line, duration)) {
        line += strlen(duration);
        for (int part = 0; part < 3; part++)
            video->length = 60 * video->length + take_number(&line);
    } else if (fault && video->complaint.length == 0) {
        fault += strlen("[error] ");
        text_set(&video->complaint, text_starts_with(fault, "Stream map") ? "it has no picture"
                                    : text_starts_with(fault, "file:")    ? strrchr(fault, ':') + 2
                                    : strstr(fault, "whitelist")          ? "it is another kind of file"
                                                                          : fault);
    }
}

static void read_log(Video *video) {
    child_take_printed(video->ffmpeg, &video->log);
    size_t start = 0;
    for (char *end; start < video->log.length &&
                    (end = memchr(video->log.bytes + start, '\n', video->log.length - start));) {
        *end = '\0';
        video->log.bytes[start + strcspn(video->log.bytes + start, "\r")] = '\0';
        read_log_line(video, video->log.bytes + start);
        start = (size_t)(end + 1 - video->log.bytes);
    }
    if (start > 0)
        text_replace(&video->log, (Span){0, start}, "", 0);
    if (video->log.length > LONGEST_LOG_LINE)
        text_clear(&video->log);
}

static VideoStatus end_of(const Video *video, ChildState state, Error *error) {
    if (state == CHILD_SUCCEEDED && video->handed_out > 0)
        return VIDEO_ENDED;
    if (state == CHILD_SUCCEEDED && video->start > 0)
        error_set(error, "%.80s is only %s s long", video->name.bytes,
                  number_rounded(video_length(video), 2).text);
    else
        error_set(error, "ffmpeg cannot read %.80s as a recording: %s", video->name.bytes,
                  video->complaint.length ? video->complaint.bytes : "it has no frames");
    return VIDEO_FAILED;
}

// The usual case, in blocks that a compiler turns into vector code.
static int halve_line(const uint8_t *restrict upper, const uint8_t *restrict lower, uint8_t *restrict line,
                      int width) {
    enum { BLOCK = 16 };
    int done = 0;
    for (; done + BLOCK <= width;
         done += BLOCK, upper += 2 * (size_t)BLOCK, lower += 2 * (size_t)BLOCK, line += BLOCK)
        for (size_t x = 0; x < BLOCK; x++)
            line[x] = (uint8_t)((upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) >> 2);
    return done;
}

// Each sample is the mean of those that it covers. With a `shift` of 1, `from` has one for every two each
// way.
static void reduce_plane(const uint8_t *from, int width, int height, int shift, const VideoFrame *frame,
                         uint8_t *to) {
    int side = frame->reduction;
    if (side % 2 == 0) {
        side >>= shift;
        shift = 0;
    }
    for (int y = 0; y < frame->height; y++, to += frame->width) {
        const uint8_t *first = from + (size_t)(y * side >> shift) * (size_t)width;
        int x = side == 2 && height > 1 && width > 1 ? halve_line(first, first + width, to, frame->width) : 0;
        if (side == 1 && shift == 0) {
            memcpy(to, first, (size_t)frame->width);
            continue;
        }
        for (; x < frame->width; x++) {
            int sum = side * side / 2;
            for (int down = y * side; down < (y + 1) * side; down++)
                for (int across = x * side; across < (x + 1) * side; across++)
                    sum += from[clamp_int(down >> shift, 0, height - 1) * width +
                                clamp_int(across >> shift, 0, width - 1)];
            to[x] = (uint8_t)(sum / (side * side));
        }
    }
}

VideoStatus video_next(Video *video, VideoFrame *frame, Error *error) {
    // Asked first: once it has ended, all that it wrote can be read.
    const ChildState state = child_state(video->ffmpeg);
    read_log(video);
    if (video->times.count == 0) {
        child_read(video->ffmpeg, NULL, 0);
        return state == CHILD_RUNNING ? VIDEO_WAITING : end_of(video, state, error);
    }
    if (!video_frame_begin(frame, video->name.bytes, video->width, video->height, error))
        return VIDEO_FAILED;
    frame->time = video->times.items[0];
    const int shift = video->halves_chroma, chroma_width = (video->width + shift) >> shift,
              chroma_height = (video->height + shift) >> shift;
    const size_t luma = (size_t)video->width * (size_t)video->height,
                 chroma = (size_t)chroma_width * (size_t)chroma_height, size = luma + 2 * chroma,
                 kept = (size_t)frame->width * (size_t)frame->height;
    if (!video->whole) {
        video->whole = memory_new(size, 1);
        video->planes = memory_new(3, kept);
    }
    for (size_t length = 1; length > 0 && video->filled < size; video->filled += length)
        length = child_read(video->ffmpeg, video->whole + video->filled, size - video->filled);
    if (video->filled < size)
        return state == CHILD_RUNNING ? VIDEO_WAITING : end_of(video, state, error);
    reduce_plane(video->whole, video->width, video->height, 0, frame, video->planes);
    for (size_t i = 0; i < 2; i++)
        reduce_plane(video->whole + luma + i * chroma, chroma_width, chroma_height, shift, frame,
                     video->planes + (i + 1) * kept);
    frame->planes = video->planes;
    video->filled = 0;
    video->handed_out++;
    memmove(video->times.items, video->times.items + 1, --video->times.count * sizeof(double));
    return VIDEO_FRAME;
}

double video_length(const Video *video) {
    return video->length > 0 ? video->length : 0;
}

void video_close(Video *video) {
    if (!video)
        return;
    child_free(video->ffmpeg);
    text_free(&video->name);
    text_free(&video->log);
    text_free(&video->complaint);
    free(video->times.items);
    free(video->whole);
    free(video->planes);
    free(video);
}
