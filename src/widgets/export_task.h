// Making what an ExportView shows, as a task.
#pragma once

#include "widgets/export_view.h"

// As task_follow(), for the stage's view.
bool export_task_follow(const Stage *stage, uint64_t inputs);
void made_export_free(MadeExport *made);
