// Symbols, with their blocks and loot.
#include "base/hash.h"
#include "content/state_text.h"
#include "terrain/structures/reader.h"

enum { MOST_LOOT = 27, HEAVIEST = 10000 };

// A bare name is the kind's own pack's, if that has it.
static void qualify(const KindReader *reader, const char *text, size_t length,
                    char full[2 * STATE_TEXT_SIZE]) {
    size_t pack = strcspn(reader->name, ":") + 1;
    if (length > STATE_TEXT_SIZE) length = STATE_TEXT_SIZE;
    memcpy(full, reader->name, pack);
    memcpy(full + pack, text, length);
    full[pack + length] = '\0';
    char *bracket = full + strcspn(full, "[");
    char kept = *bracket;
    *bracket = '\0';
    bool own = strncmp(full, "base:", 5) != 0 && content_named(reader->content, full) != NULL;
    *bracket = kept;
    if (!own) memmove(full, full + pack, length + 1);
}

// Up to the next comma that is not in brackets.
static size_t entry_length(const char *text) {
    size_t length = strcspn(text, ",[");
    if (text[length] == '[') length += strcspn(text + length, "]");
    return length + strcspn(text + length, ",");
}

static void add_entry(KindReader *reader, const char *text, size_t length, BlockMix *mix) {
    size_t digits = strspn(text, "0123456789");
    bool weighted = digits > 0 && text[digits] == '%';
    long weight = weighted ? strtol(text, NULL, 10) : 1;
    size_t skipped = weighted ? digits + 1 : 0;
    char full[2 * STATE_TEXT_SIZE];
    qualify(reader, text + skipped, length - skipped, full);
    StateChoice choice;
    Error cause;
    if (weight < 1 || weight > HEAVIEST || mix->count == MIX_MAX_STATES) {
        reader_refuse(reader, "a symbol has up to %d blocks, with weights from 1 to %d",
                      MIX_MAX_STATES, HEAVIEST);
    } else if (!(reader->stored ? state_from_stored_text : state_from_text)(reader->content, full,
                                                                            &choice, &cause)) {
        reader_refuse(reader, "%s", cause.message);
    } else {
        mix->totals[mix->count] = (int)weight + (mix->count > 0 ? mix->totals[mix->count - 1] : 0);
        mix->states[mix->count++] = choice.in_region[PLUS_Y];
    }
}

void reader_blocks(KindReader *reader, json_t *text, BlockMix *mix) {
    const char *next = json_string_value(text);
    if (next == NULL) reader_refuse(reader, "blocks must be named by a text");
    while (next != NULL && !reader->failed) {
        next += strspn(next, " ");
        size_t length = entry_length(next);
        add_entry(reader, next, length, mix);
        next = next[length] != '\0' ? next + length + 1 : NULL;
    }
}

static Loot read_loot_entry(KindReader *reader, json_t *json) {
    reader_check_keys(reader, json, "an entry of loot", " item count chance ");
    IntRange count =
        reader_range(reader, json, "count", (IntRange){0, STACK_LIMIT}, (IntRange){1, 1});
    double chance = reader_share(reader, json_object_get(json, "chance"), "chance", 1);
    Loot loot = {STATE_AIR, count.least, count.most, (int)(chance * CERTAIN)};
    const char *item = reader_name(reader, json_object_get(json, "item"), "item");
    if (item == NULL) reader_refuse(reader, "an entry of loot needs an item");
    if (item == NULL || reader->failed) return loot;
    char full[2 * STATE_TEXT_SIZE];
    qualify(reader, item, strlen(item), full);
    Error cause;
    if (!item_from_text(reader->content, full, &loot.item, &cause))
        reader_refuse(reader, "%s", cause.message);
    return loot;
}

static const LootTable *read_loot(KindReader *reader, const char *name) {
    if (name == NULL) return NULL;
    json_t *list = json_object_get(json_object_get(reader->json, "loot"), name);
    if (list == NULL) reader_refuse(reader, "its loot has no entry '%s'", name);
    int count = reader_length(reader, list, name, MOST_LOOT);
    LootTable *table = reader_allocate(reader, 1, sizeof *table + (size_t)count * sizeof(Loot));
    for (; table->count < count; table->count++)
        table->entries[table->count] =
            read_loot_entry(reader, json_array_get(list, (size_t)table->count));
    return table;
}

static void read_fields(KindReader *reader, json_t *json, Symbol *symbol) {
    reader_check_keys(
        reader, json, "a symbol",
        " block loot creature chance marker joint to facing required aligned closed dry ");
    if (json_object_get(json, "closed") != NULL)
        reader_blocks(reader, json_object_get(json, "closed"), &symbol->closed);
    if (json_object_get(json, "to") != NULL)
        symbol->pool = reader_pool(reader, json_object_get(json, "to"), "to");
    symbol->loot = read_loot(reader, reader_name(reader, json_object_get(json, "loot"), "loot"));
    symbol->marker = reader_name(reader, json_object_get(json, "marker"), "marker");
    symbol->creature = reader_name(reader, json_object_get(json, "creature"), "creature");
    symbol->joint = reader_name(reader, json_object_get(json, "joint"), "joint");
    symbol->facing = reader_choice(reader, json_object_get(json, "facing"), "facing",
                                   DIRECTION_NAMES, DIRECTION_COUNT, -1);
    symbol->chance = reader_share(reader, json_object_get(json, "chance"), "chance", 1);
    symbol->required = reader_flag(reader, json, "required");
    symbol->aligned = reader_flag(reader, json, "aligned");
    symbol->dry = reader_flag(reader, json, "dry");
    if (symbol->joint == NULL && symbol->pool != NO_POOL)
        reader_refuse(reader, "a symbol with 'to' needs a joint");
}

// Pieces name the same blocks again and again, so those are read once.
static const Symbol *read_symbol(KindReader *reader, json_t *json) {
    uint64_t hash = json_is_string(json) ? hash_text(json_string_value(json)) : 0;
    MapKey key = {(int32_t)(hash >> 32), (int32_t)hash, 0, 0};
    Symbol *symbol = json_is_string(json) ? map_get(&reader->plain_symbols, key) : NULL;
    if (symbol != NULL) return symbol;
    symbol = reader_allocate(reader, 1, sizeof *symbol);
    if (json_is_string(json)) map_put(&reader->plain_symbols, key, symbol);
    *symbol = (Symbol){.pool = NO_POOL, .facing = -1, .chance = 1};
    json_t *blocks = json_is_string(json) ? json : json_object_get(json, "block");
    if (!json_is_string(json)) read_fields(reader, json, symbol);
    if (blocks != NULL) reader_blocks(reader, blocks, &symbol->blocks);
    if (symbol->blocks.count == 0) symbol->blocks = (BlockMix){1, {STATE_AIR}, {1}};
    return symbol;
}

void reader_legend(KindReader *reader, json_t *json, Legend *legend) {
    if (json != NULL && !json_is_object(json))
        reader_refuse(reader, "a legend must be a table whose keys are symbols");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(json, key, value) {
        if (key[0] <= BLANK_SYMBOL || key[0] > '~' || key[1] != '\0')
            reader_refuse(reader, "the symbol '%.20s' is not one ASCII character", key);
        if (!reader->failed) legend->symbols[(int)key[0]] = read_symbol(reader, value);
    }
}
