// What a clip is to be, what it is made from, and when its frames fall (docs/clips.md).
#pragma once

#include "player/playback.h"

typedef enum { CLIP_PNG, CLIP_GIF, CLIP_MP4, CLIP_SVG, CLIP_FORMAT_COUNT } ClipFormat;

typedef struct {
    const char *label, *extension;
    double usual_fps, most_fps; // 0 for a still
} ClipKind;

extern const ClipKind CLIP_KINDS[CLIP_FORMAT_COUNT];

enum { CLIP_LARGEST_SIDE = 4096, CLIP_MOST_SECONDS = 600, CLIP_LEAST_FPS = 1 };
#define CLIP_LEAST_SECONDS 0.02

// The slide as it is presented; the same without its words and number; or the whole window.
typedef enum { SHOW_SLIDE, SHOW_SCENE, SHOW_WINDOW } ClipShow;

typedef struct {
    ClipFormat format;
    int width, height;
    ClipShow show;
    bool has_start; // otherwise a still shows a telling moment, and a clip starts at 0
    double start;
    double seconds; // 0 for one loop
    double fps;     // 0 for the format's usual
    bool takes_every_slide;
    bool has_step; // otherwise the last
    size_t step;
    bool takes_every_step, has_notes, is_dark; // for clip/handout.h alone
} ClipRequest;

size_t clip_step(const ClipRequest *request);

typedef struct {
    ClipFormat format;
    int width, height;
    int frames;
    double fps;
    double start, seconds; // of the slide's playing that it covers
    bool is_loop;          // its end leads into its start
} ClipPlan;

// By its extension; false if that is none of theirs.
bool clip_format_of(const char *path, ClipFormat *format);
// With its rests and the way back, at the slide's speed. What plays once is held at its end for a while.
double clip_loop_seconds(const Slide *slide);
// Fails, naming the limit, if the request is past one.
bool clip_plan(const ClipRequest *request, const Slide *slide, ClipPlan *plan, Error *error);
// The same for the slide at `place`, or for every slide if the request takes them all.
bool clip_is_possible(const ClipRequest *request, const Document *document, size_t place, Error *error);

// Seconds from the clip's start to the moment that a frame shows.
double clip_frame_time(const ClipPlan *plan, int frame);
// How long a GIF shows it.
int clip_frame_hundredths(const ClipPlan *plan, int frame);

// talk.png becomes talk-07.png: with as many digits as the last number has, and at least two.
void clip_numbered_path(const char *path, size_t number, size_t count, Text *numbered);

typedef struct App App;

// For SHOW_WINDOW, which only the app can draw.
typedef struct {
    App *app;
    Player *player; // the app's
    void (*show_slide)(App *app, size_t place);
    void (*run_frame)(App *app, const Frame *frame);
} ClipWindow;

// What a clip is made from. Release `document` with document_free().
typedef struct {
    Document document;
    size_t place; // of the slide on show
    TextMeasurer measurer;
    const Theme *theme;
    Machine machine;
    Pacer *pacer;                 // the window's; with NULL all is done at once, and in full
    const PictureStore *pictures; // borrowed; may be NULL
    ClipWindow window;
} ClipSource;

// Starts `playback` on the slide at `place`, as SHOW_SLIDE or SHOW_SCENE has it.
void clip_source_play(const ClipSource *source, size_t place, const ClipRequest *request, Playback *playback);
