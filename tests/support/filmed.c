#include "support/filmed.h"

#include "os/file.h"
#include "support/check.h"

#include <stdlib.h>

double cubic_out(double seconds, double delay, double duration) {
    return 1 - pow(1 - clamp((seconds - delay) / duration, 0, 1), 3);
}

void slide_right(double seconds, Square squares[2]) {
    squares[0] = (Square){{60 + 200 * cubic_out(seconds, 0.21, 0.5), 90}, 40, 1};
}

void slide_out(double seconds, Square squares[2]) {
    squares[0] = (Square){{100 + 500 * clamp((seconds - 0.2) / 0.6, 0, 1), 90}, 40, 1};
}

static double coverage(Vec2 centre, double side, int x, int y) {
    const Rect shared = rect_intersect(rect_around(centre, side, side), (Rect){x, y, 1, 1});
    return shared.w * shared.h;
}

void film_frame(const Film *film, double seconds, uint8_t *planes) {
    static const double colours[2][3] = {{150, 70, 200}, {120, 210, 90}};
    Square squares[2] = {0};
    film->place(seconds, squares);
    for (int at = 0; at < FILM_WIDTH * FILM_HEIGHT; at++) {
        const int x = at % FILM_WIDTH, y = at / FILM_WIDTH, patch = x / 7 + 100 * (y / 9);
        for (int plane = 0; plane < 3; plane++) {
            double value = film->is_busy ? 128 + (plane ? 40 : 160) *
                                                     (random_unit((uint64_t)plane, (uint64_t)patch) - 0.5)
                           : plane ? 128
                                   : 230;
            value = lerp(value, plane ? 128 : 16, film->scrim ? film->scrim(seconds) : 0);
            for (int i = 0; i < 2; i++) {
                const Square square = squares[i];
                if (fabs(x - square.centre.x) < square.side && fabs(y - square.centre.y) < square.side)
                    value += square.opacity *
                             (coverage(square.centre, square.side, x, y) * (colours[i][plane] - value) -
                              (plane ? 0 : 80) * coverage(square.centre, square.side / 3, x, y));
            }
            planes[plane * FILM_WIDTH * FILM_HEIGHT + at] = (uint8_t)lround(value);
        }
    }
}

Recording film_recording(const Film *film) {
    Recording recording = {.to = INFINITY};
    uint8_t *planes = memory_new(FILM_BYTES, 1);
    for (int frame = 0; frame <= film->seconds * film->fps; frame++) {
        film_frame(film, frame / film->fps, planes);
        recording_add(&recording, &(VideoFrame){frame / film->fps, 1, FILM_WIDTH, FILM_HEIGHT, planes});
    }
    free(planes);
    recording_finish(&recording);
    return recording;
}

Path film_file(const Film *film, const char *name, const char *options) {
    const size_t count = (size_t)(film->seconds * film->fps) + 1;
    uint8_t *frames = memory_new(count, FILM_BYTES);
    for (size_t i = 0; i < count; i++)
        film_frame(film, (double)i / film->fps, frames + i * FILM_BYTES);
    assert_true(file_write(scratch_path("frames.yuv").text, (const char *)frames, count * FILM_BYTES, NULL));
    free(frames);
    const Path path = scratch_path(name);
    Run run = run_shell(
        "ffmpeg -v error -y -f rawvideo -pixel_format yuv444p -video_size %dx%d -framerate %d -i '%s' %s 'file:%s'",
        FILM_WIDTH, FILM_HEIGHT, (int)film->fps, scratch_path("frames.yuv").text, options, path.text);
    assert_int_equal(run.status, 0);
    run_free(&run);
    return path;
}
