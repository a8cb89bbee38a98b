#include "support/testing.h"

#include <ftw.h>
#include <sqlite3.h>
#include <stdio.h>

#include "base/text.h"
#include "content/state_text.h"
#include "content/yield.h"
#include "script/pack.h"
#include "terrain/versions.h"

static Content *content;
static char *folder;
static ARRAY(char *) paths;

const Content *test_content(void) {
    Error error;
    if (content == NULL) content = pack_load_base(&error);
    if (content == NULL) fail_msg("%s", error.message);
    return content;
}

json_t *test_terrain(int version) {
    static json_t *kept[GENERATOR_VERSION + 1];
    if (kept[version] == NULL)
        kept[version] = terrain_for_version(test_content()->terrain, version);
    return kept[version];
}

void test_add_mod(const char *name, const char *source) {
    test_content();
    Error error;
    if (!pack_run(content, name, "init.lua", source, &error)) fail_msg("%s", error.message);
}

State test_item(const char *name) {
    const Block *block = content_named(test_content(), name);
    if (block == NULL) fail_msg("there is no item %s", name);
    return block_plain_state(block);
}

State test_state(const char *text) {
    StateChoice choice = state_choice_of(STATE_AIR);
    Error error;
    if (!state_from_text(test_content(), text, &choice, &error)) fail_msg("%s", error.message);
    return choice.in_region[PLUS_Y];
}

State test_drop(State state) {
    Amount stacks[MAX_DROPS] = {{STATE_AIR, 0}};
    assert_in_range(state_yield(test_content(), state, NO_LUCK, cell_at(0, 0, 0), stacks), 0, 1);
    return stacks[0].item;
}

static const State *placed_states(int *count) {
    static State states[UINT16_MAX];
    static int known;
    for (int state = STATE_UNREADABLE + 1, first = known == 0;
         first && (size_t)state < test_content()->states.count; state++) {
        if (content_is_placeable(content, state)) states[known++] = (State)state;
    }
    *count = known;
    return states;
}

int test_placed_count(void) {
    int count = 0;
    placed_states(&count);
    return count;
}

State test_placed_state(int index) { return placed_states(&(int){0})[index]; }

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void) { nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS); }

const char *test_path(const char *name) {
    if (folder == NULL) {
        folder =
            text_format("%s/sixfold-XXXXXX", getenv("TMPDIR") != NULL ? getenv("TMPDIR") : "/tmp");
        assert_non_null(mkdtemp(folder));
        atexit(remove_folder);
    }
    ARRAY_PUSH(paths, text_format("%s/%s", folder, name));
    return paths.items[paths.count - 1];
}

void test_write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

int test_run_sql(const char *path, const char *statement) {
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, statement, NULL, NULL, NULL), SQLITE_OK);
    int changed = sqlite3_changes(database);
    sqlite3_close(database);
    return changed;
}

int test_seeds(int usual) {
    const char *asked = getenv("SIXFOLD_SEEDS");
    return asked != NULL ? (int)strtol(asked, NULL, 10) : usual;
}
