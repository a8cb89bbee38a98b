// Reading and writing the rows of digests. They are a cache: one that is missing or damaged is
// passed over, and its chunk serves to make it again. Private to this module.
#pragma once

#include "store/database.h"
#include "store/digest_codec.h"

// For one connection, and kept between uses as a picture asks for thousands of sectors. All zero is
// a new one.
typedef struct DigestReader {
    DigestCodec *codec;
    sqlite3_stmt *read;
} DigestReader;

// Appends those at some places of one sector, in the order of cell_compare.
void digest_reader_run(DigestReader *reader, sqlite3 *database, const StateNumbers *numbers,
                       int body, Box places, DigestList *digests);

void digest_reader_free(DigestReader *reader);

// For use within one transaction.
typedef struct DigestWriter {
    StateNumbers *numbers;
    DigestCodec *codec;
    sqlite3_stmt *write;
} DigestWriter;

// End it even after a failure.
bool digest_writer_begin(DigestWriter *writer, sqlite3 *database, StateNumbers *numbers,
                         Error *error);
void digest_writer_end(DigestWriter *writer);

// Unless it `replaces`, a sound row that is there stays.
bool digest_writer_put(DigestWriter *writer, Site chunk, const Digest *digest, bool replaces,
                       Error *error);
