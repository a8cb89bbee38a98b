#include "script/mod_order.h"

static bool is_packed(const Mod *mod) { return mod->source.zip != NULL || mod->root > 0; }

void mod_order_drop_copies(Mods *mods) {
    for (size_t i = 0; i < mods->count; i++) {
        Mod *mod = mods->items[i];
        for (size_t n = 0; n < mods->count && mod->installed && mod->state != MOD_LEFT_OUT; n++) {
            const Mod *other = mods->items[n];
            if (n == i || other->off || other->state == MOD_LEFT_OUT || !mod_is_same(mod, other))
                continue;
            if (!other->installed) mod->off = true;
            if (other->installed && is_packed(mod) && !is_packed(other))
                mod_fail(mod, MOD_LEFT_OUT,
                         notice_of("mod_is_copy|%s is the same mod, and is used", other->entry));
        }
    }
}

static bool has_own_name(const Mods *mods, size_t index) {
    Mod *mod = mods->items[index];
    const char *other = strcmp(mod->name, "base") == 0 ? "base" : NULL;
    for (size_t i = 0; i < index; i++) {
        if (mod_is_on(mods->items[i]) && strcmp(mods->items[i]->name, mod->name) == 0)
            other = mods->items[i]->entry;
    }
    return other == NULL ||
           mod_fail(mod, MOD_BROKEN,
                    notice_of("mod_name_shared|%s is also called %s; remove one, or give one "
                              "another name in its mod.ini",
                              other, mod->name));
}

// One that is on, if there is a choice.
static Mod *find_named(const Mods *mods, const char *name) {
    Mod *found = NULL;
    for (size_t i = 0; i < mods->count && (found == NULL || !mod_is_on(found)); i++) {
        if (strcmp(mods->items[i]->name, name) == 0) found = mods->items[i];
    }
    return found;
}

static size_t place_of(const Mods *mods, const Mod *mod) {
    size_t place = 0;
    while (place < mods->count && mods->items[place] != mod) place++;
    return place;
}

typedef struct Sorter {
    const Mods *all;
    Mods sorted, path; // the second holds those that wait, each for the next
} Sorter;

static bool refuse_circle(const Sorter *sorter, Mod *mod) {
    char circle[ERROR_MESSAGE_SIZE / 2] = "";
    for (size_t i = place_of(&sorter->path, mod); i < sorter->path.count; i++)
        text_append(circle, sizeof circle, "%s -> ", sorter->path.items[i]->name);
    text_append(circle, sizeof circle, "%s", mod->name);
    return mod_fail(mod, MOD_BROKEN,
                    notice_of("mod_circle|mod.ini: the dependencies go in a circle: %s", circle));
}

static bool refuse_missing(Mod *mod, const char *name, const Mod *needed) {
    return mod_fail(
        mod, MOD_BROKEN,
        needed == NULL
            ? notice_of("mod_needs_missing|mod.ini: it depends on %s, which is not installed", name)
        : needed->off
            ? notice_of("mod_needs_off|mod.ini: it depends on %s, which is switched off", name)
            : notice_of("mod_needs_broken|mod.ini: it depends on %s, which cannot be loaded",
                        name));
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than there are mods
static bool place(Sorter *sorter, Mod *mod) {
    if (place_of(&sorter->sorted, mod) < sorter->sorted.count) return true;
    if (place_of(&sorter->path, mod) < sorter->path.count) return refuse_circle(sorter, mod);
    ARRAY_PUSH(sorter->path, mod);
    const Names *required = &mod->manifest.depends;
    const Names *optional = &mod->manifest.optional_depends;
    for (size_t i = 0; mod_is_on(mod) && i < required->count + optional->count; i++) {
        bool must = i < required->count;
        const char *name = must ? required->items[i] : optional->items[i - required->count];
        Mod *needed = find_named(sorter->all, name);
        if (needed != NULL && mod_is_on(needed)) {
            if (!place(sorter, needed)) return false;
        } else if (must && strcmp(name, "base") != 0) {
            return refuse_missing(mod, name, needed);
        }
    }
    sorter->path.count--;
    ARRAY_PUSH(sorter->sorted, mod);
    return true;
}

bool mod_order_sort(Mods *mods) {
    Sorter sorter = {.all = mods};
    bool ok = true;
    for (size_t i = 0; ok && i < mods->count; i++)
        ok = !mod_is_on(mods->items[i]) || has_own_name(mods, i);
    for (size_t i = 0; ok && i < mods->count; i++) ok = place(&sorter, mods->items[i]);
    for (size_t i = 0; ok && i < sorter.sorted.count; i++) mods->items[i] = sorter.sorted.items[i];
    ARRAY_FREE(sorter.sorted);
    ARRAY_FREE(sorter.path);
    return ok;
}
