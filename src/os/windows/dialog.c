#include "os/dialog.h"

#include "base/path.h"
#include "os/windows/win32.h"

#include <commdlg.h>

bool dialog_is_available(void) {
    return true;
}

// Pairs of a name and its patterns, each ended by a zero, with one more zero after the last.
static WideText filters_of(const char *extension) {
    Text list = {0};
    if (*extension)
        text_append_format(&list, "%s files\n*%s\n", extension, extension);
    text_append(&list, "All files\n*.*\n");
    WideText filters = wide_text(list.bytes);
    text_free(&list);
    for (wchar_t *end = filters.text; (end = wcschr(end, L'\n')); end++)
        *end = L'\0';
    return filters;
}

bool dialog_choose_file(const FileDialog *dialog, Text *path) {
    const char *suggested = dialog->suggested ? dialog->suggested : "",
               *extension = path_extension(suggested);
    const WideText title = wide_text(dialog->title), folder = wide_path(dialog->folder ? dialog->folder : ""),
                   filters = filters_of(extension), added = wide_text(*extension ? extension + 1 : "");
    WideText chosen = wide_text(suggested);
    // The dialog does not open at all on a name that no file may have.
    for (wchar_t *forbidden = chosen.text; (forbidden = wcspbrk(forbidden, L"<>:\"|?*/\\"));)
        *forbidden = L'-';
    OPENFILENAMEW request = {.lStructSize = sizeof request,
                             .hwndOwner = GetActiveWindow(),
                             .lpstrFilter = filters.text,
                             .lpstrFile = chosen.text,
                             .nMaxFile = WIDE_CAPACITY,
                             .lpstrInitialDir = dialog->folder ? folder.text : NULL,
                             .lpstrTitle = title.text,
                             .lpstrDefExt = *extension ? added.text : NULL,
                             .Flags = OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                                      (dialog->suggested ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST)};
    // The dialog changes the current folder, against which paths from the command line are read.
    WideText current;
    const bool has_current = GetCurrentDirectoryW(WIDE_CAPACITY, current.text) > 0;
    const bool is_chosen = dialog->suggested ? GetSaveFileNameW(&request) : GetOpenFileNameW(&request);
    if (has_current)
        SetCurrentDirectoryW(current.text);
    if (is_chosen) {
        text_clear(path);
        append_wide_path(path, chosen.text);
    }
    return is_chosen;
}
