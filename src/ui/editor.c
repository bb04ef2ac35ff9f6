#include "ui/ui.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SNAPSHOTS = 64 };

static void clear_snapshots(EditorSnapshots *snapshots) {
    while (snapshots->count > 0)
        free(snapshots->items[--snapshots->count].text);
}

static void push_snapshot(EditorSnapshots *snapshots, const Editor *editor) {
    // The oldest is what the field started with, so the second goes.
    if (snapshots->count == MOST_SNAPSHOTS) {
        free(snapshots->items[1].text);
        memmove(&snapshots->items[1], &snapshots->items[2],
                (--snapshots->count - 1) * sizeof *snapshots->items);
    }
    ARRAY_PUSH(*snapshots, (EditorSnapshot){memory_copy_text(text_of(&editor->text)), editor->caret});
}

void editor_start(Editor *editor, const char *text) {
    clear_snapshots(&editor->past);
    clear_snapshots(&editor->future);
    text_set(&editor->text, text);
    editor_move(editor, editor->text.length, false);
}

void editor_free(Editor *editor) {
    editor_start(editor, "");
    free(editor->past.items);
    free(editor->future.items);
    text_free(&editor->text);
}

Span editor_selection(const Editor *editor) {
    const size_t start = editor->caret < editor->anchor ? editor->caret : editor->anchor;
    return (Span){start, editor->caret + editor->anchor - 2 * start};
}

void editor_move(Editor *editor, size_t offset, bool extend) {
    editor->caret = offset;
    editor->anchor = extend ? editor->anchor : offset;
    editor->is_typing = false;
}

void editor_select_all(Editor *editor) {
    editor_move(editor, 0, false);
    editor_move(editor, editor->text.length, true);
}

// A number's point and every letter beyond ASCII count, so a word never ends inside a character.
static bool is_in_word(const char *text, size_t offset) {
    const char c = text[offset];
    return ascii_is_word(c) || (unsigned char)c >= 0x80 || (c == '.' && ascii_is_digit(text[offset + 1]));
}

static size_t run_start(const char *text, size_t offset, bool of_word) {
    while (offset > 0 && is_in_word(text, offset - 1) == of_word)
        offset--;
    return offset;
}

static size_t run_end(const char *text, size_t offset, bool of_word) {
    while (text[offset] && is_in_word(text, offset) == of_word)
        offset++;
    return offset;
}

void editor_select_word(Editor *editor, size_t offset) {
    editor_move(editor, run_start(text_of(&editor->text), offset, true), false);
    editor_move(editor, run_end(text_of(&editor->text), offset, true), true);
}

void editor_insert(Editor *editor, const char *text, bool is_typed) {
    Text line = {0};
    for (size_t offset = 0; text[offset];) {
        const uint32_t character = utf8_decode(text, &offset);
        const bool is_kept = character >= ' ' || (character == '\n' && editor->keeps_lines);
        char bytes[UTF8_MAX_BYTES];
        if (character != '\r' || text[offset] != '\n')
            text_append_bytes(&line, bytes, utf8_encode(is_kept ? character : ' ', bytes));
    }
    const Span selection = editor_selection(editor);
    if (selection.length + line.length > 0) {
        if (!is_typed || !editor->is_typing)
            push_snapshot(&editor->past, editor);
        clear_snapshots(&editor->future);
        text_replace(&editor->text, selection, text_of(&line), line.length);
        editor_move(editor, selection.offset + line.length, false);
        editor->is_typing = is_typed;
    }
    text_free(&line);
}

static bool travel(Editor *editor, EditorSnapshots *from, EditorSnapshots *to) {
    if (from->count == 0)
        return false;
    push_snapshot(to, editor);
    const EditorSnapshot snapshot = from->items[--from->count];
    text_set(&editor->text, snapshot.text);
    editor_move(editor, snapshot.caret, false);
    free(snapshot.text);
    return true;
}

static size_t neighbour(const Editor *editor, bool forwards, bool by_word) {
    const char *text = text_of(&editor->text);
    if (forwards)
        return by_word ? run_end(text, run_end(text, editor->caret, false), true)
                       : utf8_next_cluster(text, editor->caret);
    return by_word ? run_start(text, run_start(text, editor->caret, false), true)
                   : utf8_previous_cluster(text, editor->caret);
}

bool editor_key(Editor *editor, Chord chord) {
    const bool extend = chord.modifiers & WITH_SHIFT, by_word = chord.modifiers & (WITH_CTRL | WITH_ALT);
    const bool forwards = chord.key == KEY_RIGHT || chord.key == KEY_DELETE || chord.key == KEY_END;
    const bool with_ctrl = (chord.modifiers & (WITH_CTRL | WITH_ALT)) == WITH_CTRL;
    const Span selection = editor_selection(editor);
    if (chord.key == KEY_LEFT || chord.key == KEY_RIGHT) {
        const bool collapses = selection.length > 0 && !extend && !by_word;
        const size_t edge = forwards ? span_end(selection) : selection.offset;
        editor_move(editor, collapses ? edge : neighbour(editor, forwards, by_word), extend);
    } else if (chord.key == KEY_HOME || chord.key == KEY_END) {
        editor_move(editor, forwards ? editor->text.length : 0, extend);
    } else if (chord.key == KEY_BACKSPACE || chord.key == KEY_DELETE) {
        if (selection.length == 0)
            editor->anchor = neighbour(editor, forwards, by_word);
        editor_insert(editor, "", !by_word);
    } else if (with_ctrl && chord.key == 'a') {
        editor_select_all(editor);
    } else if (with_ctrl && chord.key == 'z' && !extend) {
        return travel(editor, &editor->past, &editor->future);
    } else if (with_ctrl && (chord.key == 'z' || chord.key == 'y')) {
        travel(editor, &editor->future, &editor->past);
    } else {
        return false;
    }
    return true;
}
