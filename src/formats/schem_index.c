#include "formats/schem_index.h"

#include <string.h>

#include "base/catalogue.h"
#include "base/text.h"
#include "formats/model.h"

// Tags that give away the other formats that are gzipped NBT.
static const struct {
    NbtType type;
    const char *name, *format;
} FOREIGN[] = {
    {NBT_BYTES, "Blocks", N_("an old MCEdit .schematic")},
    {NBT_COMPOUND, "Regions", N_("a Litematica file")},
    {NBT_LIST, "blocks", N_("a Minecraft structure file")},
};

static Span read_span(Nbt *nbt) {
    Span span = {.found = true, .size = stream_big(nbt->stream, 4)};
    span.offset = stream_offset(nbt->stream);
    stream_skip(nbt->stream, span.size);
    return span;
}

static bool has_room(Nbt *nbt, size_t names) {
    if (names == MODEL_MAX_MATERIALS)
        stream_fail(nbt->stream, "schem_too_many_names|it has more than the limit of %d names",
                    MODEL_MAX_MATERIALS);
    return !nbt->stream->failed;
}

static void read_palette(SchemIndex *index, Nbt *nbt) {
    while (nbt_next(nbt) && has_room(nbt, index->palette.count))
        ARRAY_PUSH(index->palette, (PaletteEntry){nbt_number(nbt), memory_copy_text(nbt->name)});
}

static void read_own_materials(SchemIndex *index, Nbt *nbt) {
    while (nbt_next(nbt) && has_room(nbt, index->own_materials.count)) {
        char name[NBT_NAME_SIZE] = "";
        if (nbt->type == NBT_STRING) {
            nbt_string(nbt, name);
        } else {
            nbt_skip(nbt);
        }
        // Cutting them keeps the memory small; none that we write is as long.
        ARRAY_PUSH(index->own_materials,
                   (OwnMaterial){text_format("%.200s", nbt->name), text_format("%.200s", name)});
    }
}

static void read_own(SchemIndex *index, Nbt *nbt) {
    while (nbt_next(nbt)) {
        if (nbt_is(nbt, NBT_COMPOUND, "Materials")) {
            read_own_materials(index, nbt);
        } else if (nbt_is(nbt, NBT_BYTES, "Cells")) {
            index->own_cells = read_span(nbt);
        } else {
            nbt_skip(nbt);
        }
    }
}

static void read_metadata(SchemIndex *index, Nbt *nbt) {
    while (nbt_next(nbt)) {
        if (nbt_is(nbt, NBT_COMPOUND, "Sixfold")) {
            read_own(index, nbt);
        } else {
            nbt_skip(nbt);
        }
    }
}

static void read_block_tag(SchemIndex *index, Nbt *nbt, const char *cells_name) {
    if (nbt_is(nbt, NBT_COMPOUND, "Palette")) {
        read_palette(index, nbt);
    } else if (nbt_is(nbt, NBT_BYTES, cells_name)) {
        index->cells = read_span(nbt);
    } else {
        nbt_skip(nbt);
    }
}

static void read_tag(SchemIndex *index, Nbt *nbt) {
    static const char *const sides[3] = {"Width", "Height", "Length"};
    for (int axis = 0; axis < 3; axis++) {
        if (strcmp(nbt->name, sides[axis]) != 0) continue;
        index->size[axis] = nbt_number(nbt);
        index->sizes_found |= 1U << axis;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(FOREIGN); i++) {
        if (nbt_is(nbt, FOREIGN[i].type, FOREIGN[i].name)) index->foreign = FOREIGN[i].format;
    }
    if (strcmp(nbt->name, "Version") == 0) {
        index->version = nbt_number(nbt);
    } else if (nbt_is(nbt, NBT_INT, "DataVersion")) {
        index->data_version = nbt_number(nbt);
    } else if (nbt_is(nbt, NBT_COMPOUND, "Metadata")) {
        read_metadata(index, nbt);
    } else if (nbt_is(nbt, NBT_COMPOUND, "Blocks")) {
        while (nbt_next(nbt)) read_block_tag(index, nbt, "Data");
    } else {
        read_block_tag(index, nbt, "BlockData");
    }
}

static void read_root(SchemIndex *index, Nbt *nbt) {
    if (stream_byte(nbt->stream) != NBT_COMPOUND)
        stream_fail(nbt->stream, "gzip_not_schem|it is a gzip file, but not a Sponge .schem");
    nbt_string(nbt, nbt->name);
    while (nbt_next(nbt)) {
        if (nbt_is(nbt, NBT_COMPOUND, "Schematic")) {
            while (nbt_next(nbt)) read_tag(index, nbt);
        } else {
            read_tag(index, nbt);
        }
    }
    stream_drain(nbt->stream);
}

bool schem_index_read(SchemIndex *index, Cursor file, Progress progress, Error *error) {
    *index = (SchemIndex){0};
    Nbt nbt = {.stream = stream_open(file, 0, progress)};
    read_root(index, &nbt);
    bool ok = stream_close(nbt.stream, error);
    if (index->foreign != NULL && !index->cells.found) {
        return FAIL(
            error,
            "foreign_schematic|it is %s{text}, which is not supported; save it as a Sponge .schem",
            index->foreign);
    }
    if (!ok) return false;
    if (index->sizes_found != 7)
        return FAIL(error,
                    "schem_lacks_size|it is not a Sponge .schem: it lacks Width, Height or Length");
    if (index->version > 3)
        return FAIL(error, "schem_version|it is a .schem of version %u, and 3 is the last known",
                    index->version);
    return true;
}

void schem_index_free(SchemIndex *index) {
    for (size_t i = 0; i < index->palette.count; i++) free(index->palette.items[i].name);
    for (size_t i = 0; i < index->own_materials.count; i++) {
        free(index->own_materials.items[i].text);
        free(index->own_materials.items[i].name);
    }
    ARRAY_FREE(index->palette);
    ARRAY_FREE(index->own_materials);
}
