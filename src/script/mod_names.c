#include "script/mod_names.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "script/pack.h"

// The records hold `known`, which has a `folder`, the sum of a `script` and whether it was
// `declared`, for each namespace that the world has been opened with; and `former`, the content's
// former names.
static json_t *record_in(json_t *stored, const char *key) {
    return json_object_get(json_object_get(stored, "records"), key);
}

static bool is_known_by(json_t *stored, const char *name, const char *key, const char *value) {
    const char *known =
        json_string_value(json_object_get(json_object_get(record_in(stored, "known"), name), key));
    return known != NULL && value[0] != '\0' && strcmp(known, value) == 0;
}

// What follows the colon, if the block is in that namespace.
static const char *name_within(const char *block, const char *space) {
    size_t length = strlen(space);
    return strncmp(block, space, length) == 0 && block[length] == ':' ? block + length + 1 : NULL;
}

// How many of the world's blocks in a namespace the mod's script names.
static int count_mentions(const Mod *mod, json_t *stored, const char *space) {
    json_t *shapes = json_object_get(stored, "shapes");
    int count = 0;
    for (void *at = json_object_iter(shapes); at != NULL; at = json_object_iter_next(shapes, at)) {
        const char *name = name_within(json_object_iter_key(at), space);
        for (const char *quote = "'\""; name != NULL && mod->script != NULL && *quote; quote++) {
            char *quoted = text_format("%c%s%c", *quote, name, *quote);
            count += strstr(mod->script, quoted) != NULL;
            free(quoted);
        }
    }
    return count;
}

static void sum_script(const Mod *mod, char sum[NAME_SIZE]) {
    sum[0] = '\0';
    if (mod->script != NULL) snprintf(sum, NAME_SIZE, "%016" PRIx64, hash_text(mod->script));
}

// Whether the world has that namespace from another folder and another script.
static bool is_anothers(const Mod *mod, json_t *stored, const char *name) {
    char sum[NAME_SIZE];
    sum_script(mod, sum);
    return json_object_get(record_in(stored, "known"), name) != NULL &&
           !is_known_by(stored, name, "folder", mod->label) &&
           !is_known_by(stored, name, "script", sum);
}

static int claim_to_name(const Mod *mod, json_t *stored) {
    if (mod->state == MOD_LEFT_OUT) return -1;
    if (!mod_name_is_vague(mod)) return 2000000;
    if (is_known_by(stored, mod->name, "folder", mod->label)) return 1000000;
    return (mod->off ? 0 : 100000) + count_mentions(mod, stored, mod->name);
}

static void name_apart(const Mod *mod, char name[NAME_SIZE]) {
    const char *letters = mod->name + strspn(mod->name, "_");
    snprintf(name, NAME_SIZE, "%.16s_%06" PRIx64, *letters != '\0' ? letters : "mod",
             hash_text(mod->label) & 0xffffff);
}

void mod_names_settle(const Mods *mods, json_t *stored) {
    for (size_t i = mods->count; i-- > 0;) {
        Mod *mod = mods->items[i];
        if (!mod_name_is_vague(mod)) continue;
        char apart[NAME_SIZE];
        name_apart(mod, apart);
        bool yields = mod->name[0] == '\0' || is_known_by(stored, apart, "folder", mod->label) ||
                      is_anothers(mod, stored, mod->name);
        for (size_t n = 0; n < mods->count; n++) {
            const Mod *other = mods->items[n];
            yields |= strcmp(other->name, mod->name) == 0 && !mod_is_same(mod, other) &&
                      claim_to_name(other, stored) >= claim_to_name(mod, stored);
        }
        if (yields) memcpy(mod->name, apart, NAME_SIZE);
    }
}

static size_t stem_length(const char *name) {
    size_t length = strlen(name);
    for (const char *cut; (cut = memrchr(name, '_', length)) != NULL;
         length = (size_t)(cut - name)) {
        char word[NAME_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)(name + length - cut - 1), cut + 1);
        const char *number = word + (word[0] == 'v');
        if (word[0] != '\0' && (*number < '0' || *number > '9') && strcmp(word, "main") != 0 &&
            strcmp(word, "master") != 0)
            break;
    }
    return length;
}

bool mod_names_are_versions(const char *a, const char *b) {
    size_t length = stem_length(a);
    return length > 0 && length == stem_length(b) && strncmp(a, b, length) == 0;
}

// How sure it is that the mod once had that namespace; 0 if nothing says so. `used` has those that
// the world has seen, and a mod with one of them has been there beside the other.
static int claim_to_former(const Mod *mod, const char *former, json_t *stored, json_t *used) {
    for (size_t i = 0; i < mod->manifest.former_names.count; i++) {
        if (strcmp(mod->manifest.former_names.items[i], former) == 0) return 4;
    }
    if (json_object_get(used, mod->name) != NULL) return 0;
    char sum[NAME_SIZE];
    sum_script(mod, sum);
    int by_script = is_known_by(stored, former, "script", sum) ? 2 : 0;
    json_t *record = json_object_get(record_in(stored, "known"), former);
    // Two names that their authors chose are two mods, however alike they look.
    if (mod_declares_name(mod) && json_is_true(json_object_get(record, "declared")))
        return by_script;
    char plain[NAME_SIZE];
    pack_name(mod->label, plain);
    if (record != NULL ? is_known_by(stored, former, "folder", mod->label)
                       : strcmp(plain, former) == 0)
        return 3;
    if (by_script > 0 || strcmp(plain, former) == 0) return by_script;
    return mod_names_are_versions(former, mod->name) || mod_names_are_versions(former, plain);
}

// NULL if a mod still has the name, or if no single one has the best claim.
static const Mod *find_heir(const Mods *mods, const char *former, json_t *stored, json_t *used) {
    const Mod *heir = NULL;
    int best = 0;
    for (size_t i = 0; i < mods->count; i++) {
        const Mod *mod = mods->items[i];
        if (mod->state != MOD_LEFT_OUT && strcmp(mod->name, former) == 0) return NULL;
        int claim = mod_is_on(mod) ? claim_to_former(mod, former, stored, used) : 0;
        if (claim >= best) heir = claim > best ? mod : NULL;
        if (claim > best) best = claim;
    }
    return heir;
}

static json_t *copy_of(json_t *object) {
    return json_is_object(object) ? json_deep_copy(object) : json_object();
}

static json_t *names_used(json_t *stored) {
    json_t *used = copy_of(record_in(stored, "known"));
    json_t *shapes = json_object_get(stored, "shapes");
    for (void *at = json_object_iter(shapes); at != NULL; at = json_object_iter_next(shapes, at)) {
        const char *block = json_object_iter_key(at);
        json_object_setn_new(used, block, strcspn(block, ":"), json_true());
    }
    json_object_del(used, "base");
    return used;
}

static void add_former(json_t *names, const char *former, const char *name) {
    for (void *at = json_object_iter(names); at != NULL; at = json_object_iter_next(names, at)) {
        const char *then = json_string_value(json_object_iter_value(at));
        if (then != NULL && strcmp(then, former) == 0)
            json_object_iter_set_new(names, at, json_string(name));
    }
    json_object_set_new(names, former, json_string(name));
}

void mod_names_record(Content *content, const Mods *mods, json_t *stored) {
    json_t *used = names_used(stored);
    json_t *known = copy_of(record_in(stored, "known"));
    json_t *former = copy_of(record_in(stored, "former"));
    for (void *at = json_object_iter(used); at != NULL; at = json_object_iter_next(used, at)) {
        const char *name = json_object_iter_key(at);
        const Mod *heir = find_heir(mods, name, stored, used);
        if (heir == NULL) continue;
        add_former(former, name, heir->name);
        json_object_del(known, name);
    }
    for (size_t i = 0; i < mods->count; i++) {
        const Mod *mod = mods->items[i];
        // Blocks from before there were records are not made over to one that shows no sign of
        // them.
        bool is_doubtful = mod_name_is_vague(mod) && json_object_get(known, mod->name) == NULL &&
                           json_object_get(used, mod->name) != NULL &&
                           count_mentions(mod, stored, mod->name) == 0;
        if (!mod_is_on(mod) || is_doubtful) continue;
        char sum[NAME_SIZE];
        sum_script(mod, sum);
        json_object_set_new(known, mod->name,
                            json_pack("{s:s, s:s, s:b}", "folder", mod->label, "script", sum,
                                      "declared", mod_declares_name(mod)));
        json_object_del(former, mod->name);
    }
    content->former_names = former;
    content->mod_records = json_pack("{s:o, s:O}", "known", known, "former", former);
    json_decref(used);
}

// Whether a field of the tables names something other than a block.
static bool is_label(const char *key) {
    static const char *const labels[] = {"name",     "title", "seed",    "marker",
                                         "creature", "joint", "planets", "cells"};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (strcmp(key, labels[i]) == 0) return true;
    }
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): the tables have been checked
void mod_names_renew(const Content *content, json_t *tables) {
    for (size_t i = 0; i < json_array_size(tables); i++)
        mod_names_renew(content, json_array_get(tables, i));
    for (void *at = json_object_iter(tables); at != NULL; at = json_object_iter_next(tables, at)) {
        if (!is_label(json_object_iter_key(at)))
            mod_names_renew(content, json_object_iter_value(at));
    }
    const char *text = json_string_value(tables);
    if (text == NULL || strchr(text, ':') == NULL) return;
    size_t length = strcspn(text, "[");
    char *name = text_format("%.*s", (int)length, text);
    const Block *block = content_named(content, name);
    if (block != NULL && !text_same(block->name, name)) {
        char *renewed = text_format("%s%s", block->name, text + length);
        json_string_set(tables, renewed);
        free(renewed);
    }
    free(name);
}
