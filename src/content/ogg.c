// Reads the first Vorbis stream of an Ogg file. libvorbisfile is not used, as it gives no chance to
// look at a header before libvorbis sets memory aside for it.
#include <string.h>
#include <vorbis/codec.h>

#include "content/sample_formats.h"

enum { READ_SIZE = 4096, HEADER_PACKETS = 3, HEADER_TAG_SIZE = 7, MAX_HEADER_SIZE = 1 << 20 };

// Of all codebooks together, several times what encoders make. A few bytes can ask for gigabytes.
enum { MAX_ENTRIES = 1 << 17, MAX_VALUES = 1 << 20 };

typedef struct Ogg {
    const Asset *file;
    size_t read;
    ogg_sync_state sync;
    ogg_stream_state stream;
    bool begun, ended;
    int64_t count; // of samples, as the last page has it
    vorbis_info info;
} Ogg;

// Of the stream. False at its end, or where the file is damaged.
static bool next_page(Ogg *ogg, ogg_page *page) {
    while (!ogg->ended) {
        int found = ogg_sync_pageout(&ogg->sync, page);
        size_t size = ogg->file->size - ogg->read;
        if (size > READ_SIZE) size = READ_SIZE;
        if (found < 0 || (found == 0 && size == 0)) return false;
        if (found == 0) {
            memcpy(ogg_sync_buffer(&ogg->sync, (long)size), ogg->file->bytes + ogg->read, size);
            ogg_sync_wrote(&ogg->sync, (long)size);
            ogg->read += size;
            continue;
        }
        if (!ogg->begun) ogg_stream_reset_serialno(&ogg->stream, ogg_page_serialno(page));
        ogg->begun = true;
        if (ogg_page_serialno(page) != ogg->stream.serialno) continue;
        if (ogg_page_granulepos(page) >= 0) ogg->count = ogg_page_granulepos(page);
        ogg->ended = ogg_page_eos(page) != 0;
        return true;
    }
    return false;
}

static bool next_packet(Ogg *ogg, ogg_packet *packet) {
    ogg_page page;
    for (;;) {
        int found = ogg_stream_packetout(&ogg->stream, packet);
        if (found != 0) return found > 0;
        if (!next_page(ogg, &page) || ogg_stream_pagein(&ogg->stream, &page) != 0) return false;
    }
}

static int bits_of(long number) { return 64 - __builtin_clzll((unsigned long long)number); }

static void skip_lengths(oggpack_buffer *bits, long entries) {
    if (oggpack_read(bits, 1) == 1) {
        oggpack_adv(bits, 5);
        for (long count = 0; entries > 0 && count >= 0; entries -= count)
            count = oggpack_read(bits, bits_of(entries));
        return;
    }
    bool sparse = oggpack_read(bits, 1) == 1;
    for (long i = 0; i < entries; i++) {
        if (!sparse || oggpack_read(bits, 1) == 1) oggpack_adv(bits, 5);
    }
}

static void skip_values(oggpack_buffer *bits, long entries, long dimensions) {
    enum { LATTICE = 1, LISTED = 2 };
    long kind = oggpack_read(bits, 4);
    if (kind != LATTICE && kind != LISTED) return;
    oggpack_adv(bits, 64);
    long width = oggpack_read(bits, 4) + 1;
    oggpack_adv(bits, 1);
    long count = kind == LISTED ? entries * dimensions : 0;
    while (kind == LATTICE && pow((double)(count + 1), (double)dimensions) < (double)entries + 0.5)
        count++;
    oggpack_adv(bits, (int)(count * width));
}

// Walks the codebooks of a setup header, as the Vorbis specification lays them out.
static bool codebooks_are_small(const ogg_packet *setup) {
    oggpack_buffer bits;
    oggpack_readinit(&bits, setup->packet, (int)setup->bytes);
    oggpack_adv(&bits, 8 * HEADER_TAG_SIZE);
    int64_t all_entries = 0;
    int64_t all_values = 0;
    for (long books = oggpack_read(&bits, 8) + 1; books > 0; books--) {
        oggpack_adv(&bits, 24);
        long dimensions = oggpack_read(&bits, 16);
        long entries = oggpack_read(&bits, 24);
        all_entries += entries;
        all_values += (int64_t)entries * dimensions;
        if (dimensions < 1 || entries < 0 || all_entries > MAX_ENTRIES || all_values > MAX_VALUES)
            return false;
        skip_lengths(&bits, entries);
        skip_values(&bits, entries, dimensions);
    }
    return true;
}

// To be closed even if it fails. The comments, which may hold a picture, are passed over.
static bool open_ogg(Ogg *ogg, const Asset *file, Error *error) {
    *ogg = (Ogg){.file = file};
    ogg_sync_init(&ogg->sync);
    ogg_stream_init(&ogg->stream, 0);
    vorbis_info_init(&ogg->info);
    char vendor[] = "";
    vorbis_comment none = {.vendor = vendor};
    for (int i = 0; i < HEADER_PACKETS; i++) {
        ogg_packet packet;
        bool ok = next_packet(ogg, &packet);
        if (ok && i == 0 && vorbis_synthesis_idheader(&packet) == 0)
            return FAIL(error, "sound_not_vorbis|an Ogg file must be Vorbis, and not Opus or FLAC");
        if (ok && i == 2 && (packet.bytes > MAX_HEADER_SIZE || !codebooks_are_small(&packet)))
            return FAIL(error, "sound_bad_codebooks|its codebooks are too large, or damaged");
        if (!ok || (i != 1 && vorbis_synthesis_headerin(&ogg->info, &none, &packet) != 0))
            return FAIL(error, "sound_damaged|it is damaged or cut short");
    }
    return true;
}

static void close_ogg(Ogg *ogg) {
    vorbis_info_clear(&ogg->info);
    ogg_stream_clear(&ogg->stream);
    ogg_sync_clear(&ogg->sync);
}

bool ogg_measure(const Asset *file, SoundHeader *header, Error *error) {
    Ogg ogg;
    bool ok = open_ogg(&ogg, file, error);
    for (ogg_page page; ok && !ogg.ended;)
        ok = next_page(&ogg, &page) || FAIL(error, "sound_damaged|it is damaged or cut short");
    *header = (SoundHeader){ogg.info.rate, ogg.info.channels, ogg.count};
    close_ogg(&ogg);
    return ok;
}

// Returns how many moments the sound has now.
static int take_samples(vorbis_dsp_state *decoder, DecodedSound *sound, int done) {
    float **channels = NULL;
    int count = vorbis_synthesis_pcmout(decoder, &channels);
    for (int n = 0; n < count && done < sound->count; n++) {
        float levels[MAX_SOUND_CHANNELS] = {0};
        for (int i = 0; i < decoder->vi->channels; i++) levels[i] = channels[i][n];
        samples_put(sound, done++, levels, decoder->vi->channels);
    }
    vorbis_synthesis_read(decoder, count);
    return done;
}

void ogg_decode(const Asset *file, DecodedSound *sound) {
    Ogg ogg;
    vorbis_dsp_state decoder;
    int done = 0;
    if (open_ogg(&ogg, file, &(Error){0}) && vorbis_synthesis_init(&decoder, &ogg.info) == 0) {
        vorbis_block block;
        vorbis_block_init(&decoder, &block);
        for (ogg_packet packet; done < sound->count && next_packet(&ogg, &packet);) {
            // With these the decoder would throw samples away, and could be kept at work for ever.
            packet.granulepos = -1;
            if (vorbis_synthesis(&block, &packet) != 0) break;
            vorbis_synthesis_blockin(&decoder, &block);
            done = take_samples(&decoder, sound, done);
        }
        vorbis_block_clear(&block);
        vorbis_dsp_clear(&decoder);
    }
    close_ogg(&ogg);
    sound->count = done;
}
