#include "host/picture_files.h"

#include "os/file.h"
#include "os/system.h"

#include <stdlib.h>
#include <string.h>

// A path may have been written on Windows.
static Text joined(const char *folder, const char *path) {
    Text whole = {0};
    text_append_format(&whole, "%s/%s", folder, path);
    for (char *at = whole.bytes + strlen(folder); (at = strchr(at, '\\'));)
        *at = '/';
    return whole;
}

static bool is_within(const char *real_folder, const char *real) {
    const size_t length = strlen(real_folder);
    return strncmp(real, real_folder, length) == 0 &&
           (real[length] == '/' || real[length] == '\0' || real_folder[length - 1] == '/');
}

// Whether the last thing along `whole` that exists is in the folder. A link to nothing is not.
static bool stays_within(const char *real_folder, const char *whole) {
    Text part = {0};
    text_set(&part, whole);
    while (part.length > strlen(real_folder) && system_file_stamp(part.bytes) == 0 &&
           !system_is_link(part.bytes))
        text_truncate(&part, (size_t)(strrchr(part.bytes, '/') - part.bytes));
    char *real = system_real_path(part.bytes);
    const bool stays =
        !(system_is_link(part.bytes) && system_file_stamp(part.bytes) == 0) && is_within(real_folder, real);
    free(real);
    text_free(&part);
    return stays;
}

// Gives the file's whole path, which is to be freed in any case.
static bool locate(const char *folder, const char *path, Text *whole, Error *error) {
    *whole = (Text){0};
    if (!*folder)
        return error_set(
            error, "the document has no file, so no folder to find %.80s in; save it beside its pictures",
            path);
    if (!body_check_path(path, error))
        return false;
    char *real_folder = system_real_path(folder);
    *whole = joined(real_folder, path);
    const bool stays = stays_within(real_folder, whole->bytes);
    free(real_folder);
    if (!stays)
        return error_set(
            error, "%.80s is a link that leads out of the document's folder; copy the picture in", path);
    // Reading a pipe would never end.
    return !(system_is_stream(whole->bytes) || system_is_folder(whole->bytes)) ||
           error_set(error, "%.80s is not a file", path);
}

uint64_t picture_file_stamp(const char *folder, const char *path) {
    Text whole = joined(folder, path);
    const uint64_t stamp = *folder ? system_file_stamp(whole.bytes) : 0;
    text_free(&whole);
    return stamp;
}

static bool read_bytes(const char *folder, const char *path, Text *bytes, Error *error) {
    Text whole;
    const bool is_read =
        locate(folder, path, &whole, error) &&
        (system_file_stamp(whole.bytes) != 0 ||
         error_set(error, "there is no picture %.80s beside the document; dropping it on the window adds it",
                   path)) &&
        file_read(whole.bytes, IMAGE_MAX_MIB, bytes, error);
    text_free(&whole);
    return is_read;
}

Image *picture_file_read(const char *folder, const char *path, Error *error) {
    Text bytes = {0};
    Image *image = read_bytes(folder, path, &bytes, error) ? image_new(path, &bytes, error) : NULL;
    text_free(&bytes);
    return image;
}

void picture_files_load(PictureStore *store, const Document *document, const char *document_path) {
    // As in the window, a link to a document stands for the document itself.
    char *folder = document_path ? system_real_path(document_path) : memory_copy_text("");
    folder[path_name(folder) - folder] = '\0';
    picture_store_follow(store, document, NULL);
    for (size_t i = 0; i < store->pictures.count; i++) {
        const char *path = store->pictures.items[i].path;
        Error error;
        Image *image = picture_file_read(folder, path, &error);
        picture_store_put(store, path,
                          image && decoding_end(decoding_start(image), path, &error) ? image : NULL, &error);
        image_release(image);
    }
    free(folder);
}

typedef enum { PLACE_FREE, PLACE_HOLDS_IT, PLACE_TAKEN } Place;

static Place look_at(const char *folder, const char *path, const Text *bytes) {
    Text whole, held = {0};
    Place place = PLACE_TAKEN;
    if (locate(folder, path, &whole, NULL) && system_file_stamp(whole.bytes) == 0)
        place = PLACE_FREE;
    else if (read_bytes(folder, path, &held, NULL) && held.length == bytes->length &&
             memcmp(text_of(&held), text_of(bytes), held.length) == 0)
        place = PLACE_HOLDS_IT;
    text_free(&whole);
    text_free(&held);
    return place;
}

// A folder that cannot be made shows as a write that fails.
static bool write_bytes(const char *folder, const char *path, const Text *bytes, Error *error) {
    Text whole = joined(folder, path);
    for (char *end = whole.bytes + strlen(folder); (end = strchr(end + 1, '/'));) {
        *end = '\0';
        system_make_folder(whole.bytes);
        *end = '/';
    }
    const bool is_written = file_write(whole.bytes, text_of(bytes), bytes->length, error);
    text_free(&whole);
    return is_written;
}

bool picture_file_add(const char *folder, Text *path, const Text *bytes, Error *error) {
    enum { MOST_TRIES = 10000 };
    system_make_folder(folder); // a draft's may not be there yet
    char *wanted = memory_copy_text(path->bytes);
    const char *extension = path_extension(wanted);
    Place place = look_at(folder, wanted, bytes);
    for (int number = 2; place == PLACE_TAKEN && number <= MOST_TRIES; number++) {
        text_clear(path);
        text_append_format(path, "%.*s-%d%s", (int)(strlen(wanted) - strlen(extension)), wanted, number,
                           extension);
        place = look_at(folder, path->bytes, bytes);
    }
    if (place == PLACE_TAKEN)
        error_set(error, "no name like %.80s is free in the document's folder", wanted);
    free(wanted);
    return place == PLACE_HOLDS_IT || (place == PLACE_FREE && write_bytes(folder, path->bytes, bytes, error));
}

// One that was refused, or is still on its way, goes along too if its file can be read.
static bool copy_one(const StoredPicture *picture, const char *from, const char *to, bool writes,
                     Error *error) {
    Text read = {0};
    const Text *bytes = picture->image ? &picture->image->file : &read;
    const Place place = picture->image || read_bytes(from, picture->path, &read, NULL)
                            ? look_at(to, picture->path, bytes)
                            : PLACE_HOLDS_IT;
    const bool is_done =
        place == PLACE_TAKEN
            ? error_set(error,
                        "that folder has another %.80s. Rename one of the two, or choose another folder",
                        picture->path)
            : place == PLACE_HOLDS_IT || !writes || write_bytes(to, picture->path, bytes, error);
    text_free(&read);
    return is_done;
}

bool picture_files_copy(const PictureStore *store, const char *from, const char *to, Error *error) {
    system_make_folder(to);
    for (int writes = 0; writes <= 1; writes++)
        for (size_t i = 0; i < store->pictures.count; i++)
            if (!copy_one(&store->pictures.items[i], from, to, writes, error))
                return false;
    return true;
}
