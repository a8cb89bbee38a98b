#include "platform/settings_file.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/parse.h"
#include "base/system.h"
#include "base/system_home.h"
#include "base/text.h"
#include "parsing/ini_file.h"
#include "parsing/ini_value.h"
#include "platform/language.h"

// The file's entries are numbered: the model, each Setting, two more texts, and each binding.
enum {
    ENTRY_PLAYER_MODEL,
    ENTRY_SETTINGS,
    ENTRY_NAME = ENTRY_SETTINGS + SETTING_COUNT,
    ENTRY_LISTEN,
    ENTRY_BINDINGS,
    ENTRY_COUNT = ENTRY_BINDINGS + DEVICE_COUNT * CONTROL_COUNT,
};

enum { VALUE_SIZE = INPUT_TEXT_SIZE };

typedef struct Document {
    IniFile file;
    size_t line_of[ENTRY_COUNT];      // 0 if it is absent
    const char *note_of[ENTRY_COUNT]; // the rest of its line after its value
    Settings settings;
} Document;

char *settings_path(Error *error) {
    char *folder = system_config_folder(error);
    char *path = folder != NULL ? text_format("%s/settings.ini", folder) : NULL;
    free(folder);
    return path;
}

static const char *section_of(int entry) {
    if (entry == ENTRY_NAME || entry == ENTRY_LISTEN) return "friends";
    return entry == ENTRY_PLAYER_MODEL              ? "game"
           : entry < ENTRY_BINDINGS                 ? SETTINGS[entry - ENTRY_SETTINGS].section
           : entry < ENTRY_BINDINGS + CONTROL_COUNT ? "keys"
                                                    : "gamepad";
}

static const char *name_of(int entry) {
    if (entry == ENTRY_NAME || entry == ENTRY_LISTEN)
        return entry == ENTRY_NAME ? "name" : "listen";
    return entry == ENTRY_PLAYER_MODEL ? "figure"
           : entry < ENTRY_BINDINGS    ? SETTINGS[entry - ENTRY_SETTINGS].name
                                       : CONTROLS[(entry - ENTRY_BINDINGS) % CONTROL_COUNT].name;
}

static void value_of(const Settings *settings, int entry, char text[VALUE_SIZE]) {
    const char *word = settings->player_model;
    if (entry >= ENTRY_BINDINGS) {
        int index = entry - ENTRY_BINDINGS;
        word = key_name(settings->bindings[index / CONTROL_COUNT][index % CONTROL_COUNT]);
    } else if (entry >= ENTRY_NAME) {
        word = entry == ENTRY_NAME ? settings->name : settings->listen;
    } else if (entry != ENTRY_PLAYER_MODEL) {
        const SettingInfo *info = &SETTINGS[entry - ENTRY_SETTINGS];
        int value = settings->values[entry - ENTRY_SETTINGS];
        snprintf(text, VALUE_SIZE, "%d", value);
        word = info->words != NULL ? info->words[value] : value < info->low ? "auto" : NULL;
    }
    if (word != NULL) snprintf(text, VALUE_SIZE, "%s", word);
}

static bool read_setting(const SettingInfo *info, const char *text, int *value, Error *error) {
    Language language = LANGUAGE_AUTO;
    if (info == &SETTINGS[SETTING_LANGUAGE] && language_find(text, &language))
        text = LANGUAGE_CODES[language];
    int read = 0;
    bool truth = false;
    bool ok = info->may_be_auto && text_same(text, "auto");
    if (info->words == NULL) {
        ok = ok || parse_int(text, info->name, info->low, info->high, &read, error);
    } else if (info->high == 1 && ini_truth(text, &truth)) {
        read = truth;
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

// Either may be empty.
static bool read_text(Settings *settings, int entry, const char *text, Error *error) {
    if (entry == ENTRY_NAME) {
        if (text[0] != '\0' && !player_check_name(text, error)) return false;
        snprintf(settings->name, sizeof settings->name, "%s", text);
    } else {
        if (text[0] != '\0' && !host_port_from_text(text, true, &(HostPort){0}, error))
            return false;
        snprintf(settings->listen, sizeof settings->listen, "%s", text);
    }
    return true;
}

static bool is_model(const char *path) {
    return text_ends_with(path, ".glb") || text_ends_with(path, ".gltf");
}

static bool is_key(const char *name) { return key_find(name, &(Key){KEY_NONE}); }

static bool read_entry(Document *document, int entry, const char *line, Error *error) {
    Settings *settings = &document->settings;
    ValueForm form = entry == ENTRY_PLAYER_MODEL ? (ValueForm){VALUE_PATH, is_model}
                     : entry == ENTRY_NAME       ? (ValueForm){VALUE_TEXT, NULL}
                     : entry < ENTRY_BINDINGS    ? (ValueForm){VALUE_WORD, NULL}
                                                 : (ValueForm){VALUE_WORD, is_key};
    char *value = ini_value(line, form, &document->note_of[entry]);
    int setting = entry - ENTRY_SETTINGS;
    bool ok = entry == ENTRY_PLAYER_MODEL ? read_path(settings, value, error)
              : entry >= ENTRY_BINDINGS
                  ? read_binding(settings, entry - ENTRY_BINDINGS, value, error)
              : entry >= ENTRY_NAME
                  ? read_text(settings, entry, value, error)
                  : read_setting(&SETTINGS[setting], value, &settings->values[setting], error);
    free(value);
    return ok;
}

static bool take_entry(void *context, const IniEntry *found, Error *error) {
    Document *document = context;
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (!text_same(found->section, section_of(entry)) ||
            !text_same(found->name, name_of(entry)))
            continue;
        document->line_of[entry] = found->number;
        return read_entry(document, entry, found->line, error);
    }
    return FAIL(error, "unknown_setting|[%.40s] has no setting '%.40s'", found->section,
                found->name);
}

static bool document_read(Document *document, const char *path, Error *error) {
    *document = (Document){.settings = settings_default()};
    return ini_file_read(&document->file, path, take_entry, document, error);
}

bool settings_read(Settings *settings, const char *path, Error *error) {
    Document document;
    bool ok = document_read(&document, path, error) && ini_file_check(&document.file, path, error);
    *settings = document.settings;
    ini_file_free(&document.file);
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
    for (size_t line = 1; line <= document->file.lines.count; line++) {
        int entry = 0;
        while (entry < ENTRY_COUNT && document->line_of[entry] != line) entry++;
        char values[2][VALUE_SIZE] = {"", ""};
        for (int i = 0; i < 2 && entry < ENTRY_COUNT; i++)
            value_of(i == 0 ? settings : before, entry, values[i]);
        if (strcmp(values[0], values[1]) != 0) {
            print_entry(out, settings, entry, document->note_of[entry]);
        } else {
            fprintf(out, "%s\n", document->file.lines.items[line - 1]);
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
    ini_file_free(&document.file);
    return ok;
}
