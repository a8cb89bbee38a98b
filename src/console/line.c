#include "console/line.h"

#include "base/typed.h"

static bool read_command(Line *line, char *const *words, int count, const Content *content,
                         const Rights *rights, Error *error) {
    ConsoleCommand *command = &line->command;
    if (!command_find(content, words[0], command, error)) return false;
    line->count = count - 1;
    line->arguments = words + 1;
    if (!command_check_count(command, line->count, error)) return false;
    if (rights_check_command(rights, command, error)) return true;
    error_prefix(error, "%s", command->name);
    return false;
}

static bool is_as(const ConsoleCommand *command) {
    return strcmp(command->name, "as") == 0 && (command->flags & IS_SCRIPTED) == 0;
}

// All of it as it was typed, but for quotes round the whole.
static char *take_text(const char *rest, char text[CONSOLE_LINE_LIMIT + 1]) {
    rest = typed_skip_spaces(rest);
    size_t length = strlen(rest);
    while (length > 0 && strchr(" \t\r\n", rest[length - 1]) != NULL) length--;
    bool quoted = length > 1 && rest[0] == '"' && strchr(rest + 1, '"') == rest + length - 1;
    length -= quoted ? 2 : 0;
    text[length] = '\0';
    return memcpy(text, rest + quoted, length);
}

// As cut_words, but all that follows a command which takes text is one word.
static int cut_line(Line *line, const char *text, const Content *content, bool local,
                    Error *error) {
    ConsoleCommand command;
    for (int count = 1; count < MAX_WORDS - 1; count += 2) {
        const char *rest = text;
        if (cut_words(&rest, count, local, line->text, line->words, error) != count ||
            !command_find(content, line->words[count - 1], &command, error))
            break;
        if ((command.flags & IS_TEXT) != 0) {
            line->words[count] = take_text(rest, line->rest);
            return count + (line->rest[0] != '\0');
        }
        if (!is_as(&command)) break;
    }
    return cut_words(&text, MAX_WORDS, local, line->text, line->words, error);
}

bool line_read(Line *line, const char *text, const Content *content, const Rights *rights,
               Error *error) {
    line->player = NULL;
    line->command = (ConsoleCommand){0};
    if (strlen(text) > CONSOLE_LINE_LIMIT)
        return FAIL(error, "long_line|the line is longer than %d bytes", CONSOLE_LINE_LIMIT);
    int count = cut_line(line, text, content, rights->local, error);
    for (int first = 0; first < count; first += 2) {
        if (!read_command(line, line->words + first, count - first, content, rights, error))
            return false;
        if (!is_as(&line->command)) break;
        line->player = line->arguments[0];
    }
    return count >= 0;
}
