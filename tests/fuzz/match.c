// Matching ends, with candidates or with a reason, whatever it is given.
#include "fuzz/fuzz.h"
#include "match/table.h"

static void finish(MatchJob *job) {
    while (match_step(job) == MATCH_GOES_ON)
        continue;
    PROMISE(job->state == MATCH_DONE ? job->properties.count > 0 : job->error.message[0] != '\0',
            "an outcome");
    for (const MatchedProperty *each = job->properties.items;
         job->properties.count > 0 && each < job->properties.items + job->properties.count; each++)
        for (const MatchCandidate *candidate = each->candidates; candidate < each->candidates + each->count;
             candidate++)
            PROMISE(isfinite(candidate->delay + candidate->duration + candidate->error) &&
                        candidate->duration > 0,
                    candidate->text.bytes);
    match_free(job);
}

void fuzz_match(const FuzzTarget *target, const Text *input) {
    MatchJob job;
    match_start_table(&job, target->file_name, input, -INFINITY, INFINITY);
    finish(&job);
}

// The picture's size and a box, and then for each frame its delay and a square: its place, side and shade.
void fuzz_frames(const FuzzTarget *target, const Text *input) {
    enum { HEAD = 6, FRAME = 5, SIDE = 48 };
    (void)target;
    const uint8_t *bytes = (const uint8_t *)input->bytes;
    if (input->length < HEAD + FRAME)
        return;
    Recording recording = {.to = INFINITY};
    uint8_t planes[3 * SIDE * SIDE];
    VideoFrame frame = {0, 1, 1 + bytes[0] % SIDE, 1 + bytes[1] % SIDE, planes};
    for (const uint8_t *at = bytes + HEAD; at + FRAME <= bytes + input->length; at += FRAME) {
        for (int i = 0; i < 3 * frame.width * frame.height; i++) {
            const int x = i % frame.width - at[1] % 64 + 8,
                      y = i / frame.width % frame.height - at[2] % 64 + 8, side = at[3] % 32;
            planes[i] =
                x >= 0 && y >= 0 && x < side && y < side ? at[4] : (uint8_t)(bytes[0] > 128 ? i * i : 200);
        }
        recording_add(&recording, &frame);
        frame.time += at[0] * at[0] / 10000.0;
    }
    recording_finish(&recording);
    MatchJob job;
    match_start(&job, &recording,
                bytes[2] < 128 ? (Rect){0}
                               : (Rect){bytes[2] % 64, bytes[3] % 64, 1 + bytes[4] % 64, 1 + bytes[5] % 64});
    finish(&job);
    recording_free(&recording);
}
