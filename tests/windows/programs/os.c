// Tests src/os/windows from inside a Windows program, in the current folder. run.sh also uses it as a helper:
//   os.exe click PROGRAM FILE starts the program as a double click does: with no console and no streams
// Copied to ffmpeg.exe, it wraps its input in the boxes of an MP4.
#include "os/clipboard.h"
#include "os/file.h"
#include "os/process.h"
#include "os/system.h"
#include "os/windows/win32.h"

#include <errno.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <time.h>

#define NAME "José 曲線 Ελλάς 🎢"
#define CHECK(condition) check(condition, #condition, __LINE__)

enum { SOURCE_BYTES = 6 << 20 };

static int failures;

static void check(bool holds, const char *condition, int line) {
    if (!holds)
        printf("%s:%d: %s\n", __FILE__, line, condition);
    failures += !holds;
}

static bool holds(const char *path, const char *expected) {
    Text contents = {0};
    const bool is_same = file_read(path, 8, &contents, NULL) && strcmp(text_of(&contents), expected) == 0;
    text_free(&contents);
    return is_same;
}

static size_t entry_count(const char *path) {
    Folder folder = {0};
    CHECK(folder_list(path, &folder, NULL));
    const size_t count = folder.count;
    folder_free(&folder);
    return count;
}

static void files_take_names_in_any_script(void) {
    CHECK(CreateDirectoryW(L"Zoë", NULL) && CreateDirectoryW(L"Zoë\\z", NULL));
    CHECK(file_write("Zoë/" NAME, "a\r\n\x1A\n", 5, NULL) && holds("Zoë\\" NAME, "a\r\n\x1A\n"));
    CHECK(GetFileAttributesW(L"Zoë\\" NAME) != INVALID_FILE_ATTRIBUTES);
    Folder folder = {0};
    CHECK(folder_list("Zoë", &folder, NULL));
    CHECK(folder.count == 2 && folder.items[0].is_folder && strcmp(folder.items[1].name, NAME) == 0);
    folder_free(&folder);
    char *real = system_real_path("zoË\\z\\..\\" NAME);
    CHECK(real[1] == ':' && strstr(real, "/Zoë/" NAME) && !strchr(real, '\\'));
    free(real);
    CHECK(fabs(system_file_time("Zoë/" NAME) - (double)time(NULL)) < 600);
}

static void a_stamp_tells_writes_apart(void) {
    CHECK(system_file_stamp("stamp") == 0 && file_write("stamp", "a", 1, NULL));
    const uint64_t first = system_file_stamp("stamp");
    CHECK(first != 0 && first == system_file_stamp("stamp"));
    CHECK(file_write("stamp", "b", 1, NULL) && system_file_stamp("stamp") != first);
}

static void a_failed_write_keeps_the_old_file(void) {
    Error error;
    CHECK(CreateDirectoryW(L"kept", NULL) && file_write("kept/a", "old", 3, NULL));
    FILE *reader = fopen("kept/a", "rb");
    CHECK(!file_write("kept/a", "new", 3, NULL));
    fclose(reader);
    CHECK(SetFileAttributesW(L"kept\\a", FILE_ATTRIBUTE_READONLY));
    CHECK(!file_write("kept/a", "new", 3, &error) && strstr(error.message, "read-only"));
    CHECK(!file_write("kept/a:b", "new", 3, &error) && strstr(error.message, "cannot have :"));
    CHECK(!file_write("kept", "new", 3, &error) && strstr(error.message, "folder"));
    CHECK(holds("kept/a", "old") && entry_count("kept") == 1);
    CHECK(system_is_stream("NUL") && file_write("NUL", "new", 3, NULL) && !system_is_stream("kept/a"));
}

static DWORD WINAPI close_soon(void *file) {
    Sleep(30);
    return (DWORD)fclose(file);
}

static void a_write_waits_for_a_brief_reader(void) {
    CHECK(file_write("scanned", "old", 3, NULL));
    CloseHandle(CreateThread(NULL, 0, close_soon, fopen("scanned", "rb"), 0, NULL));
    CHECK(file_write("scanned", "new", 3, NULL) && holds("scanned", "new"));
}

static void a_lock_has_one_holder(void) {
    FILE *lock = system_lock(NAME ".lock");
    CHECK(lock && !system_lock(NAME ".lock"));
    if (lock)
        fclose(lock);
    CHECK((lock = system_lock(NAME ".lock")) && fclose(lock) == 0);
}

static ChildState run_child(const char *const *words, const Text *input, Text *complaint) {
    Child *child = child_start(words);
    ChildState state = CHILD_FAILED;
    for (size_t fed = 0; child && (state = child_state(child)) == CHILD_RUNNING;)
        if (fed < input->length)
            fed += child_feed(child, input->bytes + fed, input->length - fed);
        else
            child_end_input(child);
    if (child)
        child_complaint(child, complaint);
    child_free(child);
    return state;
}

static void a_child_gets_its_words_and_input_unchanged(void) {
    const char *const words[] = {"os", "echo",       "",         "two words", "\"",         "a\\\"b",
                                 "*",  "ends in \\", "\\\\a\\b", (NAME),      "%PATH% & ^", NULL};
    Text input = {0}, expected = {0}, complaint = {0};
    for (size_t i = 2; words[i]; i++)
        text_append_format(&expected, "[%s]", words[i]);
    for (int i = 0; i < 300000; i++)
        text_append_format(&input, "%d\r\n\x1A", i);
    text_append(&expected, input.bytes);
    CHECK(run_child(words, &input, &complaint) == CHILD_SUCCEEDED && holds("echoed", expected.bytes));
    text_clear(&complaint);
    CHECK(run_child((const char *[]){"os", "fail", NULL}, &input, &complaint) == CHILD_FAILED);
    CHECK(strcmp(text_of(&complaint), "no encoder") == 0);
    text_free(&input);
    text_free(&expected);
    text_free(&complaint);
}

static void a_child_that_never_reads_can_be_cancelled(void) {
    static const char zeros[1 << 20];
    Child *child = child_start((const char *[]){"os", "hang", NULL});
    size_t taken = 0;
    for (int i = 0; child && i < 20; i++)
        taken += child_feed(child, zeros, sizeof zeros);
    CHECK(child && taken <= 3 * sizeof zeros && child_state(child) == CHILD_RUNNING);
    child_free(child);
}

static void no_program_is_run_from_the_current_folder(const char *self) {
    CHECK(CopyFileA(self, "stranger.exe", TRUE));
    CHECK(!child_start((const char *[]){"stranger", "fail", NULL}) && errno == ENOENT);
}

static bool echo(char **words) {
    Text text = {0};
    for (; *words; words++)
        text_append_format(&text, "[%s]", *words);
    return file_read_stream(stdin, "the input", 8, &text, NULL) &&
           file_write("echoed", text.bytes, text.length, NULL);
}

static bool wrap_frames(const char *output) {
    Text frames = {0};
    const bool is_read = file_read_stream(stdin, "the input", 64, &frames, NULL);
    const uint32_t size = __builtin_bswap32((uint32_t)frames.length + 8);
    FILE *file = fopen(output + strlen("file:"), "wb");
    return is_read && file && fwrite("\0\0\0\10moov", 8, 1, file) && fwrite(&size, 4, 1, file) &&
           fwrite("mdat", 4, 1, file) && fwrite(frames.bytes, frames.length, 1, file) && fclose(file) == 0;
}

static bool click(const char *program, const char *file) {
    Text line = {0};
    text_append_format(&line, "\"%s\" \"%s\"", program, file);
    PROCESS_INFORMATION started;
    FreeConsole();
    return CreateProcessA(program, line.bytes, NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL,
                          &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA), .dwFlags = STARTF_USESTDHANDLES},
                          &started);
}

// xdotool loses characters that are on no key, when Wine is slow to read them.
static bool type(const char *text) {
    const WideText wide = wide_text(text);
    for (const wchar_t *unit = wide.text; *unit; unit++) {
        INPUT keys[] = {
            {INPUT_KEYBOARD, .ki = {.wScan = *unit, .dwFlags = KEYEVENTF_UNICODE}},
            {INPUT_KEYBOARD, .ki = {.wScan = *unit, .dwFlags = KEYEVENTF_UNICODE | KEYEVENTF_KEYUP}}};
        if (SendInput(2, keys, sizeof(INPUT)) != 2)
            return false;
    }
    return true;
}

static bool help(int count, char **words) {
    const char *job = words[1];
    if (strcmp(job, "echo") == 0)
        return echo(words + 2);
    if (count == 4 && strcmp(job, "click") == 0)
        return click(words[2], words[3]);
    if (count == 3 && strcmp(job, "type") == 0)
        return type(words[2]);
    if (strcmp(path_name(words[0]), "ffmpeg") == 0)
        return wrap_frames(words[count - 1]);
    if (strcmp(job, "source") == 0) {
        for (int i = 0; i < SOURCE_BYTES; i++)
            putchar(i % 251);
        return fputs("logged", stderr) >= 0;
    }
    if (strcmp(job, "hang") == 0)
        Sleep(INFINITE);
    fputs("no encoder\r\nmore\r\n", stderr);
    return false;
}

static void a_sources_output_and_log_come_apart(void) {
    Child *child = child_start_source((const char *[]){"os", "source", NULL});
    uint8_t bytes[1 << 16];
    size_t total = 0, wrong = 0, length = 0;
    for (bool runs = child != NULL; runs || length > 0;) {
        runs = child_state(child) == CHILD_RUNNING;
        length = child_read(child, bytes, sizeof bytes);
        for (size_t i = 0; i < length; i++)
            wrong += bytes[i] != total++ % 251;
    }
    Text printed = {0};
    if (child)
        child_take_printed(child, &printed);
    CHECK(total == SOURCE_BYTES && wrong == 0 && strcmp(text_of(&printed), "logged") == 0);
    text_free(&printed);
    child_free(child);
}

// As Print Screen leaves it: bottom row first, blue first, and each row padded to four bytes.
static void a_bitmap_on_the_clipboard_is_read_as_a_png(void) {
    const struct {
        BITMAPINFOHEADER header;
        uint8_t rows[2][4];
    } copied = {{sizeof copied.header, 1, 2, 1, 24}, {{1, 2, 3}, {200, 100, 50}}};
    HGLOBAL data = GlobalAlloc(GMEM_MOVEABLE, sizeof copied);
    memcpy(GlobalLock(data), &copied, sizeof copied);
    GlobalUnlock(data);
    CHECK(OpenClipboard(NULL) && EmptyClipboard() && SetClipboardData(CF_DIB, data) && CloseClipboard());
    Text png = {0};
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint8_t pixels[6] = {0};
    CHECK(clipboard_read_picture(1, &png, NULL) &&
          png_image_begin_read_from_memory(&image, png.bytes, png.length));
    CHECK(image.width == 1 && image.height == 2 && image.format == PNG_FORMAT_RGB &&
          png_image_finish_read(&image, NULL, pixels, 0, NULL));
    CHECK(memcmp(pixels, (uint8_t[]){50, 100, 200, 3, 2, 1}, sizeof pixels) == 0);
    text_clear(&png);
    CHECK(!clipboard_read_picture(0, &png, NULL));
    CHECK(OpenClipboard(NULL) && EmptyClipboard() && CloseClipboard() &&
          !clipboard_read_picture(1, &png, NULL));
    text_free(&png);
}

int main(int count, char **words) {
    system_start();
    if (count > 1)
        return !help(count, words);
    files_take_names_in_any_script();
    a_stamp_tells_writes_apart();
    a_failed_write_keeps_the_old_file();
    a_write_waits_for_a_brief_reader();
    a_lock_has_one_holder();
    a_bitmap_on_the_clipboard_is_read_as_a_png();
    a_child_gets_its_words_and_input_unchanged();
    a_child_that_never_reads_can_be_cancelled();
    a_sources_output_and_log_come_apart();
    no_program_is_run_from_the_current_folder(words[0]);
    return failures > 0;
}
