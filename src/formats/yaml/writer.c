#include "formats/yaml/writer.h"

#include "base/number.h"
#include "base/utf8.h"
#include <string.h>

// NOLINTNEXTLINE(readability-non-const-parameter): libyaml's signature
static int append_output(void *text, unsigned char *bytes, size_t length) {
    text_append_bytes(text, (const char *)bytes, length);
    return 1;
}

// The emitter owns an event that it is given, even if it fails; after that it is given no more.
static void emit(YamlWriter *writer, int was_made, yaml_event_t *event) {
    if (was_made && writer->failed)
        yaml_event_delete(event);
    else
        writer->failed = !was_made || !yaml_emitter_emit(&writer->emitter, event);
}

// Several lines are written as a block, unless that would leave their ends in doubt.
static yaml_scalar_style_t style_for(const Text *text) {
    const bool is_plain_lines =
        text->length > 0 && !ascii_is_space(text->bytes[0]) && !ascii_is_space(text->bytes[text->length - 1]);
    const bool has_lines = strchr(text_of(text), '\n');
    return text->length == 0 || strstr(text->bytes, YAML_NO_BREAK_SPACE) || (has_lines && !is_plain_lines)
               ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
           : has_lines ? YAML_LITERAL_SCALAR_STYLE
                       : YAML_ANY_SCALAR_STYLE;
}

// libyaml refuses malformed UTF-8, which a comment in a curve or a file's name may hold.
static void emit_scalar(YamlWriter *writer, const char *text) {
    Text mended = {0};
    text_clear(&mended);
    for (size_t offset = 0; text && text[offset];) {
        char bytes[UTF8_MAX_BYTES];
        text_append_bytes(&mended, bytes, utf8_encode(utf8_decode(text, &offset), bytes));
    }
    yaml_event_t event;
    if (text)
        emit(writer,
             yaml_scalar_event_initialize(&event, NULL, NULL, (yaml_char_t *)mended.bytes, (int)mended.length,
                                          1, 1, style_for(&mended)),
             &event);
    text_free(&mended);
}

void yaml_writer_begin(YamlWriter *writer, Text *text) {
    yaml_event_t event;
    writer->failed = !yaml_emitter_initialize(&writer->emitter);
    yaml_emitter_set_output(&writer->emitter, append_output, text);
    yaml_emitter_set_unicode(&writer->emitter, 1);
    yaml_emitter_set_width(&writer->emitter, -1);
    emit(writer, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING), &event);
    emit(writer, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1), &event);
    yaml_open_map(writer, NULL);
}

bool yaml_writer_end(YamlWriter *writer) {
    yaml_event_t event;
    yaml_close_map(writer);
    emit(writer, yaml_document_end_event_initialize(&event, 1), &event);
    emit(writer, yaml_stream_end_event_initialize(&event), &event);
    yaml_emitter_delete(&writer->emitter);
    return !writer->failed;
}

void yaml_write_text(YamlWriter *writer, const char *key, const char *text) {
    emit_scalar(writer, key);
    emit_scalar(writer, text);
}

void yaml_write_number(YamlWriter *writer, const char *key, double number) {
    yaml_write_text(writer, key, number_exact(number).text);
}

void yaml_open_map(YamlWriter *writer, const char *key) {
    yaml_event_t event;
    emit_scalar(writer, key);
    emit(writer, yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE),
         &event);
}

void yaml_close_map(YamlWriter *writer) {
    yaml_event_t event;
    emit(writer, yaml_mapping_end_event_initialize(&event), &event);
}

void yaml_open_list(YamlWriter *writer, const char *key) {
    yaml_event_t event;
    emit_scalar(writer, key);
    emit(writer, yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_SEQUENCE_STYLE),
         &event);
}

void yaml_close_list(YamlWriter *writer) {
    yaml_event_t event;
    emit(writer, yaml_sequence_end_event_initialize(&event), &event);
}
