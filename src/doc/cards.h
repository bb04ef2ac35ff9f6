// The cards, compiled: a cache beside the document. While a card's text is broken, its last good curve stays.
#pragma once

#include "doc/mix.h"
#include "doc/slide.h"
#include "doc/tracing.h"
#include "doc/translation.h"

typedef struct ShapeCache ShapeCache; // doc/shape_cache.h

typedef struct {
    char *seen;   // the shared text that the rest was made from; NULL if there is no such card
    Text good;    // the last text that compiled, put into the plain language
    Curve *curve; // NULL if none has
    // Each waits for a frame that has time to compile it: its text is new, or only what it uses has changed.
    bool is_due, is_behind;
    Translation translation;         // of a text that is heavy, or not in the language
    bool is_translating;             // meanwhile the rest is as it was
    uint64_t readings, compilations; // each grows when it is tried, and when that gives a curve
    // Until the task has delivered, the next four are rough, or those of the curve before.
    Task description;
    Outline outline;
    Curve *proxy;       // only with a pacer; see curve_proxy()
    double low, high;   // the outline's, and for a mix all that the mouse can make of it
    const char *equals; // a named curve that it turns out to be, or NULL
    bool is_broken;
    Error error;
    unsigned uses; // letters, as in letters_used(), through other cards too
    Mix mix;
    ShapeCache *shape; // filled as it is asked for; NULL in a copy
} CardCurve;

// Zero is empty.
typedef struct {
    CardCurve by_letter[MAX_CARDS];
    double weight;
    uint64_t revision;   // grows with every change
    uint64_t redrawings; // grows whenever a proxy or an outline arrives
    Pacer *pacer;        // borrowed; NULL does all at once
} Cards;

// Compiles what has changed since the last call.
void cards_refresh(Cards *cards, const Slide *slide, const Gallery *gallery);
// Whether some still wait for their curve or their first outline. No scene can then be shown.
bool cards_are_due(const Cards *cards);
// The same, or whether some curve is older than its text. Scenes then go on, but no figure may be taken.
bool cards_are_behind(const Cards *cards);
// Makes those ready now, for a command that needs them.
void cards_catch_up(Cards *cards, const Slide *slide, const Gallery *gallery);
// For a task to own: texts, curves and errors, as cards_check() leaves them.
Cards cards_copy(const Cards *cards);
// Only compiles, into empty `cards`, which cannot then be drawn. Returns the place of the card to mend, or
// -1.
int cards_check(Cards *cards, const Slide *slide);
// Gives a card the curve that is `share` of the way from the text `from` to its own, until its text changes.
// With NULL, it has its own again.
void cards_morph(Cards *cards, char letter, const char *from, double share);
void cards_free(Cards *cards);

const CardCurve *cards_at(const Cards *cards, char letter);
// What the text of card `letter` can refer to; with 0, that of a card yet to be added.
CurveContext cards_context(const Cards *cards, char letter);
// NaN where it is undefined, or has never compiled.
double card_value(const CardCurve *card, double share);
// For pictures that take many values: its proxy if it has one, and otherwise its curve.
const Curve *card_drawn(const CardCurve *card);
// Whether compiling or tracing it takes much of a frame.
bool card_is_slow(const CardCurve *card);

// Whether it has so many operations that even compiling it is a task.
bool card_is_heavy(const CardCurve *card);

// The focused card if it is a mix, else the last one that is, else 0.
char cards_mix_letter(const Cards *cards, const Slide *slide);
// Takes a card out, and writes its text into the cards and curve settings that used it.
void cards_remove(const Cards *cards, Slide *slide, char letter);
// A card's text with its letters and `w` spelled out. Fails if that is over the limit of a text.
bool cards_spell_out(const Cards *cards, char letter, Text *text, Error *error);
