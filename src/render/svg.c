#include "render/offscreen.h"

#include "base/embedded.h"
#include "base/encoding.h"
#include "base/number.h"
#include "base/utf8.h"
#include "formats/export/quote.h"
#include "ui/png_file.h"

#include <stdio.h>
#include <stdlib.h>

static void append_number(Text *svg, const char *name, double value) {
    text_append_format(svg, " %s=\"%s\"", name, number_rounded(value, 2).text);
}

// `role` is fill or stroke.
static void append_paint(Text *svg, const char *role, Color color) {
    text_append_format(svg, " %s=\"#%02x%02x%02x\"", role, color.r, color.g, color.b);
    if (color.a < 255)
        text_append_format(svg, " %s-opacity=\"%s\"", role, number_rounded(color.a / 255.0, 3).text);
}

static void append_ink(Text *svg, const DrawCommand *command) {
    append_paint(svg, command->thickness > 0 ? "stroke" : "fill", command->color);
    if (command->thickness > 0)
        append_number(svg, "stroke-width", command->thickness);
}

static void open_element(Text *svg, const char *name, Rect rect) {
    text_append_format(svg, "<%s", name);
    append_number(svg, "x", rect.x);
    append_number(svg, "y", rect.y);
    append_number(svg, "width", rect.w);
    append_number(svg, "height", rect.h);
}

// An outline lies inside its box, where SVG's would straddle the edge.
static void append_box(Text *svg, const DrawCommand *command) {
    const double inset = command->thickness / 2;
    open_element(svg, "rect", rect_inset(command->box, inset, inset));
    if (command->radius > inset)
        append_number(svg, "rx", command->radius - inset);
    append_ink(svg, command);
    text_append(svg, "/>\n");
}

static void append_points(Text *svg, const DrawCommand *command) {
    text_append(svg, command->kind == DRAW_POLYGON ? "<polygon" : "<polyline");
    append_ink(svg, command);
    if (command->dash > 0) {
        append_number(svg, "stroke-dasharray", command->dash);
        text_append(svg, " stroke-linecap=\"butt\"");
    }
    for (size_t i = 0; i < command->count; i++)
        text_append_format(svg, "%s%s,%s", i ? " " : " points=\"",
                           number_rounded(command->points[i].x, 2).text,
                           number_rounded(command->points[i].y, 2).text);
    text_append(svg, "\"/>\n");
}

// A lone letter is centred, so that it stays on its badge whichever font the viewer has. So is what may read
// leftwards, since viewers differ on where that starts.
static void append_text(Text *svg, const DrawCommand *command) {
    size_t first = 0;
    utf8_decode(command->text, &first);
    static const char *const directions[] = {[DIRECTION_OF_TEXT] = " style=\"unicode-bidi: plaintext\"",
                                             [DIRECTION_LEFT_TO_RIGHT] = "",
                                             [DIRECTION_RIGHT_TO_LEFT] = " direction=\"rtl\""};
    // Hebrew, Arabic and their neighbours, by their first bytes in UTF-8.
    const bool may_turn = strpbrk(command->text, "\xD6\xD7\xD8\xD9\xDA\xDB\xDC\xDD\xDE\xDF") != NULL;
    const bool is_centred = may_turn || first == command->count;
    text_append(svg, "<text xml:space=\"preserve\"");
    append_number(svg, "x", command->box.x + (is_centred ? command->box.w / 2 : 0));
    append_number(svg, "y", command->box.y);
    append_number(svg, "font-size", command->box.h);
    append_paint(svg, "fill", command->color);
    static const char *const fonts[FONT_COUNT] = {"",
                                                  " font-weight=\"600\"",
                                                  " font-family=\"'JetBrains Mono', monospace\"",
                                                  " font-style=\"italic\"",
                                                  " font-weight=\"600\" font-style=\"italic\"",
                                                  " font-family=\"'easel maths', 'Latin Modern Math'\""};
    text_append_format(svg, "%s%s%s>", may_turn ? directions[command->direction] : "",
                       is_centred ? " text-anchor=\"middle\"" : "", fonts[command->font]);
    quote_xml(svg, command->text);
    text_append(svg, "</text>\n");
}

// As a PNG with twice the pixels that it covers, since not every viewer turns a photograph upright.
static void append_image(Text *svg, const DrawCommand *command) {
    const Vec2 size = image_size_to_draw(command->image, (Vec2){2 * command->box.w, 2 * command->box.h});
    Bitmap bitmap = bitmap_resized(&command->image->bitmap, (int)size.x, (int)size.y);
    Text png = {0};
    bitmap_to_png(&bitmap, &png);
    open_element(svg, "image", command->box);
    if (command->angle != 0)
        text_append_format(svg, " transform=\"rotate(%s %s %s)\"",
                           number_rounded(command->angle * 180 / PI, 3).text,
                           number_rounded(rect_centre(command->box).x, 2).text,
                           number_rounded(rect_centre(command->box).y, 2).text);
    if (command->color.a < 255)
        append_number(svg, "opacity", command->color.a / 255.0);
    text_append(svg, " preserveAspectRatio=\"none\" href=\"data:image/png;base64,");
    encoding_append_base64(svg, (const uint8_t *)png.bytes, png.length);
    text_append(svg, "\"/>\n");
    text_free(&png);
    free(bitmap.pixels);
}

static bool rects_are_equal(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

// The clip is named after its place, so that pictures set into one page cannot take each other's.
static void change_clip(Text *svg, Rect whole, Rect from, Rect to) {
    if (rects_are_equal(from, to))
        return;
    if (!rects_are_equal(from, whole))
        text_append(svg, "</g>\n");
    if (rects_are_equal(to, whole))
        return;
    char name[96];
    snprintf(name, sizeof name, "\"clip-%d-%d-%d-%d\"", (int)to.x, (int)to.y, (int)to.w, (int)to.h);
    if (!strstr(svg->bytes, name)) {
        text_append_format(svg, "<clipPath id=%s>", name);
        open_element(svg, "rect", to);
        text_append(svg, "/></clipPath>\n");
    }
    text_append_format(svg, "<g clip-path=\"url(#%.*s)\">\n", (int)strlen(name) - 2, name + 1);
}

static bool has_maths(const DrawList *list) {
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        for (size_t i = 0; i < list->layers[layer].count; i++)
            if (list->layers[layer].items[i].font == FONT_MATHS)
                return true;
    return false;
}

// No other font has its private code points.
static void append_maths_font(Text *svg) {
    text_append(svg, "<style>@font-face { font-family: 'easel maths'; src: url(data:font/otf;base64,");
    encoding_append_base64(svg, FONT_FILE_MATHS.bytes, FONT_FILE_MATHS.size);
    text_append(svg, ") }</style>\n");
}

void draw_list_to_svg(const DrawList *list, const char *title, Text *svg) {
    const Rect whole = {0, 0, list->width, list->height};
    text_append_format(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
        "role=\"img\"\n fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
        "font-family=\"Inter, sans-serif\" style=\"font-variant-ligatures: none\">\n<title>",
        list->width, list->height, list->width, list->height);
    quote_xml(svg, title);
    text_append(svg, "</title>\n");
    if (has_maths(list))
        append_maths_font(svg);
    append_box(svg, &(DrawCommand){DRAW_BOX, list->background, .box = whole});
    Rect clip = whole;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (size_t i = 0; i < list->layers[layer].count; i++) {
            const DrawCommand *command = &list->layers[layer].items[i];
            change_clip(svg, whole, clip, command->clip);
            clip = command->clip;
            (command->image    ? append_image
             : command->text   ? append_text
             : command->points ? append_points
                               : append_box)(svg, command);
        }
    }
    change_clip(svg, whole, clip, whole);
    text_append(svg, "</svg>\n");
}
