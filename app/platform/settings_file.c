#include "platform/settings_file.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/parse.h"
#include "base/system.h"
#include "base/system_home.h"
#include "base/text.h"
#include "base/typed.h"
#include "platform/language.h"
#include "platform/settings_line.h"

// The file's entries are numbered: the model, each Setting, and each binding.
enum {
    ENTRY_PLAYER_MODEL,
    ENTRY_SETTINGS,
    ENTRY_BINDINGS = ENTRY_SETTINGS + SETTING_COUNT,
    ENTRY_COUNT = ENTRY_BINDINGS + DEVICE_COUNT * CONTROL_COUNT,
};

enum { FILE_LIMIT = 1 << 20, VALUE_SIZE = INPUT_TEXT_SIZE };

typedef struct Document {
    char *text;
    ARRAY(char *) lines;              // within `text`
    size_t line;                      // the one being parsed, from 1
    size_t line_of[ENTRY_COUNT];      // 0 if it is absent
    const char *note_of[ENTRY_COUNT]; // the rest of its line after its value
    Settings settings;
    size_t fault_line; // the first
    Error fault;
} Document;

char *settings_path(Error *error) {
    char *folder = system_config_folder(error);
    char *path = folder != NULL ? text_format("%s/settings.ini", folder) : NULL;
    free(folder);
    return path;
}

static const char *section_of(int entry) {
    return entry == ENTRY_PLAYER_MODEL              ? "game"
           : entry < ENTRY_BINDINGS                 ? SETTINGS[entry - ENTRY_SETTINGS].section
           : entry < ENTRY_BINDINGS + CONTROL_COUNT ? "keys"
                                                    : "gamepad";
}

static const char *name_of(int entry) {
    return entry == ENTRY_PLAYER_MODEL ? "figure"
           : entry < ENTRY_BINDINGS    ? SETTINGS[entry - ENTRY_SETTINGS].name
                                       : CONTROLS[(entry - ENTRY_BINDINGS) % CONTROL_COUNT].name;
}

static void value_of(const Settings *settings, int entry, char text[VALUE_SIZE]) {
    const char *word = settings->player_model;
    if (entry >= ENTRY_BINDINGS) {
        int index = entry - ENTRY_BINDINGS;
        word = key_name(settings->bindings[index / CONTROL_COUNT][index % CONTROL_COUNT]);
    } else if (entry != ENTRY_PLAYER_MODEL) {
        const SettingInfo *info = &SETTINGS[entry - ENTRY_SETTINGS];
        int value = settings->values[entry - ENTRY_SETTINGS];
        snprintf(text, VALUE_SIZE, "%d", value);
        word = info->words != NULL ? info->words[value] : value < info->low ? "auto" : NULL;
    }
    if (word != NULL) snprintf(text, VALUE_SIZE, "%s", word);
}

static bool read_setting(const SettingInfo *info, const char *text, int *value, Error *error) {
    static const char *const truths[] = {"false", "true", "no", "yes", "0", "1"};
    Language language = LANGUAGE_AUTO;
    if (info == &SETTINGS[SETTING_LANGUAGE] && language_find(text, &language))
        text = LANGUAGE_CODES[language];
    int read = 0;
    bool ok = info->may_be_auto && text_same(text, "auto");
    if (info->words == NULL) {
        ok = ok || parse_int(text, info->name, info->low, info->high, &read, error);
    } else if (info->high == 1 &&
               parse_choice(text, info->name, truths, (int)COUNT_OF(truths), &read, error)) {
        read %= 2;
        ok = true;
    } else {
        ok = parse_choice(text, info->name, info->words, info->high + 1, &read, error);
    }
    if (ok) *value = read;
    return ok;
}

static bool read_binding(Settings *settings, int index, const char *text, Error *error) {
    InputDevice device = (InputDevice)(index / CONTROL_COUNT);
    Key key = KEY_NONE;
    if (!key_find(text, &key) ||
        (key != KEY_NONE && key_is_on_pad(key) != (device == DEVICE_GAMEPAD))) {
        return device == DEVICE_GAMEPAD
                   ? FAIL(error, "unknown_button|no gamepad button is called '%.40s'", text)
                   : FAIL(error, "unknown_key|no key is called '%.40s'", text);
    }
    if (key_pauses(key)) return FAIL(error, "key_pauses|%s always pauses", text);
    settings_bind(settings, device, index % CONTROL_COUNT, key);
    return true;
}

static bool read_path(Settings *settings, const char *text, Error *error) {
    char *path = system_expand_home(text, error);
    bool ok = path != NULL && (strlen(path) < sizeof settings->player_model ||
                               FAIL(error, "path_too_long|the path is too long"));
    if (ok) snprintf(settings->player_model, sizeof settings->player_model, "%s", path);
    free(path);
    return ok;
}

// The value is taken from the line itself, as the parser cuts long ones and knows no quotes.
static bool read_entry(Document *document, int entry, Error *error) {
    Settings *settings = &document->settings;
    ValueKind kind = entry == ENTRY_PLAYER_MODEL ? VALUE_PATH
                     : entry < ENTRY_BINDINGS    ? VALUE_WORD
                                                 : VALUE_KEY;
    char *value = settings_line_value(document->lines.items[document->line - 1], kind,
                                      &document->note_of[entry]);
    document->line_of[entry] = document->line;
    int setting = entry - ENTRY_SETTINGS;
    bool ok = kind == VALUE_PATH ? read_path(settings, value, error)
              : kind == VALUE_WORD
                  ? read_setting(&SETTINGS[setting], value, &settings->values[setting], error)
                  : read_binding(settings, entry - ENTRY_BINDINGS, value, error);
    free(value);
    return ok;
}

static int take_entry(void *context, const char *section, const char *name, const char *value) {
    (void)value;
    Document *document = context;
    int entry = 0;
    while (entry < ENTRY_COUNT &&
           !(text_same(section, section_of(entry)) && text_same(name, name_of(entry))))
        entry++;
    Error error;
    bool ok = entry < ENTRY_COUNT
                  ? read_entry(document, entry, &error)
                  : FAIL(&error, "unknown_setting|[%.40s] has no setting '%.40s'", section, name);
    if (!ok && document->fault_line == 0) {
        document->fault_line = document->line;
        document->fault = error;
    }
    return 1;
}

// Without its indent, which the parser would take for more of the line before.
static char *give_line(char *buffer, int size, void *context) {
    Document *document = context;
    if (document->line == document->lines.count) return NULL;
    const char *line = document->lines.items[document->line++];
    snprintf(buffer, (size_t)size, "%.*s", size - 3, typed_skip_spaces(line));
    typed_simplify(buffer);
    return buffer;
}

static void document_free(Document *document) {
    free(document->text);
    ARRAY_FREE(document->lines);
}

static bool document_read(Document *document, const char *path, Error *error) {
    *document = (Document){.settings = settings_default()};
    if (system_path_kind(path) == PATH_MISSING) return true;
    size_t size = 0;
    char *bytes = system_read_file(path, FILE_LIMIT, &size, error);
    if (bytes == NULL) return false;
    document->text = encoding_read(bytes, size);
    free(bytes);
    if (document->text == NULL)
        return FAIL(error, "read_not_text|cannot read %s: it is not text", path);
    for (char *line = document->text; *line != '\0';) {
        ARRAY_PUSH(document->lines, line);
        char *end = line + strcspn(line, "\r\n");
        line = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
    }
    int broken = ini_parse_stream(give_line, document, take_entry, document);
    if (broken > 0 && (document->fault_line == 0 || (size_t)broken < document->fault_line)) {
        document->fault_line = (size_t)broken;
        error_set(&document->fault, "bad_settings_line|it is neither [section] nor name = value");
    }
    return true;
}

bool settings_read(Settings *settings, const char *path, Error *error) {
    Document document;
    bool ok = document_read(&document, path, error);
    if (ok && document.fault_line != 0) {
        ok = FAIL_WITH(error, &document.fault);
        error_prefix(error, "at_line|%s, line %zu", path, document.fault_line);
    }
    *settings = document.settings;
    document_free(&document);
    return ok;
}

static void print_entry(FILE *out, const Settings *settings, int entry, const char *note) {
    char value[VALUE_SIZE];
    value_of(settings, entry, value);
    fprintf(out, "%s = %s%s%s\n", name_of(entry), value,
            note[0] == '#' || note[0] == ';' ? " " : "", note);
}

static void print_document(FILE *out, const Document *document, const Settings *settings,
                           const Settings *before) {
    for (size_t line = 1; line <= document->lines.count; line++) {
        int entry = 0;
        while (entry < ENTRY_COUNT && document->line_of[entry] != line) entry++;
        char values[2][VALUE_SIZE] = {"", ""};
        for (int i = 0; i < 2 && entry < ENTRY_COUNT; i++)
            value_of(i == 0 ? settings : before, entry, values[i]);
        if (strcmp(values[0], values[1]) != 0) {
            print_entry(out, settings, entry, document->note_of[entry]);
        } else {
            fprintf(out, "%s\n", document->lines.items[line - 1]);
        }
    }
    const char *section = "";
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (document->line_of[entry] != 0) continue;
        if (strcmp(section, section_of(entry)) != 0)
            fprintf(out, "%s[%s]\n", ftell(out) > 0 ? "\n" : "", section_of(entry));
        section = section_of(entry);
        print_entry(out, settings, entry, "");
    }
}

bool settings_write(const Settings *settings, const Settings *before, const char *path,
                    Error *error) {
    Document document;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL) abort();
    bool ok = document_read(&document, path, error);
    if (ok) print_document(out, &document, settings, before);
    fclose(out);
    ok = ok && system_make_parents(path, error) && system_write_file(path, text, size, error);
    free(text);
    document_free(&document);
    return ok;
}
