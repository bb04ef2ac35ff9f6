#include "app/state.h"

#include "app/workspace/file_names.h"
#include "doc/artwork.h"
#include "doc/steps.h"

#include <stdlib.h>

// Within easel's own folder, for a document that has no file.
#define UNFILED_FOLDER "pictures/"
#define NOT_WHILE_PRESENTING "A picture can be added in the editor, but not while presenting."

static const char *folder_of(App *app, const char *path) {
    return ui_format(&app->ui, "%.*s", (int)(path_name(path) - path), path);
}

// A draft, and any file in a browser, is not beside its pictures. They are kept in a folder that is named by
// its digest, so that two documents never take each other's picture because it has the same name.
static const char *digest_folder(App *app, const Text *digest) {
    return app->host.is_browser
               ? ui_format(&app->ui, "/pictures/%s/", text_of(digest))
               : ui_format(&app->ui, "%spictures-%s/", text_of(&app->storage.folder), text_of(digest));
}

const char *pictures_folder(App *app) {
    const Source *source = &app->source;
    if (app->host.is_browser)
        return digest_folder(app, source->digest.length ? &source->digest : &app->storage.workspace_name);
    return source->path.length     ? folder_of(app, source->path.bytes)
           : source->digest.length ? digest_folder(app, &source->digest)
                                   : text_of(&app->storage.folder);
}

static bool is_unfiled(const App *app) {
    return !app->host.is_browser && !app->source.path.length;
}

static const char *where_kept(const App *app) {
    return app->host.is_browser ? "in this browser, and in a web page that you save"
           : is_unfiled(app)    ? "in easel's own folder, and goes along when you save"
                                : "beside the document";
}

static void forget_watch(DocumentPictures *pictures, size_t place) {
    pictures->watches.items[place] = pictures->watches.items[--pictures->watches.count];
}

static size_t find_watch(const DocumentPictures *pictures, const char *path) {
    size_t place = 0;
    while (place < pictures->watches.count && strcmp(pictures->watches.items[place]->path.bytes, path) != 0)
        place++;
    return place;
}

static void on_picture(App *app, Request *reply);

static void watch(App *app, const char *path, uint64_t stamp) {
    Request *request = request_send(&app->requests, REQUEST_PICTURE, path, on_picture);
    text_set(&request->folder, text_of(&app->pictures.folder));
    request->stamp = stamp;
    ARRAY_PUSH(app->pictures.watches, request); // NOLINT(bugprone-sizeof-expression): pointers
}

static void on_picture(App *app, Request *reply) {
    DocumentPictures *pictures = &app->pictures;
    forget_watch(pictures, find_watch(pictures, reply->path.bytes));
    if (reply->reply.failed && reply->reply.stamp == 0 && app->viewer != VIEWER_OWNER)
        error_set(&reply->reply.error, "The picture %.80s was not sent with this link",
                  path_name(reply->path.bytes));
    picture_store_put(&pictures->store, reply->path.bytes, reply->reply.failed ? NULL : reply->image,
                      &reply->reply.error);
    watch(app, reply->path.bytes, reply->reply.stamp);
}

static void on_moved(App *app, Request *copy) {
    app->pictures.is_moving = false;
    if (copy->reply.failed)
        app_notify(app, "Its pictures could not be kept with it: %s", copy->reply.error.message);
    text_set(&app->pictures.moved_to, copy->path.bytes);
}

static void on_copied_for_draft(App *app, Request *copy) {
    if (copy->reply.failed)
        app_notify(app, "The draft's pictures could not be kept with it: %s", copy->reply.error.message);
}

void pictures_keep_for_draft(App *app, const Request *draft) {
    PictureStore named = {0};
    picture_store_follow(&named, &draft->document, NULL);
    if (named.pictures.count == 0) {
        picture_store_free(&named);
        return;
    }
    Request *copy = request_send(&app->requests, REQUEST_COPY_PICTURES, digest_folder(app, &draft->digest),
                                 on_copied_for_draft);
    text_set(&copy->folder, text_of(&draft->folder));
    copy->pictures = named;
}

void pictures_follow(App *app) {
    DocumentPictures *pictures = &app->pictures;
    PictureStore *store = &pictures->store;
    if (pictures->is_given)
        return;
    const char *folder = pictures_folder(app);
    const bool has_moved = strcmp(folder, text_of(&pictures->folder)) != 0;
    // In a browser, saving changes the digest. The pictures stay on show, and are copied to the new folder
    // first.
    const bool takes_them_along = has_moved && app->host.is_browser && store->pictures.count > 0 &&
                                  pictures->generation == app->source.generation;
    if (takes_them_along && strcmp(folder, text_of(&pictures->moved_to)) != 0) {
        if (!pictures->is_moving)
            pictures_take_along(app, request_send(&app->requests, REQUEST_COPY_PICTURES, folder, on_moved));
        pictures->is_moving = true;
        return;
    }
    pictures->generation = app->source.generation;
    if (has_moved)
        text_set(&pictures->folder, folder);
    if (has_moved && !takes_them_along)
        picture_store_free(store);
    if (!picture_store_follow(store, history_document(&app->history), &app->slide) && !has_moved)
        return;
    for (size_t i = pictures->watches.count; i-- > 0;) {
        if (has_moved || !picture_store_find(store, pictures->watches.items[i]->path.bytes)) {
            request_cancel(&pictures->watches.items[i]);
            forget_watch(pictures, i);
        }
    }
    for (size_t i = 0; i < store->pictures.count; i++)
        if (find_watch(pictures, store->pictures.items[i].path) == pictures->watches.count)
            watch(app, store->pictures.items[i].path, STAMP_UNSEEN);
}

void pictures_free(DocumentPictures *pictures) {
    picture_store_free(&pictures->store);
    text_free(&pictures->folder);
    text_free(&pictures->moved_to);
    free(pictures->watches.items);
}

bool pictures_are_elsewhere(App *app, const char *path) {
    return !app->host.is_browser && app->pictures.store.pictures.count > 0 &&
           strcmp(folder_of(app, path), text_of(&app->pictures.folder)) != 0;
}

void pictures_take_along(const App *app, Request *copy) {
    text_set(&copy->folder, text_of(&app->pictures.folder));
    copy->pictures = picture_store_copy(&app->pictures.store);
}

// What Markdown would take for something else is written as %20 and the like.
static void append_line(Text *body, const char *path) {
    while (body->length > 0 && body->bytes[body->length - 1] == '\n')
        text_truncate(body, body->length - 1);
    text_append(body, body->length ? "\n\n![](" : "![](");
    for (; *path; path++)
        text_append_format(body, strchr(" %()<>[]\"'&$*`{}", *path) ? "%%%02X" : "%c", (unsigned char)*path);
    text_append(body, ")");
}

static void add_to_body(App *app, const char *path) {
    // A field starts again on the new text.
    const ControlId field = app->ui.field.id;
    ui_abandon_field(&app->ui);
    ui_focus(&app->ui, field);
    app_commit(app);
    StepWords words = *slide_step_words(&app->slide);
    Text body = {0};
    text_set(&body, words.body ? words.body : "");
    append_line(&body, path);
    words.body = body.bytes;
    if (body.length <= MOST_BODY_BYTES) {
        slide_set_step_words(&app->slide, words);
        app_commit(app);
        app->strip.is_open = app->writing.is_open = true;
        app_notify(app, "Added %s to the slide. It is kept %s.", is_unfiled(app) ? path_name(path) : path,
                   where_kept(app));
    } else {
        app_notify(app, "%s is saved, but this body has no room for its line.", path);
    }
    text_free(&body);
}

static void on_written(App *app, Request *write) {
    const char *path = write->path.bytes;
    if (write->reply.failed)
        app_notify(app, "The picture was not added: %s", write->reply.error.message);
    else if (strcmp(path, text_of(&write->note)) == 0)
        app_notify(app, "%s is no longer missing.", path);
    else if (write->generation == app->history.visits)
        add_to_body(app, path);
    else
        app_notify(app, "%s is saved, but another slide is on show now. Drop it again to add it.", path);
}

static void make_artwork(App *app, const char *path) {
    ui_abandon_field(&app->ui);
    app_commit(app);
    if (!app->slide.scene->shows_artwork)
        app_show_scene(app, scene_find("edit"));
    app->writing.is_open = false;
    slide_take_picture(&app->slide, &app->player.cards, path);
    app_commit(app);
    if (app->host.prefers_reduced_motion)
        player_pause_at_still(&app->player);
    else
        playhead_restart(&app->player.playhead);
    app_notify(app, "%s is the artwork. It is kept %s.", path_name(path), where_kept(app));
}

static void on_artwork_written(App *app, Request *write) {
    if (write->reply.failed || write->generation != app->history.visits)
        on_written(app, write);
    else
        make_artwork(app, write->path.bytes);
}

// One that the document lacked only takes its own place.
static void on_artwork_dropped(App *app, Request *write) {
    (strcmp(write->path.bytes, text_of(&write->note)) == 0 ? on_written : on_artwork_written)(app, write);
}

// The path of a picture by that name which the document names and lacks, or NULL.
static const char *missing_path(const PictureStore *store, const char *name) {
    for (size_t i = 0; i < store->pictures.count; i++) {
        const StoredPicture *picture = &store->pictures.items[i];
        if (picture->fault.message[0] && strcmp(path_name(picture->path), name) == 0)
            return picture->path;
    }
    return NULL;
}

// One that lies in or under the document's folder stays where it is.
static void choose_path(App *app, const Request *read, ImageFormat format, Request *write) {
    const char *source = text_of(&read->reply.path), *name = path_name(text_of(&read->path));
    const Text *folder = &write->folder;
    const char *missing = missing_path(&app->pictures.store, name);
    if (missing) {
        text_set(&write->path, missing);
        text_set(&write->note, missing);
    } else if (strncmp(source, folder->bytes, folder->length) == 0 &&
               body_check_path(source + folder->length, NULL)) {
        text_set(&write->path, source + folder->length);
    } else {
        const char *stem =
            ui_format(&app->ui, "%.*s", (int)(strlen(name) - strlen(path_extension(name))), name);
        text_append_format(&write->path, "%s%s%s", is_unfiled(app) ? UNFILED_FOLDER : "",
                           file_stem_of(stem, "picture").text, IMAGE_KINDS[format].extension);
    }
}

static void write_picture(App *app, Request *read, void (*on_reply)(App *app, Request *write)) {
    ImageHeader header;
    const char *name = read->path.length ? path_name(read->path.bytes) : "it";
    if (read->reply.failed || !image_header_read(name, &read->bytes, &header, &read->reply.error)) {
        app_notify(app, "Nothing was added: %s", read->reply.error.message);
    } else if (!app_is_editing(app)) {
        app_notify(app, NOT_WHILE_PRESENTING);
    } else if (!*pictures_folder(app)) {
        app_notify(
            app,
            "A picture is kept beside the document, which has no file yet. Save it (%s), and add the picture again.",
            chord_name((Chord){'s', WITH_CTRL}).text);
    } else {
        Request *write = request_send(&app->requests, REQUEST_ADD_PICTURE, "", on_reply);
        text_set(&write->folder, pictures_folder(app));
        choose_path(app, read, header.format, write);
        write->generation = app->history.visits;
        write->bytes = read->bytes;
        read->bytes = (Text){0};
    }
}

static void add_picture(App *app, Request *read) {
    // Someone who is only trying curves means it as an artwork, and not as the start of a talk.
    const bool takes_artwork =
        app->slide.scene->shows_artwork || (app->slide.scene == scene_at(0) && !app_has_talk(app));
    const bool is_artwork = takes_artwork && !writing_is_shown(app) && !slide_is_title_page(&app->slide);
    write_picture(app, read, is_artwork ? on_artwork_dropped : on_written);
}

static void add_artwork(App *app, Request *read) {
    write_picture(app, read, on_artwork_written);
}

static void read_artwork(App *app, const char *path) {
    request_send(&app->requests, REQUEST_READ, path, add_artwork)->limit_mib = IMAGE_MAX_MIB;
}

void pictures_ask_for_artwork(App *app) {
    if (!app_is_editing(app)) {
        app_notify(app, NOT_WHILE_PRESENTING);
        return;
    }
    app->dialog = DIALOG_NONE;
    browser_open(app, &(BrowseOptions){"Choose a PNG, JPEG or SVG", path_is_picture}, read_artwork);
}

static int hex_value(char digit) {
    const char *digits = "0123456789abcdef", *found = digit ? strchr(digits, ascii_lower(digit)) : NULL;
    return found ? (int)(found - digits) : -1;
}

// A file manager copies a file as its path or its address. NULL if the text is neither.
static const char *copied_path(App *app, const char *text) {
    const bool is_address = text_starts_with(text, "file:///");
    text += is_address ? strlen("file://") : 0;
    const size_t length = strcspn(text, "\r\n");
    if (app->host.is_browser || !path_is_absolute(text) || text[length + strspn(text + length, "\r\n")])
        return NULL;
    char *path = ARENA_NEW(&app->ui.now.arena, char, length + 1), *end = path;
    for (size_t i = 0; i < length; i++) {
        const bool is_escape =
            is_address && text[i] == '%' && hex_value(text[i + 1]) >= 2 && hex_value(text[i + 2]) >= 0;
        *end++ = (char)(is_escape ? 16 * hex_value(text[i + 1]) + hex_value(text[i + 2]) : text[i]);
        i += is_escape ? 2 : 0;
    }
    return path;
}

void pictures_take_event(App *app) {
    Event *event = &app->ui.event;
    if (app->viewer == VIEWER_EMBEDDED || app->dialog != DIALOG_NONE)
        return;
    // In a field, a path is text like any other.
    const char *path = event->kind == EVENT_DROP_FILE                    ? event->text
                       : event->kind == EVENT_PASTE && !app->ui.field.id ? copied_path(app, event->text)
                                                                         : NULL;
    // A GIF is a recording to match, except for a slide that is being written.
    if (path && path_is_recording(path) && !writing_is_shown(app))
        match_open(app, path);
    else if (path && path_is_picture(path))
        request_send(&app->requests, REQUEST_READ, path, add_picture)->limit_mib = IMAGE_MAX_MIB;
    else if (event->kind == EVENT_PASTE && !*event->text && !app->host.is_browser)
        request_send(&app->requests, REQUEST_PASTE_PICTURE, "", add_picture);
    else
        return;
    event->kind = EVENT_NONE;
}
