// A slide: everything that a scene shows, and what is said of it, as small plain data.
#pragma once

#include "base/memory.h"
#include "curve/curve.h"
#include "doc/setting.h"
#include "sim/playhead.h"

enum { MAX_CARDS = CURVE_LETTERS };

#define SHORTEST_DURATION 0.05
#define LONGEST_DURATION 60.0

// A selected curve. Its letter stays with it wherever it moves.
typedef struct {
    char letter;
    char *text;
    double duration; // its own, where it plays alone or is exported; 0 to follow the slide's
} Card;

// The comments are those of a hand-written file, kept so that saving does not lose them.
typedef enum { WORDS_TITLE, WORDS_CAPTION, WORDS_NOTES, WORDS_COMMENTS, WORDS_COUNT } Words;

typedef struct Scene Scene;

// A setting that is not at its default.
typedef struct {
    const Setting *setting;
    double number;
    char *curve; // of a curve setting; otherwise NULL
} SettingValue;

typedef struct {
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
} Slide;

// The first scene, with no cards.
Slide slide_empty(void);
Slide slide_copy(const Slide *slide);
void slide_free(Slide *slide);
void slide_clear_cards(Slide *slide);
// Whether they differ by more than where the user is looking: the scene, its tabs and the focus.
bool slides_differ(const Slide *a, const Slide *b);
bool slides_are_identical(const Slide *a, const Slide *b);

// Never NULL.
const char *slide_words(const Slide *slide, Words words);
void slide_set_words(Slide *slide, Words words, const char *text);

// The card's place, or -1.
int slide_find(const Slide *slide, char letter);
// The first card with exactly this text, or 0.
char slide_letter_of(const Slide *slide, const char *text);

// Adds a card with the first free letter and focuses it. Returns the letter, or 0 if there are eight.
char slide_add(Slide *slide, const char *text);
void slide_set_text(Slide *slide, char letter, const char *text);
void slide_move(Slide *slide, char letter, int place);
double duration_within_limits(double seconds);
// The card's own duration, or else the slide's. `letter` may be 0.
double slide_duration_of(const Slide *slide, char letter);
// Sets the duration that the focused card goes by, within the limits; 0 changes nothing.
void slide_take_duration(Slide *slide, double seconds);
// Just takes it out: cards_remove() also mends the cards that used it.
void slide_remove(Slide *slide, char letter);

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
