#include "base/number.h"
#include "cli/cli.h"

#include <math.h>
#include <string.h>

// Curves may start with dashes too: -t^2, or a pasted `--name: value`.
static bool looks_like_option(const char *word) {
    if (word[0] != '-' || word[1] != '-')
        return word[0] == '-' && ascii_is_letter(word[1]) && !strchr("txwe", word[1]) && !word[2];
    for (word += 2; ascii_is_word(*word) || *word == '-';)
        word++;
    return *word == '\0' || *word == '=';
}

static int option_index(const Subcommand *command, const char *name, size_t length) {
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++)
        if (strlen(command->options[i].name) == length &&
            strncmp(command->options[i].name, name, length) == 0)
            return i;
    return -1;
}

static int find_option(const Subcommand *command, const char *word) {
    const size_t length = strcspn(word, "=");
    const int index = word[1] == '-' ? option_index(command, word + 2, length - 2) : -1;
    if (index >= 0)
        return index;
    Nearest nearest = {.typed = word + 2, .length = length - 2};
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        if (word[1] == command->options[i].letter)
            return i;
        nearest_offer(&nearest, command->options[i].name);
    }
    if (nearest.best)
        cli_usage(command, "unknown option %.*s; did you mean --%s?", (int)length, word, nearest.best);
    else
        cli_usage(command, "unknown option %.*s", (int)length, word);
    return -1;
}

static bool check_operand_count(const Arguments *arguments) {
    const Subcommand *command = arguments->command;
    if (arguments->operand_count < command->least_operands)
        cli_usage(command, "%s needs %s", command->name, command->operands);
    else if (arguments->operand_count > command->most_operands)
        cli_usage(command, "too many arguments, from '%.60s' on: the most is %zu%s",
                  arguments->operands[command->most_operands], command->most_operands,
                  strstr(command->operands, "CURVE") ? ", and a curve with spaces needs quotes" : "");
    else
        return true;
    return false;
}

bool arguments_parse(const Subcommand *command, int count, char *const *words, const char **operands,
                     Arguments *arguments) {
    *arguments = (Arguments){.command = command, .operands = operands};
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        const char *word = words[i];
        if (options_ended || !looks_like_option(word)) {
            operands[arguments->operand_count++] = word;
            continue;
        }
        options_ended = strcmp(word, "--") == 0;
        arguments->wants_help = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
        if (arguments->wants_help)
            return true;
        if (options_ended)
            continue;
        const int index = find_option(command, word);
        if (index < 0)
            return false;
        const Option *option = &command->options[index];
        const char *equals = strchr(word, '=');
        if (option->value ? !equals && i + 1 == count : equals != NULL) {
            cli_usage(command, "--%s %s", option->name, option->value ? "needs a value" : "takes no value");
            return false;
        }
        arguments->values[index] = !option->value ? "" : equals ? equals + 1 : words[++i];
        if (option->repeats && arguments->repeat_counts[index] == MAX_REPEATS) {
            cli_usage(command, "--%s can be given at most %d times", option->name, MAX_REPEATS);
            return false;
        }
        if (option->repeats)
            arguments->repeats[index][arguments->repeat_counts[index]++] = arguments->values[index];
    }
    return check_operand_count(arguments);
}

const char *option_text(const Arguments *arguments, const char *name) {
    const int index = option_index(arguments->command, name, strlen(name));
    return index < 0 ? NULL : arguments->values[index];
}

static bool read_number(const Arguments *arguments, const char *name, double low, double high, bool whole,
                        double *value) {
    const char *text = option_text(arguments, name);
    double number = 0;
    if (!text)
        return true;
    if (number_parse(text, &number) && number >= low && number <= high &&
        (!whole || number == floor(number))) {
        *value = number;
        return true;
    }
    cli_usage(arguments->command, "--%s must be a %snumber from %s to %s, not '%.60s'%s", name,
              whole ? "whole " : "", number_exact(low).text, number_exact(high).text, text,
              strchr(text, ',') && !whole ? " (write a point for a decimal comma)" : "");
    return false;
}

const char *option_repeat(const Arguments *arguments, const char *name, size_t place) {
    const int index = option_index(arguments->command, name, strlen(name));
    return index >= 0 && place < arguments->repeat_counts[index] ? arguments->repeats[index][place] : NULL;
}

bool option_number(const Arguments *arguments, const char *name, double low, double high, double *value) {
    return read_number(arguments, name, low, high, false, value);
}

bool option_whole(const Arguments *arguments, const char *name, int low, int high, int *value) {
    double number = *value;
    const bool read = read_number(arguments, name, low, high, true, &number);
    *value = (int)number;
    return read;
}

bool option_choice(const Arguments *arguments, const char *name, const char *const *choices, int *value) {
    const char *text = option_text(arguments, name);
    if (!text)
        return true;
    for (int i = 0; choices[i]; i++) {
        if (text_is_word(text, strlen(text), choices[i])) {
            *value = i;
            return true;
        }
    }
    Text list = {0};
    for (int i = 0; choices[i]; i++)
        text_append_format(&list, "%s%s", i == 0 ? "" : choices[i + 1] ? ", " : " or ", choices[i]);
    cli_usage(arguments->command, "--%s must be %s, not '%.60s'", name, text_of(&list), text);
    text_free(&list);
    return false;
}
