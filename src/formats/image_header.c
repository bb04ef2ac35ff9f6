#include "formats/image_header.h"

#include "base/number.h"
#include "base/path.h"

#include <expat.h>
#include <math.h>
#include <string.h>

const ImageKind IMAGE_KINDS[IMAGE_FORMAT_COUNT] = {
    [IMAGE_PNG] = {"PNG", ".png", "image/png"},
    [IMAGE_JPEG] = {"JPEG", ".jpg", "image/jpeg"},
    [IMAGE_GIF] = {"GIF", ".gif", "image/gif"},
    [IMAGE_SVG] = {"SVG", ".svg", "image/svg+xml"},
};

typedef struct {
    const char *start;
    size_t length;
    bool is_little_endian;
} Bytes;

// 0 past the end.
static uint32_t number_at(Bytes bytes, size_t at, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size && at <= bytes.length && size <= bytes.length - at; i++)
        number = number << 8 | (uint8_t)bytes.start[at + (bytes.is_little_endian ? size - 1 - i : i)];
    return number;
}

static bool has_at(Bytes bytes, size_t at, const char *mark) {
    return at <= bytes.length && strlen(mark) <= bytes.length - at &&
           memcmp(bytes.start + at, mark, strlen(mark)) == 0;
}

static Bytes part_of(Bytes bytes, size_t at, size_t length) {
    return at <= bytes.length && length <= bytes.length - at ? (Bytes){bytes.start + at, length}
                                                             : (Bytes){""};
}

static Orientation read_exif(Bytes tiff) {
    enum { ORIENTATION_TAG = 0x112, ENTRY_SIZE = 12 };
    static const Orientation by_value[] = {{0},
                                           {0},
                                           {true},
                                           {true, true},
                                           {false, true},
                                           {false, false, true},
                                           {false, true, true},
                                           {true, true, true},
                                           {true, false, true}};
    tiff.is_little_endian = has_at(tiff, 0, "II");
    const size_t table = number_at(tiff, 4, 4);
    for (size_t i = 0, count = number_at(tiff, table, 2); i < count; i++) {
        const size_t entry = table + 2 + i * ENTRY_SIZE, value = number_at(tiff, entry + 8, 2);
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG && value < COUNT_OF(by_value))
            return by_value[value];
    }
    return by_value[0];
}

// Each of these returns the size in pixels, which is zero if the file is damaged.
typedef struct {
    double width, height;
} Size;

static Size read_png(Bytes file, ImageHeader *header) {
    enum { SIGNATURE = 8, CHUNK_FRAME = 12 };
    for (size_t at = SIGNATURE; at < file.length && !has_at(file, at + 4, "IDAT");) {
        const Bytes chunk = part_of(file, at + 8, number_at(file, at, 4));
        if (has_at(file, at + 4, "eXIf"))
            header->orientation = read_exif(chunk);
        at += chunk.length + CHUNK_FRAME;
    }
    return has_at(file, 12, "IHDR") ? (Size){number_at(file, 16, 4), number_at(file, 20, 4)} : (Size){0};
}

static Size read_jpeg(Bytes file, ImageHeader *header) {
    enum { FILL = 0xFF, APP1 = 0xE1, FIRST_FRAME = 0xC0, HUFFMAN = 0xC4, CONDITIONING = 0xCC };
    for (size_t at = 2; number_at(file, at, 1) == FILL;) {
        const uint32_t marker = number_at(file, at + 1, 1), length = number_at(file, at + 2, 2);
        if ((marker & 0xF0) == FIRST_FRAME && marker != HUFFMAN && marker != CONDITIONING) {
            header->components = (int)number_at(file, at + 9, 1);
            return (Size){number_at(file, at + 7, 2), number_at(file, at + 5, 2)};
        }
        if (marker == APP1 && length >= 8 && has_at(file, at + 4, "Exif") && header->exif.length == 0) {
            header->exif = (Span){at, length + 2};
            header->orientation = read_exif(part_of(file, at + 10, length - 8));
        }
        at += marker == FILL ? 1 : length + 2;
    }
    return (Size){0};
}

// A frame may be larger than the file first says.
static Size read_gif(Bytes file, ImageHeader *header) {
    file.is_little_endian = true;
    const uint32_t flags = number_at(file, 10, 1);
    size_t at = 13 + (flags & 0x80 ? 6U << (flags & 7) : 0);
    for (; has_at(file, at, "!"); at++)
        for (at += 2; number_at(file, at, 1) > 0;)
            at += number_at(file, at, 1) + 1;
    if (!has_at(file, at, ","))
        return (Size){0};
    header->left = (int)number_at(file, at + 1, 2);
    header->top = (int)number_at(file, at + 3, 2);
    return (Size){fmax(number_at(file, 6, 2), (double)header->left + number_at(file, at + 5, 2)),
                  fmax(number_at(file, 8, 2), (double)header->top + number_at(file, at + 7, 2))};
}

// In pixels; 0 if it depends on what is around the picture.
static double svg_length(const char *text) {
    static const struct {
        const char *name;
        double pixels;
    } units[] = {{"", 1},    {"px", 1},         {"pt", 96.0 / 72}, {"pc", 16},
                 {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}};
    double number = 0;
    const char *unit = text + number_scan(text, &number);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (strcmp(unit, units[i].name) == 0)
            return number * units[i].pixels;
    return 0;
}

static Size svg_view_size(const char *text) {
    double numbers[4] = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        text += strspn(text, " ,+-");
        text += number_scan(text, &numbers[i]);
    }
    return (Size){numbers[2], numbers[3]};
}

typedef struct {
    bool has_root;
    Size size;
    const char *undrawn; // the first element that the desktop's decoder would leave out
} SvgReading;

static void on_svg_element(void *context, const char *name, const char **attributes) {
    static const char *const undrawn[] = {"text", "use", "image", "foreignObject"};
    SvgReading *reading = context;
    for (size_t i = 0; i < COUNT_OF(undrawn) && !reading->undrawn; i++)
        reading->undrawn = strcmp(name, undrawn[i]) == 0 ? undrawn[i] : NULL;
    Size view = {0};
    for (; *attributes && !reading->has_root && strcmp(name, "svg") == 0; attributes += 2) {
        if (strcmp(attributes[0], "width") == 0)
            reading->size.width = svg_length(attributes[1]);
        else if (strcmp(attributes[0], "height") == 0)
            reading->size.height = svg_length(attributes[1]);
        else if (strcmp(attributes[0], "viewBox") == 0)
            view = svg_view_size(attributes[1]);
    }
    if (!reading->has_root && !(reading->size.width > 0 && reading->size.height > 0))
        reading->size = view;
    reading->has_root = true;
}

static bool read_svg(const char *name, Bytes file, Size *size, Error *error) {
    SvgReading reading = {0};
    XML_Parser parser = XML_ParserCreate(NULL);
    if (!parser)
        memory_ran_out();
    XML_SetUserData(parser, &reading);
    XML_SetStartElementHandler(parser, on_svg_element);
    const bool is_xml = XML_Parse(parser, file.start, (int)file.length, true) == XML_STATUS_OK;
    XML_ParserFree(parser);
    *size = is_xml ? (Size){ceil(reading.size.width), ceil(reading.size.height)} : (Size){0};
    if (reading.undrawn)
        return error_set(error, "%.80s has <%s>, which easel cannot draw; turn it into paths, or save a PNG",
                         name, reading.undrawn);
    return !is_xml || (size->width > 0 && size->height > 0) ||
           error_set(error, "%.80s has no size; give it a viewBox", name);
}

// By its first bytes alone.
static bool image_format_of(const Text *file, ImageFormat *format) {
    enum { SVG_WITHIN = 4096 };
    static const char *const marks[] = {
        [IMAGE_PNG] = "\x89PNG\r\n", [IMAGE_JPEG] = "\xFF\xD8\xFF", [IMAGE_GIF] = "GIF8"};
    const Bytes bytes = {text_of(file), file->length};
    for (*format = 0; *format < IMAGE_SVG; (*format)++)
        if (has_at(bytes, 0, marks[*format]))
            return true;
    if (bytes.start[strspn(bytes.start, "\xEF\xBB\xBF \t\r\n")] != '<')
        return false;
    for (size_t at = 0; at < SVG_WITHIN; at++)
        if (has_at(bytes, at, "<svg"))
            return true;
    return false;
}

bool path_is_picture(const char *path) {
    static const char *const extensions[] = {".png",  ".jpg",  ".jpeg", ".gif", ".svg", ".webp",
                                             ".heic", ".avif", ".bmp",  ".tif", ".tiff"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(path, extensions[i]))
            return true;
    return false;
}

bool image_header_read(const char *name, const Text *file, ImageHeader *header, Error *error) {
    static Size (*const readers[])(Bytes, ImageHeader *) = {
        [IMAGE_PNG] = read_png, [IMAGE_JPEG] = read_jpeg, [IMAGE_GIF] = read_gif};
    *header = (ImageHeader){0};
    if (!image_format_of(file, &header->format))
        return error_set(error, "%.80s is not a PNG, JPEG, GIF or SVG; save it as one of those", name);
    const Bytes bytes = {text_of(file), file->length};
    Size size = {0};
    if (header->format != IMAGE_SVG)
        size = readers[header->format](bytes, header);
    else if (!read_svg(name, bytes, &size, error))
        return false;
    if (!(size.width > 0 && size.height > 0))
        return error_set(error, "%.80s is a damaged %s", name, IMAGE_KINDS[header->format].label);
    if (size.width * size.height > IMAGE_MOST_MEGAPIXELS * 1e6 ||
        fmax(size.width, size.height) > IMAGE_LONGEST_SIDE)
        return error_set(error, "%.80s has %sx%s pixels; the most is %d million, and %d a side", name,
                         number_significant(size.width, 10).text, number_significant(size.height, 10).text,
                         IMAGE_MOST_MEGAPIXELS, IMAGE_LONGEST_SIDE);
    header->width = (int)size.width;
    header->height = (int)size.height;
    return true;
}
