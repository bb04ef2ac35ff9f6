#include "app/share/share.h"

#include "app/dialogs/dialog.h"
#include "app/share/link.h"
#include "app/workspace/file_names.h"
#include "clip/handout.h"
#include "doc/steps.h"
#include "formats/export/quote.h"
#include "player/stepping.h"
#include "ui/field.h"

#include <stdio.h>

// In characters. Some chat and mail programs cut what is longer.
enum { LONGEST_SAFE_LINK = 2000 };

static void show_link(App *app, Request *request) {
    // What the reader changed on an earlier visit has been loaded, and stays. Another document that they went
    // on to stays over a reload; when the link is followed again, it becomes a draft.
    const char *workspace = text_of(&app->storage.workspace_name);
    const bool is_of_link = strcmp(text_of(&app->source.digest), workspace) == 0;
    if (app->host.is_reloaded && app->storage.has_reopened && !is_of_link)
        return;
    const bool resumes = is_of_link && source_is_unsaved(&app->source, history_document(&app->history));
    ShareLink link;
    link_read(request->note.bytes, &link, NULL);
    if (!resumes) {
        storage_note_displaced(app);
        app_load(app, document_copy(&link.document), link.place);
    } else {
        app_notify(app, "Your changes from last time are back. Share > Start again shows it as it was sent.");
    }
    if (link.has_place && link.place < app_slide_count(app))
        app_show_slide(app, link.place);
    source_free(&app->source);
    app->source.saved = document_copy(&link.document);
    app->source.lesson = link.lesson;
    text_set(&app->source.digest, workspace);
    app->preferences.is_light = link.has_theme ? link.is_light : app->preferences.is_light;
    app->viewer = link.is_embedded ? VIEWER_EMBEDDED : VIEWER_LINKED;
    settings_store_mark_stored(app);
    storage_mark_stored(app);
    presenter_set_mode(app, link.is_spec        ? MODE_EDITING
                            : link.is_read      ? MODE_READING
                            : link.is_presented ? MODE_PRESENTING
                                                : MODE_EDITING);
    app->progress.resumes = link.is_read && !link.has_place;
    if (link.is_spec)
        spec_sheet_open(app);
    // The reader of an embedded slide cannot click through it.
    if (link.is_embedded)
        player_set_step(&app->player, LAST_STEP);
    if (link.note.length)
        app_notify(app, "%s", link.note.bytes);
    link_free(&link);
}

void link_open(App *app, const char *folder, const char *fragment) {
    ShareLink link = {0};
    Error error;
    const bool has_link = fragment[strspn(fragment, "#")] != '\0';
    if (!has_link || !link_read(fragment, &link, &error)) {
        storage_open(app, folder);
        if (has_link)
            text_append_format(&app->storage.trouble, "The link did not open: %s. ", error.message);
        return;
    }
    Request *then = request_take(&(Request){.on_reply = show_link});
    text_set(&then->note, fragment);
    if (link.is_embedded) {
        show_link(app, then);
        request_free(then);
    } else {
        // Named for the document, so that a link to another of its slides finds the same changes.
        Text packed = {0};
        link_write(&(ShareLink){.document = link.document}, true, &packed, NULL);
        storage_open_for_link(app, folder, text_hash(packed.bytes, packed.length), then);
        text_free(&packed);
    }
    link_free(&link);
}

void share_start_again(App *app) {
    presenter_set_mode(app, MODE_EDITING);
    source_revert(app);
}

// The slide on show is as it is now, with what is being tried on it.
static ShareLink link_to_all(const App *app) {
    return (ShareLink){.document = app_clip_source(app).document};
}

static bool has_notes(const Document *document) {
    bool found = false;
    for (size_t i = 0; i < document->slides.count; i++) {
        const Slide *slide = document_slide(document, i);
        found |= slide->words[WORDS_NOTES] != NULL;
        for (size_t step = 0; step < slide->steps.count; step++)
            found |= step != slide->step && slide->steps.items[step].state->words[WORDS_NOTES];
    }
    return found;
}

static const char *pictures_left_out(const Document *document) {
    PictureStore named = {0};
    picture_store_follow(&named, document, NULL);
    const bool has_pictures = named.pictures.count > 0;
    picture_store_free(&named);
    return has_pictures ? " Its pictures are left out; a saved web page carries them." : "";
}

static const char *address(const App *app) {
    return app->host.is_browser ? app->host.address : app->preferences.address;
}

// Takes over the link's document.
static void give_link(Request *request, ShareLink link, bool keeps_notes, void (*work)(Request *request)) {
    request->document = link.document;
    request->link = link;
    request->link.pictures = &request->pictures;
    request->keeps_notes = keeps_notes;
    request->work = work;
}

static void append_fragment(Request *request) {
    request->reply.failed =
        !link_write(&request->link, request->keeps_notes, &request->bytes, &request->reply.error);
}

// `work` is given the start of the address in `bytes`. If there is none, this asks the user for one instead.
static void ask_for_link(App *app, ShareLink link, bool keeps_notes, void (*work)(Request *request),
                         void (*on_reply)(App *app, Request *request)) {
    if (!*address(app)) {
        share_ask_for_address(app);
        link_free(&link);
        return;
    }
    Request *request = request_send(&app->requests, REQUEST_WORK, "", on_reply);
    text_append_format(&request->bytes, "%s#", address(app));
    give_link(request, link, keeps_notes, work);
}

static bool copy_reply(App *app, const Request *request) {
    if (request->reply.failed)
        app_notify(app, "Nothing was copied: %s", request->reply.error.message);
    else
        ui_copy(&app->ui, request->bytes.bytes, request->bytes.length);
    return !request->reply.failed;
}

static const char *warning_for(const App *app, const Text *url) {
    if (text_starts_with(address(app), "file:"))
        return " It works only on this computer, since the page is a file here. To send it, save a page.";
    return url->length > LONGEST_SAFE_LINK
               ? " It is long, and some chat programs cut long links. A saved page always arrives whole."
               : "";
}

static void copy_link(App *app, Request *url) {
    if (!copy_reply(app, url))
        return;
    if (url->link.names_lesson)
        app_notify(app, "Copied a link to this lesson.%s", warning_for(app, &url->bytes));
    else
        app_notify(app, "Copied a link that holds the whole document%s.%s%s",
                   has_notes(&url->document) ? ", its notes too" : "", pictures_left_out(&url->document),
                   warning_for(app, &url->bytes));
}

void share_copy_link(App *app) {
    ShareLink link = link_to_all(app);
    link.place = app->history.place;
    link.is_read = !app_is_presenting(app) && document_has_goals(&link.document);
    // The editor would open on the demo, and hide the slide's body.
    link.is_presented = app_is_presenting(app) || (!link.is_read && app->slide.steps.count > 0);
    link.is_spec = app->spec.is_open;
    link.lesson = app->source.lesson;
    link.names_lesson = link.lesson && !link.is_spec && !source_is_unsaved(&app->source, &link.document);
    ask_for_link(app, link, true, append_fragment, copy_link);
}

static void compose_iframe(Request *request) {
    append_fragment(request);
    const Slide *slide = document_slide(&request->document, 0);
    Text url = request->bytes, *html = &request->bytes;
    *html = (Text){0};
    text_append(html, "<iframe src=\"");
    quote_xml(html, url.bytes);
    text_append(html, "\" title=\"");
    quote_xml(html, slide->words[WORDS_TITLE] ? slide->words[WORDS_TITLE] : slide->scene->tip);
    text_append(html, "\" style=\"width: 100%; aspect-ratio: 16 / 9; border: 0\"></iframe>");
    text_free(&url);
}

static void copy_embed(App *app, Request *iframe) {
    if (copy_reply(app, iframe))
        app_notify(app, "Copied an iframe that shows this slide, live.%s%s",
                   pictures_left_out(&iframe->document), warning_for(app, &(Text){0}));
}

void share_copy_embed(App *app) {
    const ShareLink link = {.document = document_of(slide_copy(&app->slide)),
                            .is_embedded = true,
                            .has_theme = true,
                            .is_light = app->preferences.is_light};
    ask_for_link(app, link, false, compose_iframe, copy_embed);
}

static const char *pictures_lacking(App *app, const PictureStore *store) {
    for (size_t i = 0; i < store->pictures.count; i++)
        if (!store->pictures.items[i].image)
            return ui_format(&app->ui, " It lacks the picture %.80s, which %s.",
                             store->pictures.items[i].path,
                             stored_picture_is_loading(&store->pictures.items[i]) ? "was still loading"
                                                                                  : "cannot be shown");
    return "";
}

static void on_page_saved(App *app, Request *write) {
    if (write->reply.failed)
        app_notify(app, "Nothing was saved: %s", write->reply.error.message);
    else
        app_notify(app, "Saved %s. It opens in any browser, offline too.%s", path_name(write->path.bytes),
                   pictures_lacking(app, &write->pictures));
}

static void compose_page(Request *write) {
    write->reply.failed =
        !link_write_page(write->page, &write->link, write->keeps_notes, &write->bytes, &write->reply.error);
}

static void save_page(App *app, const char *path, bool keeps_notes) {
    ShareLink link = link_to_all(app);
    link.is_presented = link.has_theme = true;
    link.is_read = document_has_goals(&link.document);
    link.is_spec = app->spec.is_open || document_is_set(&link.document);
    // A set with no names is that of one slide.
    link.place = app->spec.is_open ? app->history.place : 0;
    link.is_light = app->preferences.is_light;
    Request *write = request_send(&app->requests, REQUEST_BACKGROUND_WRITE, path, on_page_saved);
    write->page = app->host.page;
    write->pictures = picture_store_copy(&app->pictures.store);
    give_link(write, link, keeps_notes, compose_page);
}

static void save_without_notes(App *app, const char *path) {
    save_page(app, path, false);
}

static void save_with_notes(App *app, const char *path) {
    save_page(app, path, true);
}

// After the document's file, its title, or else what it opens on.
static const char *suggested_name(App *app, const char *extension) {
    const Document *document = history_document(&app->history);
    const char *name = app->source.path.length || document->title.length ? source_name(&app->source, document)
                       : app->spec.is_open || document_is_set(document)
                           ? "motions"
                           : slide_words(document_slide(document, 0), WORDS_TITLE);
    return ui_format(&app->ui, "%s%s", file_stem_of(name, "untitled").text, extension);
}

static bool is_page(const char *name) {
    return path_has_extension(name, ".html");
}

static void ask_where(App *app, void (*save)(App *app, const char *path)) {
    app->dialog = DIALOG_NONE;
    if (app->host.page.size == 0)
        save(app, ""); // which says how to get the page
    else
        browser_open(app, &(BrowseOptions){"Save as a web page", is_page, suggested_name(app, ".html")},
                     save);
}

void share_save_page(App *app) {
    ask_where(app, save_without_notes);
}

void share_save_page_with_notes(App *app) {
    ask_where(app, save_with_notes);
}

static void on_pdf_saved(App *app, Request *pdf) {
    if (pdf->reply.failed)
        app_notify(app, "Nothing was saved: %s", pdf->reply.error.message);
    else if (app->host.is_browser)
        app_notify(app, "In the print dialog, choose Save as PDF.");
    else
        app_notify(app, "Saved %s.%s%s", path_name(pdf->path.bytes), text_of(&pdf->note),
                   pictures_lacking(app, &app->pictures.store));
}

static void save_pdf(App *app, const char *path) {
    Request *pdf = request_send(&app->requests, REQUEST_PDF, path, on_pdf_saved);
    pdf->clip = app->wanted_pdf;
    pdf->clip_source = app_clip_source(app);
    const Document *document = &pdf->clip_source.document;
    for (size_t i = 0; i < document->slides.count && !pdf->clip.takes_every_step; i++)
        if (slide_last_step(document_slide(document, i)) > 0 && slide_has_demo(document_slide(document, i)))
            text_set(&pdf->note, " Each demo is at its last step; for all of them, save a page a step.");
    app_notify(app, "Making the PDF…");
}

static bool is_pdf(const char *name) {
    return path_has_extension(name, ".pdf");
}

static void ask_for_pdf(App *app, bool takes_every_step, bool keeps_notes) {
    app->dialog = DIALOG_NONE;
    app->wanted_pdf = handout_request();
    app->wanted_pdf.takes_every_step = takes_every_step;
    app->wanted_pdf.has_notes = keeps_notes;
    if (app->host.is_browser)
        save_pdf(app, suggested_name(app, ".pdf"));
    else
        browser_open(app, &(BrowseOptions){"Save as PDF", is_pdf, suggested_name(app, ".pdf")}, save_pdf);
}

void share_save_pdf(App *app) {
    ask_for_pdf(app, false, false);
}

void share_save_pdf_of_steps(App *app) {
    ask_for_pdf(app, true, false);
}

void share_save_pdf_with_notes(App *app) {
    ask_for_pdf(app, false, true);
}

void share_ask_for_address(App *app) {
    app->dialog = DIALOG_ADDRESS;
    text_set(&app->typed_address, app->preferences.address);
    ui_focus(&app->ui, ui_id("address"));
}

// As it is typed or copied from a browser: perhaps without https://, perhaps with a fragment.
static bool take_address(const char *typed, Preferences *preferences, Error *error) {
    typed += strspn(typed, " ");
    size_t length = strcspn(typed, "#");
    while (length > 0 && typed[length - 1] == ' ')
        length--;
    const bool has_scheme = text_starts_with(typed, "https://") || text_starts_with(typed, "http://") ||
                            text_starts_with(typed, "file://");
    const size_t host_length = strcspn(typed, "/:");
    if (strcspn(typed, " ") < length || !(has_scheme || (memchr(typed, '.', host_length) && *typed != '.')))
        return error_set(error, "An address looks like https://example.com/easel.html");
    if (length + strlen("https://") >= sizeof preferences->address)
        return error_set(error, "An address can have at most %zu bytes",
                         sizeof preferences->address - 1 - strlen("https://"));
    snprintf(preferences->address, sizeof preferences->address, "%s%.*s", has_scheme ? "" : "https://",
             (int)length, typed);
    return true;
}

void address_dialog(App *app) {
    Ui *ui = &app->ui;
    Rect area = dialog_frame(app, "Where links lead", 600, 260);
    paragraph(
        ui, cut_top(&area, 60, 8), (TextStyle){FONT_REGULAR, TEXT_BODY, ui->theme->dim, ALIGN_LEFT},
        "A link opens easel in a browser, and easel has no site of its own. Put any page that it saves on a "
        "site of yours, and give that page's address here. With no site, send the page itself.");
    const FieldResult field =
        ui_field(ui, "address", cut_top(&area, 32, 8), text_of(&app->typed_address),
                 &(FieldOptions){"The address of a page that easel saved", "https://example.com/easel.html",
                                 FONT_MONO, .passes_escape = true});
    if (field.changed)
        text_set(&app->typed_address, field.text);
    Rect row = cut_bottom(&area, 32, 0);
    const bool accepted = ui_button_right(
        ui, "address-accept", &row,
        &(Button){"Copy link", .tip = "Remember the address, and copy a link", .look = BUTTON_PRIMARY});
    if (ui_button_right(ui, "address-page", &row,
                        &(Button){"Save as a web page…", .tip = "One file, with the document inside"}))
        share_save_page(app);
    Error error;
    if ((accepted || field.submitted) &&
        take_address(text_of(&app->typed_address), &app->preferences, &error)) {
        dialog_close(app);
        share_copy_link(app);
    } else if (accepted || field.submitted) {
        app_notify(app, "%s", error.message);
        ui_focus(ui, ui_id("address"));
    }
}
