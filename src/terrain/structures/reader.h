// Reads the fields of a kind of structure strictly. Reading goes on after a fault, with harmless
// values; the first message is the one kept. Private to this folder.
#pragma once

#include "terrain/structures/kind.h"

// In packed cells, this and the next character, counted from the blank, repeat the last symbol so
// many times.
enum { REPEAT = 0x7f, LONGEST_REPEAT = '~' - BLANK_SYMBOL };

typedef struct KindReader {
    const Content *content;
    StructureKinds *kinds;
    Error *error;
    bool failed;
    bool stored;              // by a world, so a mod may have changed its blocks since
    const char *name, *piece; // for messages; the second may be NULL
    json_t *json;             // of the kind
    size_t bytes;             // taken for all kinds
    Map plain_symbols;        // of the kind, by the hash of their text
    int pool_count;
    const char *pools[MAX_KIND_PIECES];
} KindReader;

void reader_refuse(KindReader *reader, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Zeroed memory that lasts as long as the kinds.
void *reader_allocate(KindReader *reader, size_t count, size_t size);

// `keys` has a space before and after each.
void reader_check_keys(KindReader *reader, json_t *object, const char *what, const char *keys);

int reader_whole(KindReader *reader, json_t *value, const char *key, IntRange limits);

// Each gives `otherwise` if the field is left out.
int reader_int(KindReader *reader, json_t *object, const char *key, IntRange limits, int otherwise);
IntRange reader_range(KindReader *reader, json_t *object, const char *key, IntRange limits,
                      IntRange otherwise);
int reader_choice(KindReader *reader, json_t *value, const char *key, const char *const *names,
                  int count, int otherwise);

// From 0 to 1.
double reader_share(KindReader *reader, json_t *value, const char *key, double otherwise);

bool reader_flag(KindReader *reader, json_t *object, const char *key);

// A short text, or NULL if `value` is.
const char *reader_name(KindReader *reader, json_t *value, const char *key);

// The length of a list, which may be missing. An empty Lua table has become an object.
int reader_length(KindReader *reader, json_t *list, const char *key, int most);

// The number of a pool, which is added if it is new.
int reader_pool(KindReader *reader, json_t *value, const char *key);

// Adds the blocks of a text such as "60%stone,40%moss".
void reader_blocks(KindReader *reader, json_t *text, BlockMix *mix);

// Adds to a legend, which keeps the symbols that `json` lacks.
void reader_legend(KindReader *reader, json_t *json, Legend *legend);

void reader_piece(KindReader *reader, json_t *json, const StructureKind *kind, PieceKind *piece);

// The one character of a text, or the blank if `value` is NULL.
char reader_symbol(KindReader *reader, json_t *value, const char *key);
