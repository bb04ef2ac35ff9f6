#include "host/sdl/svg_gradients.h"

#include "base/memory.h"
#include "base/number.h"

#include <expat.h>
#include <string.h>

typedef struct {
    XML_Parser parser;
    Text *front; // the root's tag, and then the gradients
    Text rest;
    bool has_root;
    int open_gradients;
} SvgMending;

static bool is_gradient(const char *name) {
    return strcmp(name, "linearGradient") == 0 || strcmp(name, "radialGradient") == 0;
}

// One that links to another may take its units from there, so it is left as it is.
static bool is_in_fractions(const char **attributes) {
    bool links = false;
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], "gradientUnits") == 0)
            return strcmp(attributes[1], "objectBoundingBox") == 0;
        links |= strstr(attributes[0], "href") != NULL;
    }
    return !links;
}

static bool is_coordinate(const char *name) {
    static const char *const names[] = {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static void copy(void *context, const char *bytes, int length) {
    SvgMending *mending = context;
    text_append_bytes(!mending->has_root || mending->open_gradients ? mending->front : &mending->rest, bytes,
                      (size_t)length);
}

static void on_start(void *context, const char *name, const char **attributes) {
    SvgMending *mending = context;
    if (!is_gradient(name)) {
        XML_DefaultCurrent(mending->parser);
        mending->has_root = true;
        return;
    }
    const bool has_fractions = is_in_fractions(attributes);
    text_append_format(mending->front, "<%s", name);
    for (; *attributes; attributes += 2) {
        double fraction;
        if (has_fractions && is_coordinate(attributes[0]) && number_parse(attributes[1], &fraction))
            text_append_format(mending->front, " %s=\"%s%%\"", attributes[0],
                               number_rounded(100 * fraction, 4).text);
        else if (!strpbrk(attributes[1], "\"<>"))
            text_append_format(mending->front, " %s=\"%s\"", attributes[0], attributes[1]);
    }
    text_append(mending->front, ">");
    mending->open_gradients++;
}

static void on_end(void *context, const char *name) {
    SvgMending *mending = context;
    if (is_gradient(name)) {
        text_append_format(mending->front, "</%s>", name);
        mending->open_gradients--;
    } else {
        XML_DefaultCurrent(mending->parser);
    }
}

bool svg_mend_gradients(const Text *svg, Text *mended) {
    SvgMending mending = {XML_ParserCreate(NULL), mended};
    if (!mending.parser)
        memory_ran_out();
    XML_SetUserData(mending.parser, &mending);
    XML_SetElementHandler(mending.parser, on_start, on_end);
    XML_SetDefaultHandler(mending.parser, copy);
    const bool is_xml = XML_Parse(mending.parser, svg->bytes, (int)svg->length, true) == XML_STATUS_OK;
    XML_ParserFree(mending.parser);
    text_append(mended, text_of(&mending.rest));
    text_free(&mending.rest);
    return is_xml;
}
