#include "body/reading.h"

#include <stdlib.h>
#include <string.h>

void findings_free(Findings *findings) {
    arena_free(&findings->arena);
    free(findings->faults.items);
    free(findings->mentions.items);
    *findings = (Findings){0};
}

static BodyFault place_of(const Reading *reading, size_t offset) {
    BodyFault place = {reading->part, reading->is_replacement, 1};
    for (size_t i = 0; i < offset && i < reading->length; i++)
        place.line += reading->text[i] == '\n';
    return place;
}

void reading_fault(Reading *reading, size_t offset, const char *format, ...) {
    if (reading->fault_count++ >= MOST_FAULTS)
        return;
    BodyFault fault = place_of(reading, offset);
    va_list arguments;
    va_start(arguments, format);
    text_vformat_into(fault.message, sizeof fault.message, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(reading->findings->faults, fault);
}

LiveNumber *reading_number(Reading *reading, size_t offset, const char *mention, size_t length,
                           bool is_required) {
    Findings *findings = reading->findings;
    const char *name = arena_copy_text(&findings->arena, mention + 2, length - 4);
    LiveNumber *number = findings->numbers;
    while (number && strcmp(number->name, name) != 0)
        number = number->next;
    if (!number) {
        number = ARENA_NEW(&findings->arena, LiveNumber, 1);
        *number = (LiveNumber){name, findings->numbers};
        findings->numbers = number;
    }
    if (!name[1] && name[0] >= 'A' && name[0] < 'A' + THEME_CURVES)
        findings->colors |= 1U << (name[0] - 'A');
    if (is_required)
        ARRAY_PUSH(findings->mentions, (Mention){place_of(reading, offset), number});
    return number;
}

void reading_picture(Reading *reading, size_t offset, const char *path) {
    ARRAY_PUSH(reading->findings->mentions, (Mention){place_of(reading, offset), .picture = path});
}

char reading_color(Reading *reading, size_t offset, const char *name, size_t length) {
    const int index = length == 1 ? ascii_lower(name[0]) - 'a' : -1;
    if (index < 0 || index >= THEME_CURVES) {
        reading_fault(reading, offset, "a colour is a curve's letter, A to H, not \"%.40s\"",
                      arena_copy_text(&reading->findings->arena, name, length));
        return 0;
    }
    reading->findings->colors |= 1U << index;
    return (char)('A' + index);
}
