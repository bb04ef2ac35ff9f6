// The top of a card: its letter, its name, its text and its remove button.
#pragma once

#include "widgets/stage.h"

// Draws a card's panel, and returns whether it has been revealed. If not, only its place is marked.
bool card_panel(const Stage *stage, Rect cell, char letter);
// Draws a panel for a list, and gives each card a row in it that is at most `tallest`.
void card_rows(const Stage *stage, Rect panel, double tallest, Rect rows[MAX_CARDS]);
// What a header takes of `room`, not counting a note under it. On a slide a long text gets a second line.
double card_header_height(const Stage *stage, Rect room);
// Cuts a header's row off the top of a card's panel, and room for a note.
Rect card_cut_header(const Stage *stage, Rect *cell);
// Dragging the letter over `cells`, one for each card in order, moves the card there.
void card_header(const Stage *stage, Rect row, char letter, const Rect *cells);
// Adds a card and puts the keyboard in its text.
void card_add_typed(const Stage *stage);
