#include "support/modded.h"

#include <zlib.h>

#include "base/system.h"
#include "base/text.h"
#include "script/mod_files.h"
#include "script/pack.h"
#include "support/testing.h"

static const char SCRIPT[] =
    "-- SECRET\n"
    "sixfold.block { name = 'ruby', title = 'Ruby', sound = 'chime', light = 7, timer = 2 }\n"
    "sixfold.block { name = 'juice', shape = 'liquid', draw = 'translucent', texture = 'ruby',\n"
    "                hardens_to = 'ruby', fog_color = 0xff0000, fog_distance = 9 }\n"
    "sixfold.block { name = 'urn', texture = 'ruby', properties = { full = { false, true } },\n"
    "                boxes = function(s) return { { 2, 0, 2, 14, s.full and 9 or 5, 14 } } end,\n"
    "                drops = { 'urn', { 'drill', chance = 0.5 } }, frame_time = 1 }\n"
    "sixfold.change('dirt', { drops = { 'ruby', count = { 0, 2 } } })\n"
    "sixfold.item { name = 'drill', texture = 'ruby', tool = 'pickaxe', gear = { 'boots' } }\n"
    "sixfold.recipe { makes = 'drill', needs = { ruby = 3, stone = 1 }, at = 'ruby' }\n"
    "sixfold.goal { item = 'drill', title = 'Drill', worlds = { 'flat' } }\n"
    "sixfold.foreign_names('luanti', { { 'gems:*', 'ruby' }, { 'x:ruby', 'juice' } })\n"
    "sixfold.on('use', 'ruby', function() sixfold.say('SECRET') end)\n"
    "sixfold.command { name = 'give', summary = 'shines', fair = true, run = function() end }\n";

static void put_big_endian(uint8_t *at, size_t number) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(number >> (24 - 8 * i));
}

static size_t put_chunk(uint8_t *at, const char *type, const void *body, size_t size) {
    put_big_endian(at, size);
    memcpy(at + 4, type, 4);
    memcpy(at + 8, body, size);
    put_big_endian(at + 8 + size, crc32(0, at + 4, (unsigned)size + 4));
    return size + 12;
}

// Black, in 8 bits of grey. `comment` may be NULL.
static size_t make_png(uint8_t *png, const char *comment) {
    const uint8_t rows[16 * 17] = {0};
    uint8_t packed[64];
    uLongf packed_size = sizeof packed;
    assert_int_equal(compress(packed, &packed_size, rows, sizeof rows), Z_OK);
    static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    size_t size = sizeof signature;
    memcpy(png, signature, size);
    size += put_chunk(png + size, "IHDR", "\0\0\0\x10\0\0\0\x10\x08\0\0\0\0", 13);
    if (comment != NULL) size += put_chunk(png + size, "tEXt", comment, strlen(comment));
    size += put_chunk(png + size, "IDAT", packed, packed_size);
    return size + put_chunk(png + size, "IEND", "", 0);
}

Asset modded_texture(void) {
    static uint8_t png[256];
    return (Asset){"packs/gems/textures/ruby.png", (const char *)png, make_png(png, NULL)};
}

Asset modded_sound(void) {
    static const char wav[] = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\x44\xac\0\0"
                              "\2\0\x10\0data\4\0\0\0\1\2\3\4";
    return (Asset){"packs/gems/sounds/chime_dig_1.wav", wav, sizeof wav - 1};
}

void modded_load(Content *content, const char *folder, const char *name) {
    Error error;
    Mods mods = {0};
    ARRAY_PUSH(mods, mod_open(folder));
    const Mod *mod = mods.items[0];
    if (!mod_is_on(mod) || !mod_files_read(content, &mods)) fail_msg("%s", mod->fault.message);
    if (!pack_run(content, name, "init.lua", mod->script, &error)) fail_msg("%s", error.message);
    mods_free(&mods);
}

static void put_file(const char *name, const void *bytes, size_t size) {
    char *path = text_format("%s/%s", test_path("gems"), name);
    assert_true(system_make_parents(path, &(Error){0}));
    test_write_file(path, bytes, size);
    free(path);
}

Content *modded_content(void) {
    static const char po[] = "# SECRET\nmsgid \"Ruby\"\nmsgstr \"Рубин\"\n";
    uint8_t png[256];
    size_t png_size = make_png(png, "SECRET");
    Asset sound = modded_sound();
    put_file("init.lua", SCRIPT, strlen(SCRIPT));
    put_file("textures/more.lua", SCRIPT, strlen(SCRIPT));
    put_file("locale/ru.po", po, strlen(po));
    put_file("textures/ruby.png", png, png_size);
    put_file("textures/base/stone.png", png, png_size);
    put_file("textures/SECRET.png", png, png_size);
    put_file("sounds/chime_dig_1.wav", sound.bytes, sound.size);
    put_file("sounds/chime_step_2.wav", sound.bytes, sound.size);
    put_file("sounds/base/wood_dig_1.wav", sound.bytes, sound.size);
    put_file("drafts/SECRET_dig_1.wav", sound.bytes, sound.size);
    Content *content = pack_load_base(&(Error){0});
    modded_load(content, test_path("gems"), "gems");
    return content;
}

void modded_serve(Download *download, const Offer *offer) {
    size_t count = 0;
    const BlobHash *wanted = download_wanted(download, &count);
    for (size_t i = 0; i < count; i++) {
        Blob blob;
        assert_true(offer_find(offer, &wanted[i], &blob));
        assert_true(download_take(download, &wanted[i], blob, &(Error){0}));
    }
}
