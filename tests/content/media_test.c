// Sound and texture files as people save them, and as a hostile server might. CHORD is a quarter of
// a second at 44,100 Hz: 440 Hz at half strength on the left, 660 Hz at a quarter on the right.
#include <ogg/ogg.h>

#include "base/hash.h"
#include "base/system.h"
#include "base/text.h"
#include "content/media.h"
#include "content/samples.h"
#include "content/sounds.h"
#include "content/texture.h"
#include "support/modded.h"
#include "support/player_stage.h"
#include "support/testing.h"

typedef ARRAY(char) Buffer;

static Asset asset_of(const Buffer *file) { return (Asset){"a/b", file->items, file->count}; }

static void assert_refused(bool (*check)(const Asset *, Error *), Asset file, const char *words) {
    Error error;
    assert_false(check(&file, &error));
    if (strstr(error.message, words) == NULL || strstr(error.message, file.path) == NULL)
        fail_msg("'%s' lacks '%s' or the name", error.message, words);
}

static void put(Buffer *file, uint64_t number, int size) {
    for (int i = 0; i < size; i++) ARRAY_PUSH(*file, (char)(number >> 8 * i));
}

static void put_text(Buffer *file, const char *text) {
    for (; *text != '\0'; text++) ARRAY_PUSH(*file, *text);
}

// Up to its samples, whose size is left unknown.
static Buffer wav_header(unsigned format, unsigned bits, unsigned channels, bool extended) {
    Buffer file = {0};
    put_text(&file, "RIFF....WAVELIST");
    put(&file, 1, 4);
    put_text(&file, "x.fmt ");
    const unsigned fields[][2] = {{extended ? 40 : 16, 4},
                                  {extended ? 0xfffe : format, 2},
                                  {channels, 2},
                                  {96000, 4},
                                  {0, 4},
                                  {channels * bits / 8, 2},
                                  {bits, 2},
                                  {22, 8},
                                  {format, 8},
                                  {0, 8}};
    for (int i = 0; i < (extended ? 10 : 7); i++) put(&file, fields[i][0], (int)fields[i][1]);
    put_text(&file, "data\xff\xff\xff\xff");
    return file;
}

static void wavs_of_every_depth_give_the_same_samples(void **unused) {
    (void)unused;
    // A half on the left, and minus a quarter on the right.
    static const uint64_t kinds[][4] = {{1, 8, 0xc0, 0x60},
                                        {1, 16, 0x4000, 0xe000},
                                        {1, 24, 0x400000, 0xe00000},
                                        {1, 32, 0x40000000, 0xe0000000},
                                        {3, 32, 0x3f000000, 0xbe800000},
                                        {3, 64, 0x3fe0000000000000, 0xbfd0000000000000}};
    for (size_t i = 0; i < 2 * COUNT_OF(kinds); i++) {
        const uint64_t *kind = kinds[i / 2];
        Buffer file = wav_header((unsigned)kind[0], (unsigned)kind[1], 2, i % 2);
        for (int n = 0; n < 6; n++) put(&file, kind[2 + n % 2], (int)kind[1] / 8);
        Asset asset = asset_of(&file);
        for (int stereo = 0; stereo < 2; stereo++) {
            DecodedSound sound;
            assert_true(sound_decode(&sound, &asset, stereo));
            assert_true(sound.rate == 96000 && sound.count == 3 && sound.channels == 1 + stereo);
            assert_int_equal(sound.samples[2], stereo ? 16384 : 4096);
            assert_int_equal(sound.samples[1], stereo ? -8192 : 4096);
            free(sound.samples);
        }
        ARRAY_FREE(file);
    }
}

static void other_wavs_are_refused_with_the_cause(void **unused) {
    (void)unused;
    Buffer files[] = {wav_header(2, 4, 1, false), wav_header(1, 16, 9, false),
                      wav_header(1, 16, 0, false), wav_header(1, 16, 1, false)};
    static const char *const causes[] = {"must be PCM", "8 channels", "damaged", "no sound"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_refused(sound_check, asset_of(&files[i]), causes[i]);
        ARRAY_FREE(files[i]);
    }
    assert_refused(sound_check, (Asset){"a.wav", "ID3....", 7}, "neither");
}

static Buffer read_chord(void) {
    Buffer file = {0};
    file.items = system_read_file(CHORD, 1 << 20, &file.count, &(Error){0});
    assert_non_null(file.items);
    return file;
}

// Gives each page its right checksum again. Returns where the last one begins.
static size_t mend_pages(Buffer *file) {
    enum { SEGMENTS_AT = 26 };
    size_t last = 0;
    for (size_t at = 0; at + SEGMENTS_AT < file->count;) {
        uint8_t *start = (uint8_t *)file->items + at;
        ogg_page page = {start, SEGMENTS_AT + 1 + start[SEGMENTS_AT], NULL, 0};
        if (at + (size_t)page.header_len > file->count) break;
        page.body = start + page.header_len;
        for (long i = SEGMENTS_AT + 1; i < page.header_len; i++) page.body_len += start[i];
        last = at;
        at += (size_t)(page.header_len + page.body_len);
        if (at <= file->count) ogg_page_checksum_set(&page);
    }
    return last;
}

static void an_ogg_is_decoded_whole(void **unused) {
    (void)unused;
    Buffer file = read_chord();
    Asset asset = asset_of(&file);
    for (int stereo = 0; stereo < 2; stereo++) {
        DecodedSound sound;
        assert_true(sound_decode(&sound, &asset, stereo));
        assert_true(sound.rate == 44100 && sound.count == 11025 && sound.channels == 1 + stereo);
        for (int i = 500; i < 10500; i++) {
            double left = 16384 * sin(i * 2 * acos(-1) * 440 / 44100);
            double right = 8192 * sin(i * 2 * acos(-1) * 660 / 44100);
            assert_near(sound.samples[(1 + stereo) * i + stereo],
                        stereo ? right : (left + right) / 2, 1200);
        }
        free(sound.samples);
    }
    for (asset.size = 4; asset.size < file.count; asset.size += 97)
        assert_refused(sound_check, asset, "cut short");
    free(file.items);
}

static void an_ogg_cannot_ask_for_much_memory(void **unused) {
    (void)unused;
    Buffer file = read_chord();
    enum { LENGTH_AT = 6 };
    file.items[mend_pages(&file) + LENGTH_AT + 4] = 1;
    mend_pages(&file);
    assert_refused(sound_check, asset_of(&file), "more than 64 MiB");
    free(file.items);

    // The first codebook gets 4 million entries of one length, which takes 4 bytes.
    file = read_chord();
    char *book = memmem(file.items, file.count, "BCV", 3);
    memcpy(book + 3, (const uint8_t[]){1, 0, 0, 0, 0x40, 21 << 1 | 1, 0, 0, 0x10}, 9);
    mend_pages(&file);
    assert_refused(sound_check, asset_of(&file), "codebooks are too large");
    free(file.items);
}

static void a_damaged_ogg_is_refused_or_stays_within_its_length(void **unused) {
    (void)unused;
    Random random = {1};
    int decoded = 0;
    for (int i = 0; i < 150; i++) {
        Buffer file = read_chord();
        file.items[random_int(&random, 0, (int)file.count - 1)] = (char)random_next(&random);
        mend_pages(&file);
        Asset asset = asset_of(&file);
        DecodedSound sound;
        if (sound_decode(&sound, &asset, true)) {
            assert_in_range(sound.count * sound.channels * 2, 1, sound_bytes(&asset));
            free(sound.samples);
            decoded++;
        }
        free(file.items);
    }
    assert_in_range(decoded, 1, 149);
}

// Only its header is true to that size.
static Asset png_of(const char *path, int width, int height) {
    Asset model = modded_texture();
    char *bytes = memory_copy(model.bytes, model.size);
    for (int i = 0; i < 4; i++) {
        bytes[16 + i] = (char)(width >> (24 - 8 * i));
        bytes[20 + i] = (char)(height >> (24 - 8 * i));
    }
    return (Asset){path, bytes, model.size};
}

static void a_texture_is_a_square_or_a_column_of_them(void **unused) {
    (void)unused;
    static const struct {
        int width, height;
        const char *cause;
    } sizes[] = {{16, 16, NULL},          {48, 96, NULL},          {128, 8192, NULL},
                 {8, 8, "8 by 8 pixels"}, {256, 256, "16 to 128"}, {32, 16, "a square"},
                 {16, 24, "a square"},    {16, 0, "a square"},     {16, 16 * 65, "up to 64"}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Asset file = png_of("a.png", sizes[i].width, sizes[i].height);
        if (sizes[i].cause != NULL) assert_refused(texture_check, file, sizes[i].cause);
        assert_int_equal(texture_size(&file).frames,
                         sizes[i].cause != NULL ? 0 : sizes[i].height / sizes[i].width);
        free((char *)file.bytes);
    }
}

// How many of a file are taken, both here and from a server.
static int room_for(Asset file) {
    Content *content = content_create();
    int count = 0;
    for (; content_check_media(content, &(Error){0}); count++) {
        char *path = text_format("%s%d%s",
                                 is_sound_path(file.path) ? "packs/a/sounds/" : "packs/a/textures/",
                                 count, strrchr(file.path, '.'));
        content_add_file(content, path, memory_copy(file.bytes, file.size), file.size);
        if (!is_sound_path(path)) content_add_texture(content, path);
        free(path);
    }
    Error error;
    assert_null(offer_create(content, &error));
    assert_non_null(strstr(error.message, "no room for packs/a/"));
    content_destroy(content);
    free((char *)file.bytes);
    return count - 1;
}

static void animations_and_sounds_are_limited_in_all(void **unused) {
    (void)unused;
    assert_int_equal(room_for(png_of("a.png", 16, 32)), MAX_ANIMATIONS);
    assert_int_equal(room_for(png_of("a.png", 16, 16 * 64)), MAX_ANIMATION_FRAMES / 64);
    Buffer file = read_chord();
    memcpy(file.items + mend_pages(&file) + 6, "\0\0\0\1", 4); // 64 MiB
    mend_pages(&file);
    assert_int_equal(room_for((Asset){"packs/a/sounds/a.ogg", file.items, file.count}), 4);
}

static void a_sound_is_found_by_its_name(void **unused) {
    (void)unused;
    Content *content = content_create();
    static const char *const paths[] = {"packs/a/sounds/one.ogg", "packs/a/sounds/two_1.wav",
                                        "packs/a/sounds/two_2.ogg",
                                        "packs/base/sounds/wood_dig_1.ogg"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        content_add_file(content, paths[i], memory_copy_text(""), 0);
    const Asset *takes[MAX_TAKES];
    assert_int_equal(sound_takes(content, "a:one", takes), 1);
    assert_int_equal(sound_takes(content, "a:two", takes), 2);
    assert_int_equal(sound_takes(content, "one", takes), 0);
    assert_in_range(sound_takes(NULL, "base:wood_dig", takes), 2, MAX_TAKES);
    assert_int_equal(sound_takes(content, "base:wood_dig", takes), 1);
    assert_string_equal(takes[0]->path, paths[3]);
    content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wavs_of_every_depth_give_the_same_samples),
        cmocka_unit_test(other_wavs_are_refused_with_the_cause),
        cmocka_unit_test(an_ogg_is_decoded_whole),
        cmocka_unit_test(an_ogg_cannot_ask_for_much_memory),
        cmocka_unit_test(a_damaged_ogg_is_refused_or_stays_within_its_length),
        cmocka_unit_test(a_texture_is_a_square_or_a_column_of_them),
        cmocka_unit_test(animations_and_sounds_are_limited_in_all),
        cmocka_unit_test(a_sound_is_found_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
