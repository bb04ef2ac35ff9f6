// An H.264 video, made by ffmpeg from raw frames. No call here waits for long, whatever ffmpeg does.
#pragma once

#include "os/file.h"
#include "os/process.h"

// The sides must be even. Feed it frames of three bytes a pixel, top row first, and then end its input.
Child *mp4_start(const PartFile *part, int width, int height, double fps, Error *error);
// Checks the file, since ffmpeg can exit with status 0 after a write has failed.
bool mp4_is_whole(const PartFile *part);
// Describes why ffmpeg failed, or ended too soon. Returns false.
bool mp4_failure(const Child *ffmpeg, Error *error);
