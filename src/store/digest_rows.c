#include "store/digest_rows.h"

static int index_in_sector(Cell place) {
    Cell offset = cell_sub(place, sector_places(sector_of(place)).low);
    return (offset.y * SECTOR_SIDE + offset.z) * SECTOR_SIDE + offset.x;
}

static Cell place_in_sector(Cell sector, int index) {
    enum { MASK = SECTOR_SIDE - 1 };
    return cell_add(
        sector_places(sector).low,
        cell_at(index & MASK, index >> 2 * SECTOR_SHIFT & MASK, index >> SECTOR_SHIFT & MASK));
}

void digest_reader_run(DigestReader *reader, sqlite3 *database, const StateNumbers *numbers,
                       int body, Box places, DigestList *digests) {
    if (reader->codec == NULL) reader->codec = digest_codec_create();
    if (reader->read == NULL)
        reader->read = database_prepare(
            database, "SELECT chunk, bytes FROM digests WHERE (body, x, y, z) = (?1, ?2, ?3, ?4)"
                      " AND chunk BETWEEN ?5 AND ?6 AND sum = checksum(body, x, y, z, chunk, bytes)"
                      " ORDER BY chunk");
    sqlite3_stmt *row = reader->read;
    Cell sector = sector_of(places.low);
    statement_bind_site(row, 1, (Site){body, sector});
    sqlite3_bind_int(row, 5, index_in_sector(places.low));
    sqlite3_bind_int(row, 6, index_in_sector(places.high));
    while (statement_next_row(row)) {
        Cell place = place_in_sector(sector, sqlite3_column_int(row, 0));
        if (!box_contains(places, place)) continue;
        const void *bytes = sqlite3_column_blob(row, 1);
        Digest *digest =
            digest_decode(reader->codec, bytes, (size_t)sqlite3_column_bytes(row, 1), numbers);
        if (digest != NULL) ARRAY_PUSH(*digests, (PlacedDigest){place, digest});
    }
    digest_codec_forget(reader->codec);
    sqlite3_reset(row);
}

void digest_reader_free(DigestReader *reader) {
    if (reader->codec != NULL) digest_codec_destroy(reader->codec);
    sqlite3_finalize(reader->read);
    *reader = (DigestReader){0};
}

bool digest_writer_begin(DigestWriter *writer, sqlite3 *database, StateNumbers *numbers,
                         Error *error) {
    *writer = (DigestWriter){
        numbers, digest_codec_create(),
        database_prepare(
            database,
            "INSERT INTO digests VALUES (?1, ?2, ?3, ?4, ?5, ?6, checksum(?1, ?2, ?3, ?4, ?5, ?6))"
            " ON CONFLICT DO UPDATE SET bytes = excluded.bytes, sum = excluded.sum"
            " WHERE ?7 OR sum IS NOT checksum(body, x, y, z, chunk, bytes)")};
    return writer->write != NULL || database_explain(database, error);
}

void digest_writer_end(DigestWriter *writer) {
    digest_codec_destroy(writer->codec);
    sqlite3_finalize(writer->write);
}

bool digest_writer_put(DigestWriter *writer, Site chunk, const Digest *digest, bool replaces,
                       Error *error) {
    const Bytes *bytes = digest_encode(writer->codec, digest, writer->numbers);
    statement_bind_site(writer->write, 1, (Site){chunk.body, sector_of(chunk.cell)});
    sqlite3_bind_int(writer->write, 5, index_in_sector(chunk.cell));
    sqlite3_bind_blob(writer->write, 6, bytes->items, (int)bytes->count, SQLITE_TRANSIENT);
    sqlite3_bind_int(writer->write, 7, replaces);
    return statement_run_again(writer->write, error);
}
