#include "base/hash.h"
#include "terrain/structures/reader.h"

enum { MOST_VARIANTS = 32, MOST_COUNT = 8, WIDEST_RADIUS = 128, FARTHEST = 1 << 16 };

static const char *const ANCHOR_NAMES[ANCHOR_KINDS] = {"surface", "underground", "seabed",
                                                       "edge",    "corner",      "core"};
static const char *const BODY_CLASS_NAMES[BODY_CLASSES] = {"home", "flat", "planet", "moon"};

static const Symbol AIR = {.blocks = {1, {STATE_AIR}, {1}}, .pool = NO_POOL, .facing = -1};

json_t *structure_list(json_t *tables) {
    return json_object_get(json_object_get(tables, "structures"), "kinds");
}

static Preference read_preference(KindReader *reader, json_t *json) {
    Preference preference = {0};
    json_t *planets = json_object_get(json, "planets");
    for (int i = reader_length(reader, planets, "planets", 32); i-- > 0;) {
        reader_name(reader, json_array_get(planets, (size_t)i), "planets");
        preference.planets = planets;
    }
    json_t *tops = json_object_get(json, "on");
    for (int i = reader_length(reader, tops, "on", MIX_MAX_STATES); i-- > 0;)
        reader_blocks(reader, json_array_get(tops, (size_t)i), &preference.tops);
    return preference;
}

static void read_whereabouts(KindReader *reader, json_t *json, StructureKind *kind) {
    kind->preference = read_preference(reader, json);
    json_t *bodies = json_object_get(json, "bodies");
    for (int i = reader_length(reader, bodies, "bodies", BODY_CLASSES); i-- > 0;)
        kind->bodies |= 1U << reader_choice(reader, json_array_get(bodies, (size_t)i), "bodies",
                                            BODY_CLASS_NAMES, BODY_CLASSES, 0);
    if (kind->bodies == 0) kind->bodies = ~0U;
    IntRange sizes = {0, FARTHEST};
    kind->sizes = (IntRange){reader_int(reader, json, "smallest", sizes, 0),
                             reader_int(reader, json, "largest", sizes, FARTHEST)};
    IntRange altitudes = {-256, 256};
    kind->altitude = reader_range(reader, json, "altitude", altitudes, altitudes);
}

static void read_siting(KindReader *reader, json_t *json, StructureKind *kind) {
    kind->anchor = (AnchorKind)reader_choice(reader, json_object_get(json, "anchor"), "anchor",
                                             ANCHOR_NAMES, ANCHOR_KINDS, ANCHOR_SURFACE);
    kind->radius = reader_int(reader, json, "radius", (IntRange){1, WIDEST_RADIUS}, 24);
    kind->spacing =
        reader_int(reader, json, "spacing", (IntRange){2 * kind->radius + 16, FARTHEST}, 0);
    kind->count = reader_int(reader, json, "count", (IntRange){0, MOST_COUNT}, 0);
    kind->chance = reader_share(reader, json_object_get(json, "chance"), "chance", 1);
    kind->distance =
        reader_range(reader, json, "distance", (IntRange){0, FARTHEST}, (IntRange){60, 400});
    kind->landing = reader_flag(reader, json, "landing");
    IntRange depth = kind->anchor == ANCHOR_UNDERGROUND ? (IntRange){16, 28}
                     : kind->anchor == ANCHOR_SEABED    ? (IntRange){5, 256}
                                                        : (IntRange){0, 0};
    kind->depth = reader_range(reader, json, "depth", (IntRange){0, 256}, depth);
    kind->height = reader_int(reader, json, "height", (IntRange){0, 128}, 3);
    kind->slope = reader_int(reader, json, "slope", (IntRange){0, 32}, 4);
    if (kind->spacing == 0 && kind->count == 0)
        reader_refuse(reader, "it needs a spacing or a count");
    if (kind->anchor == ANCHOR_CORE && (kind->count != 1 || kind->spacing != 0))
        reader_refuse(reader, "a core has room for one: it needs count = 1, and no spacing");
}

static void read_variant(KindReader *reader, json_t *json, Variant *variant) {
    variant->preference = read_preference(reader, json);
    json_t *symbols = json_copy(json);
    json_object_del(symbols, "planets");
    json_object_del(symbols, "on");
    reader_legend(reader, symbols, &variant->legend);
    json_decref(symbols);
}

// A symbol that the kind's own legend lacks is taken from the first variant that has it.
static void read_variants(KindReader *reader, json_t *lists, StructureKind *kind) {
    kind->variant_count = reader_length(reader, lists, "variants", MAX_VARIANT_LISTS);
    for (int i = 0; i < kind->variant_count; i++) {
        json_t *json = json_array_get(lists, (size_t)i);
        VariantList *list = &kind->variants[i];
        list->count = reader_length(reader, json, "each list of variants", MOST_VARIANTS);
        list->items = reader_allocate(reader, (size_t)list->count, sizeof(Variant));
        if (list->count == 0) reader_refuse(reader, "a list of variants is empty");
        for (int n = 0; n < list->count; n++) {
            read_variant(reader, json_array_get(json, (size_t)n), &list->items[n]);
            for (int c = 0; c < SYMBOL_COUNT; c++) {
                if (kind->legend.symbols[c] == NULL)
                    kind->legend.symbols[c] = list->items[n].legend.symbols[c];
            }
        }
    }
}

static void read_pieces(KindReader *reader, json_t *json, StructureKind *kind) {
    json_t *start = json_object_get(json, "start");
    size_t starts = json_array_size(start);
    for (size_t i = 0; i < DIRECTION_COUNT; i++)
        kind->start_pools[i] =
            reader_pool(reader, starts > 0 ? json_array_get(start, i % starts) : start, "start");
    json_t *list = json_object_get(json, "pieces");
    int count = reader_length(reader, list, "pieces", MAX_KIND_PIECES);
    kind->pieces = reader_allocate(reader, (size_t)count, sizeof *kind->pieces);
    uint64_t filled = 0;
    uint64_t wanted = 0;
    EACH_DIRECTION (face) {
        wanted |= 1ULL << kind->start_pools[face];
    }
    while (kind->piece_count < count && !reader->failed) {
        PieceKind *piece = &kind->pieces[kind->piece_count];
        reader_piece(reader, json_array_get(list, (size_t)kind->piece_count++), kind, piece);
        kind->stature = max_int(kind->stature, piece->size.y - 1 - piece->origin.y);
        filled |= piece->pools;
        for (size_t i = 0; i < piece->joints.count; i++) {
            int pool = piece->joints.items[i].symbol->pool;
            if (pool != NO_POOL) wanted |= 1ULL << pool;
        }
    }
    if ((wanted & ~filled) != 0)
        reader_refuse(reader, "no piece is in the pool '%s'",
                      reader->pools[lowest_bit(wanted & ~filled)]);
}

// Its seed is the name that it was first given, so that the ground stays if its mod is renamed.
static void renew_name(const KindReader *reader, json_t *json, StructureKind *kind) {
    const char *name = json_string_value(json_object_get(json, "name"));
    const char *seed = json_string_value(json_object_get(json, "seed"));
    if (name == NULL || strchr(name, ':') == NULL) return;
    kind->seed = hash_text(seed != NULL ? seed : name);
    char renewed[2 * NAME_SIZE];
    content_full_name(reader->content, name, renewed);
    if (strcmp(renewed, name) == 0) return;
    if (seed == NULL) json_object_set_new(json, "seed", json_string(name));
    json_object_set_new(json, "name", json_string(renewed));
}

static void read_kind(KindReader *reader, json_t *json, StructureKind *kind) {
    reader->json = json;
    reader->pool_count = 0;
    renew_name(reader, json, kind);
    kind->name = reader_name(reader, json_object_get(json, "name"), "name");
    kind->title = reader_name(reader, json_object_get(json, "title"), "title");
    if (kind->name == NULL || kind->title == NULL || strchr(kind->name, ':') == NULL) {
        reader_refuse(reader, "it needs a name with a namespace, and a title");
        return;
    }
    reader->name = kind->name;
    reader_check_keys(
        reader, json, "a kind",
        " name title seed anchor planets bodies smallest largest spacing chance count "
        "distance landing radius depth height altitude on slope start most_pieces "
        "legend variants decay pieces loot ");
    read_whereabouts(reader, json, kind);
    read_siting(reader, json, kind);
    kind->most_pieces =
        reader_range(reader, json, "most_pieces", (IntRange){1, 120}, (IntRange){24, 24});
    json_t *decay = json_object_get(json, "decay");
    bool pair = json_array_size(decay) == 2;
    kind->least_decay = reader_share(reader, pair ? json_array_get(decay, 0) : decay, "decay", 0);
    kind->most_decay = reader_share(reader, pair ? json_array_get(decay, 1) : decay, "decay", 0);
    kind->legend.symbols['.'] = &AIR;
    reader_legend(reader, json_object_get(json, "legend"), &kind->legend);
    read_variants(reader, json_object_get(json, "variants"), kind);
    read_pieces(reader, json, kind);
}

static bool read_kinds(StructureKinds *kinds, json_t *list, const Content *content, bool stored,
                       Error *error) {
    *kinds = (StructureKinds){.json = json_incref(list)};
    KindReader reader = {content, kinds, error, .stored = stored, .name = "?"};
    int count = reader_length(&reader, list, "the kinds", MAX_STRUCTURE_KINDS);
    kinds->items = reader_allocate(&reader, (size_t)count, sizeof *kinds->items);
    for (; kinds->count < count && !reader.failed; kinds->count++) {
        kinds->items[kinds->count].index = kinds->count;
        read_kind(&reader, json_array_get(list, (size_t)kinds->count), &kinds->items[kinds->count]);
        map_free(&reader.plain_symbols);
        reader.plain_symbols = (Map){0};
    }
    return !reader.failed;
}

bool structure_kinds_read(StructureKinds *kinds, json_t *list, const Content *content,
                          Error *error) {
    return read_kinds(kinds, list, content, true, error);
}

bool structure_kind_check(json_t *kind, const Content *content, Error *error) {
    json_t *alone = json_pack("[O]", kind);
    StructureKinds kinds;
    bool ok = read_kinds(&kinds, alone, content, false, error);
    structure_kinds_free(&kinds);
    json_decref(alone);
    return ok;
}

void structure_kinds_free(StructureKinds *kinds) {
    for (int i = 0; i < kinds->count; i++) {
        for (int n = 0; n < kinds->items[i].piece_count; n++) {
            ARRAY_FREE(kinds->items[i].pieces[n].joints);
            ARRAY_FREE(kinds->items[i].pieces[n].marks);
        }
    }
    for (size_t i = 0; i < kinds->memory.count; i++) free(kinds->memory.items[i]);
    ARRAY_FREE(kinds->memory);
    json_decref(kinds->json);
}

const StructureKind *structure_kind_find(const StructureKinds *kinds, const char *name,
                                         Error *error) {
    for (const StructureKind *kind = kinds->items; kind < kinds->items + kinds->count; kind++) {
        if (strcmp(kind->name, name) == 0 || strcmp(strchr(kind->name, ':') + 1, name) == 0)
            return kind;
    }
    error_set(error, "unknown_structure|this world has no kind of structure called '%.60s'", name);
    return NULL;
}
