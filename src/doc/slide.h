// A slide: everything that a scene shows, and what is said of it, as small plain data.
#pragma once

#include "base/memory.h"
#include "curve/curve.h"
#include "doc/setting.h"
#include "sim/playhead.h"

enum { MAX_CARDS = CURVE_LETTERS, SPECIMEN_NAME_SIZE = 24, ARTWORK_ROWS = 5 };

// In seconds: a slide's, and a card's own.
#define SHORTEST_DURATION 0.05
#define LONGEST_DURATION 60.0
#define SHORTEST_CARD_DURATION 0.001
#define LONGEST_CARD_DURATION 3600.0

// A motion: a curve, with an optional name and duration. Its letter stays with it wherever it moves.
typedef struct {
    char letter;
    char *text;             // see shared_text.h
    char *name;             // NULL for none
    double duration;        // its own; 0 for none. See slide_card_duration()
    bool follows_slide;     // a spring that is stretched to the slide's duration, as all were in format 1
    double spring_duration; // follows from the text; 0 if that is no spring
    bool returns;           // follows from the text: see curve_returns()
    double duration_aside;  // its own from before it became a spring, in case it stops being one; not saved
    char specimen[SPECIMEN_NAME_SIZE]; // what it is tried on; empty for the scene's choice
} Card;

typedef enum { DURATION_OWN, DURATION_SPRING, DURATION_SLIDE } DurationSource;

typedef struct {
    double seconds;
    DurationSource source;
} CardDuration;

// The comments are those of a hand-written file, kept so that saving does not lose them.
typedef enum { WORDS_TITLE, WORDS_CAPTION, WORDS_NOTES, WORDS_COMMENTS, WORDS_COUNT } Words;

typedef struct Scene Scene;

// A setting that is not at its default.
typedef struct {
    const Setting *setting;
    double number;
    char *curve; // of a curve setting, shared as a card's text is; otherwise NULL
} SettingValue;

// Where the body is, against the scene.
typedef enum { LAYOUT_BESIDE, LAYOUT_ABOVE } BodyPlace;

#define NOT_PAUSED (-1.0)

// What a step does to the body. Step 0 has the slide's own body.
typedef struct {
    char *replacement;       // takes the last block's place; NULL for none
    char *body;              // is then added below; NULL for none
    int first_lit, last_lit; // lines of the last code block, from 1; zeros for none
} StepWords;

typedef struct {
    double from, to;
    char motion;  // a card's letter. See artwork_letter()
    double delay; // in milliseconds
} ArtworkRow;

// See doc/artwork.h. Zero is none.
typedef struct {
    char *picture; // its path from the document's folder
    ArtworkRow rows[ARTWORK_ROWS];
    int count;      // of copies
    double stagger; // in milliseconds
    double size;    // of the picture's longer side, in pixels
} Artwork;

typedef struct Slide Slide;
typedef struct Goal Goal;

typedef struct {
    StepWords words;
    Slide *state; // see doc/steps.h
} Step;

struct Slide {
    Card cards[MAX_CARDS];
    int card_count;
    char focus; // a card's letter; 0 if there are none
    const Scene *scene;
    double weight;
    double duration;
    Repeat repeat;
    double speed;
    bool reveals;                    // presented, its cards come one click at a time
    char *words[WORDS_COUNT];        // NULL for none. See slide_words()
    ARRAY_OF(SettingValue) settings; // of any scene, in no order
    Artwork artwork;
    BodyPlace layout;
    bool hides_controls;  // presented, until the mouse moves
    double pause_at;      // seconds in, where it starts paused; or NOT_PAUSED
    ARRAY_OF(Step) steps; // from step 0; empty if it has no body and no steps
    Goal *goal;           // of the whole slide, and set at its last step; may be NULL
    size_t step;          // on show. It is not saved
};

// What a new document has on its first cards.
enum { SAMPLE_COUNT = 4 };
extern const char *const SAMPLE_CURVES[SAMPLE_COUNT];

// The first scene, with no cards.
Slide slide_empty(void);
Slide slide_copy(const Slide *slide);
void slide_free(Slide *slide);
void slide_clear_cards(Slide *slide);
// Whether they differ by more than where the user is looking: the scene, its tabs, the focus and the step.
bool slides_differ(const Slide *a, const Slide *b);
// But for the step on show.
bool slides_are_identical(const Slide *a, const Slide *b);
bool cards_differ(const Card *a, const Card *b);
bool slide_cards_differ(const Slide *a, const Slide *b);
bool slide_setting_differs(const Slide *a, const Slide *b, const Setting *setting);
// Either may be NULL.
bool texts_differ(const char *a, const char *b);
// Roughly what it takes in memory.
size_t slide_bytes(const Slide *slide);

// Never NULL.
const char *slide_words(const Slide *slide, Words words);
void slide_set_words(Slide *slide, Words words, const char *text);

// The card's place, or -1.
int slide_find(const Slide *slide, char letter);
// NULL if there is none.
const Card *slide_card(const Slide *slide, char letter);
// The first card with exactly this text, or 0.
char slide_letter_of(const Slide *slide, const char *text);

// Adds a card with the first free letter and focuses it. Returns the letter, or 0 if there are eight.
char slide_add(Slide *slide, const char *text);
// Copies a card in, over the one of its letter or else after the last.
void slide_put_card(Slide *slide, const Card *card);
// A card that becomes a spring plays at the spring's own speed.
void slide_set_text(Slide *slide, char letter, const char *text);
// A name is one line, with no spaces at its ends.
void slide_tidy_name(const char *name, Text *tidy);
// NULL or an empty name is none.
void slide_set_name(Slide *slide, char letter, const char *name);
void slide_set_specimen(Slide *slide, char letter, const char *specimen);
void slide_move(Slide *slide, char letter, int place);
// Just takes it out: cards_remove() also mends the cards that used it.
void slide_remove(Slide *slide, char letter);

// How long a card plays and is exported: its own duration, or else a spring's, or else the slide's.
CardDuration slide_card_duration(const Slide *slide, char letter);
// The same in seconds. With 0 for a letter, it is how long a race of all the cards lasts.
double slide_duration_of(const Slide *slide, char letter);
// Whether any card lasts for a time of its own, or its spring's.
bool slide_has_own_durations(const Slide *slide);
// Whether each card takes its own duration in a race. Otherwise all take the slide's.
bool slide_has_own_clocks(const Slide *slide);
// Sets a card's own, within the limits. 0, or the duration that its spring has anyway, leaves it with none.
void slide_set_duration(Slide *slide, char letter, double seconds);
// The same for the focused card, except that 0 changes nothing.
void slide_take_duration(Slide *slide, double seconds);
// Within the limits of a slide's.
double duration_within_limits(double seconds);

// `setting` is a row of any scene's table.
double slide_setting(const Slide *slide, const Setting *setting);
void slide_set_setting(Slide *slide, const Setting *setting, double value);
const char *slide_curve(const Slide *slide, const Setting *setting);
// Takes any text, as a card does while it is being typed.
void slide_set_curve(Slide *slide, const Setting *setting, const char *text);
bool slide_has_default(const Slide *slide, const Setting *setting);
// As setting_parse() and setting_write(), for every kind. A curve must compile, whichever cards it names.
bool slide_parse_setting(Slide *slide, const Setting *setting, const char *text, Error *error);
void slide_write_setting(const Slide *slide, const Setting *setting, Text *text);
