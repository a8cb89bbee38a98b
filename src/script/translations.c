#include "script/translations.h"

#include <string.h>

#include "base/text.h"

// Appends what is between the quotes of a line of a .po file.
static void append_quoted(const char *line, char *text, size_t size) {
    const char *end = strrchr(line, '"');
    for (line = strchr(line, '"'); line != NULL && ++line < end;) {
        bool escaped = *line == '\\';
        line += escaped;
        text_append(text, size, "%c", escaped && *line == 'n' ? '\n' : *line);
    }
}

void translations_add(Content *content, const char *language, char *po) {
    if (content->translations == NULL) content->translations = json_object();
    if (json_object_get(content->translations, language) == NULL)
        json_object_set_new(content->translations, language, json_object());
    json_t *table = json_object_get(content->translations, language);
    char texts[2][1024] = {"", ""};
    int part = 0;
    char *rest = NULL;
    for (char *line = strtok_r(po, "\r\n", &rest);; line = strtok_r(NULL, "\r\n", &rest)) {
        if (line != NULL) line += strspn(line, " \t");
        if (line == NULL || strncmp(line, "msgid ", 6) == 0) {
            if (texts[0][0] != '\0' && texts[1][0] != '\0')
                json_object_set_new(table, texts[0], json_string(texts[1]));
            texts[0][0] = texts[1][0] = '\0';
            part = 0;
        }
        if (line == NULL) return;
        if (strncmp(line, "msgstr ", 7) == 0) part = 1;
        if (line[0] != '#' && strncmp(line, "msgctxt", 7) != 0)
            append_quoted(line, texts[part], sizeof texts[0]);
    }
}
