// The app never touches the disk. It sends a request, and the host hands it back with its reply filled in,
// at once or frames later. Requests that do not wait for something are served in order.
#pragma once

#include "app/share/link.h"
#include "app/workspace/settings_file.h"
#include "base/path.h"
#include "clip/clip_plan.h"
#include "doc/file/document_reader.h"
#include "match/recording.h"

typedef enum {
    REQUEST_WORK,  // nothing but its `work`
    REQUEST_LOOK,  // at `path`, and into it if it is a folder. A leading ~ is replaced by the home folder
    REQUEST_READ,  // `path` into `bytes`
    REQUEST_WATCH, // the same, once the file's stamp is not `stamp`
    REQUEST_WRITE, // `bytes` to `path`, atomically
    REQUEST_BACKGROUND_WRITE, // the same, without holding up a frame
    REQUEST_UPDATE,           // the same, but only if the file's stamp is still `stamp`; otherwise `is_stale`
    REQUEST_WRITE_NEW,        // `bytes` to the first `path`N.easel that is free or holds them already
    REQUEST_SET_ASIDE,        // renames `path` to the first `path`.unreadable-N that is free
    // Locks the latest `path`N.easel that no other instance has, or a new one, for as long as this one runs.
    // `entries` gets the paths of all that were not in use.
    REQUEST_CLAIM,
    REQUEST_CHOOSE,    // a file in the system's dialog: to save if `path` suggests a name. Fails if cancelled
    REQUEST_CLIP,      // `clip` of `clip_source` to `path`
    REQUEST_PDF,       // the same
    REQUEST_CHECK_MP4, // fails if a clip could not be one
    REQUEST_RECORDING, // the frames of `path` that `recording` asks for, into that
    // In these three, `folder` is the document's. See host/picture_files.h.
    REQUEST_PICTURE,       // `path` within it into `image`, once the file's stamp is not `stamp`
    REQUEST_ADD_PICTURE,   // `bytes` to `path` within it, or to a name like that which is free
    REQUEST_COPY_PICTURES, // `pictures` to the folder that `path` is in, or is
    REQUEST_PASTE_PICTURE  // the clipboard's into `bytes`
} RequestKind;

// No file has an even stamp, so a request with this one is served at the first look.
enum { STAMP_UNSEEN = 2 };

typedef struct {
    bool failed, is_stale;
    Error error;
    Text path;      // of the file, absolute and with links followed
    uint64_t stamp; // changes when the file does; 0 if nothing is there
    double time;    // when it was last written
    bool is_folder;
    Folder entries;
} Reply;

typedef struct Request Request;

struct Request {
    RequestKind kind;
    Text path, bytes;
    bool wants_times; // of a folder's entries
    size_t limit_mib; // of what is read; 0 for a document's
    uint64_t stamp;
    const char *title; // of a dialog,
    Text folder;       // and where it starts; may be empty
    ClipRequest clip;
    ClipSource clip_source;
    Image *image;
    Recording recording;
    PictureStore pictures;
    // Slow work, which the host may do on another thread: after it has read `bytes`, or before it writes
    // them. It uses nothing but the request, and may fail it. NULL for none.
    void (*work)(Request *request);
    DocumentFile file;       // for that to fill, or with `document` to write
    StoredSettings settings; // likewise
    SettingsFound settings_found;
    Text digest;    // a hash of `bytes`, from request_take_digest() or request_compose()
    ShareLink link; // to write. Its document and pictures are the request's
    bool keeps_notes;
    Embedded page;
    bool is_cancelled; // the app may set this on one that waits; its reply is then dropped
    double progress;   // the host keeps this up to date, from 0 to 1
    Reply reply;

    // The rest is the app's own.
    void (*on_reply)(App *app, Request *request);
    Document document;
    const Lesson *lesson;
    Text note;
    uint64_t generation; // of what it is about, when it was sent
    // Before it replaces a document or a file, that is saved as a draft, and the request is then tried again.
    Document put_aside;       // the document that has been saved so
    bool bytes_are_put_aside; // whether the file that it read has been
    Request *waiting;         // on a draft's request: the one to try again
};

typedef ARRAY_OF(Request *) Requests;

// Adds one to `requests`, to be filled in further. It stays where it is until it has been answered.
Request *request_send(Requests *requests, RequestKind kind, const char *path,
                      void (*on_reply)(App *app, Request *request));
// Moves its contents to a new one, which outlives the reply.
Request *request_take(Request *request);
void request_free(Request *request);
// Each is a `work`. The second first writes `document` into `bytes`.
void request_take_digest(Request *request);
void request_compose(Request *write);
// Cancels the one that `request` points to, if any, and forgets it.
void request_cancel(Request **request);
