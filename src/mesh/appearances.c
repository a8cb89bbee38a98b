#include "mesh/appearances.h"

enum { MAX_LIQUIDS = 32 };

typedef struct Builder {
    AppearanceTable *table;
    const Content *content;
    int opaque_count, shape_count;       // appearances given out
    int see_through_count, liquid_count; // guises and blocks met
    int submerged_counts[MAX_LIQUIDS];
} Builder;

// Returns -1 when a kind of appearance has run out.
static int next_appearance(Builder *builder, const StateInfo *info, Orientation orientation) {
    const Block *block = info->block;
    int up = (int)orientation_up(orientation);
    if (block->shape == SHAPE_LIQUID) {
        return builder->liquid_count < MAX_LIQUIDS
                   ? APPEARANCE_LIQUID | builder->liquid_count << 8 | up << 4 | info->variant
                   : -1;
    }
    if (block->shape != SHAPE_CUBE && block->shape != SHAPE_PAINT) {
        return ++builder->shape_count < APPEARANCE_LIQUID ? builder->shape_count : -1;
    }
    if (block->pass == PASS_OPAQUE || block->shape == SHAPE_PAINT)
        return APPEARANCE_OPAQUE | builder->opaque_count++;
    if (builder->see_through_count == 1024) return -1;
    return (block->pass == PASS_TRANSLUCENT ? APPEARANCE_TRANSLUCENT : APPEARANCE_CUTOUT) |
           builder->see_through_count << 3 | up;
}

static int add_appearance(Builder *builder, const StateInfo *info, Orientation orientation) {
    AppearanceTable *table = builder->table;
    int appearance = next_appearance(builder, info, orientation);
    if (appearance < 0) return -1;
    ARRAY_RESERVE(table->faces, MAX_BLOCK_FACES);
    Face *faces = &table->faces.items[table->faces.count];
    int count = DIRECTION_COUNT;
    // Most appearances are of paint, and differ from the last in their tint alone.
    if (info->block->shape == SHAPE_PAINT && info->variant > 0) {
        for (int i = 0; i < count; i++) {
            faces[i] = faces[i - count];
            faces[i].tint = block_tint(info);
        }
    } else {
        count = block_faces(info, orientation, faces);
    }
    table->infos[appearance] =
        (AppearanceInfo){(uint32_t)table->faces.count, (uint8_t)count, (uint8_t)info->block->pass,
                         state_takes_links(info), APPEARANCE_AIR};
    table->faces.count += (size_t)count;
    return appearance;
}

static bool add_guise(Builder *builder, const Block *block, int first, int count) {
    // States that end up standing the same way share an appearance, so that their faces merge.
    int appearances[ORIENTATION_COUNT] = {0};
    int variant = 0;
    for (int state = first; state < first + count; state++) {
        const StateInfo *info = content_state(builder->content, (State)state);
        for (int i = 0; info->variant != variant && i < ORIENTATION_COUNT; i++) appearances[i] = 0;
        variant = info->variant;
        EACH_DIRECTION (region) {
            // Paint looks the same any way up, and has too many colours to keep six of each.
            Orientation orientation =
                state_orientation(info, block->shape == SHAPE_PAINT ? PLUS_Y : region);
            if (appearances[orientation] == 0)
                appearances[orientation] = add_appearance(builder, info, orientation);
            if (appearances[orientation] < 0) return false;
            builder->table->of_state[region][state] = (Appearance)appearances[orientation];
        }
    }
    builder->liquid_count += block->shape == SHAPE_LIQUID;
    builder->see_through_count += block->shape == SHAPE_CUBE && block->pass != PASS_OPAQUE;
    return true;
}

static bool add_block(Builder *builder, const Block *block) {
    int each = block->state_count / block->properties.combinations;
    for (int i = 0; i < block->state_count; i += each) {
        if (!add_guise(builder, block, block->first_state + i, each)) return false;
    }
    return true;
}

// The appearance of a liquid with a shape in it, or air when they have run out.
static Appearance submerge(Builder *builder, Appearance liquid, Appearance shape) {
    AppearanceInfo *infos = builder->table->infos;
    int first = (liquid & APPEARANCE_WHICH_LIQUID) | APPEARANCE_SUBMERGED;
    int *count = &builder->submerged_counts[liquid >> 8 & (MAX_LIQUIDS - 1)];
    for (int i = first; i < first + *count; i++) {
        if (infos[i].submerged == shape) return (Appearance)i;
    }
    if (*count == APPEARANCE_SUBMERGED) return APPEARANCE_AIR;
    int added = first + (*count)++;
    infos[added] = infos[liquid];
    infos[added].submerged = shape;
    return (Appearance)added;
}

// Once the liquids have their appearances.
static bool submerge_block(Builder *builder, const Block *block) {
    if (content_block(builder->content, block->submerged_in)->shape != SHAPE_LIQUID) return true;
    Appearance **of_state = builder->table->of_state;
    for (int state = block->first_state; state < block->first_state + block->state_count; state++) {
        const StateInfo *info = content_state(builder->content, (State)state);
        EACH_DIRECTION (region) {
            Direction up = orientation_up(state_orientation(info, region));
            Appearance *own = &of_state[region][state];
            *own = submerge(builder, of_state[up][block->submerged_in], *own);
            if (*own == APPEARANCE_AIR) return false;
        }
    }
    return true;
}

// Returns the first for which there is no room, or NULL.
static const Block *add_blocks(Builder *builder) {
    const Content *content = builder->content;
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *block = content->blocks.items[i];
        if (block->shape != SHAPE_NONE && block->shape != SHAPE_ITEM && !add_block(builder, block))
            return block;
    }
    for (size_t i = 0; i < content->blocks.count; i++) {
        if (!submerge_block(builder, content->blocks.items[i])) return content->blocks.items[i];
    }
    return NULL;
}

// A corner is as occluded as there are opaque cells at it, and fully between two of them.
uint8_t occlusions_of(unsigned opaque) {
    unsigned packed = 0;
    for (int corner = 0; corner < 4; corner++) {
        int u = 2 * (corner & 1);
        int v = 2 * (corner >> 1);
        unsigned sides = (opaque >> (3 + u) & 1) + (opaque >> (3 * v + 1) & 1);
        packed |= (sides == 2 ? 3 : sides + (opaque >> (3 * v + u) & 1)) << 2 * corner;
    }
    return (uint8_t)packed;
}

AppearanceTable *appearance_table_create(const Content *content, Error *error) {
    AppearanceTable *table = NEW(AppearanceTable);
    EACH_DIRECTION (region) {
        table->of_state[region] = NEW_ARRAY(Appearance, content->states.count);
    }
    for (unsigned i = 0; i < 1 << 9; i++) table->occlusions[i] = occlusions_of(i);
    const Block *left_out = add_blocks(&(Builder){.table = table, .content = content});
    if (left_out == NULL) return table;
    error_set(error,
              "too_many_appearances|no room for %s: there are too many liquids or shaped blocks",
              left_out->name);
    appearance_table_destroy(table);
    return NULL;
}

void appearance_table_destroy(AppearanceTable *table) {
    if (table == NULL) return;
    EACH_DIRECTION (region) {
        free(table->of_state[region]);
    }
    ARRAY_FREE(table->faces);
    free(table);
}
