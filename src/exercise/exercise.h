// A slide's goal while it is being tried: the attempt, how it is judged, and what is drawn of it.
//
// An attempt is text, the same in a document's `answer`, in stored progress and for `easel grade`: a curve,
// an option, or parts such as "method = decay; A = t^2; duration = 0.3".
#pragma once

#include "doc/goal.h"
#include "widgets/stage.h"

typedef struct {
    bool passes;
    char words[512];
} Verdict;

#define SAY(verdict, ...) text_format_into((verdict)->words, sizeof(verdict)->words, __VA_ARGS__)

enum { SKETCH_POINTS = 33, MOST_UNDOS = 32 };

// Zero has not begun.
typedef struct {
    Goal *goal;
    Slide start;          // as the learner is given it
    Text untouched;       // its attempt
    Text given;           // the option or the drawing, which the slide does not hold
    Text attempt, latest; // as of the last judging, and of this pass
    Verdict verdict;
    Task judging;
    Tracing outlines[GOAL_MOST_OPTIONS]; // the target's, or the options'
    double sketch[SKETCH_POINTS];        // NaN where nothing is drawn
    int sketch_place;                    // of the pen, or the keyboard
    size_t hints_shown;
    bool has_had_hint, is_answer_shown;
    bool has_played; // a demo that waited for a guess
    bool is_answered_on_stage;
    Text aside;               // the attempt from before that
    double passed_at;         // on the interface's clock
    Text earlier[MOST_UNDOS]; // the curve before each button that changed it
    size_t earlier_count;
} Exercise;

// attempt.c. Begins afresh if the slide has another goal than it had.
void exercise_follow(Exercise *exercise, const Slide *slide);
void exercise_free(Exercise *exercise);
// Puts the slide back as it was given, and then makes the attempt. On failure some of it may have been made.
bool exercise_try(Exercise *exercise, Slide *slide, const char *attempt, Error *error);
void exercise_write_attempt(const Exercise *exercise, const Slide *slide, Text *attempt);
// Rewrites an attempt at the slide's goal with the names that the slide shows: "Graph 2", or a setting's
// label. exercise_try() reads that too. A drawing has no words.
void exercise_word_attempt(const Slide *slide, const char *attempt, Text *words);
bool exercise_is_untouched(const Exercise *exercise);

// judge.c. Brings `attempt` and `verdict` up to date; it works only when the attempt has changed.
void exercise_judge(Exercise *exercise, const Stage *stage);

// difference.c: how a curve differs from its target, in a sentence. Returns whether it is near enough.
bool compare_with_target(const Curve *curve, const Goal *goal, Verdict *verdict);
bool compare_sketch(const Curve *sketch, const Curve *target, double within, Verdict *verdict);

// board.c: the graph and runway of a goal, where it has one of its own in place of the slide's scene.
bool board_is_shown(const Slide *slide);
void board_draw(Exercise *exercise, const Stage *stage, Rect area);
// sketch_pad.c. The learner draws in the chart.
void sketch_pad(Exercise *exercise, const Stage *stage, Rect frame, ValueScale scale);
bool sketch_is_whole(const Exercise *exercise);
// Makes the drawing the attempt.
void sketch_hand_in(Exercise *exercise);

// panel.c: where the learner answers, and is answered. A room gets no hints.
double exercise_panel_height(const Ui *ui, const Goal *goal, double width, bool is_for_room);
void exercise_panel(Exercise *exercise, const Stage *stage, Rect area, bool is_for_room);
