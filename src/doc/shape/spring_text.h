// A spring() or spring_at() call whose arguments are number literals, in any of its three forms.
#pragma once

#include "doc/shape/shape.h"

typedef enum { FORM_PHYSICAL, FORM_RATIO, FORM_FEEL } SpringForm;

typedef struct {
    SpringForm form;
    Spring spring;
    double mass, velocity;
} SpringText;

// The shape must be a spring.
SpringText spring_text_read(const Shape *shape);
// Its two numbers in its form: stiffness and damping, zeta and omega, or duration and bounce.
void spring_text_numbers(const SpringText *text, double numbers[2]);
void spring_text_set_numbers(SpringText *text, const double numbers[2]);
// Writes the call again, whole, in `wanted->form`.
void spring_text_write(const Shape *shape, const SpringText *wanted, Text *result);
