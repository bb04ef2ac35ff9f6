// The Preview scene's parts.
#pragma once

#include "scenes/preview/tween.h"
#include "widgets/stage.h"

// Every specimen is drawn on a canvas of this size, which is then scaled to fit.
enum { SPECIMEN_WIDTH = 220, SPECIMEN_HEIGHT = 260 };

typedef enum {
    SPECIMEN_MODAL,
    SPECIMEN_DRAWER,
    SPECIMEN_TOAST,
    SPECIMEN_TOGGLE,
    SPECIMEN_DROPDOWN,
    SPECIMEN_BUTTON,
    SPECIMEN_PROGRESS,
    SPECIMEN_COLOR,
    SPECIMEN_ROTATION,
    SPECIMEN_JUMP,
    SPECIMEN_DOOR,
    SPECIMEN_COUNT
} Specimen;

typedef struct {
    Ui *ui;
    Rect screen;  // all that is seen, which is the canvas and more
    double value; // 0 is out and 1 is in, and it may overshoot either
    double speed; // of the value, per duration
    Color color;
    bool is_wordless; // too small to be read from the back of a room
} SpecimenFrame;

// A bar stands in for the text if it is wordless.
void specimen_text(const SpecimenFrame *frame, Vec2 anchor, TextStyle style, const char *text);

// specimens_interface.c and specimens_motion.c
void draw_modal(const SpecimenFrame *frame);
void draw_drawer(const SpecimenFrame *frame);
void draw_toast(const SpecimenFrame *frame);
void draw_toggle(const SpecimenFrame *frame);
void draw_dropdown(const SpecimenFrame *frame);
void draw_button_press(const SpecimenFrame *frame);
void draw_progress(const SpecimenFrame *frame);
void draw_color_change(const SpecimenFrame *frame);
void draw_rotation(const SpecimenFrame *frame);
void draw_jump(const SpecimenFrame *frame);
void draw_door(const SpecimenFrame *frame);

enum { TRACE_POINTS = 400 };

// A card's value over time. While they loop by themselves it stays the same from frame to frame.
typedef struct {
    uint64_t made_from;
    OutlinePoint points[TRACE_POINTS + 1];
} ValueTrace;

typedef struct {
    bool is_clicked; // so it no longer plays by itself
    Triggers triggers;
    double last_seconds;
    uint64_t springs_from;       // the cards' revision
    TweenLeg springs[MAX_CARDS]; // for the cards that are a spring, at its natural speed
    ValueTrace traces[MAX_CARDS];
} PreviewView;
