// A slide's choreography as an export, with its picture. The window and the command line share it.
#pragma once

#include "doc/handed_choreography.h"
#include "ui/image.h"

typedef struct {
    const Slide *slide;
    const Cards *cards;
    const Image *image; // the artwork's, decoded; may be NULL
    const char *fault;  // why it is, if that is known
    const char *name;   // NULL for the picture's
    double tolerance;
} SlideExportRequest;

// Zero is empty.
typedef struct {
    HandedChoreography handed;
    double row_errors[ANIMATED_COUNT]; // in their own units
} ExportedChoreography;

// As export_run(). Free `exported->handed` either way.
bool slide_export_choreography(const ChoreographyTarget *target, const SlideExportRequest *request,
                               ExportedChoreography *exported, Export *export, Error *error);
