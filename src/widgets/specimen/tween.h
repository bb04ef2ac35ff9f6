// A value sent back and forth between 0 and 1, perhaps before it has arrived. It is a function of time and of
// the moments at which it was sent, so any past can be drawn again.
#pragma once

#include "curve/curve.h"
#include "curve/spring.h"

enum { TWEEN_MOST_LEGS = 16 };

// How it goes one way.
typedef struct {
    const Curve *curve; // NULL stands still
    double duration;
    bool is_mirrored; // played backwards, as a film is
    // A spring starts with the velocity that the value already has; a curve starts as it always does.
    bool is_spring;
    Spring spring; // in real seconds
    double push;   // the velocity that it starts with from rest, for a way of 1
} TweenLeg;

// It rests at `first` until the first of `times`, and heads for the other end at each.
typedef struct {
    double times[TWEEN_MOST_LEGS];
    int count;
    int first;
} Triggers;

// The oldest is forgotten when there are too many.
void triggers_add(Triggers *triggers, double time);
// `legs` is by the end headed for: the exit, then the entrance.
double tween_value(const Triggers *triggers, const TweenLeg legs[2], double time);
