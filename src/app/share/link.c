#include "app/share/link.h"

#include "app/share/packing.h"
#include "app/state.h"
#include "base/encoding.h"
#include "base/number.h"
#include "doc/cards.h"
#include "doc/file/document_writer.h"
#include "doc/scene.h"
#include "doc/steps.h"
#include "formats/paste.h"

#include <stdlib.h>
#include <string.h>

// In parts, so that the page's own code does not hold it.
#define MARKER_START "EASEL_"
#define MARKER_END "LINK</script>"

enum { MOST_PARTS = 200 };
// A browser holds them as one string, and then as bytes.
enum { PAGE_PICTURES_MAX_MIB = 200 };

typedef struct {
    const char *key, *value;
} LinkPart;

typedef struct {
    Arena arena;
    LinkPart items[MOST_PARTS];
    size_t count;
} LinkParts;

// A + stays a +, since curves have them. So does a % that is not followed by two hex digits.
static char *unescaped(Arena *arena, const char *text, size_t length) {
    char *result = ARENA_NEW(arena, char, length + 1), *end = result;
    for (size_t i = 0; i < length; i++) {
        char hex[3] = "";
        if (text[i] == '%' && i + 2 < length)
            memcpy(hex, text + i + 1, 2);
        const bool is_escape = strspn(hex, "0123456789abcdefABCDEF") == 2 && strcmp(hex, "00") != 0;
        const unsigned char byte = is_escape ? (unsigned char)strtoul(hex, NULL, 16) : (unsigned char)text[i];
        memcpy(end++, &byte, 1);
        i += is_escape ? 2 : 0;
    }
    return result;
}

static bool split(const char *fragment, LinkParts *parts, Error *error) {
    for (const char *at = fragment; *(at += strspn(at, "#&"));) {
        const size_t length = strcspn(at, "&"), key_length = strcspn(at, "=&");
        const size_t skipped = key_length < length ? key_length + 1 : length;
        if (parts->count == MOST_PARTS)
            return error_set(error, "it has more than %d parts", MOST_PARTS);
        parts->items[parts->count++] = (LinkPart){unescaped(&parts->arena, at, key_length),
                                                  unescaped(&parts->arena, at + skipped, length - skipped)};
        at += length;
    }
    return true;
}

// The last of that name, or NULL.
static const char *value_of(const LinkParts *parts, const char *key) {
    for (size_t i = parts->count; i-- > 0;)
        if (strcmp(parts->items[i].key, key) == 0)
            return parts->items[i].value;
    return NULL;
}

static bool read_document(const LinkParts *parts, ShareLink *link, Error *error) {
    const char *packed = value_of(parts, "doc"), *lesson = value_of(parts, "lesson");
    if (!packed && !lesson) {
        link->document = document_of(slide_empty());
        return true;
    }
    link->lesson = packed ? NULL : lesson_find(lesson);
    if (!packed && !link->lesson)
        return error_set(error, "there is no lesson '%.40s'; the Learn menu lists them", lesson);
    Text bytes = {0};
    DocumentFile file = {0};
    const bool read = link->lesson
                          ? lesson_read(link->lesson, &file, error)
                          : unpack_bytes(packed, DOCUMENT_MAX_MIB, &bytes, error) &&
                                document_read("its document", text_of(&bytes), bytes.length, &file, error);
    link->document = document_copy(&file.document);
    document_file_free(&file);
    text_free(&bytes);
    return read;
}

static bool read_place(const LinkParts *parts, ShareLink *link, Error *error) {
    const char *typed = value_of(parts, "slide");
    const size_t count = link->document.slides.count;
    double number = 1;
    link->has_place = typed != NULL;
    if (typed &&
        !(number_parse(typed, &number) && number >= 1 && number <= (double)count && number == floor(number)))
        return error_set(error, "slide must be from 1 to %zu, not '%.40s'", count, typed);
    link->place = (size_t)number - 1;
    return true;
}

// They are checked together, since they may use each other's letters.
static bool translate_curves(Slide *slide, Text *note, Error *error) {
    Cards cards = {0};
    const int broken = cards_check(&cards, slide);
    if (broken >= 0)
        error_set(error, "in the curve '%.40s': %s", slide->cards[broken].text,
                  cards_at(&cards, slide->cards[broken].letter)->error.message);
    for (int i = 0; i < slide->card_count && broken < 0; i++) {
        const CurveContext context = cards_context(&cards, slide->focus = slide->cards[i].letter);
        Pasted pasted = {0};
        if (paste_read(slide->cards[i].text, &context, &pasted, NULL))
            slide_set_text(slide, slide->focus, pasted.text.bytes);
        if (pasted.note[0])
            text_append_format(note, "%s. ", pasted.note);
        slide_take_duration(slide, pasted.duration);
        pasted_free(&pasted);
    }
    cards_free(&cards);
    slide->focus = 'A';
    return broken < 0;
}

static bool read_curves(const LinkParts *parts, Slide *slide, Text *note, Error *error) {
    if (!value_of(parts, "curve"))
        return true;
    slide_clear_cards(slide);
    for (size_t i = 0; i < parts->count; i++)
        if (strcmp(parts->items[i].key, "curve") == 0 && !slide_add(slide, parts->items[i].value))
            return error_set(error, "a slide holds at most %d curves", MAX_CARDS);
    return translate_curves(slide, note, error);
}

// Any other key is a setting of the scene.
static bool read_scene(const LinkParts *parts, Slide *slide, Text *note, Error *error) {
    static const char *const keys[] = {"doc",   "lesson",  "slide", "curve", "scene", "w",
                                       "theme", "present", "embed", "spec",  "read"};
    const char *scene = value_of(parts, "scene"), *weight = value_of(parts, "w");
    if (scene && !scene_find(scene))
        return error_set(error, "there is no scene '%.40s'", scene);
    slide->scene = scene ? scene_find(scene) : slide->scene;
    if (weight && !(number_parse(weight, &slide->weight) && slide->weight >= 0 && slide->weight <= 1))
        return error_set(error, "w must be from 0 to 1, not '%.40s'", weight);
    for (const LinkPart *part = parts->items; part < parts->items + parts->count; part++) {
        bool is_known = false;
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            is_known |= strcmp(part->key, keys[i]) == 0;
        const Setting *setting = is_known ? NULL : scene_setting(slide->scene, part->key);
        if (setting && !slide_parse_setting(slide, setting, *part->value ? part->value : "on", error))
            return false;
        if (!setting && !is_known)
            text_append_format(note, "The link's '%s' means nothing here. ",
                               strlen(part->key) <= 40 ? part->key : "…");
    }
    return true;
}

static bool read_flags(const LinkParts *parts, ShareLink *link, Error *error) {
    const char *theme = value_of(parts, "theme");
    link->is_embedded = value_of(parts, "embed") != NULL;
    link->is_presented = link->is_embedded || value_of(parts, "present");
    link->is_read = value_of(parts, "read") || (value_of(parts, "lesson") && !link->is_presented);
    link->is_spec = value_of(parts, "spec") != NULL;
    link->has_theme = theme != NULL;
    link->is_light = theme && strcmp(theme, "light") == 0;
    return !theme || link->is_light || strcmp(theme, "dark") == 0 ||
           error_set(error, "theme must be dark or light, not '%.40s'", theme);
}

bool link_read(const char *fragment, ShareLink *link, Error *error) {
    *link = (ShareLink){0};
    LinkParts parts = {0};
    bool read = split(fragment, &parts, error) && read_flags(&parts, link, error) &&
                read_document(&parts, link, error) && read_place(&parts, link, error);
    if (read) {
        const bool is_bare = !value_of(&parts, "doc") && !link->lesson && !value_of(&parts, "curve");
        Slide slide = is_bare ? app_first_slide() : slide_copy(document_slide(&link->document, link->place));
        read =
            read_curves(&parts, &slide, &link->note, error) && read_scene(&parts, &slide, &link->note, error);
        document_replace(&link->document, link->place, slide);
    }
    arena_free(&parts.arena);
    if (!read)
        link_free(link);
    return read;
}

void link_free(ShareLink *link) {
    document_free(&link->document);
    text_free(&link->note);
    *link = (ShareLink){0};
}

static void strip_notes(Document *document) {
    text_clear(&document->comments);
    for (size_t i = 0; i < document->slides.count; i++) {
        Slide slide = slide_copy(document_slide(document, i));
        slide_clear_words(&slide, WORDS_NOTES);
        slide_clear_words(&slide, WORDS_COMMENTS);
        document_replace(document, i, slide);
    }
}

static bool append_document(const ShareLink *link, bool keeps_notes, Text *fragment, Error *error) {
    Document document = document_copy(&link->document);
    if (!keeps_notes)
        strip_notes(&document);
    Text yaml = {0};
    const bool is_written = document_write(&document, NULL, &yaml, error);
    text_append(fragment, "doc=");
    pack_bytes(&yaml, fragment);
    text_free(&yaml);
    document_free(&document);
    return is_written;
}

// The document comes last, so that a link which is cut short is always seen to be.
bool link_write(const ShareLink *link, bool keeps_notes, Text *fragment, Error *error) {
    if (link->place > 0)
        text_append_format(fragment, "slide=%zu&", link->place + 1);
    text_append(fragment, link->is_embedded    ? "embed&"
                          : link->is_spec      ? "spec&"
                          : link->is_read      ? "read&"
                          : link->is_presented ? "present&"
                                               : "");
    if (link->has_theme)
        text_append(fragment, link->is_light ? "theme=light&" : "theme=dark&");
    if (!link->names_lesson)
        return append_document(link, keeps_notes, fragment, error);
    text_append_format(fragment, "lesson=%s", link->lesson->name);
    return true;
}

// A line each, as host/web/pictures.js reads them.
static void append_pictures(const PictureStore *store, Text *html) {
    for (size_t i = 0; store && i < store->pictures.count; i++) {
        const StoredPicture *picture = &store->pictures.items[i];
        if (!picture->image)
            continue;
        text_append(html, "\n");
        encoding_append_base64(html, (const uint8_t *)picture->path, strlen(picture->path));
        text_append(html, " ");
        encoding_append_base64(html, (const uint8_t *)picture->image->file.bytes,
                               picture->image->file.length);
    }
}

static size_t mib_of_pictures(const PictureStore *store) {
    size_t bytes = 0;
    for (size_t i = 0; store && i < store->pictures.count; i++)
        bytes += store->pictures.items[i].image ? store->pictures.items[i].image->file.length : 0;
    return bytes >> 20;
}

bool link_write_page(Embedded page, const ShareLink *link, bool keeps_notes, Text *html, Error *error) {
    const char *start = page.size ? (const char *)page.bytes : "", *marker = strstr(start, MARKER_START);
    while (marker && strncmp(marker + strlen(MARKER_START), MARKER_END, strlen(MARKER_END)) != 0)
        marker = strstr(marker + 1, MARKER_START);
    if (!marker)
        return error_set(
            error,
            "this build of easel does not have the page in it. Run make web, which adds it, or install a package from make dist");
    if (mib_of_pictures(link->pictures) >= PAGE_PICTURES_MAX_MIB)
        return error_set(
            error, "the pictures' files take %zu MiB, and a page must carry under %d; make some smaller",
            mib_of_pictures(link->pictures), PAGE_PICTURES_MAX_MIB);
    text_append_bytes(html, start, (size_t)(marker - start));
    const bool is_written = link_write(link, keeps_notes, html, error);
    append_pictures(link->pictures, html);
    text_append(html, strchr(marker, '<'));
    return is_written;
}
