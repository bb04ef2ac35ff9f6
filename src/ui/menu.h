// A button that opens a list.
#pragma once

#include "ui/controls.h"

typedef struct {
    const char *text;
    const char *detail; // dim, on the right: its key, say. May be NULL
    bool is_checked;
    bool starts_group;
    bool stays_open;     // the menu does, so that several can be ticked
    const char *heading; // of a column that it starts. If any item has one, the first must
} MenuItem;

// Returns the item chosen in this pass, or -1. Each item is a control named "name:text".
int ui_menu(Ui *ui, const char *name, Rect rect, Button button, const MenuItem *items, int count);
