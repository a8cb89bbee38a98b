#include "net/known_servers.h"

#include "base/system.h"
#include "base/text.h"

enum { MOST_FILE_BYTES = 16 << 20 };

// The caller frees the text.
static char *read_all(const char *path, Error *error) {
    size_t size;
    if (system_path_kind(path) == PATH_MISSING) return memory_copy_text("");
    return system_read_file(path, MOST_FILE_BYTES, &size, error);
}

static size_t line_length(const char *line) {
    size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

// Its line, or else the end of the text.
static char *find_line(char *text, const char *name) {
    size_t length = strlen(name);
    while (*text != '\0' && (strncmp(text, name, length) != 0 || text[length] != ' '))
        text += line_length(text);
    return text;
}

bool known_servers_fill(const char *path, Invitation *invitation, Error *error) {
    if (invitation->has_key) return true;
    char *text = read_all(path, error);
    if (text == NULL) return false;
    char name[ADDRESS_TEXT_SIZE];
    host_port_to_text(&invitation->places[0], name);
    char *line = find_line(text, name);
    bool ok = true;
    if (*line != '\0') {
        line[strcspn(line, "\r\n")] = '\0';
        ok = invitation->has_key = key_from_text(line + strlen(name) + 1, &invitation->key, error);
        if (!ok) error_prefix(error, "%s", path);
    }
    free(text);
    return ok;
}

bool known_servers_remember(const char *path, const HostPort *place, const PublicKey *key,
                            Error *error) {
    char *text = read_all(path, error);
    if (text == NULL) return false;
    char name[ADDRESS_TEXT_SIZE], key_text[KEY_TEXT_SIZE];
    host_port_to_text(place, name);
    key_to_text(key, key_text);
    char *line = find_line(text, name);
    const char *after = line + line_length(line);
    const char *gap = line > text && line[-1] != '\n' ? "\n" : "";
    char *changed =
        text_format("%.*s%s%s %s\n%s", (int)(line - text), text, gap, name, key_text, after);
    bool ok =
        strcmp(changed, text) == 0 || (system_make_parents(path, error) &&
                                       system_write_file(path, changed, strlen(changed), error));
    free(changed);
    free(text);
    return ok;
}
