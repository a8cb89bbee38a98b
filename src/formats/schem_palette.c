#include "formats/schem_palette.h"

#include "base/text.h"
#include "content/shape.h"
#include "content/state_text.h"
#include "formats/cells.h"
#include "formats/colour.h"
#include "formats/minecraft.h"

enum { LINK_SETS = 1 << 4 };

typedef struct Naming {
    char *name;
    bool links;              // the name is still to be given its links
    uint32_t ids[LINK_SETS]; // by the links to the four sides; 0 until a cell has them
} Naming;

static bool reads_back(const Content *content, const ModelMaterial *material, const char *name) {
    ModelMaterial read;
    Error unused;
    if (!minecraft_material(content, name, &read, &unused)) return false;
    free(read.name);
    return read.state == material->state &&
           (!material->is_colour ||
            material->colour == paint_colour(content_state(content, read.state)->variant));
}

static void add_note(SchemPalette *palette, const Writing *writing, size_t number,
                     const char *name) {
    const ModelMaterial *material = &writing->model->materials.items[number];
    char text[STATE_TEXT_SIZE] = "";
    if (material->is_colour) {
        text_append(text, sizeof text, "#%06x", material->colour);
    } else if (material->name == NULL || material->game != GAME_MINECRAFT) {
        state_to_text(writing->content, material->state, text);
    }
    // With no text, the name in the palette says it all.
    if (json_object_get(palette->notes, text) == NULL) {
        json_object_set_new(
            palette->notes, text,
            json_pack("[i,s]", (int)json_object_size(palette->notes), text[0] != '\0' ? name : ""));
        if (!reads_back(writing->content, material, name)) {
            palette->needs_notes = true;
            bool plain = material_is_plain(writing->content, material);
            ++*(plain ? &writing->report->nearest_colours : &writing->report->nearest_blocks);
        }
    }
    palette->note_of[number] =
        (uint32_t)json_integer_value(json_array_get(json_object_get(palette->notes, text), 0));
}

static Naming name_material(const Content *content, const ModelMaterial *material) {
    Naming naming = {.name = minecraft_text(content, material)};
    text_mend_utf8(naming.name);
    naming.links = shape_info(content_block(content, material->state)->shape)->links &&
                   (material->name == NULL || material->game != GAME_MINECRAFT);
    return naming;
}

static unsigned links_of(const Writing *writing, size_t index, size_t cursors[DIRECTION_COUNT]) {
    const Model *model = writing->model;
    unsigned links = 0;
    for (Direction side = PLUS_X; side <= MINUS_Z; side++) {
        if (cells_seek(&model->cells, &cursors[side], cell_step(model_cell(model, index), side)) !=
                NULL &&
            state_takes_links(content_state(writing->content, model_state(model, cursors[side]))))
            links |= 1U << side;
    }
    return links;
}

static uint32_t add_name(json_t *ids, const Naming *naming, unsigned links) {
    char *name =
        naming->links ? minecraft_linked_text(naming->name, links) : memory_copy_text(naming->name);
    if (json_object_get(ids, name) == NULL)
        json_object_set_new(ids, name, json_integer((json_int_t)json_object_size(ids)));
    uint32_t id = (uint32_t)json_integer_value(json_object_get(ids, name));
    free(name);
    return id;
}

SchemPalette schem_palette_make(const Writing *writing) {
    const Model *model = writing->model;
    SchemPalette palette = {.ids = json_pack("{s:i}", "minecraft:air", 0),
                            .id_of = NEW_ARRAY(uint32_t, model->cells.count),
                            .notes = json_object(),
                            .note_of = NEW_ARRAY(uint32_t, model->materials.count)};
    Naming *namings = NEW_ARRAY(Naming, model->materials.count);
    size_t cursors[DIRECTION_COUNT] = {0};
    for (size_t i = 0; i < model->cells.count; i++) {
        uint32_t material = model->cells.items[i].material;
        Naming *naming = &namings[material];
        if (naming->name == NULL) {
            *naming = name_material(writing->content, &model->materials.items[material]);
            add_note(&palette, writing, material, naming->name);
        }
        unsigned links = naming->links ? links_of(writing, i, cursors) : 0;
        uint32_t *id = &naming->ids[links >> PLUS_X];
        if (*id == 0) *id = add_name(palette.ids, naming, links);
        palette.id_of[i] = *id;
    }
    for (size_t i = 0; i < model->materials.count; i++) free(namings[i].name);
    free(namings);
    return palette;
}

void schem_palette_free(SchemPalette *palette) {
    json_decref(palette->ids);
    json_decref(palette->notes);
    free(palette->id_of);
    free(palette->note_of);
}
