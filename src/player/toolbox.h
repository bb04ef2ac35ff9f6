// What scenes share that belongs to no slide: the notice, the export, the kept curves and the catalogue.
#pragma once

#include "widgets/export_view.h"

// Zero is empty.
typedef struct {
    Notice notice;
    const char *wanted_command; // by a scene, until the app runs it
    ExportView export;
    Machine machine;
    Kept kept;
    Gallery gallery; // the kept curves, then the catalogue
    Arena gallery_arena;
    uint64_t gallery_revision; // of the kept curves that it holds
} Toolbox;

// Brings the gallery up to date with the kept curves.
void toolbox_refresh(Toolbox *tools);
void toolbox_free(Toolbox *tools);
