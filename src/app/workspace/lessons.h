// The documents of assets/lessons/, built into the binary by .make/lessons.mk.
#pragma once

#include "base/embedded.h"
#include "doc/file/document_reader.h"

typedef struct {
    const char *name;
    const char *command, *label; // for menus and search
    const Embedded *file;
} Lesson;

enum { MOST_LESSONS = 8 };

extern const Lesson LESSONS[];
extern const size_t LESSON_COUNT;

// NULL if there is none of that name.
const Lesson *lesson_find(const char *name);
bool lesson_read(const Lesson *lesson, DocumentFile *file, Error *error);
