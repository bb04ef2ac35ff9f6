#include "app/workspace/drafts.h"

#include "app/workspace/file_names.h"
#include "os/file.h"
#define MARK ", draft "

static bool holds_the_same(const char *path, const Text *bytes) {
    Text held = {0};
    const bool is_same = file_read(path, DOCUMENT_MAX_MIB, &held, NULL) && held.length == bytes->length &&
                         memcmp(text_of(&held), text_of(bytes), held.length) == 0;
    text_free(&held);
    return is_same;
}

bool drafts_write(const App *app, const char *name, const Text *bytes, Text *path, Error *error) {
    if (!app->drafts_folder.length)
        return error_set(error, "there is no settings folder");
    const FileStem stem = file_stem_of(name, "untitled");
    bool is_there = false;
    for (int number = 1; number == 1 || (!is_there && system_file_stamp(path->bytes) != 0); number++) {
        text_clear(path);
        text_append_format(path, "%s%s" MARK "%d.easel", app->drafts_folder.bytes, stem.text, number);
        is_there = holds_the_same(path->bytes, bytes);
    }
    return is_there || file_write(path->bytes, text_of(bytes), bytes->length, error);
}

bool drafts_put_aside(App *app, const char *name, const Text *bytes, Error *error) {
    Text path = {0};
    const bool is_kept = drafts_write(app, name, bytes, &path, error);
    if (is_kept)
        recent_add(&app->recent, path.bytes);
    if (is_kept && app_is_editing(app))
        app_notify(app, "What this replaces is kept as “%s”, in the File menu.", path_name(path.bytes));
    text_free(&path);
    return is_kept;
}

bool drafts_hold(const App *app, const char *path) {
    const Text *folder = &app->drafts_folder;
    return folder->length && path_name(path) == path + folder->length &&
           strncmp(path, folder->bytes, folder->length) == 0;
}

bool drafts_is_name_of_one(const char *name) {
    return strstr(name, MARK) && path_is_document(name);
}
