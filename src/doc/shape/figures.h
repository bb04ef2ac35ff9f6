// Every number in a text, with a name and a range for its slider.
#pragma once

#include "doc/shape/shape.h"

typedef struct {
    const Syntax *literal;
    double value;
    const char *label;
    double low, high; // both 0 if nothing is known of it
    bool is_whole;
    bool is_base; // of a power, where a negative number needs brackets
} Figure;

typedef struct {
    Figure *items;
    size_t count;
} Figures;

Figures figures_read(Arena *arena, const Shape *shape);
void figure_write(const Shape *shape, const Figure *figure, double value, Text *result);
