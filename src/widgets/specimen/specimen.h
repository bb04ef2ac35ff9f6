// One motion, played on a piece of an interface or of a game, in a rectangle on a panel.
#pragma once

#include "doc/specimen.h"
#include "widgets/specimen/artwork_view.h"
#include "widgets/specimen/tween.h"
#include "widgets/stage.h"

// All that its picture depends on, but the time.
typedef struct {
    Specimen specimen;
    TweenLeg legs[2]; // the exit, then the entrance
    Triggers triggers;
    Color color;
    // Of the artwork. Its rows follow the legs, unless they have curves of their own.
    bool has_artwork;
    Choreography artwork;
    ArtworkPicture picture;
} SpecimenRun;

// The motion, once, from time 0.
SpecimenRun specimen_run(Specimen specimen, const Curve *curve, double duration, Color color);
// Gives it the slide's artwork, with every row on the run's own motion.
void specimen_take_artwork(SpecimenRun *run, const Slide *slide, ArtworkPicture picture);
// What its curve gives at that time. A jump, a shake and a curve that returns play whole at every trigger.
double specimen_value(const SpecimenRun *run, double seconds);
void specimen_draw(Ui *ui, const Metrics *metrics, Rect screen, const SpecimenRun *run, double seconds);

// From its start until it may start again: the motion, whatever follows it, and a rest.
double specimen_lap(Specimen specimen, double duration, bool returns);
// The time to draw it at, for it to play over and over on a clock that runs for ever.
double specimen_loop_time(const SpecimenRun *run, double seconds);

// For a scene that plays one card: its duration, or all of its artwork's, with rests that suit its specimen.
Timing specimen_timing(const Slide *slide, char letter);
// Under that timing, the card's specimen at the playhead. `curve` may be another than the card's; a
// spring tried in place of a spring keeps its own speed.
void specimen_draw_card(const Stage *stage, Rect screen, char letter, const Curve *curve);
