// Recordings that are drawn by formula, with exact coverage, so that the truth is known.
#pragma once

#include "match/match.h"
#include "support/program.h"

enum { FILM_WIDTH = 320, FILM_HEIGHT = 180, FILM_BYTES = 3 * FILM_WIDTH * FILM_HEIGHT };

// A square with a darker middle. One with no side is not drawn.
typedef struct {
    Vec2 centre;
    double side, opacity;
} Square;

typedef struct {
    void (*place)(double seconds, Square squares[2]);
    double seconds, fps;
    bool is_busy;
    double (*scrim)(double seconds); // how much the background is darkened; may be NULL
} Film;

// 1 - (1 - t)^3, over `duration` from `delay`.
double cubic_out(double seconds, double delay, double duration);
// From x = 60 to 260, by cubic_out() over 0.5 s from 0.21 s.
void slide_right(double seconds, Square squares[2]);
// From x = 100 out through the right edge, at an even speed from 0.2 s.
void slide_out(double seconds, Square squares[2]);

void film_frame(const Film *film, double seconds, uint8_t *planes);
Recording film_recording(const Film *film);
// Has ffmpeg write it to the scratch folder with these options.
Path film_file(const Film *film, const char *name, const char *options);
