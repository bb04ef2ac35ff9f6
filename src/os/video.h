// A video or an animated GIF, a frame at a time: by ffmpeg on the desktop, and by the browser in the page.
#pragma once

#include "base/error.h"

// In pixels. A frame is reduced by a whole factor, so that neither side is over VIDEO_KEPT_SIDE.
enum { VIDEO_MAX_SIDE = 8192, VIDEO_KEPT_SIDE = 960 };

typedef struct {
    double time;           // in seconds from the file's start
    int reduction;         // the file's pixels to one of these
    int width, height;     // once reduced
    const uint8_t *planes; // Y, Cb and Cr of BT.709 in video range, each of the whole size
} VideoFrame;

typedef struct Video Video;
typedef enum { VIDEO_FRAME, VIDEO_WAITING, VIDEO_ENDED, VIDEO_FAILED } VideoStatus;

// Its frames start at or before `from`. NULL on failure.
Video *video_open(const char *path, double from, Error *error);
// Waits a few milliseconds at most. The frame is good until the next call.
VideoStatus video_next(Video *video, VideoFrame *frame, Error *error);
// In seconds; 0 if that is not known.
double video_length(const Video *video);
// Takes NULL.
void video_close(Video *video);

// Gives a frame of this size in the file its reduction and its own size, or refuses it.
static inline bool video_frame_begin(VideoFrame *frame, const char *name, int width, int height,
                                     Error *error) {
    const int reduction = ((width > height ? width : height) + VIDEO_KEPT_SIDE - 1) / VIDEO_KEPT_SIDE;
    *frame = (VideoFrame){0, reduction, width > reduction ? width / reduction : 1,
                          height > reduction ? height / reduction : 1};
    return (width <= VIDEO_MAX_SIDE && height <= VIDEO_MAX_SIDE) ||
           error_set(error, "%.80s is %d by %d pixels, over the limit of %d a side", name, width, height,
                     VIDEO_MAX_SIDE);
}
