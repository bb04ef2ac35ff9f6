#include "os/clipboard.h"

#include "base/memory.h"

#include <png.h>
#include <stdlib.h>
#include <windows.h>

// As for a picture's file.
enum { MOST_MEGAPIXELS = 64 };

static bool append_stored(HANDLE data, Text *png) {
    const char *bytes = GlobalLock(data);
    if (bytes) {
        text_append_bytes(png, bytes, GlobalSize(data));
        GlobalUnlock(data);
    }
    return bytes != NULL;
}

// Programs leave anything in a bitmap's fourth byte, so it is taken as opaque.
static bool append_bitmap(HBITMAP bitmap, LONG width, LONG height, Text *png) {
    BITMAPINFO wanted = {{sizeof wanted.bmiHeader, width, -height, .biPlanes = 1, .biBitCount = 24}};
    const png_int_32 stride = (3 * width + 3) / 4 * 4;
    uint8_t *pixels = memory_new((size_t)height, (size_t)stride);
    png_image image = {.version = PNG_IMAGE_VERSION, (png_uint_32)width, (png_uint_32)height, PNG_FORMAT_BGR};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *file = memory_new(size, 1);
    HDC screen = GetDC(NULL);
    const bool is_made =
        GetDIBits(screen, bitmap, 0, (UINT)height, pixels, &wanted, DIB_RGB_COLORS) == height &&
        png_image_write_to_memory(&image, file, &size, 0, pixels, stride, NULL);
    if (is_made)
        text_append_bytes(png, file, size);
    ReleaseDC(NULL, screen);
    free(file);
    free(pixels);
    return is_made;
}

// Browsers, Office and the Snipping Tool offer a PNG, which keeps transparency. Print Screen gives only a
// bitmap.
static bool read_open_clipboard(Text *png, Error *error) {
    HANDLE stored = GetClipboardData(RegisterClipboardFormatW(L"PNG"));
    if (stored && append_stored(stored, png))
        return true;
    HBITMAP bitmap = GetClipboardData(CF_BITMAP);
    BITMAP about;
    if (!bitmap || !GetObjectW(bitmap, sizeof about, &about))
        return error_set(error, "the clipboard holds no text and no picture");
    if ((double)about.bmWidth * about.bmHeight > 1e6 * MOST_MEGAPIXELS)
        return error_set(error, "the clipboard's picture is over the limit of %d million pixels",
                         MOST_MEGAPIXELS);
    return append_bitmap(bitmap, about.bmWidth, about.bmHeight, png) ||
           error_set(error, "the clipboard's picture cannot be read");
}

bool clipboard_read_picture(size_t limit_mib, Text *png, Error *error) {
    if (!OpenClipboard(NULL))
        return error_set(error, "another program is using the clipboard");
    const bool is_read = read_open_clipboard(png, error);
    CloseClipboard();
    return is_read && (png->length <= limit_mib << 20 ||
                       error_set(error, "the clipboard's picture is over the limit of %zu MiB", limit_mib));
}
