#include "store/wal.h"

// The layout is in sqlite.org/fileformat.html. A frame is a header and a page. The last frame of a
// save, its commit, gives the database's size in pages; in the others that is 0.
enum { LOG_HEADER_SIZE = 32, LOG_SALTS_AT = 16, LOG_SUM_AT = 24, SALTS_SIZE = 8 };
enum { FRAME_HEADER_SIZE = 24, FRAME_COMMIT_AT = 4, FRAME_SALTS_AT = 8, FRAME_SUM_AT = 16 };
enum { MAGIC = 0x377f0682, SECTOR_SIZE = 512 };

// A frame's checksum covers its first 8 bytes and its page, and runs on from the frame before.
typedef struct Sum {
    uint32_t a, b;
} Sum;

typedef struct Scan {
    SystemFile log;
    const PageFile *pages;
    size_t frame_size;
    int count; // of frames
    bool big_endian;
    uint8_t salts[SALTS_SIZE]; // that mark the frames of this log, as against stale ones
    Sum seeds[2];              // the last checksum as stored and as computed; one may be damaged
    uint8_t *frame;
    uint8_t other_number[4]; // what the number of a bad page may have been
    bool failed;             // to read
} Scan;

static int64_t frame_at(size_t page_size, int index) {
    return LOG_HEADER_SIZE + index * (int64_t)(FRAME_HEADER_SIZE + page_size);
}

static void read_frame(Scan *scan, int index, uint8_t *bytes, size_t size) {
    scan->failed |=
        system_file_read(scan->log, bytes, size, frame_at(scan->pages->page_size, index)) < 0;
}

static uint32_t word_at(const Scan *scan, const uint8_t *bytes) {
    return scan->big_endian ? read_big_endian(bytes) : __builtin_bswap32(read_big_endian(bytes));
}

static Sum add_to_sum(const Scan *scan, Sum sum, const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 8) {
        sum.a += word_at(scan, bytes + at) + sum.b;
        sum.b += word_at(scan, bytes + at + 4) + sum.a;
    }
    return sum;
}

static Sum sum_of(const Scan *scan, Sum seed, const uint8_t *page) {
    return add_to_sum(scan, add_to_sum(scan, seed, scan->frame, FRAME_SALTS_AT), page,
                      scan->pages->page_size);
}

static Sum stored_sum(const uint8_t *bytes) {
    return (Sum){read_big_endian(bytes), read_big_endian(bytes + 4)};
}

static bool sums_equal(Sum first, Sum second) { return first.a == second.a && first.b == second.b; }

static bool fits_sum(const Scan *scan, const uint8_t *page) {
    Sum stored = stored_sum(scan->frame + FRAME_SUM_AT);
    return sums_equal(sum_of(scan, scan->seeds[0], page), stored) ||
           sums_equal(sum_of(scan, scan->seeds[1], page), stored);
}

static bool has_salts(const Scan *scan, const uint8_t *frame) {
    return memcmp(frame + FRAME_SALTS_AT, scan->salts, SALTS_SIZE) == 0;
}

// False if it is damaged. It was synced before any frame was written, so it cannot be torn.
static bool read_header(Scan *scan) {
    uint8_t header[LOG_HEADER_SIZE + FRAME_HEADER_SIZE] = {0};
    scan->failed |= system_file_read(scan->log, header, sizeof header, 0) < 0;
    scan->seeds[0] = stored_sum(header + LOG_SUM_AT);
    scan->big_endian = true;
    scan->big_endian = sums_equal(add_to_sum(scan, (Sum){0}, header, LOG_SUM_AT), scan->seeds[0]);
    scan->seeds[1] = add_to_sum(scan, (Sum){0}, header, LOG_SUM_AT);
    bool sound =
        (read_big_endian(header) & ~1U) == MAGIC && sums_equal(scan->seeds[0], scan->seeds[1]);
    memcpy(scan->salts, header + (sound ? LOG_SALTS_AT : LOG_HEADER_SIZE + FRAME_SALTS_AT),
           SALTS_SIZE);
    return sound;
}

// A power cut leaves zeros in the sectors that it kept from being written. `at` is in the frame,
// whose header and page are written apart.
static bool is_in_blank_sector(const Scan *scan, int index, size_t at) {
    size_t before = (size_t)(frame_at(scan->pages->page_size, index) + (int64_t)at) % SECTOR_SIZE;
    size_t first = at < FRAME_HEADER_SIZE ? 0 : FRAME_HEADER_SIZE;
    size_t end = at < FRAME_HEADER_SIZE ? FRAME_HEADER_SIZE : scan->frame_size;
    if (at > first + before) first = at - before;
    for (size_t i = first; i < end && i < at + SECTOR_SIZE - before; i++) {
        if (scan->frame[i] != 0) return false;
    }
    return true;
}

// The words of a frame that would each explain its wrong checksum, were that word alone wrong.
typedef struct Suspects {
    int count;
    size_t at;                  // the last one's place in the frame
    uint32_t correction;        // to be added to it
    bool one_bit, blank;        // any of them differs by a single bit, or is in a blank sector
    uint32_t number_correction; // 0 unless the page's number is among them
} Suspects;

static void suspect(const Scan *scan, int index, size_t at, uint32_t correction, Suspects *all) {
    all->count++;
    all->at = at;
    all->correction = correction;
    all->one_bit |= __builtin_popcount(correction) == 1 || __builtin_popcount(-correction) == 1;
    all->blank |= is_in_blank_sector(scan, index, at);
    if (at == 0) all->number_correction = correction;
}

// The checksum is linear, so its error can be run backward to where it came in.
static Suspects find_suspects(const Scan *scan, int index) {
    Sum stored = stored_sum(scan->frame + FRAME_SUM_AT);
    Sum computed = sum_of(scan, scan->seeds[0], scan->frame + FRAME_HEADER_SIZE);
    Sum error = {stored.a - computed.a, stored.b - computed.b};
    Suspects suspects = {0};
    if (error.a == 0 || error.b == 0)
        suspect(scan, index, FRAME_SUM_AT, error.a + error.b, &suspects);
    for (size_t end = scan->frame_size; end > 0; end -= 8) {
        if (end == FRAME_HEADER_SIZE) end = FRAME_SALTS_AT;
        if (error.a == 0) suspect(scan, index, end - 4, error.b, &suspects);
        if (error.a == error.b) suspect(scan, index, end - 8, error.b, &suspects);
        error.b -= error.a;
        error.a -= error.b;
    }
    return suspects;
}

static void correct(const Scan *scan, uint8_t *bytes, uint32_t correction) {
    uint32_t word = word_at(scan, bytes) + correction;
    for (int i = 0; i < 4; i++) bytes[scan->big_endian ? 3 - i : i] = (uint8_t)(word >> 8 * i);
}

static bool mend_from_file(Scan *scan) {
    size_t size = scan->pages->page_size;
    uint32_t number = read_big_endian(scan->frame);
    uint8_t *page = NEW_ARRAY(uint8_t, size);
    bool fits =
        number > 0 && pages_read(scan->pages, page, size, (int64_t)((number - 1) * size)) > 0;
    if (number == 1) memset(page + HEADER_MODE_AT, HEADER_MODE_LOGGED, 2);
    fits = fits && fits_sum(scan, page);
    if (fits) memcpy(scan->frame + FRAME_HEADER_SIZE, page, size);
    free(page);
    return fits;
}

// Whether a frame that is wrong in several words was written whole. A second commit shows that the
// first was synced.
static bool was_written(Scan *scan, int index) {
    int commits = 0;
    for (int i = index; i < scan->count; i++) {
        uint8_t header[FRAME_HEADER_SIZE] = {0};
        read_frame(scan, i, header, sizeof header);
        commits += has_salts(scan, header) && read_big_endian(header + FRAME_COMMIT_AT) != 0;
    }
    bool blank = false;
    for (size_t at = 0; at < scan->frame_size && !blank; at += 8)
        blank = is_in_blank_sector(scan, index, at);
    return commits > 1 || (commits == 1 && !blank);
}

typedef enum FrameState {
    FRAME_SOUND,
    FRAME_MENDED,
    FRAME_BAD_PAGE, // one word is wrong, so a later version of the page makes up for it
    FRAME_BAD,
    FRAME_END // a torn or stale one
} FrameState;

static FrameState examine(Scan *scan, int index) {
    bool ours = has_salts(scan, scan->frame);
    if (read_big_endian(scan->frame) != 0 && fits_sum(scan, scan->frame + FRAME_HEADER_SIZE))
        return ours ? FRAME_SOUND : FRAME_MENDED;
    Suspects suspects = ours ? find_suspects(scan, index) : (Suspects){0};
    bool may_be_torn = suspects.count == 0 || (suspects.blank && !suspects.one_bit) ||
                       is_in_blank_sector(scan, index, 0);
    if (may_be_torn && !was_written(scan, index)) return FRAME_END;
    if (ours && mend_from_file(scan)) return FRAME_MENDED;
    if (suspects.count == 0) return FRAME_BAD;
    if (suspects.count == 1) {
        if (suspects.at != FRAME_SUM_AT)
            correct(scan, scan->frame + suspects.at, suspects.correction);
        return FRAME_MENDED;
    }
    memcpy(scan->other_number, scan->frame, sizeof scan->other_number);
    correct(scan, scan->other_number, suspects.number_correction);
    return FRAME_BAD_PAGE;
}

static void note_counter(const Scan *scan, WalContents *contents) {
    contents->last_counter = read_big_endian(scan->frame + FRAME_HEADER_SIZE + HEADER_COUNTER_AT);
    if (!contents->has_counters) contents->first_counter = contents->last_counter;
    contents->has_counters = true;
}

static void scan_frames(Scan *scan, WalContents *contents) {
    size_t page_size = scan->pages->page_size;
    Overlay pending = {0};
    Map bad = {0}; // the pages whose latest version is lost
    for (int i = 0; i < scan->count && !scan->failed; i++) {
        read_frame(scan, i, scan->frame, scan->frame_size);
        FrameState state = examine(scan, i);
        if (state == FRAME_END) break;
        contents->damaged |= state != FRAME_SOUND;
        contents->loses_saves |= state >= FRAME_BAD_PAGE;
        if (state == FRAME_BAD) break;
        const uint8_t *bytes = scan->frame + FRAME_HEADER_SIZE;
        Page page = {read_big_endian(scan->frame), scan->log,
                     frame_at(page_size, i) + FRAME_HEADER_SIZE,
                     state == FRAME_MENDED ? memory_copy(bytes, page_size) : NULL};
        overlay_put(&pending, page);
        if (state == FRAME_BAD_PAGE) {
            map_put(&bad, page_key(page.number), scan);
            map_put(&bad, page_key(read_big_endian(scan->other_number)), scan);
        } else {
            map_remove(&bad, page_key(page.number));
            if (page.number == 1) note_counter(scan, contents);
        }
        Sum stored = stored_sum(scan->frame + FRAME_SUM_AT);
        scan->seeds[1] = state == FRAME_SOUND ? stored : sum_of(scan, scan->seeds[0], bytes);
        scan->seeds[0] = stored;
        pending.page_count = read_big_endian(scan->frame + FRAME_COMMIT_AT);
        if (pending.page_count == 0 || bad.count > 0) continue;
        overlay_move(&pending, &contents->pages);
        contents->loses_saves = false;
    }
    overlay_free(&pending);
    map_free(&bad);
}

bool wal_recover(SystemFile log, const PageFile *pages, WalContents *contents, Error *error) {
    *contents = (WalContents){0};
    int64_t size = system_file_size(log);
    if (size <= LOG_HEADER_SIZE) return size >= 0 || pages_fail(error);
    Scan scan = {.log = log, .pages = pages, .frame_size = FRAME_HEADER_SIZE + pages->page_size};
    scan.count = (int)((size_t)(size - LOG_HEADER_SIZE) / scan.frame_size);
    scan.frame = NEW_ARRAY(uint8_t, scan.frame_size);
    contents->damaged = contents->loses_saves = !read_header(&scan);
    scan_frames(&scan, contents);
    free(scan.frame);
    return !scan.failed || pages_fail(error);
}

bool wal_list_frames(SystemFile log, size_t page_size, int first, int end, Overlay *overlay,
                     Error *error) {
    for (int i = first; i < end; i++) {
        uint8_t header[FRAME_SALTS_AT];
        int64_t at = frame_at(page_size, i);
        if (system_file_read(log, header, sizeof header, at) != sizeof header)
            return pages_fail(error);
        overlay_put(overlay, (Page){read_big_endian(header), log, at + FRAME_HEADER_SIZE, NULL});
        overlay->page_count = read_big_endian(header + FRAME_COMMIT_AT);
    }
    return true;
}
