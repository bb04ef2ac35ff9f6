// Finds the pose at which a cutout best explains a frame.
#pragma once

#include "match/cutout.h"

// The level at which frames are compared.
enum { SCORE_LEVEL = 1 };

// What may change.
typedef struct {
    bool moves, fades;
} Freedom;

// Sums of squares around the cutout, as if at level 0.
typedef struct {
    double miss;     // between the frame and its explanation
    double contrast; // between that and the background
    double gain;     // how much nearer the frame it is than the background alone
    Rect bounds;     // of the pixels that were summed
} PoseScore;

PoseScore pose_score(const Cutout *cutout, const Pyramid *frame, CutoutPose pose);
// By Gauss and Newton's method, to a fraction of a pixel. `is_near` leaves out the coarse levels.
CutoutPose pose_refine(const Cutout *cutout, const Pyramid *frame, CutoutPose pose, Freedom freedom,
                       bool is_near);
// Tries every place, and sizes near that of `last`, at a coarse level.
CutoutPose pose_search(const Cutout *cutout, const Pyramid *frame, CutoutPose last, Freedom freedom);
// The scale of a thing that is too small to have a shape, from how much it changes the frame within its box
// at `around`. NaN if that cannot be told.
double speck_scale(const Cutout *cutout, const Pyramid *frame, CutoutPose around);
