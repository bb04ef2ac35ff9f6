#include "app/request.h"

#include "doc/file/document_writer.h"

#include <inttypes.h>
#include <stdlib.h>

Request *request_send(Requests *requests, RequestKind kind, const char *path,
                      void (*on_reply)(App *app, Request *request)) {
    Request *request = memory_new(1, sizeof *request);
    request->kind = kind;
    request->on_reply = on_reply;
    text_set(&request->path, path);
    ARRAY_PUSH(*requests, request); // NOLINT(bugprone-sizeof-expression): an array of pointers
    return request;
}

Request *request_take(Request *request) {
    Request *moved = memory_new(1, sizeof *moved);
    *moved = *request;
    *request = (Request){0};
    return moved;
}

void request_free(Request *request) {
    if (!request)
        return;
    text_free(&request->path);
    text_free(&request->bytes);
    text_free(&request->note);
    text_free(&request->digest);
    text_free(&request->folder);
    text_free(&request->reply.path);
    folder_free(&request->reply.entries);
    document_free(&request->clip_source.document);
    document_free(&request->document);
    document_free(&request->put_aside);
    settings_free(&request->settings);
    document_file_free(&request->file);
    image_release(request->image);
    recording_free(&request->recording);
    picture_store_free(&request->pictures);
    request_free(request->waiting);
    free(request);
}

void request_take_digest(Request *request) {
    text_clear(&request->digest);
    text_append_format(&request->digest, "%016" PRIx64,
                       text_hash(request->bytes.bytes, request->bytes.length));
}

void request_compose(Request *write) {
    write->reply.failed = !document_write(&write->document, NULL, &write->bytes, &write->reply.error);
    request_take_digest(write);
}

void request_cancel(Request **request) {
    if (*request)
        (*request)->is_cancelled = true;
    *request = NULL;
}
