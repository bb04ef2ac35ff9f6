#include "doc/shared_text.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    _Atomic size_t users;
    char bytes[];
} SharedText;

static SharedText *holder_of(char *text) {
    return (SharedText *)(text - offsetof(SharedText, bytes));
}

char *shared_text_new(const char *text) {
    const size_t size = strlen(text) + 1;
    SharedText *shared = memory_new(1, sizeof *shared + size);
    memcpy(shared->bytes, text, size);
    return shared_text_keep(shared->bytes);
}

char *shared_text_keep(char *text) {
    if (text)
        holder_of(text)->users++;
    return text;
}

void shared_text_release(char *text) {
    if (text && --holder_of(text)->users == 0)
        free(holder_of(text));
}
