// cmocka, and what most tests start from.
#pragma once

// cmocka.h needs these before it.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "content/content.h"

// The base pack, loaded once.
const Content *test_content(void);

// Its terrain tables, as a version of the generator is given them. They are kept too.
json_t *test_terrain(int version);

// Adds a mod to that, for the rest of the program. No world may be open.
void test_add_mod(const char *name, const char *source);

// The state that a text names, as it would be in region 0.
State test_state(const char *text);

// An item of that content, by its name.
State test_item(const char *name);

// The one item that a state of the base pack is sure to give when it is dug; air for none.
State test_drop(State state);

// The states that a cell can be given, but for air.
int test_placed_count(void);
State test_placed_state(int index);

// A path in a folder that is removed when the test program ends. It lasts until then.
const char *test_path(const char *name);

void test_write_file(const char *path, const void *bytes, size_t size);

// Returns how many rows the statement changed.
int test_run_sql(const char *path, const char *statement);

// How many seeds a property test tries: SIXFOLD_SEEDS, or else `usual`.
int test_seeds(int usual);
