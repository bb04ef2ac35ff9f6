// file_write() on a thread of its own, since waiting for a disk can take many frames.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct BackgroundWrite BackgroundWrite;

// Takes over `contents`. If no thread can be had, the file is written before this returns.
BackgroundWrite *background_write_start(const char *path, Text contents);
bool background_write_is_over(BackgroundWrite *write);
// Waits until it is over, and frees it. Returns whether the file was written.
bool background_write_finish(BackgroundWrite *write, Error *error);
