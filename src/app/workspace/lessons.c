#include "app/workspace/lessons.h"

#include <string.h>

const Lesson *lesson_find(const char *name) {
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++)
        if (strcmp(lesson->name, name) == 0)
            return lesson;
    return NULL;
}

bool lesson_read(const Lesson *lesson, DocumentFile *file, Error *error) {
    return document_read(lesson->name, (const char *)lesson->file->bytes, lesson->file->size, file, error);
}
