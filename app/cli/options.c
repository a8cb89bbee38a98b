#include "cli/options.h"

#include <stdio.h>
#include <string.h>

#include "base/parse.h"
#include "base/system.h"
#include "base/system_home.h"
#include "base/text.h"
#include "base/typed.h"
#include "chunks/workers.h"
#include "formats/model.h"
#include "game/worlds/world_list.h"

const char USAGE[] =
    "Sixfold: a voxel sandbox on cube planets.\n"
    "\n"
    "  sixfold                  the main menu\n"
    "  sixfold play WORLD [--threads N]\n"
    "  sixfold new WORLD [--kind system|planet|flat] [--seed TEXT] [--size N]\n"
    "                    [--terrain natural|empty] [--mode creative|survival]\n"
    "  sixfold run WORLD [SCRIPT] [--keep-going] [--threads N]\n"
    "                           console commands from SCRIPT or standard input, with no\n"
    "                           window; each gets a line of JSON, and 'help' lists them\n"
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
    "--size is the side of home's buildable cube: a multiple of 64 from 64 to 65536\n"
    "(default 512). Exit status: 0, 1 for a failure, 2 for wrong usage.\n";

static const char *const VERB_NAMES[VERB_COUNT] = {"play",  "new",    "run",    "info",
                                                   "check", "backup", "repair", "convert"};

typedef enum Flag {
    FLAG_KIND,
    FLAG_SEED,
    FLAG_SIZE,
    FLAG_TERRAIN,
    FLAG_MODE,
    FLAG_THREADS,
    FLAG_KEEP_GOING,
    FLAG_JSON,
    FLAG_MOD,
    FLAG_SHAPES,
    FLAG_COUNT
} Flag;

static const struct {
    const char *name;
    unsigned verbs;
    bool has_value;
} FLAGS[FLAG_COUNT] = {
    {"--kind", 1U << VERB_NEW, true},
    {"--seed", 1U << VERB_NEW, true},
    {"--size", 1U << VERB_NEW, true},
    {"--terrain", 1U << VERB_NEW, true},
    {"--mode", 1U << VERB_NEW, true},
    {"--threads", 1U << VERB_RUN | 1U << VERB_PLAY, true},
    {"--keep-going", 1U << VERB_RUN, false},
    {"--json", 1U << VERB_INFO, false},
    {"--mod", 1U << VERB_NEW | 1U << VERB_RUN | 1U << VERB_PLAY, true},
    {"--shapes", 1U << VERB_CONVERT, false},
};

// A shell leaves curly quotes on a path, and leaves ~/ alone inside quotes or after --name=. A file
// that has just that name is taken at its word, and so is a world's bare name.
static const char *read_path(Options *options, const char *word, Error *error) {
    if (system_path_kind(word) != PATH_MISSING) return word;
    Quotation quotation = typed_quotation(word);
    bool quoted = quotation.after != NULL && *quotation.after == '\0';
    char *inside =
        text_format("%.*s", quoted ? (int)quotation.length : 0, quoted ? quotation.inside : "");
    bool is_path = strchr(inside, '/') != NULL || text_ends_with(inside, WORLD_ENDING) ||
                   model_check_ending(inside, &(Error){0}) ||
                   system_path_kind(inside) != PATH_MISSING;
    char *path = system_expand_home(is_path ? inside : word, error);
    free(inside);
    if (path != NULL) ARRAY_PUSH(options->paths, path);
    return path;
}

static bool set_flag(Options *options, Flag flag, const char *value, Error *error) {
    int choice = 0;
    bool ok = true;
    switch (flag) {
    case FLAG_KIND:
        ok = parse_choice(value, "--kind", WORLD_KIND_NAMES, WORLD_KINDS, &choice, error);
        options->recipe.kind = (WorldKind)choice;
        break;
    case FLAG_TERRAIN:
        ok = parse_choice(value, "--terrain", TERRAIN_NAMES, TERRAIN_KINDS, &choice, error);
        options->recipe.terrain = (WorldTerrain)choice;
        break;
    case FLAG_MODE:
        ok = parse_choice(value, "--mode", MODE_NAMES, MODE_COUNT, &choice, error);
        options->mode = (Mode)choice;
        break;
    case FLAG_SEED: return recipe_set_seed(&options->recipe, value, error);
    case FLAG_SIZE: return recipe_set_size(&options->recipe, value, error);
    case FLAG_THREADS:
        return parse_int(value, "--threads", 1, MAX_THREADS, &options->threads, error);
    case FLAG_MOD:
        if (options->mods.count == MAX_EXTRA_MODS)
            return FAIL(error, "too_many_mods|--mod may be given %d times", MAX_EXTRA_MODS);
        options->mods.folders[options->mods.count++] = value = read_path(options, value, error);
        return value != NULL;
    case FLAG_KEEP_GOING: options->keep_going = true; break;
    case FLAG_SHAPES: options->shapes = true; break;
    default: options->json = true;
    }
    return ok;
}

// Reads the option at `*at`, as `--name value` or `--name=value`, and leaves `*at` on its last
// word.
static bool read_flag(Options *options, char **words, int *at, Error *error) {
    const char *word = words[*at];
    size_t length = strcspn(word, "=");
    for (Flag flag = FLAG_KIND; flag < FLAG_COUNT; flag++) {
        const char *name = FLAGS[flag].name;
        if (strlen(name) != length || strncmp(word, name, length) != 0) continue;
        if ((FLAGS[flag].verbs >> options->verb & 1) == 0)
            return FAIL(error, "option_misplaced|'%s' does not take %s", VERB_NAMES[options->verb],
                        name);
        if (!FLAGS[flag].has_value)
            return word[length] == '\0'
                       ? set_flag(options, flag, "", error)
                       : FAIL(error, "option_takes_nothing|%s takes no value", name);
        const char *value = word[length] == '=' ? &word[length + 1] : words[++*at];
        return value != NULL ? set_flag(options, flag, value, error)
                             : FAIL(error, "option_needs_value|%s needs a value", name);
    }
    return FAIL(error, "unknown_option|unknown option '%.60s'", word);
}

// Web pages and word processors put in dashes, spaces and quotes that a shell does not know. This
// names the first such, as the likely cause of a command line's being refused.
static void blame_pasting(int argc, char **argv, Error *error) {
    for (int i = 1; i < argc; i++) {
        char plain[128] = "";
        text_append(plain, sizeof plain, "%s", argv[i]);
        typed_simplify(plain);
        Quotation quotation = typed_quotation(argv[i]);
        const char *fault = strchr(plain, ' ') != NULL && strpbrk(argv[i], " \t\r\n") == NULL
                                ? "a no-break or other special space; type a plain one"
                            : plain[0] == '-' && strspn(plain, "-") != strspn(argv[i], "-")
                                ? "a dash; type two hyphens"
                            : quotation.inside != NULL && quotation.inside > argv[i] + 1
                                ? "curly quotes; type straight ones"
                                : NULL;
        if (fault == NULL) continue;
        error_append(error, "argument_has| ('%.60s' has %s)", argv[i], fault);
        return;
    }
}

// Whether it is an option that was pasted with a dash, or joined on by a special space. It must not
// become the name of a world.
static bool hides_flag(const char *word) {
    char *plain = memory_copy_text(word);
    typed_simplify(plain);
    bool hides = false;
    for (Flag flag = FLAG_KIND; strcmp(plain, word) != 0 && flag < FLAG_COUNT; flag++) {
        const char *found = strstr(plain, FLAGS[flag].name + 1);
        hides |= found != NULL &&
                 (plain + strspn(plain, "-") > found || strstr(plain, " --") == found - 2);
    }
    free(plain);
    return hides;
}

static bool read_operand(Options *options, const char *word, int index, Error *error) {
    word = read_path(options, word, error);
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

static bool read_words(Options *options, int argc, char **argv, Error *error) {
    *options = (Options){.program = argv[0], .recipe.size = SIZE_DEFAULT};
    recipe_set_random_seed(&options->recipe);
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        options->help |= strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0 ||
                         (i == 1 && strcmp(argv[i], "help") == 0);
        options->version |= strcmp(argv[i], "--version") == 0;
    }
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
        } else if (!flags_ended && hides_flag(argv[i])) {
            return FAIL(error, "unknown_option|unknown option '%.60s'", argv[i]);
        } else if (!read_operand(options, argv[i], operands++, error)) {
            return false;
        }
    }
    if (verb == VERB_CONVERT && options->output == NULL)
        return FAIL(error, "convert_needs_files|'convert' needs IN and OUT");
    return options->world != NULL ||
           FAIL(error, "needs_world|'%s' needs a WORLD", VERB_NAMES[verb]);
}

bool options_read(Options *options, int argc, char **argv, Error *error) {
    if (read_words(options, argc, argv, error)) return true;
    blame_pasting(argc, argv, error);
    return false;
}

void options_free(Options *options) { names_free(&options->paths); }

char *world_path(const char *name, bool *in_data_folder, Error *error) {
    *in_data_folder = strchr(name, '/') == NULL && !text_ends_with(name, WORLD_ENDING);
    return *in_data_folder ? world_path_of(name, error) : memory_copy_text(name);
}
