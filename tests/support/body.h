// A body drawn on a slide of the Smoothing scene with one card, A, at a pixel a unit and with no window.
#pragma once

#include "body/body.h"
#include "player/playback.h"

typedef struct {
    Playback playback;
    Stage stage;
    BodyView *view;
    BodyPart parts[8];
    Body body;
    BodyMoment moment;
    Rect area;
    bool shows_scene; // to the right of the area
    BodyFit fit;      // of the last pass
} BodyRig;

enum { RIG_TEXT_SIZE = 20 };

// There is one rig. This starts it afresh on `text` in an area of 500 by 500 at the origin, and draws it.
BodyRig *rig_show(const char *text);
// Adds a step, and draws the body at rest on it.
void rig_add_step(BodyRig *rig, BodyPart part);
void rig_draw(BodyRig *rig);
// Sends the event, and draws until all that it set moving is still.
void rig_send(BodyRig *rig, Event event);
// For cmocka's groups.
int rig_close(void **state);

const DrawCommands *rig_commands(const BodyRig *rig);
// The `index`th text that reads so, where a glyph of maths reads as its character; NULL if there is none.
const DrawCommand *rig_find(const BodyRig *rig, const char *text, int index);
// The first. Fails the test if there is none.
DrawCommand rig_text(const BodyRig *rig, const char *text);
// These last until the next call. The faults are a line each: "line: message".
const char *rig_faults(BodyRig *rig);
const char *rig_words(BodyRig *rig);
