#include "console/line.h"

static bool read_command(Line *line, char *const *words, int count, const Content *content,
                         const Rights *rights, Error *error) {
    ConsoleCommand *command = &line->command;
    if (!command_find(content, words[0], command, error)) return false;
    line->count = count - 1;
    line->arguments = words + 1;
    if ((command->counts & TAKES(line->count)) == 0) {
        return FAIL(error, "argument_count|wrong number of arguments; write %s%s%s", command->name,
                    command->usage[0] != '\0' ? " " : "", command->usage);
    }
    if (rights_check_command(rights, command, error)) return true;
    error_prefix(error, "%s", command->name);
    return false;
}

bool line_read(Line *line, const char *text, const Content *content, const Rights *rights,
               Error *error) {
    line->player = NULL;
    line->command = (ConsoleCommand){0};
    if (strlen(text) > CONSOLE_LINE_LIMIT)
        return FAIL(error, "long_line|the line is longer than %d bytes", CONSOLE_LINE_LIMIT);
    int count = cut_words(text, rights->local, line->text, line->words, error);
    for (int first = 0; first < count; first += 2) {
        if (!read_command(line, line->words + first, count - first, content, rights, error))
            return false;
        if (strcmp(line->command.name, "as") != 0 || (line->command.flags & IS_SCRIPTED) != 0)
            break;
        line->player = line->arguments[0];
    }
    return count >= 0;
}
