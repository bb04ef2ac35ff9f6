#include "host/host.h"

#include "clip/encoders.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/system.h"

#include <stdlib.h>

// In seconds: of work on a clip and on a recording between two frames, between two looks at an autosave, and
// the longest wait for another instance to finish a write.
#define CLIP_SLICE 0.03
#define READING_SLICE 0.03
#define WRITE_LOOK_PERIOD 0.05
#define LONGEST_LOCK_WAIT 1.0
#define DECODING_LOOK_PERIOD 0.015
// What a frame waits for a request's work, so that a file of the usual size is not late.
#define WORK_PATIENCE 0.01

enum { MOST_INSTANCES = 32 };

static void describe(Reply *reply, const char *path) {
    char *real = system_real_path(path);
    text_set(&reply->path, real);
    reply->stamp = system_file_stamp(real);
    reply->time = system_file_time(real);
    free(real);
}

static const char *numbered(Text *path, const char *start, int number, const char *end) {
    text_clear(path);
    text_append_format(path, "%s%d%s", start, number, end);
    return path->bytes;
}

static void sort_by_time(Folder *entries, const char *folder) {
    Text path = {0};
    for (size_t i = 0; i < entries->count; i++) {
        text_clear(&path);
        text_append_format(&path, "%s/%s", folder, entries->items[i].name);
        entries->items[i].time = system_file_time(path.bytes);
    }
    text_free(&path);
    folder_sort(entries);
}

static void serve_look(Request *request) {
    Reply *reply = &request->reply;
    Text typed = request->path;
    if (strcmp(text_of(&typed), "~") == 0 || text_starts_with(text_of(&typed), "~/")) {
        request->path = (Text){0};
        text_append_format(&request->path, "%s%s", system_home(), typed.bytes + 1);
        text_free(&typed);
    }
    describe(reply, text_of(&request->path));
    reply->is_folder = system_is_folder(reply->path.bytes);
    reply->failed = reply->is_folder && !folder_list(reply->path.bytes, &reply->entries, &reply->error);
    if (request->wants_times)
        sort_by_time(&reply->entries, reply->path.bytes);
}

// The stamp is taken first, so that a write during the read is seen as another change.
void serve_read(Request *request) {
    describe(&request->reply, request->path.bytes);
    request->reply.failed =
        !file_read(request->path.bytes, request->limit_mib ? request->limit_mib : DOCUMENT_MAX_MIB,
                   &request->bytes, &request->reply.error);
}

static bool write_bytes(void *context, Error *error) {
    const Request *request = context;
    return file_write(request->path.bytes, text_of(&request->bytes), request->bytes.length, error);
}

static void serve_write(Request *request) {
    request->reply.failed = !write_bytes(request, &request->reply.error);
    describe(&request->reply, request->path.bytes);
}

static bool holds_the_same(const char *path, const Text *bytes) {
    Text held = {0};
    const bool is_same = file_read(path, DOCUMENT_MAX_MIB, &held, NULL) && held.length == bytes->length &&
                         memcmp(text_of(&held), text_of(bytes), held.length) == 0;
    text_free(&held);
    return is_same;
}

static void serve_write_new(Request *request) {
    Text start = request->path;
    request->path = (Text){0};
    bool is_there = false;
    for (int number = 1;
         !is_there && system_file_stamp(numbered(&request->path, start.bytes, number, ".easel")) != 0;
         number++)
        is_there = holds_the_same(request->path.bytes, &request->bytes);
    if (is_there)
        describe(&request->reply, request->path.bytes);
    else
        serve_write(request);
    text_free(&start);
}

static void serve_set_aside(Request *request) {
    Text start = {0}, *aside = &request->reply.path;
    text_append_format(&start, "%s.unreadable-", request->path.bytes);
    int number = 1;
    while (system_file_stamp(numbered(aside, start.bytes, number, "")) != 0)
        number++;
    request->reply.failed = !system_replace(request->path.bytes, aside->bytes);
    text_free(&start);
}

// Returns the lock, or NULL.
static FILE *serve_claim(Request *request) {
    Reply *reply = &request->reply;
    FILE *held = NULL;
    Text path = {0}, lock_path = {0};
    for (int slot = 1; slot <= MOST_INSTANCES; slot++) {
        const double written = system_file_time(numbered(&path, request->path.bytes, slot, ".easel"));
        FILE *lock = written > 0 || !held
                         ? system_lock(numbered(&lock_path, request->path.bytes, slot, ".lock"))
                         : NULL;
        if (lock && written > 0)
            ARRAY_PUSH(reply->entries, (FolderEntry){.name = memory_copy_text(path.bytes)});
        FILE *spare = lock;
        if (lock && (!held || written > reply->time)) {
            spare = held;
            held = lock;
            reply->time = written;
            text_set(&reply->path, path.bytes);
        }
        if (spare)
            fclose(spare);
    }
    reply->failed = !held;
    text_free(&path);
    text_free(&lock_path);
    return held;
}

// Each of these returns whether the request has been answered.
static bool serve_background_write(Host *host, Request *request, bool waits) {
    if (!host->write_request) {
        host->write_request = request;
        background_call_start(&host->write, true, write_bytes, request);
    }
    if (host->write_request != request || !background_call_is_over(&host->write, waits ? INFINITY : 0))
        return false;
    request->reply.failed = host->write.has_failed;
    request->reply.error = host->write.error;
    host->write_request = NULL;
    return true;
}

// The lock keeps another instance from writing between the look at the stamp and the write.
static bool serve_update(Host *host, Request *request) {
    Text path = {0};
    text_append_format(&path, "%s.lock", request->path.bytes);
    FILE *lock = system_lock(path.bytes);
    const bool is_held = !lock && system_file_stamp(path.bytes) != 0;
    text_free(&path);
    if (is_held && host->lock_deadline == 0)
        host->lock_deadline = clock_seconds() + LONGEST_LOCK_WAIT;
    if (is_held && clock_seconds() < host->lock_deadline)
        return false;
    host->lock_deadline = 0;
    request->reply.is_stale = system_file_stamp(request->path.bytes) != request->stamp;
    if (!request->reply.is_stale)
        serve_write(request);
    if (lock)
        fclose(lock);
    return true;
}

static bool serve_clip(Host *host, Request *request, bool works) {
    WorkState state = WORK_GOING;
    if (host->clip && host->clip_request != request)
        return request->is_cancelled;
    if (request->is_cancelled) {
        state = clip_job_can_stop(host->clip) ? WORK_FAILED : WORK_GOING;
    } else if (!host->clip) {
        host->clip_request = request;
        host->clip =
            clip_job_start(request->clip_source, &request->clip, request->path.bytes, &request->reply.error);
        request->clip_source.document = (Document){0};
        state = host->clip ? WORK_GOING : WORK_FAILED;
    } else if (works) {
        state = clip_job_work(host->clip, CLIP_SLICE, &request->reply.error);
        request->progress = clip_job_progress(host->clip);
    }
    if (state == WORK_GOING)
        return false;
    request->reply.failed = state == WORK_FAILED;
    clip_job_free(host->clip);
    host->clip = NULL;
    return true;
}

static bool serve_pdf(Host *host, Request *request, bool works) {
    if (!host->pdf) {
        host->pdf =
            pdf_job_start(request->clip_source, &request->clip, request->path.bytes, &request->reply.error);
        host->pdf_request = request;
        request->clip_source.document = (Document){0};
    }
    if (host->pdf && (!works || host->pdf_request != request))
        return false;
    const WorkState state =
        host->pdf ? pdf_job_work(host->pdf, CLIP_SLICE, &request->reply.error) : WORK_FAILED;
    if (state == WORK_GOING)
        return false;
    request->reply.failed = state == WORK_FAILED;
    pdf_job_free(host->pdf);
    host->pdf = NULL;
    return true;
}

// The app cancels one before it sends the next.
static bool serve_recording(Host *host, Request *request, bool works) {
    enum { MOST_WAITS = 6 };
    if (!host->video && !request->is_cancelled)
        host->video = video_open(request->path.bytes, request->recording.from, &request->reply.error);
    ReadingState state = host->video && !request->is_cancelled ? READING_WAITS : READING_FAILED;
    const double deadline = clock_seconds() + READING_SLICE;
    for (int waits = 0; works && state <= READING_WAITS && waits < MOST_WAITS && clock_seconds() < deadline;
         waits += state == READING_WAITS)
        state = recording_read(&request->recording, host->video, &request->reply.error);
    request->progress = recording_progress(&request->recording);
    if (state <= READING_WAITS)
        return false;
    request->reply.failed = state == READING_FAILED;
    video_close(host->video);
    host->video = NULL;
    return true;
}

static bool has_changed(const Request *watch) {
    return watch->kind == REQUEST_PICTURE
               ? !watch->image &&
                     picture_file_stamp(text_of(&watch->folder), watch->path.bytes) != watch->stamp
               : watch->kind == REQUEST_WATCH && system_file_stamp(watch->path.bytes) != watch->stamp;
}

typedef struct {
    bool looks, works, waits; // at watched files; on a clip; for an autosave or a request's work
    bool waits_for_pictures;
} Effort;

// A failure goes into the request's reply.
static bool run_work(void *context, Error *error) {
    (void)error;
    const Host *host = context;
    host->work(host->worked_on);
    return true;
}

// Returns whether `work` is done. One request is worked on at a time, on a thread if the app is paced.
static bool serve_work(Host *host, Request *request, Effort effort, void (*work)(Request *request)) {
    const bool begins = !host->worked_on;
    if (begins) {
        host->work = work;
        host->worked_on = request;
        background_call_start(&host->working, host->app->pacer.uses_threads && !effort.waits, run_work, host);
    }
    const double patience = effort.waits ? INFINITY : begins ? WORK_PATIENCE : 0;
    if (request != host->worked_on || !background_call_is_over(&host->working, patience))
        return false;
    host->worked_on = NULL;
    return true;
}

static bool serve_own_work(Host *host, Request *request, Effort effort) {
    if (request->work && !serve_work(host, request, effort, request->work))
        return false;
    request->work = NULL;
    return true;
}

static bool serve_read_and_work(Host *host, Request *read, Effort effort) {
    if (read != host->worked_on) {
        if (read->work && host->worked_on)
            return false;
        serve_read(read);
        if (read->reply.failed)
            return true;
    }
    return serve_own_work(host, read, effort);
}

static void read_picture(Request *request) {
    const char *folder = text_of(&request->folder);
    request->reply.stamp = picture_file_stamp(folder, request->path.bytes);
    request->image = picture_file_read(folder, request->path.bytes, &request->reply.error);
    request->reply.failed = !request->image;
}

// One picture is read and decoded at a time.
static bool serve_picture(Host *host, Request *request, Effort effort) {
    Reply *reply = &request->reply;
    const bool is_being_read = request == host->worked_on;
    if (is_being_read || !request->image) {
        const bool looks = effort.looks || request->stamp == STAMP_UNSEEN;
        if (!is_being_read && (request->is_cancelled || host->decoding || !looks || !has_changed(request)))
            return request->is_cancelled;
        effort.waits |= effort.waits_for_pictures;
        if (!serve_work(host, request, effort, read_picture))
            return false;
        if (reply->failed)
            return true;
        host->decoding = decoding_start(request->image);
    }
    if (!decoding_is_over(host->decoding, effort.waits_for_pictures))
        return false;
    reply->failed = !decoding_end(host->decoding, request->path.bytes, &reply->error);
    host->decoding = NULL;
    return true;
}

static void serve_add_picture(Request *request) {
    request->reply.failed =
        !picture_file_add(request->folder.bytes, &request->path, &request->bytes, &request->reply.error);
}

static void serve_copy_pictures(Request *request) {
    const char *path = request->path.bytes;
    char *to = *path_name(path) ? system_real_path(path) : memory_copy_text(path);
    to[path_name(to) - to] = '\0';
    request->reply.failed = !picture_files_copy(&request->pictures, text_of(&request->folder), *to ? to : ".",
                                                &request->reply.error);
    free(to);
}

static void paste_nothing(Request *request) {
    request->reply.failed = !error_set(&request->reply.error, "the clipboard is empty");
}

static void check_mp4(Request *request) {
    request->reply.failed = !mp4_can_start(&request->reply.error);
}

static bool serve(Host *host, Request *request, Effort effort) {
    const bool reads_first = request->kind == REQUEST_READ || request->kind == REQUEST_WATCH;
    if (request->work && !reads_first) {
        if (!serve_own_work(host, request, effort))
            return false;
        if (request->reply.failed)
            return true;
    }
    switch (request->kind) {
    case REQUEST_WORK: break;
    case REQUEST_LOOK: serve_look(request); break;
    case REQUEST_READ: return serve_read_and_work(host, request, effort);
    case REQUEST_WRITE: serve_write(request); break;
    case REQUEST_WRITE_NEW: serve_write_new(request); break;
    case REQUEST_SET_ASIDE: serve_set_aside(request); break;
    case REQUEST_CLAIM: host->workspace_lock = serve_claim(request); break;
    case REQUEST_WATCH:
        if (request != host->worked_on && (request->is_cancelled || !effort.looks || !has_changed(request)))
            return request->is_cancelled;
        return serve_read_and_work(host, request, effort);
    case REQUEST_BACKGROUND_WRITE: return serve_background_write(host, request, effort.waits);
    case REQUEST_UPDATE: return serve_update(host, request);
    case REQUEST_CHOOSE: return host->choose(request);
    case REQUEST_CLIP: return serve_clip(host, request, effort.works);
    case REQUEST_PDF: return serve_pdf(host, request, effort.works);
    case REQUEST_CHECK_MP4: return serve_work(host, request, effort, check_mp4);
    case REQUEST_RECORDING: return serve_recording(host, request, effort.works);
    case REQUEST_PICTURE: return serve_picture(host, request, effort);
    case REQUEST_ADD_PICTURE: return serve_work(host, request, effort, serve_add_picture);
    case REQUEST_COPY_PICTURES: return serve_work(host, request, effort, serve_copy_pictures);
    case REQUEST_PASTE_PICTURE:
        return serve_work(host, request, effort, host->paste_picture ? host->paste_picture : paste_nothing);
    }
    return true;
}

static AppOutput *step(Host *host, AppInput input) {
    input.replies = host->answered.items;
    input.reply_count = host->answered.count;
    input.is_working = host->worked_on || host->pdf;
    input.has_file_dialog = host->choose != NULL;
    host->answered.count = 0;
    AppOutput *output = app_step(host->app, &input);
    for (size_t i = 0; i < output->request_count; i++)
        ARRAY_PUSH(host->waiting, output->requests[i]); // NOLINT(bugprone-sizeof-expression): pointers
    return output;
}

// Returns whether the app was given any reply.
static bool serve_all(Host *host, Effort effort) {
    for (bool has_replied = false;; has_replied = true, effort.works = false) {
        size_t left = 0;
        for (size_t i = 0; i < host->waiting.count; i++) {
            Request *request = host->waiting.items[i];
            if (serve(host, request, effort))
                ARRAY_PUSH(host->answered, request); // NOLINT(bugprone-sizeof-expression): pointers
            else
                host->waiting.items[left++] = request;
        }
        host->waiting.count = left;
        if (host->answered.count == 0)
            return has_replied;
        step(host, (AppInput){0});
    }
}

AppOutput *host_step(Host *host, AppInput input) {
    host->since_look += input.main.elapsed;
    Effort effort = {.looks = host->since_look >= HOST_LOOK_PERIOD, .works = !host->works_apart};
    host->since_look = effort.looks ? 0 : host->since_look;
    AppOutput *output = step(host, input);
    // What the replies changed is drawn in this same frame.
    input.main.elapsed = 0;
    input.main.event_count = input.speaker.event_count = 0;
    for (; serve_all(host, effort); effort.works = false)
        output = step(host, input);
    return output;
}

void host_work(Host *host) {
    pacer_begin_frame(host->app->tools.pacer);
    serve_all(host, (Effort){.works = true});
}

void host_settle(Host *host) {
    step(host, (AppInput){0});
    serve_all(host, (Effort){.looks = true, .waits = true});
}

void host_wait_for_pictures(Host *host) {
    serve_all(host, (Effort){.looks = true, .waits_for_pictures = true});
}

double host_next_work(const Host *host) {
    return host->clip || host->pdf || host->video           ? 0
           : host->decoding || host->worked_on              ? DECODING_LOOK_PERIOD
           : host->write_request || host->lock_deadline > 0 ? WRITE_LOOK_PERIOD
                                                            : INFINITY;
}

bool host_sees_change(Host *host) {
    for (size_t i = 0; i < host->waiting.count; i++) {
        if (host->waiting.items[i] != host->worked_on && has_changed(host->waiting.items[i])) {
            host->since_look = HOST_LOOK_PERIOD;
            return true;
        }
    }
    return false;
}

void host_close(Host *host) {
    background_call_is_over(&host->write, INFINITY);
    background_call_is_over(&host->working, INFINITY);
    if (host->decoding)
        decoding_end(host->decoding, "", NULL);
    clip_job_free(host->clip);
    pdf_job_free(host->pdf);
    video_close(host->video);
    if (host->workspace_lock)
        fclose(host->workspace_lock);
    app_free(host->app);
    for (size_t i = 0; i < host->waiting.count; i++)
        request_free(host->waiting.items[i]);
    free(host->waiting.items);
    free(host->answered.items);
    *host = (Host){0};
}
