#include "parsing/ini_file.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "base/encoding.h"
#include "base/system.h"
#include "base/typed.h"

enum { FILE_LIMIT = 1 << 20 };

typedef struct Parser {
    IniFile *file;
    size_t line; // the one being parsed, from 1
    IniTaker take;
    void *context;
} Parser;

// The parser's own value is not used, as it cuts long ones and knows no quotes.
static int take_entry(void *context, const char *section, const char *name, const char *value) {
    (void)value;
    Parser *parser = context;
    IniFile *file = parser->file;
    IniEntry entry = {section, name, file->lines.items[parser->line - 1], parser->line};
    Error error;
    if (!parser->take(parser->context, &entry, &error) && file->fault_line == 0) {
        file->fault_line = parser->line;
        file->fault = error;
    }
    return 1;
}

// Without its indent, which the parser would take for more of the line before.
static char *give_line(char *buffer, int size, void *context) {
    Parser *parser = context;
    if (parser->line == parser->file->lines.count) return NULL;
    const char *line = parser->file->lines.items[parser->line++];
    snprintf(buffer, (size_t)size, "%.*s", size - 3, typed_skip_spaces(line));
    typed_simplify(buffer);
    return buffer;
}

void ini_file_parse(IniFile *file, char *text, IniTaker take, void *context) {
    *file = (IniFile){0};
    file->text = text;
    for (char *line = file->text; *line != '\0';) {
        ARRAY_PUSH(file->lines, line);
        char *end = line + strcspn(line, "\r\n");
        line = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
    }
    Parser parser = {file, 0, take, context};
    int broken = ini_parse_stream(give_line, &parser, take_entry, &parser);
    if (broken > 0 && (file->fault_line == 0 || (size_t)broken < file->fault_line)) {
        file->fault_line = (size_t)broken;
        error_set(&file->fault, "bad_settings_line|it is neither [section] nor name = value");
    }
}

bool ini_file_read(IniFile *file, const char *path, IniTaker take, void *context, Error *error) {
    *file = (IniFile){0};
    if (system_path_kind(path) == PATH_MISSING) return true;
    size_t size = 0;
    char *bytes = system_read_file(path, FILE_LIMIT, &size, error);
    if (bytes == NULL) return false;
    char *text = encoding_read(bytes, size);
    free(bytes);
    if (text == NULL) return FAIL(error, "read_not_text|cannot read %s: it is not text", path);
    ini_file_parse(file, text, take, context);
    return true;
}

void ini_file_free(IniFile *file) {
    free(file->text);
    ARRAY_FREE(file->lines);
}

bool ini_file_check(const IniFile *file, const char *path, Error *error) {
    if (file->fault_line == 0) return true;
    *error = file->fault;
    error_prefix(error, "at_line|%s, line %zu", path, file->fault_line);
    return false;
}
