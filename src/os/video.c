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
    uint8_t *planes;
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

// Frames are numbered by the second and written at one a second, so that none is repeated or dropped.
static void write_filters(Text *filters) {
    text_append_format(filters,
                       "showinfo=checksum=0,setpts=N/TB,scale=w='max(1,trunc(iw/ceil(max(iw,ih)/%d)))':"
                       "h='max(1,trunc(ih/ceil(max(iw,ih)/%d)))':flags=area:"
                       "in_color_matrix=bt709:out_color_matrix=bt709:out_range=tv",
                       VIDEO_KEPT_SIDE, VIDEO_KEPT_SIDE);
}

Video *video_open(const char *path, double from, Error *error) {
    bool is_gif = false;
    if (!sniff_gif(path, &is_gif, error))
        return NULL;
    const double start = is_gif ? 0 : fmax(0, floor(from - SEEK_MARGIN));
    const NumberText seek = number_fixed(start, 0);
    Text input = {0}, filters = {0};
    text_append_format(&input, "file:%s", path);
    write_filters(&filters);
    // The lists keep out playlists, which name other files and addresses. A GIF of 60 frames a second has
    // delays of 10 ms, which ffmpeg would take for 100.
    // clang-format off
    const char *const words[] = {
        "ffmpeg", "-hide_banner", "-nostdin", "-nostats", "-loglevel", "level+info",
        "-protocol_whitelist", "file", "-format_whitelist", "gif,apng,mov,matroska,avi,ogg,flv,mpegts,asf",
        is_gif ? "-min_delay" : start > 0 ? "-ss" : "-itsoffset", is_gif ? "1" : seek.text,
        "-i", input.bytes, "-map", "0:V:0", "-vf", filters.bytes, "-r", "1",
        "-pix_fmt", "yuv444p", "-f", "rawvideo", "pipe:1", NULL};
    // clang-format on
    Child *ffmpeg = child_start_source(words);
    if (!ffmpeg && errno == ENOENT)
        error_set(error, "reading a recording needs ffmpeg, which is not on the PATH; install it");
    else if (!ffmpeg)
        error_set(error, "cannot start ffmpeg: %s", strerror(errno));
    text_free(&input);
    text_free(&filters);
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
    const size_t size = 3 * (size_t)frame->width * (size_t)frame->height;
    frame->planes = video->planes = video->planes ? video->planes : memory_new(size, 1);
    for (size_t length = 1; length > 0 && video->filled < size; video->filled += length)
        length = child_read(video->ffmpeg, video->planes + video->filled, size - video->filled);
    if (video->filled < size)
        return state == CHILD_RUNNING ? VIDEO_WAITING : end_of(video, state, error);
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
    free(video->planes);
    free(video);
}
