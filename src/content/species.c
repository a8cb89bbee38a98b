#include "content/species.h"

#include <string.h>

#include "base/spelling.h"
#include "base/text.h"
#include "content/checks.h"
#include "content/creature_model.h"
#include "content/schema_rows.h"

const char *const TEMPER_NAMES[TEMPER_COUNT] = {"calm", "wary", "hostile"};
const char *const LOCOMOTION_NAMES[LOCOMOTION_COUNT] = {"walks", "flies", "swims", "climbs"};
const char *const ACTIVITY_NAMES[ACTIVITY_COUNT] = {
    "idle", "graze", "sleep", "sit", "habit", "hide", "flee", "hunt", "warn", "strike", "die"};
const char *const MARK_NAMES[MARK_COUNT] = {"young", "bare", "tame", "ridden"};
static const char *const BEHAVIOUR_NAMES[BEHAVIOUR_KINDS] = {
    "flee",  "hide", "chase", "shoot", "follow", "breed", "lure",
    "sleep", "herd", "graze", "habit", "perch",  "wander"};
static const char *const STIMULUS_NAMES[STIMULUS_COUNT] = {"attackers", "players", "hunters",
                                                           "light"};
static const char *const HOURS_NAMES[HOURS_COUNT] = {"always", "day", "night"};
static const char *const HABITAT_NAMES[HABITAT_COUNT] = {"land", "water", "caves"};

#define OF(member) AT(Species, member)

static const SchemaField SPECIES_FIELDS[] = {
    {"name", OF(name), GIVEN_NEVER, TEXT},
    {"title", OF(title), GIVEN_NEVER, TEXT},
    {"voice", OF(voice), GIVEN_NEVER, TEXT},
    {"temper", OF(temper), GIVEN_ALWAYS, CHOICE(TEMPER_NAMES)},
    {"moves", OF(moves), GIVEN_ALWAYS, CHOICE(LOCOMOTION_NAMES)},
    {"health", OF(health), GIVEN_ALWAYS, NUMBER(1, 10000, 10)},
    {"width", OF(width), GIVEN_ALWAYS, LENGTH(2, 64, 10)},
    {"height", OF(height), GIVEN_ALWAYS, LENGTH(2, 64, 14)},
    {"length", OF(length), GIVEN_ALWAYS, LENGTH(2, 96, 14)},
    {"walk_speed", OF(walk_speed), GIVEN_ALWAYS, LENGTH(1, 256, 20)},
    {"run_speed", OF(run_speed), GIVEN_ALWAYS, LENGTH(1, 256, 56)},
    {"sight", OF(sight), GIVEN_ALWAYS, LENGTH(16, 512, 160)},
    {"seat", OF(seat), GIVEN_ALWAYS, LENGTH(0, 48, 0)},
    {"fireproof", OF(fireproof), GIVEN_ALWAYS, FLAG},
    {"tameable", OF(tameable), GIVEN_ALWAYS, FLAG},
    {"talks", OF(talks), GIVEN_ALWAYS, FLAG},
    {"tether", OF(tether), GIVEN_ALWAYS, LENGTH(0, 1024, 0)},
    {"drops", OF(drop_count), GIVEN_NEVER, NUMBER(0, MAX_DROPS, 0)},
    {"spawns", OF(spawning_count), GIVEN_NEVER, NUMBER(0, MAX_SPAWNINGS, 0)},
    {"behaviours", OF(behaviour_count), GIVEN_NEVER, NUMBER(0, MAX_BEHAVIOURS, 0)},
};

static const SchemaField SPAWNING_FIELDS[] = {
    {"planets", AT(Spawning, planets), GIVEN_NEVER, TEXT},
    {"habitat", AT(Spawning, habitat), GIVEN_ALWAYS, CHOICE(HABITAT_NAMES)},
    {"hours", AT(Spawning, hours), GIVEN_ALWAYS, CHOICE(HOURS_NAMES)},
    {"weight", AT(Spawning, weight), GIVEN_ALWAYS, NUMBER(1, 1000, 10)},
    {"fewest", AT(Spawning, fewest), GIVEN_ALWAYS, NUMBER(1, 8, 1)},
    {"most", AT(Spawning, most), GIVEN_ALWAYS, NUMBER(1, 8, 1)},
};

static const SchemaField PRODUCE_FIELDS[] = {
    {"item", AT(Produce, item), GIVEN_ALWAYS, ITEM},
    {"count", AT(Produce, count), GIVEN_ALWAYS, NUMBER(1, STACK_LIMIT, 1)},
    {"every", AT(Produce, every), GIVEN_ALWAYS, SECONDS(100000, 300)},
    {"tool", AT(Produce, tool), GIVEN_ALWAYS, ITEM},
};

static const SchemaField BEHAVIOUR_FIELDS[] = {
    {"does", AT(Behaviour, kind), GIVEN_ALWAYS, CHOICE(BEHAVIOUR_NAMES)},
    {"minds", AT(Behaviour, stimuli), GIVEN_ALWAYS, SET(STIMULUS_NAMES, 1 << STIMULUS_ATTACKERS)},
    {"hours", AT(Behaviour, hours), GIVEN_ALWAYS, CHOICE(HOURS_NAMES)},
    {"range", AT(Behaviour, range), GIVEN_ALWAYS, LENGTH(16, 512, 128)},
    {"every", AT(Behaviour, every), GIVEN_ALWAYS, SECONDS(3600, 6)},
    {"lasts", AT(Behaviour, lasts), GIVEN_ALWAYS, SECONDS(3600, 3)},
    {"damage", AT(Behaviour, damage), GIVEN_ALWAYS, NUMBER(0, 1000, 2)},
    {"warning", AT(Behaviour, warning), GIVEN_ALWAYS, SECONDS(10, 1)},
    {"leap", AT(Behaviour, leap), GIVEN_ALWAYS, LENGTH(0, 256, 0)},
    {"missile", AT(Behaviour, missile), GIVEN_ALWAYS, ITEM},
};

#define LIKED(n) "a list of names", AT(Likings, items[n]), GIVEN_NEVER, ITEM

_Static_assert(MAX_LIKINGS == 12, "each has its row");

static const SchemaField LIKINGS_FIELDS[] = {
    {"a list of names", AT(Likings, count), GIVEN_NEVER, NUMBER(0, MAX_LIKINGS, 0)},
    {LIKED(0)},
    {LIKED(1)},
    {LIKED(2)},
    {LIKED(3)},
    {LIKED(4)},
    {LIKED(5)},
    {LIKED(6)},
    {LIKED(7)},
    {LIKED(8)},
    {LIKED(9)},
    {LIKED(10)},
    {LIKED(11)},
};

const Schema SPECIES_SCHEMA = {SPECIES_FIELDS, COUNT_OF(SPECIES_FIELDS), sizeof(Species)};
const Schema SPAWNING_SCHEMA = {SPAWNING_FIELDS, COUNT_OF(SPAWNING_FIELDS), sizeof(Spawning)};
const Schema PRODUCE_SCHEMA = {PRODUCE_FIELDS, COUNT_OF(PRODUCE_FIELDS), sizeof(Produce)};
const Schema BEHAVIOUR_SCHEMA = {BEHAVIOUR_FIELDS, COUNT_OF(BEHAVIOUR_FIELDS), sizeof(Behaviour)};
const Schema LIKINGS_SCHEMA = {LIKINGS_FIELDS, COUNT_OF(LIKINGS_FIELDS), sizeof(Likings)};

bool likings_have(const Likings *likings, State item) {
    for (int i = 0; i < likings->count; i++) {
        if (likings->items[i] == item) return true;
    }
    return false;
}

const Behaviour *species_behaviour(const Species *species, BehaviourKind kind) {
    for (int i = 0; i < species->behaviour_count; i++) {
        if (species->behaviours[i].kind == kind) return &species->behaviours[i];
    }
    return NULL;
}

bool spawning_suits(const Spawning *spawning, const char *planet_type) {
    size_t length = strlen(planet_type);
    for (const char *name = spawning->planets; *name != '\0';) {
        size_t own = strcspn(name, " ");
        if (own == length && strncmp(name, planet_type, length) == 0) return true;
        name += own + (name[own] == ' ');
    }
    return spawning->planets[0] == '\0';
}

static bool copy_spawning(const Content *content, Spawning *to, const Spawning *from,
                          Error *error) {
    if (!schema_copy(&SPAWNING_SCHEMA, to, from, error)) return false;
    to->most = max_int(to->most, to->fewest);
    return record_copy_checked(content, &LIKINGS_SCHEMA, &to->ground, &from->ground, error);
}

static bool copy_behaviour(const Content *content, Behaviour *to, const Behaviour *from,
                           Error *error) {
    return record_copy_checked(content, &BEHAVIOUR_SCHEMA, to, from, error) &&
           record_copy_checked(content, &LIKINGS_SCHEMA, &to->blocks, &from->blocks, error) &&
           (to->kind != BEHAVIOUR_SHOOT || to->missile != STATE_AIR ||
            FAIL(error, "definition_bad_name|%s names nothing of the right kind", "missile"));
}

static bool copy_species(const Content *content, Species *to, const Species *from, Error *error) {
    bool ok = schema_copy(&SPECIES_SCHEMA, to, from, error) &&
              record_copy_checked(content, &LIKINGS_SCHEMA, &to->food, &from->food, error) &&
              record_copy_checked(content, &PRODUCE_SCHEMA, &to->produce, &from->produce, error);
    for (int i = 0; ok && i < to->drop_count; i++)
        ok = loot_copy_checked(&to->drops[i], &from->drops[i], error) &&
             record_check_names(content, &DROP_SCHEMA, &to->drops[i], error);
    for (int i = 0; ok && i < to->spawning_count; i++)
        ok = copy_spawning(content, &to->spawnings[i], &from->spawnings[i], error);
    for (int i = 0; ok && i < to->behaviour_count; i++)
        ok = copy_behaviour(content, &to->behaviours[i], &from->behaviours[i], error);
    return ok;
}

// A name is put into console lines, where it must stay one word.
static bool has_room(const Content *content, const char *name, Error *error) {
    if (strchr(name, ':') == NULL || name[strspn(name, NAME_LETTERS ":")] != '\0')
        return FAIL(error, "definition_bad_name|%s names nothing of the right kind", "name");
    if (content_find_species(content, name, error) != NULL)
        return FAIL(error, "creature_defined_twice|the creature %s is defined twice", name);
    return content->species.count < MAX_SPECIES ||
           FAIL(error, "too_many_species|there are more than %d kinds of creature", MAX_SPECIES);
}

bool content_add_species(Content *content, const Species *species, Error *error) {
    Species copy;
    if (!copy_species(content, &copy, species, error) || !has_room(content, copy.name, error))
        return false;
    copy.model = creature_model_copy(content, species->model, error);
    if (copy.model == NULL) return false;
    copy.index = (int)content->species.count;
    ARRAY_PUSH(content->species, memory_copy(&copy, sizeof copy));
    return true;
}

const Species *content_find_species(const Content *content, const char *name, Error *error) {
    char full[2 * NAME_SIZE];
    content_full_name(content, name, full);
    for (size_t i = 0; i < content->species.count; i++) {
        if (text_same(content->species.items[i]->name, full)) return content->species.items[i];
    }
    error_set(error, "unknown_creature|unknown creature '%.64s'", name);
    for (size_t i = 0; i < content->species.count; i++) {
        const char *known = content->species.items[i]->name;
        if (spelling_distance(strchr(full, ':') + 1, strchr(known, ':') + 1) >= 3) continue;
        error_append(error, "did_you_mean|; did you mean '%s'?", known);
        return NULL;
    }
    error_append(error, "see_creatures|; 'creatures' lists them all");
    return NULL;
}
