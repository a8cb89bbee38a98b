#include "cli/options.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "base/system.h"
#include "base/text.h"
#include "formats/model.h"
#include "program/arguments.h"
#include "store/file_names.h"

const char USAGE[] =
    "Sixfold: a voxel sandbox on cube planets.\n"
    "\n"
    "  sixfold                  the main menu\n"
    "  sixfold play WORLD [--threads N]\n"
    "  sixfold new WORLD [--kind system|planet|flat] [--seed TEXT] [--size N]\n"
    "                    [--terrain natural|empty] [--mode creative|survival] [--generator N]\n"
    "  sixfold run WORLD [SCRIPT] [--keep-going] [--threads N]\n"
    "                           console commands from SCRIPT or standard input, with no\n"
    "                           window; each gets a line of JSON, and 'help' lists them\n"
    "  sixfold join ADDRESS:PORT [--name NAME] [--password TEXT] [--key KEY]\n"
    "                           plays on a server; its invitation serves as the address\n"
    "  sixfold run --join ADDRESS:PORT --name NAME [--password TEXT] [--key KEY]\n"
    "              [--lag MS] [--loss PERCENT] [SCRIPT] [--keep-going]\n"
    "                           the same with no window, and in real time\n"
    "  sixfold info PATH [--json]   a world or a model file\n"
    "  sixfold check WORLD      reads all of it, and says what is damaged\n"
    "  sixfold backup WORLD [NEW]   copies it to NEW, or else among its backups\n"
    "  sixfold repair WORLD [NEW]   writes what can be saved to a new world, and lists the rest\n"
    "  sixfold convert IN OUT [--shapes]\n"
    "                           .vox .schem .mts in; .vox .schem .glb out. With --shapes a\n"
    "                           .glb has stairs, fences and glass, and not only cubes\n"
    "\n"
    "WORLD is the path of a file, NAME.sixfold, or a bare NAME in the user's data folder.\n"
    "--mod DIR, with play, new or run, switches on the mod in that folder for this run.\n"
    "SIXFOLD_PASSWORD serves as --password. --key agrees to a server's changed key.\n"
    "'sixfold-server --help' tells how to host a world.\n"
    "--size is the side of home's buildable cube: a multiple of 64 from 64 to 65536\n"
    "(default 512). --generator 1 makes the ground of version 1.0.0; the default is 2.\n"
    "Exit status: 0, 1 for a failure, 2 for wrong usage.\n";

static const char *const VERB_NAMES[VERB_COUNT] = {"play",   "new",    "run",     "info", "check",
                                                   "backup", "repair", "convert", "join"};

typedef enum FlagId {
    FLAG_KIND,
    FLAG_SEED,
    FLAG_SIZE,
    FLAG_TERRAIN,
    FLAG_MODE,
    FLAG_GENERATOR,
    FLAG_THREADS,
    FLAG_KEEP_GOING,
    FLAG_JSON,
    FLAG_MOD,
    FLAG_SHAPES,
    FLAG_JOIN,
    FLAG_NAME,
    FLAG_PASSWORD,
    FLAG_KEY,
    FLAG_LAG,
    FLAG_LOSS,
    FLAG_COUNT
} FlagId;

// The last is left empty.
static const Flag FLAGS[FLAG_COUNT + 1] = {
    {"--kind", 1U << VERB_NEW, true},
    {"--seed", 1U << VERB_NEW, true},
    {"--size", 1U << VERB_NEW, true},
    {"--terrain", 1U << VERB_NEW, true},
    {"--mode", 1U << VERB_NEW, true},
    {"--generator", 1U << VERB_NEW, true},
    {"--threads", 1U << VERB_RUN | 1U << VERB_PLAY | 1U << VERB_JOIN, true},
    {"--keep-going", 1U << VERB_RUN, false},
    {"--json", 1U << VERB_INFO, false},
    {"--mod", 1U << VERB_NEW | 1U << VERB_RUN | 1U << VERB_PLAY, true},
    {"--shapes", 1U << VERB_CONVERT, false},
    {"--join", 1U << VERB_RUN, true},
    {"--name", 1U << VERB_RUN | 1U << VERB_JOIN, true},
    {"--password", 1U << VERB_RUN | 1U << VERB_JOIN, true},
    {"--key", 1U << VERB_RUN | 1U << VERB_JOIN, true},
    {"--lag", 1U << VERB_RUN, true},
    {"--loss", 1U << VERB_RUN, true},
};

static bool read_amount(const char *text, const char *what, double most, double *amount,
                        Error *error) {
    return parse_double(text, what, amount, error) &&
           ((*amount >= 0 && *amount <= most) ||
            FAIL(error, "bad_amount|%s must be from 0 to %g", what, most));
}

static bool set_flag(Options *options, FlagId flag, const char *value, Error *error) {
    switch (flag) {
    case FLAG_KEEP_GOING: options->keep_going = true; return true;
    case FLAG_SHAPES: options->shapes = true; return true;
    case FLAG_JSON: options->json = true; return true;
    case FLAG_JOIN: options->join.address = value; return true;
    case FLAG_NAME: options->join.name = value; return player_check_name(value, error);
    case FLAG_PASSWORD: options->join.password = value; return true;
    case FLAG_KEY: options->join.key = value; return true;
    case FLAG_LAG: return read_amount(value, "--lag", 5000, &options->join.lag, error);
    case FLAG_LOSS: return read_amount(value, "--loss", 100, &options->join.loss, error);
    default: return world_setup_set(&options->setup, FLAGS[flag].name, value, error);
    }
}

static bool read_flag(Options *options, char **words, int *at, Error *error) {
    const Flag *flag = flag_find(FLAGS, words[*at], error);
    if (flag == NULL) return false;
    if ((flag->uses >> options->verb & 1) == 0)
        return FAIL(error, "option_misplaced|'%s' does not take %s", VERB_NAMES[options->verb],
                    flag->name);
    const char *value = flag_value(flag, words, at, error);
    return value != NULL && set_flag(options, (FlagId)(flag - FLAGS), value, error);
}

static bool read_operand(Options *options, const char *word, int index, Error *error) {
    if (index == 0 && options->verb == VERB_JOIN) {
        options->join.address = word;
        return true;
    }
    word = argument_path(&options->setup.paths, word, error);
    if (word == NULL) return false;
    if (index == 0) {
        options->world = word;
        return word[0] != '\0' || FAIL(error, "world_name_empty|the world's name is empty");
    }
    if (index == 1 && options->verb == VERB_CONVERT) {
        options->output = word;
        return model_check_ending(word, error);
    }
    if (index == 1 && (options->verb == VERB_BACKUP || options->verb == VERB_REPAIR)) {
        options->output = word;
        return word[0] != '\0' || FAIL(error, "world_name_empty|the world's name is empty");
    }
    if (index > 1 || options->verb != VERB_RUN)
        return FAIL(error, "unexpected_argument|unexpected argument '%.60s'", word);
    options->script = strcmp(word, "-") == 0 ? NULL : word;
    return true;
}

static bool read_server(JoinFlags *join, Error *error) {
    Invitation *server = &join->server;
    if (!invitation_from_text(join->address, server, error) ||
        (join->key != NULL && !key_from_text(join->key, &server->key, error)))
        return false;
    server->has_key |= join->key != NULL;
    const char *password = join->password != NULL        ? join->password
                           : server->password[0] == '\0' ? environment_password()
                                                         : NULL;
    if (password == NULL) return true;
    if (!password_check(password, error)) return false;
    snprintf(server->password, sizeof server->password, "%s", password);
    return true;
}

// Under `run --join`, what was read as the WORLD is the SCRIPT.
static bool finish_joining(Options *options, Error *error) {
    if (options->join.address == NULL)
        return FAIL(error, "join_needs_address|'join' needs an invitation or ADDRESS:PORT");
    if (options->script != NULL || options->setup.mods.count > 0)
        return FAIL(error,
                    "join_has_no_world|--join takes no WORLD and no --mod; those are the server's");
    if (options->verb == VERB_RUN && options->join.name == NULL)
        return FAIL(error, "join_needs_name|--join needs --name NAME");
    if (options->world != NULL && strcmp(options->world, "-") != 0)
        options->script = options->world;
    options->world = NULL;
    return read_server(&options->join, error);
}

static bool check_whole(Options *options, Error *error) {
    const JoinFlags *join = &options->join;
    if (options->verb == VERB_JOIN || join->address != NULL) return finish_joining(options, error);
    if (join->name != NULL || join->password != NULL || join->key != NULL || join->lag > 0 ||
        join->loss > 0)
        return FAIL(error, "needs_join|--name, --password, --key, --lag and --loss need --join");
    if (options->verb == VERB_CONVERT && options->output == NULL)
        return FAIL(error, "convert_needs_files|'convert' needs IN and OUT");
    return options->world != NULL ||
           FAIL(error, "needs_world|'%s' needs a WORLD", VERB_NAMES[options->verb]);
}

static bool read_words(Options *options, int argc, char **argv, Error *error) {
    *options = (Options){.program = argv[0], .setup = world_setup_default()};
    options->help = argc > 1 && strcmp(argv[1], "help") == 0;
    arguments_find_help(argc, argv, &options->help, &options->version);
    if (argc < 2 || options->help || options->version) return true;
    // As a file manager opens one.
    if (argc == 2 && text_ends_with(argv[1], WORLD_ENDING))
        return read_operand(options, argv[1], 0, error);
    int verb = 0;
    if (!parse_choice(argv[1], "the command", VERB_NAMES, VERB_COUNT, &verb, error)) return false;
    options->verb = (Verb)verb;
    bool flags_ended = false;
    for (int i = 2, operands = 0; i < argc; i++) {
        if (!flags_ended && strcmp(argv[i], "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && argv[i][0] == '-' && argv[i][1] != '\0') {
            if (!read_flag(options, argv, &i, error)) return false;
        } else if ((!flags_ended && !argument_check(FLAGS, argv[i], error)) ||
                   !read_operand(options, argv[i], operands++, error)) {
            return false;
        }
    }
    return check_whole(options, error);
}

bool options_read(Options *options, int argc, char **argv, Error *error) {
    if (read_words(options, argc, argv, error)) return true;
    arguments_blame_pasting(argc, argv, error);
    return false;
}

void options_free(Options *options) { world_setup_free(&options->setup); }
