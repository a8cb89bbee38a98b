#include "support/fuzz_content.h"

#include <unistd.h>
#include <unistr.h>
#include <zstd.h>

#include "base/catalogue.h"
#include "base/hash.h"
#include "base/text.h"
#include "content/foreign.h"
#include "mesh/mesher.h"
#include "script/pack.h"
#include "session/console.h"
#include "support/modded.h"
#include "support/testing.h"
#include "terrain/fingerprint.h"
#include "terrain/structures/kind.h"
#include "transfer/manifest.h"
#include "transfer/tables.h"

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "not so: %s\n", #condition), abort()))

enum { MOST_PLAYED = 16 };

static const char SMALL_PACK[] =
    "local function b(t) t.texture = 'stone'; sixfold.block(t) end\n"
    "b { name = 'rock', tier = 1 }\n"
    "b { name = 'lava', shape = 'liquid', hardens_to = 'rock', light = 9, delay = 1, burns = 2 }\n"
    "b { name = 'water', shape = 'liquid', draw = 'translucent', renews = true, delay = 1 }\n"
    "b { name = 'step', shape = 'slab', doubled = 'rock', optics = 'holds', falls = true }\n"
    "b { name = 'oven', use = 'furnace', timer = 0.02, drops = 'step' }\n"
    "b { name = 'door', shape = 'door', draw = 'cutout', heat = 1 }\n"
    "b { name = 'paint', shape = 'paint', counts_as = 'rock' }\n"
    "sixfold.item { name = 'pick', texture = 'stone', tool = 'pickaxe', uses = 2, thrust = 1,\n"
    "               heals = 3, gear = { 'jetpack' } }\n"
    "sixfold.recipe { makes = 'pick', needs = { rock = 1, step = 1 } }\n"
    "sixfold.recipe { makes = 'rock', needs = { step = 1 }, at = 'oven', seconds = 0 }\n"
    "sixfold.goal { item = 'pick', title = 'Pick' }\n"
    "sixfold.starting_blocks { 'rock' }\n"
    "sixfold.foreign_names('luanti', { { 'a:*', 'rock' }, { 'b:c', 'water' } })\n"
    "sixfold.command { name = 'spin', summary = 'spins', run = function() end }\n";

static void run_line(Console *console, const char *format, ...) PRINTF_LIKE(2, 3);

static void run_line(Console *console, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *line = text_format_list(format, arguments);
    va_end(arguments);
    json_decref(console_execute(console, line));
    free(line);
}

// Of the base pack's home, with air in place of every block.
static json_t *airy_tables(void) {
    json_t *home = json_array_get(json_object_get(test_terrain(GENERATOR_VERSION), "types"), 0);
    json_t *materials = json_deep_copy(json_object_get(home, "materials"));
    for (void *at = json_object_iter(materials); at != NULL;
         at = json_object_iter_next(materials, at))
        json_object_iter_set_new(materials, at, json_string("base:air"));
    return json_pack("{s:[{s:s,s:o,s:[{s:i,s:i,s:s,s:s,s:s}]}]}", "types", "name", "void",
                     "materials", materials, "biomes", "temperature", 0, "humidity", 0, "top",
                     "base:air", "soil", "base:air", "subsoil", "base:air");
}

// Each block is walked on, used, placed, dug and made, and then all are exported.
static void play(Content *content) {
    REQUIRE(chdir(test_path("")) == 0);
    content->terrain = airy_tables();
    Error error;
    Session *session =
        session_open_scratch(content, &(WorldRecipe){WORLD_FLAT, TERRAIN_EMPTY, 64, "fuzz"},
                             (SessionOptions){.threads = 1, .link.encodes = true}, &error);
    REQUIRE(session != NULL);
    Console console = {.session = session};
    run_line(&console, "mode survival");
    for (size_t i = BUILT_IN_BLOCKS; i < content->blocks.count && i < MOST_PLAYED; i++) {
        const char *name = content->blocks.items[i]->name;
        run_line(&console, "fill %zu 9 8 %zu 9 10 %s", i + 8, i + 8, name);
        run_line(&console, "tp %zu.5 10 8.5", i + 8);
        run_line(&console, "look 0 -1 1");
        static const char *const uses[] = {"give", "select", "store", "craft", "recipes"};
        for (size_t n = 0; n < COUNT_OF(uses); n++) run_line(&console, "%s %s", uses[n], name);
        static const char *const acts[] = {"place", "hold dig jump", "wait 3", "release"};
        for (size_t n = 0; n < COUNT_OF(acts); n++) run_line(&console, "%s", acts[n]);
    }
    static const char *const lines[] = {"blocks",
                                        "goals",
                                        "help",
                                        "get 12 10 9",
                                        "export a.glb 8 8 7 24 11 11",
                                        "export a.vox 8 8 7 24 11 11",
                                        "export a.schem 8 8 7 24 11 11"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) run_line(&console, "%s", lines[i]);
    session_close(session);
}

// A heap of any states, where three regions meet.
static void light_and_mesh(const Content *content, const AppearanceTable *table) {
    static MeshCells cells;
    Chunk *chunk = chunk_create(STATE_AIR);
    Random random = {1};
    EACH_CELL (cell, ((Box){cell_at(0, 0, 0), cell_at(7, 7, 7)})) {
        const Block *block =
            content->blocks.items[random_int(&random, 0, (int)content->blocks.count - 1)];
        int state = block->first_state + random_int(&random, 0, block->state_count - 1);
        if (block->shape != SHAPE_ITEM) chunk_set(&chunk, chunk_index(cell), (State)state);
    }
    Space space = space_cube(SIZE_DEFAULT);
    LightInput input = {.cells = padded_box(cell_at(0, 0, 0)), .sky.regions = 0x3f};
    for (size_t i = 0; i < COUNT_OF(input.around.chunks); i++) input.around.chunks[i] = chunk;
    Flood *flood = flood_create(content);
    mesh_cells_prepare(&cells, table, &space, flood, &input);
    Mesher *mesher = mesher_create(table, MESHER_FASTEST);
    mesher_run(mesher, &cells);
    mesher_destroy(mesher);
    flood_destroy(flood);
    chunk_release(chunk);
}

static void require_text(const Content *content) {
    Catalogue catalogue = {"ru", NULL, content->translations};
    for (size_t i = 0; i < content->blocks.count; i++) {
        const char *title = catalogue_translate(catalogue, content->blocks.items[i]->title);
        REQUIRE(u8_check((const uint8_t *)title, strlen(title)) == NULL);
    }
    State state = STATE_AIR;
    REQUIRE(!foreign_find(content, GAME_LUANTI, "a:b", &state) ||
            content_is_placeable(content, state));
}

static bool try_tables(Blob tables) {
    Asset texture = modded_texture();
    Asset sound = modded_sound();
    const Blob blobs[] = {{(const uint8_t *)texture.bytes, texture.size},
                          {(const uint8_t *)sound.bytes, sound.size}};
    Error error = {0};
    Content *content = tables_read(tables, blobs, COUNT_OF(blobs), &error);
    REQUIRE(content != NULL || error.message[0] != '\0');
    if (content == NULL) return false;
    require_text(content);
    AppearanceTable *table = appearance_table_create(content, &error);
    if (table != NULL) {
        light_and_mesh(content, table);
        play(content);
    }
    appearance_table_destroy(table);
    content_destroy(content);
    return true;
}

static bool try_manifest(Blob manifest) {
    Download *download = download_create(manifest, NULL, &(Error){0});
    if (download == NULL) return false;
    size_t count = 0;
    const BlobHash *wanted = download_wanted(download, &count);
    REQUIRE(download_progress(download).total <= MAX_OFFER_BYTES);
    for (size_t i = 0; i < count && download_take(download, &wanted[i], manifest, &(Error){0});)
        i++;
    REQUIRE(download_finish(download, &(Error){0}) == NULL);
    download_destroy(download);
    return true;
}

bool fuzz_try_content(const uint8_t *data, size_t size) {
    size_t room = ZSTD_compressBound(size);
    uint8_t *packed = NEW_ARRAY(uint8_t, room);
    bool accepted = try_tables((Blob){packed, ZSTD_compress(packed, room, data, size, 1)});
    free(packed);
    accepted |= try_tables((Blob){data, size});
    return try_manifest((Blob){data, size}) || accepted;
}

static Bytes sample_manifest(void) {
    ManifestEntry entries[] = {{{{9}}, 500}, {{{1}}, 116}, {{{2}}, 70000}};
    WordWriter writer = {0};
    manifest_write(&(Manifest){entries, COUNT_OF(entries), 0}, tables_format(), &writer);
    return (Bytes){writer.items, writer.count, writer.capacity};
}

Bytes fuzz_sample_content(int index) {
    if (index > 0) return index == 1 ? sample_manifest() : (Bytes){0};
    Content *content = content_create();
    REQUIRE(pack_run(content, "base", "init.lua", SMALL_PACK, &(Error){0}));
    translations_add(&content->translations, "ru",
                     "msgid \"\"\nmsgstr \"plural=n%2;\"\n"
                     "msgid \"Rock\"\nmsgstr[0] \"я\"\nmsgstr[1] \"мы\"\n");
    const TableFile files[] = {{"packs/base/textures/stone.png", 0}, {modded_sound().path, 1}};
    WordWriter packed = tables_write(content, files, COUNT_OF(files));
    Bytes plain = {0};
    ARRAY_RESERVE(plain, ZSTD_getFrameContentSize(packed.items, packed.count));
    plain.count = ZSTD_decompress(plain.items, plain.capacity, packed.items, packed.count);
    ARRAY_FREE(packed);
    content_destroy(content);
    return plain;
}

bool fuzz_try_terrain(const uint8_t *data, size_t size) {
    static const int sizes[] = {SIZE_STEP, 2 * SIZE_STEP, SIZE_DEFAULT, SIZE_LARGEST};
    static State states[SAMPLE_CELLS];
    if (size == 0) return false;
    WorldRecipe recipe = {(WorldKind)(data[0] % WORLD_KINDS),
                          TERRAIN_NATURAL,
                          sizes[data[0] / WORLD_KINDS % COUNT_OF(sizes)],
                          {(char)('a' + data[0] / 12)},
                          GENERATOR_VERSION};
    json_t *tables = json_loadb((const char *)data + 1, size - 1, JSON_ALLOW_NUL, NULL);
    Universe *universe = universe_create(&recipe, tables, test_content(), &(Error){0});
    json_decref(tables);
    if (universe == NULL) return false;
    universe_fingerprint(universe);
    Cell start = cell_of(universe_start(universe).soles);
    generator_sample(universe->generators[HOME], 2,
                     chunk_place(cell_at(start.x / 4, start.y / 4, start.z / 4)), states);
    for (size_t i = 0; i < COUNT_OF(states); i++)
        REQUIRE(content_is_placeable(test_content(), states[i]));
    universe_release(universe);
    return true;
}

// Home's type, for a small planet; and then with a structure too.
Bytes fuzz_sample_terrain(int index) {
    if (index > 1) return (Bytes){0};
    json_t *tables =
        json_pack("{s:[O]}", "types",
                  json_array_get(json_object_get(test_terrain(GENERATOR_VERSION), "types"), 0));
    if (index == 1) {
        json_t *kind = json_copy(json_array_get(structure_list(test_content()->terrain), 0));
        json_object_set_new(kind, "count", json_integer(1));
        json_object_set_new(tables, "structures", json_pack("{s:[o]}", "kinds", kind));
    }
    char *json = json_dumps(tables, JSON_COMPACT | JSON_REAL_PRECISION(4));
    char *text = text_format("%c%s", WORLD_PLANET, json);
    free(json);
    json_decref(tables);
    return (Bytes){(uint8_t *)text, strlen(text), strlen(text)};
}
