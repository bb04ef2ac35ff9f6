// The top of a card: its letter, its text and its remove button.
#pragma once

#include "widgets/stage.h"

// Dragging the letter over `cells`, one for each card in order, moves the card there.
void card_header(const Stage *stage, Rect row, char letter, const Rect *cells);
// Adds a card and puts the keyboard in its text.
void card_add_typed(const Stage *stage);
