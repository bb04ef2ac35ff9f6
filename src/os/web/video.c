// The browser decodes, in video.js. It has one video open at a time.
#include "os/video.h"

#include "base/memory.h"
#include "base/path.h"
#include "os/web/files.h"

#include <stdlib.h>

// As video.js writes them.
typedef struct {
    double time, length;
    double width, height; // the file's
} FrameFacts;

void FROM_PAGE(video_start)(const char *path, double from, int kept_side, int most_side);
VideoStatus FROM_PAGE(video_peek)(FrameFacts *facts);
// Copies the frame's red, green, blue and alpha, and moves on.
void FROM_PAGE(video_take)(uint8_t *pixels);
// Release with free().
char *FROM_PAGE(video_fault)(void);
void FROM_PAGE(video_stop)(void);

struct Video {
    Text name;
    double length;
    uint8_t *pixels; // with the planes after them
    size_t capacity;
};

Video *video_open(const char *path, double from, Error *error) {
    (void)error;
    Video *video = memory_new(1, sizeof *video);
    text_set(&video->name, path_name(path));
    video_start(path, from, VIDEO_KEPT_SIDE, VIDEO_MAX_SIDE);
    return video;
}

static void convert(const uint8_t *pixel, size_t count, uint8_t *planes) {
    for (size_t i = 0; i < count; i++, pixel += 4) {
        planes[i] = (uint8_t)((47 * pixel[0] + 157 * pixel[1] + 16 * pixel[2] + 4224) >> 8);
        planes[count + i] = (uint8_t)((-26 * pixel[0] - 86 * pixel[1] + 112 * pixel[2] + 32896) >> 8);
        planes[2 * count + i] = (uint8_t)((112 * pixel[0] - 102 * pixel[1] - 10 * pixel[2] + 32896) >> 8);
    }
}

VideoStatus video_next(Video *video, VideoFrame *frame, Error *error) {
    FrameFacts facts = {0};
    const VideoStatus status = video_peek(&facts);
    if (status == VIDEO_FAILED) {
        char *fault = video_fault();
        error_set(error, "this browser cannot read %.80s as a recording: %s", video->name.bytes, fault);
        free(fault);
    }
    if (status != VIDEO_FRAME)
        return status;
    if (!video_frame_begin(frame, video->name.bytes, (int)facts.width, (int)facts.height, error))
        return VIDEO_FAILED;
    const size_t count = (size_t)frame->width * (size_t)frame->height;
    video->pixels = memory_reserve(video->pixels, &video->capacity, 7 * count, 1);
    video->length = facts.length;
    video_take(video->pixels);
    convert(video->pixels, count, video->pixels + 4 * count);
    frame->planes = video->pixels + 4 * count;
    frame->time = facts.time;
    return VIDEO_FRAME;
}

double video_length(const Video *video) {
    return video->length;
}

void video_close(Video *video) {
    if (!video)
        return;
    video_stop();
    text_free(&video->name);
    free(video->pixels);
    free(video);
}
