#include "program/arguments.h"

#include <string.h>

#include "base/system_home.h"
#include "base/typed.h"
#include "formats/model.h"
#include "store/file_names.h"

static bool refuse_flag(const char *word, Error *error) {
    return FAIL(error, "unknown_option|unknown option '%.60s'", word);
}

const Flag *flag_find(const Flag *flags, const char *word, Error *error) {
    size_t length = strcspn(word, "=");
    for (const Flag *flag = flags; flag->name != NULL; flag++) {
        if (strlen(flag->name) == length && strncmp(word, flag->name, length) == 0) return flag;
    }
    refuse_flag(word, error);
    return NULL;
}

const char *flag_value(const Flag *flag, char **words, int *at, Error *error) {
    const char *rest = words[*at] + strlen(flag->name);
    if (!flag->has_value) {
        if (*rest == '\0') return rest;
        error_set(error, "option_takes_nothing|%s takes no value", flag->name);
        return NULL;
    }
    const char *value = *rest == '=' ? rest + 1 : words[++*at];
    if (value == NULL) error_set(error, "option_needs_value|%s needs a value", flag->name);
    return value;
}

bool argument_check(const Flag *flags, const char *word, Error *error) {
    char *plain = memory_copy_text(word);
    typed_simplify(plain);
    bool hides = false;
    for (const Flag *flag = flags; strcmp(plain, word) != 0 && flag->name != NULL; flag++) {
        const char *found = strstr(plain, flag->name + 1);
        hides |= found != NULL &&
                 (plain + strspn(plain, "-") > found || strstr(plain, " --") == found - 2);
    }
    free(plain);
    return !hides || refuse_flag(word, error);
}

// A shell leaves curly quotes on a path, and leaves ~/ alone inside quotes or after --name=. A file
// that has just that name is taken at its word, and so is a world's bare name.
const char *argument_path(Names *owner, const char *word, Error *error) {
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
    if (path != NULL) ARRAY_PUSH(*owner, path);
    return path;
}

void arguments_blame_pasting(int argc, char **argv, Error *error) {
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

void arguments_find_help(int argc, char **argv, bool *help, bool *version) {
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        *help |= strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0;
        *version |= strcmp(argv[i], "--version") == 0;
    }
}

const char *environment_password(void) {
    const char *password = getenv(PASSWORD_VARIABLE);
    return password != NULL && password[0] != '\0' ? password : NULL;
}
