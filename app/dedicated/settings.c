#include "dedicated/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "hosting/host.h"
#include "parsing/ini_file.h"
#include "parsing/ini_value.h"
#include "program/arguments.h"

const char SERVER_USAGE[] =
    "Serves a Sixfold world to other players. It needs no display.\n"
    "\n"
    "  sixfold-server WORLD [--listen ADDRESS:PORT] [--password TEXT | --open]\n"
    "                 [--max-players N] [--announce] [--title TEXT] [--pvp on|off]\n"
    "                 [--mod DIR]... [--threads N] [--settings FILE]\n"
    "\n"
    "WORLD is the path of a file, NAME.sixfold, or a bare NAME in the user's data folder.\n"
    "If there is none it is made, with --kind, --seed, --size, --terrain, --mode and --generator\n"
    "as for 'sixfold new'. Its settings, key and password are kept in NAME.sixfold.server/.\n"
    "Without --listen it takes UDP port 46646 on every address; port 0 is any free one.\n"
    "Without --password, SIXFOLD_PASSWORD or --open, it makes a password and shows it.\n"
    "\n"
    "The first line of output is JSON, with an invitation for the players. Then it answers\n"
    "console commands from standard input; 'help' lists them, and 'stop' saves and exits.\n"
    "The log goes to standard error. Exit status: 0, 1 for a failure, 2 for wrong usage.\n";

typedef enum Key {
    KEY_LISTEN,
    KEY_PASSWORD,
    KEY_OPEN,
    KEY_MAX_PLAYERS,
    KEY_ANNOUNCE,
    KEY_TITLE,
    KEY_PVP,
    KEY_SETTINGS,
    KEY_MOD,
    KEY_SEED,
} Key;

// In the file, each has its name without the hyphens.
static const Flag FLAGS[] = {
    [KEY_LISTEN] = {"--listen", .has_value = true},
    [KEY_PASSWORD] = {"--password", .has_value = true},
    [KEY_OPEN] = {"--open", .has_value = false},
    [KEY_MAX_PLAYERS] = {"--max-players", .has_value = true},
    [KEY_ANNOUNCE] = {"--announce", .has_value = false},
    [KEY_TITLE] = {"--title", .has_value = true},
    [KEY_PVP] = {"--pvp", .has_value = true},
    [KEY_SETTINGS] = {"--settings", .has_value = true},
    [KEY_MOD] = {"--mod", .has_value = true},
    [KEY_SEED] = {"--seed", .has_value = true},
    {"--kind", .has_value = true},
    {"--size", .has_value = true},
    {"--terrain", .has_value = true},
    {"--mode", .has_value = true},
    {"--generator", .has_value = true},
    {"--threads", .has_value = true},
    {NULL, 0, false},
};

// Whoever says either has decided both.
#define ADMISSION (1U << KEY_PASSWORD | 1U << KEY_OPEN)

static bool read_switch(const char *name, const char *value, bool *on, Error *error) {
    static const char *const names[] = {"off", "on"};
    int choice = 0;
    if (ini_truth(value, on)) return true;
    bool ok = parse_choice(value, name, names, 2, &choice, error);
    *on = choice != 0;
    return ok;
}

static bool set_password(ServerSettings *settings, const char *value, Error *error) {
    if (value[0] == '\0')
        return FAIL(error, "password_empty|the password is empty; --open lets anybody in");
    if (!password_check(value, error)) return false;
    snprintf(settings->password, sizeof settings->password, "%s", value);
    return true;
}

static bool set_title(ServerSettings *settings, const char *value, Error *error) {
    if (strlen(value) >= TITLE_SIZE)
        return FAIL(error, "title_too_long|the title may have %d bytes", TITLE_SIZE - 1);
    snprintf(settings->title, sizeof settings->title, "%s", value);
    text_mend_utf8(settings->title);
    return true;
}

// `name` is the key's, as it was written.
static bool set_value(ServerSettings *settings, Key key, const char *name, const char *value,
                      Error *error) {
    switch (key) {
    case KEY_LISTEN: return host_port_from_text(value, true, &settings->place, error);
    case KEY_PASSWORD: return set_password(settings, value, error);
    case KEY_OPEN: return read_switch(name, value, &settings->open, error);
    case KEY_MAX_PLAYERS:
        return parse_int(value, name, 1, MOST_MAX_PLAYERS, &settings->max_players, error);
    case KEY_ANNOUNCE: return read_switch(name, value, &settings->announces, error);
    case KEY_TITLE: return set_title(settings, value, error);
    case KEY_PVP: settings->sets_pvp = true; return read_switch(name, value, &settings->pvp, error);
    case KEY_SETTINGS:
        return (settings->file = argument_path(&settings->setup.paths, value, error)) != NULL;
    default: return world_setup_set(&settings->setup, name, value, error);
    }
}

static bool set(ServerSettings *settings, Key key, const char *name, const char *value,
                Error *error) {
    settings->decided |= (ADMISSION >> key & 1) != 0 ? ADMISSION : 1U << key;
    return set_value(settings, key, name, value, error) &&
           (!settings->open || settings->password[0] == '\0' ||
            FAIL(error, "open_with_password|a server is open or has a password; leave one out"));
}

static bool read_flag(ServerSettings *settings, char **words, int *at, Error *error) {
    const Flag *flag = flag_find(FLAGS, words[*at], error);
    const char *value = flag != NULL ? flag_value(flag, words, at, error) : NULL;
    return value != NULL &&
           set(settings, (Key)(flag - FLAGS), flag->name, flag->has_value ? value : "on", error);
}

static bool read_world(ServerSettings *settings, const char *word, Error *error) {
    if (settings->world != NULL)
        return FAIL(error, "unexpected_argument|unexpected argument '%.60s'", word);
    if (word[0] == '\0') return FAIL(error, "world_name_empty|the world's name is empty");
    return (settings->world = argument_path(&settings->setup.paths, word, error)) != NULL;
}

static bool read_words(ServerSettings *settings, int argc, char **argv, Error *error) {
    bool flags_ended = false;
    for (int i = 1; i < argc; i++) {
        if (!flags_ended && strcmp(argv[i], "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && argv[i][0] == '-') {
            if (!read_flag(settings, argv, &i, error)) return false;
        } else if ((!flags_ended && !argument_check(FLAGS, argv[i], error)) ||
                   !read_world(settings, argv[i], error)) {
            return false;
        }
    }
    return settings->world != NULL ||
           FAIL(error, "server_needs_world|name a WORLD to serve; it is made if there is none");
}

bool server_settings_read(ServerSettings *settings, int argc, char **argv, Error *error) {
    *settings = (ServerSettings){.setup = world_setup_default(), .place.port = NET_DEFAULT_PORT};
    arguments_find_help(argc, argv, &settings->help, &settings->version);
    if (settings->help || settings->version) return true;
    if (!read_words(settings, argc, argv, error)) {
        arguments_blame_pasting(argc, argv, error);
        return false;
    }
    const char *password = environment_password();
    if ((settings->decided & ADMISSION) != 0 || password == NULL ||
        set(settings, KEY_PASSWORD, "", password, error))
        return true;
    error_prefix(error, "%s", PASSWORD_VARIABLE);
    return false;
}

void server_settings_free(ServerSettings *settings) { world_setup_free(&settings->setup); }

typedef struct FileReading {
    ServerSettings *settings;
    const char *path;
    unsigned decided; // before it
} FileReading;

// A mod's folder is counted from the file's.
static char *value_of(const FileReading *reading, Key key, const char *line) {
    bool is_text = key == KEY_PASSWORD || key == KEY_TITLE || key == KEY_SEED || key == KEY_MOD;
    const char *note = NULL;
    char *value = ini_value(line, (ValueForm){is_text ? VALUE_TEXT : VALUE_WORD, NULL}, &note);
    const char *slash = strrchr(reading->path, '/');
    if (key != KEY_MOD || slash == NULL || strchr("/~", value[0]) != NULL) return value;
    char *path = text_format("%.*s/%s", (int)(slash - reading->path), reading->path, value);
    free(value);
    return path;
}

// Sections are for the reader alone, and a setting without a value is as good as absent.
static bool take_entry(void *context, const IniEntry *entry, Error *error) {
    FileReading *reading = context;
    char name[64];
    snprintf(name, sizeof name, "%s", entry->name + strspn(entry->name, "-"));
    for (char *gap = name; (gap = strpbrk(gap, "_ ")) != NULL;) *gap = '-';
    const Flag *flag = FLAGS;
    while (flag->name != NULL && !text_same(flag->name + 2, name)) flag++;
    Key key = (Key)(flag - FLAGS);
    if (flag->name == NULL || key == KEY_SETTINGS)
        return FAIL(error,
                    "unknown_server_setting|there is no setting '%.40s'; they are named as the "
                    "flags in 'sixfold-server --help' are",
                    entry->name);
    char *value = value_of(reading, key, entry->line);
    bool ok = value[0] == '\0' || (reading->decided >> key & 1) != 0 ||
              set(reading->settings, key, flag->name + 2, value, error);
    free(value);
    return ok;
}

bool server_settings_read_file(ServerSettings *settings, const char *path, Error *error) {
    IniFile file;
    bool ok = ini_file_read(&file, path, take_entry,
                            &(FileReading){settings, path, settings->decided}, error) &&
              ini_file_check(&file, path, error);
    ini_file_free(&file);
    return ok;
}
