// A slide's artwork: the user's own picture, with a row for each property that its motions move
// (docs/artwork.md).
#pragma once

#include "doc/cards.h"
#include "formats/choreography.h"

enum { ARTWORK_MOST_COPIES = 24 };

// The limits of its numbers, for files and fields alike. Times are in milliseconds.
extern const Setting ARTWORK_VALUES[ANIMATED_COUNT], ARTWORK_DELAY, ARTWORK_COPIES, ARTWORK_STAGGER,
    ARTWORK_SIZE;

// One copy with every row at rest, and no picture yet.
Artwork artwork_at_rest(void);
// It rises, grows and fades in, by that card.
void artwork_give_entrance(Artwork *artwork, char letter);
// Gives a row that is still a start that suits it.
void artwork_start_row(Artwork *artwork, Animated property);
bool artwork_row_moves(const ArtworkRow *row);

// Copies it, and its picture's path. With NULL, or no picture, the slide has none.
void slide_set_artwork(Slide *slide, const Artwork *artwork);
// Shows this picture in the slide's scene: in place of the one before, or else with an entrance. That is by
// the focused card if it suits one, and otherwise by a new card.
void slide_take_picture(Slide *slide, const Cards *cards, const char *path);
// The cards that were tried on it go back to their usual specimens.
void slide_remove_artwork(Slide *slide);

// A row's card: the first if it names none or one that has gone, and 0 if the slide has none.
char artwork_letter(const Slide *slide, Animated property);
// Writes those letters into the rows, so that they stay when the cards change.
void artwork_settle(Slide *slide);
// Whether a row moves by that card.
bool artwork_uses(const Slide *slide, char letter);

// In seconds: until its last row has ended; until its last row has started; and until the first of a card's
// rows starts, which is 0 if it has none.
double artwork_length(const Slide *slide);
double artwork_last_start(const Slide *slide);
double artwork_start_of(const Slide *slide, char letter);

// By what is played: the motion and the delay of a row that is still do not count.
bool artwork_rows_differ(const Slide *a, const Slide *b, Animated property);
bool artworks_differ(const Slide *a, const Slide *b);
// For a slide's steps: whatever `later` had as it was `before` goes as it is `after`.
void artwork_inherit(Slide *later, const Slide *before, const Slide *after);

// With the cards' curves, which it borrows; with NULL cards its rows have none. `picture` is the picture's
// own size, or zero if that is not known.
Choreography artwork_choreography(const Slide *slide, const Cards *cards, Vec2 picture);
