#include "os/clipboard.h"

#include <windows.h>

// Browsers, Office and the Snipping Tool all offer this format beside a bitmap.
bool clipboard_read_picture(size_t limit_mib, Text *png, Error *error) {
    if (!OpenClipboard(NULL))
        return error_set(error, "another program is using the clipboard");
    HANDLE data = GetClipboardData(RegisterClipboardFormatW(L"PNG"));
    const char *bytes = data ? GlobalLock(data) : NULL;
    const size_t size = bytes ? GlobalSize(data) : 0;
    if (size > 0 && size <= limit_mib << 20)
        text_append_bytes(png, bytes, size);
    if (bytes)
        GlobalUnlock(data);
    CloseClipboard();
    if (size > limit_mib << 20)
        return error_set(error, "the clipboard's picture is over the limit of %zu MiB", limit_mib);
    return size > 0 ||
           error_set(error,
                     "the clipboard holds no text and no PNG. Save the picture, and drop its file here");
}
