#include "store/doublewrite.h"

#include <zlib.h>

// A batch is its header, each page after its number, and a CRC-32 of all that.
enum { MARK_SIZE = 16, PLACE_AT = 16, PREVIOUS_AT = 20, COUNT_AT = 24, PAGE_COUNT_AT = 28 };
enum { BATCH_HEADER_SIZE = 32, NUMBER_SIZE = 4, WRITE_SIZE = 1 << 18 };

static const char MARK[MARK_SIZE] = "Sixfold pages\n";

static int64_t whole_pages(const PageFile *pages, int64_t bytes) {
    int64_t size = (int64_t)pages->page_size;
    return (bytes + size - 1) / size * size;
}

typedef struct Batch {
    int64_t end;
    uint32_t previous, sum, page_count;
    ARRAY(Page) pages;
} Batch;

typedef enum Reading { READ_WHOLE, READ_NOTHING, READ_FAILED } Reading;

static Reading read_batch(const PageFile *pages, int64_t at, int64_t file_size, Batch *batch) {
    uint8_t header[BATCH_HEADER_SIZE];
    if (system_file_read(pages->file, header, sizeof header, at) < 0) return READ_FAILED;
    size_t step = NUMBER_SIZE + pages->page_size;
    int64_t sum_at = at + BATCH_HEADER_SIZE + (int64_t)(read_big_endian(header + COUNT_AT) * step);
    if (memcmp(header, MARK, MARK_SIZE) != 0 || sum_at + NUMBER_SIZE > file_size ||
        read_big_endian(header + PLACE_AT) != (size_t)at / pages->page_size)
        return READ_NOTHING;
    batch->end = whole_pages(pages, sum_at + NUMBER_SIZE);
    batch->previous = read_big_endian(header + PREVIOUS_AT);
    batch->page_count = read_big_endian(header + PAGE_COUNT_AT);
    batch->pages.count = 0;
    uLong sum = crc32(0, header, sizeof header);
    uint8_t *entry = NEW_ARRAY(uint8_t, step);
    bool ok = true;
    for (at += BATCH_HEADER_SIZE; ok && at < sum_at; at += (int64_t)step) {
        ok = system_file_read(pages->file, entry, step, at) >= 0;
        sum = crc32(sum, entry, (uInt)step);
        ARRAY_PUSH(batch->pages,
                   (Page){read_big_endian(entry), pages->file, at + NUMBER_SIZE, NULL});
    }
    ok = ok && system_file_read(pages->file, entry, NUMBER_SIZE, sum_at) >= 0;
    batch->sum = read_big_endian(entry);
    free(entry);
    return !ok ? READ_FAILED : batch->sum == sum ? READ_WHOLE : READ_NOTHING;
}

static void note_batch(PageFile *pages, int64_t at, int64_t end, uint32_t sum, bool continues) {
    if (!continues) pages->doublewrite_start = at;
    pages->doublewrite_end = end;
    pages->doublewrite_sum = sum;
    pages->doublewrite_batches++;
}

bool doublewrite_read(PageFile *pages, Error *error) {
    uint8_t count[NUMBER_SIZE];
    int64_t size = system_file_size(pages->file);
    if (size < 0 || system_file_read(pages->file, count, sizeof count, HEADER_PAGE_COUNT_AT) < 0)
        return pages_fail(error);
    Batch batch = {0};
    Reading reading = READ_NOTHING;
    for (int64_t at = (int64_t)(read_big_endian(count) * pages->page_size);
         at < size && reading != READ_FAILED;
         at = reading == READ_WHOLE ? batch.end : at + (int64_t)pages->page_size) {
        reading = read_batch(pages, at, size, &batch);
        if (reading != READ_WHOLE) continue;
        bool continues = batch.previous != 0;
        if (continues && batch.previous != (pages->doublewrite_sum | 1)) continue;
        if (!continues) overlay_free(&pages->doublewrite);
        for (size_t i = 0; i < batch.pages.count; i++)
            overlay_put(&pages->doublewrite, batch.pages.items[i]);
        pages->doublewrite.page_count = batch.page_count;
        note_batch(pages, at, batch.end, batch.sum, continues);
    }
    ARRAY_FREE(batch.pages);
    return reading != READ_FAILED || pages_fail(error);
}

typedef struct Writer {
    SystemFile file;
    int64_t at;
    uLong sum; // of what has been flushed
    ARRAY(uint8_t) bytes;
} Writer;

static void put_number(Writer *writer, uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8)
        ARRAY_PUSH(writer->bytes, (uint8_t)(number >> shift));
}

static bool flush(Writer *writer) {
    size_t count = writer->bytes.count;
    writer->sum = crc32(writer->sum, writer->bytes.items, (uInt)count);
    writer->bytes.count = 0;
    writer->at += (int64_t)count;
    return system_file_write(writer->file, writer->bytes.items, count, writer->at - (int64_t)count);
}

static bool put_pages(Writer *writer, const Overlay *changed, size_t page_size) {
    MAP_EACH (Page, page, &changed->pages) {
        put_number(writer, page->number);
        ARRAY_RESERVE(writer->bytes, page_size);
        if (!page_read(page, writer->bytes.items + writer->bytes.count, page_size, 0)) return false;
        writer->bytes.count += page_size;
        if (writer->bytes.count >= WRITE_SIZE && !flush(writer)) return false;
    }
    return true;
}

static void point_into_batch(Overlay *changed, const PageFile *pages, int64_t at) {
    at += BATCH_HEADER_SIZE;
    MAP_EACH (Page, page, &changed->pages) {
        free(page->mended);
        *page = (Page){page->number, pages->file, at + NUMBER_SIZE, NULL};
        at += (int64_t)(NUMBER_SIZE + pages->page_size);
    }
}

bool doublewrite_append(PageFile *pages, Overlay *changed, bool continues, Error *error) {
    int64_t at =
        pages->doublewrite_start != 0 ? pages->doublewrite_end : system_file_size(pages->file);
    if (at < 0) return pages_fail(error);
    int64_t database_end = (int64_t)(changed->page_count * pages->page_size);
    at = whole_pages(pages, continues || at > database_end ? at : database_end);
    // Whatever a failure leaves is overwritten by the next try.
    if (pages->doublewrite_start == 0) pages->doublewrite_start = pages->doublewrite_end = at;
    Writer writer = {.file = pages->file, .at = at};
    for (size_t i = 0; i < MARK_SIZE; i++) ARRAY_PUSH(writer.bytes, (uint8_t)MARK[i]);
    put_number(&writer, (uint32_t)((size_t)at / pages->page_size));
    put_number(&writer, continues ? pages->doublewrite_sum | 1 : 0);
    put_number(&writer, (uint32_t)changed->pages.count);
    put_number(&writer, changed->page_count);
    bool ok = put_pages(&writer, changed, pages->page_size);
    uint32_t sum = (uint32_t)crc32(writer.sum, writer.bytes.items, (uInt)writer.bytes.count);
    put_number(&writer, sum);
    ok = ok && flush(&writer) && system_file_sync(pages->file);
    ARRAY_FREE(writer.bytes);
    if (!ok) return pages_fail(error);
    note_batch(pages, at, whole_pages(pages, writer.at), sum, continues);
    point_into_batch(changed, pages, at);
    return true;
}

// Were an early batch to outlast a later one, it would put old pages back.
bool doublewrite_remove(PageFile *pages, uint32_t page_count, Error *error) {
    if (!system_file_truncate(pages->file, (int64_t)(page_count * pages->page_size)))
        return pages_fail(error);
    bool ok = pages->doublewrite_batches <= 1 || system_file_sync(pages->file) || pages_fail(error);
    pages->doublewrite_start = pages->doublewrite_end = pages->doublewrite_batches = 0;
    overlay_free(&pages->doublewrite);
    return ok;
}
