// Whatever happens to a file's bytes, it is never read as another world, and the rest can be saved.
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "base/text.h"
#include "store/backups.h"
#include "store/world_files.h"
#include "support/player_console.h"
#include "support/sim_json.h"

enum { PAGE = 4096, CHUNKS = 48 };

static Cell mark_of(int chunk) { return cell_at(32 * chunk, 0, 0); }

// Each chunk has a row of random paint, so that they fill several pages.
static const char *painted_world(int seed) {
    Sitting *sitting = sitting_create(0, TERRAIN_EMPTY, 1);
    const Block *paint = content_block(test_content(), test_state("paint"));
    Random random = {seed};
    for (int i = 0; i < CHUNKS * 100; i++) {
        Cell cell = cell_add(mark_of(i % CHUNKS),
                             cell_at(random_int(&random, 0, 31), random_int(&random, 0, 31), 0));
        volume_set(lone_volume(sitting->world), cell,
                   block_state(paint, STANCE_NATURAL, random_int(&random, 0, 30)));
    }
    world_follow_changes(sitting->world);
    sitting_say(sitting, "give torch 7");
    sitting_say(sitting, "save");
    const char *path = sitting->path;
    sitting_destroy(sitting);
    return path;
}

// Zero stands for what is unreadable.
typedef struct Reading {
    uint64_t play, chunks[CHUNKS];
} Reading;

static Reading read_world(const char *path) {
    Reading reading = {0};
    World *world = lone_open(path, true, &(Error){0});
    if (world == NULL) return reading;
    bool damaged = storage_damage_notice(world->storage) != NULL;
    json_t *json = json_pack("[oo]", sim_to_json(&world->sim, test_content()),
                             recipe_to_json(&world->universe->recipe));
    char *text = json_dumps(json, JSON_SORT_KEYS);
    reading.play = !damaged ? hash_text(text) : 0;
    free(text);
    json_decref(json);
    for (int i = 0; i < CHUNKS; i++) {
        Box cells = {mark_of(i), cell_add(mark_of(i), cell_at(31, 31, 0))};
        if (!loader_load_cells(lone_loader(world), cells, &(Error){0})) continue;
        EACH_CELL (cell, cells) {
            reading.chunks[i] =
                hash_combine(reading.chunks[i], volume_get(lone_volume(world), cell));
        }
    }
    world_close(world);
    return reading;
}

static void count_line(void *count, const Notice *line) {
    (void)line;
    ++*(int *)count;
}

static bool is_sound(const char *path) {
    int faults = 0;
    return salvage_inspect(path, (Report){count_line, &faults}, (Report){0}, &(Error){0}) &&
           faults == 0;
}

// Returns how many of its parts are the same, and fails if one is read as something else.
static int count_kept(const Reading *was, const Reading *is, bool may_differ) {
    int kept = is->play == was->play;
    assert_true(may_differ || kept || is->play == 0);
    for (int i = 0; i < CHUNKS; i++) {
        assert_true(may_differ || is->chunks[i] == was->chunks[i] || is->chunks[i] == 0);
        kept += is->chunks[i] == was->chunks[i];
    }
    return kept;
}

// Returns how many parts are kept, or -1 if there was no repair.
static int repair(const char *path, const Reading *was, bool has_backup) {
    const char *mended = test_path("mended.sixfold");
    remove(mended);
    int lines = 0;
    if (!storage_repair(path, mended, test_content(), (Report){count_line, &lines}, &(Error){0}))
        return -1;
    assert_true(is_sound(mended));
    Reading is = read_world(mended);
    int kept = count_kept(was, &is, true);
    assert_true(is.play != 0 && (kept == CHUNKS + 1 || (lines > 0 && !has_backup)));
    return kept;
}

static void damage_is_found_and_never_read_as_something_else(void **unused) {
    (void)unused;
    const char *path = painted_world(1);
    Reading was = read_world(path);
    size_t size = 0;
    char *bytes = system_read_file(path, 1 << 24, &size, &(Error){0});
    Random random = {2};
    int found = 0;
    for (int trial = 0; trial < 100; trial++) {
        // Half aim at the head and tail of a page, where its pointers and keys are.
        int at = random_int(&random, 0, (int)size - 1);
        if (trial % 2 == 0) at += (trial % 4 == 0 ? at % 24 : PAGE - 1 - at % 300) - at % PAGE;
        int bit = 1 << random_int(&random, 0, 7);
        bytes[at] = (char)(bytes[at] ^ bit);
        test_write_file(path, bytes, size);
        bytes[at] = (char)(bytes[at] ^ bit);
        Reading is = read_world(path);
        bool whole = count_kept(&was, &is, false) == CHUNKS + 1;
        assert_true(whole || !is_sound(path));
        found += !whole;
        if (!whole && trial % 5 == 0) repair(path, &was, false);
    }
    assert_true(found > 25);
    free(bytes);
}

static void repair_saves_the_rest_of_a_lost_page_and_a_backup_makes_it_whole(void **unused) {
    (void)unused;
    const char *path = painted_world(1);
    Reading was = read_world(path);
    size_t size = 0;
    char *bytes = system_read_file(path, 1 << 24, &size, &(Error){0});
    for (int has_backup = 0; has_backup < 2; has_backup++) {
        int partial = 0;
        for (size_t at = PAGE; at < size; at += PAGE) {
            char *holed = memory_copy(bytes, size);
            memset(holed + at, 0, PAGE);
            test_write_file(path, holed, size);
            free(holed);
            assert_false(is_sound(path));
            int kept = repair(path, &was, has_backup);
            partial += kept > CHUNKS / 2 && kept < CHUNKS;
            assert_true(!has_backup || kept == CHUNKS + 1);
        }
        test_write_file(path, bytes, size - PAGE - 100);
        assert_true(repair(path, &was, has_backup) > CHUNKS / 2);
        assert_true(has_backup || partial >= 4);
        test_write_file(path, bytes, size);
        free(world_files_back_up(path, (Progress){0}, &(Error){0}));
        // A newer one, of another world that had this name, is no use.
        char *stranger = backups_new_path(path, false, &(Error){0});
        assert_true(world_files_copy(painted_world(2), stranger, (Progress){0}, &(Error){0}));
        free(stranger);
    }
    free(bytes);
}

static void assert_backups(const char *path, const char *expected) {
    Names paths = {0};
    assert_true(backups_list(path, &paths, &(Error){0}));
    char names[512] = "";
    for (size_t i = 0; i < paths.count; i++)
        text_append(names, sizeof names, "%.12s ", strrchr(paths.items[i], '/') + 1);
    assert_string_equal(names, expected);
    names_free(&paths);
}

static void backups_rotate_and_follow_their_world(void **unused) {
    (void)unused;
    static const char *const names[] = {
        "2001-01-01_1",      "2001-01-02_1-auto", "2001-01-03_1-auto",
        "2001-01-03_2-auto", "2001-01-04_1-auto", "2001-01-05_1-auto",
        "2001-01-05_2-auto", "2001-01-05_3-auto", "2001-01-05_4-auto"};
    const char *path = painted_world(1);
    free(backups_new_path(path, true, &(Error){0}));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *file = text_format("%s.backups/%s.sixfold", path, names[i]);
        test_write_file(file, "x", 1);
        assert_false(backups_are_due(path));
        assert_int_equal(utime(file, &(struct utimbuf){1000, 1000}), 0);
        assert_true(backups_are_due(path));
        free(file);
    }
    backups_rotate(path);
    const char *moved = test_path("moved.sixfold");
    assert_true(world_files_rename(path, moved, &(Error){0}));
    assert_backups(
        moved, "2001-01-05_4 2001-01-05_3 2001-01-05_2 2001-01-04_1 2001-01-03_2 2001-01-01_1 ");
    assert_true(world_files_delete(moved, &(Error){0}));
    assert_int_equal(system_path_kind(test_path("moved.sixfold.backups")), PATH_MISSING);
}

static void a_damaged_world_gets_no_automatic_backup(void **unused) {
    (void)unused;
    const char *path = painted_world(1);
    test_run_sql(path, "UPDATE chunks SET cells = x'00' WHERE x = 9");
    World *world = lone_open(path, false, &(Error){0});
    storage_back_up_soon(world->storage);
    Notice news;
    for (; !storage_take_notice(world->storage, &news); system_sleep(0.001))
        storage_autosave(world->storage, INFINITY);
    assert_non_null(strstr(news.message, "no backup was made"));
    world_close(world);
    assert_backups(path, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_found_and_never_read_as_something_else),
        cmocka_unit_test(repair_saves_the_rest_of_a_lost_page_and_a_backup_makes_it_whole),
        cmocka_unit_test(backups_rotate_and_follow_their_world),
        cmocka_unit_test(a_damaged_world_gets_no_automatic_backup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
