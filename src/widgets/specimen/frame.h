// One moment of a specimen, for the files that draw it.
#pragma once

#include "doc/specimen.h"
#include "ui/controls.h"

// Every specimen is drawn on a canvas of this size, which is then scaled to fit.
enum { SPECIMEN_WIDTH = 220, SPECIMEN_HEIGHT = 208, LIST_ROWS = 5 };

typedef struct {
    Ui *ui;
    Rect screen;            // all that is seen, which is the canvas and more
    double value;           // 0 is out and 1 is in, and it may overshoot either
    double speed;           // of the value, per duration
    double rows[LIST_ROWS]; // of a list: the value, ever further behind
    Vec2 shake;             // of a camera; 1 is a hard one
    double height;          // of a jump, in metres
    Color color;
    bool is_wordless; // too small to be read from the back of a room
} SpecimenFrame;

// A bar stands in for the text if it is wordless.
void specimen_text(const SpecimenFrame *frame, Vec2 anchor, TextStyle style, const char *text);

// interface.c
void draw_modal(const SpecimenFrame *frame);
void draw_drawer(const SpecimenFrame *frame);
void draw_toast(const SpecimenFrame *frame);
void draw_toggle(const SpecimenFrame *frame);
void draw_dropdown(const SpecimenFrame *frame);
void draw_button_press(const SpecimenFrame *frame);
void draw_progress(const SpecimenFrame *frame);
void draw_color_change(const SpecimenFrame *frame);
void draw_staggered_list(const SpecimenFrame *frame);
// things.c
void draw_rotation(const SpecimenFrame *frame);
void draw_jump(const SpecimenFrame *frame);
void draw_door(const SpecimenFrame *frame);
void draw_camera_shake(const SpecimenFrame *frame);
