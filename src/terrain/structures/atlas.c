#include "terrain/structures/atlas.h"

#include <pthread.h>

#include "terrain/structures/ground.h"
#include "terrain/structures/siting.h"

enum { MOST_KEPT_PLOTS = 8192, SEARCH_SPACINGS = 12 };
enum { UNDECIDED, STANDS, GIVES_WAY };

_Static_assert((int)TREE_REACH <= (int)APRON, "no tree reaches a piece from outside its apron");

struct StructureAtlas {
    StructureSetting setting;
    ARRAY(const StructureKind *) kinds; // that this body has
    pthread_mutex_t lock;
    atomic_bool has_counted;
    Structures counted;
    Map plots; // to a Structure, or to the atlas itself for none
};

static bool suits_body(const StructureKind *kind, const Land *land, BodyClass body_class) {
    int size = 2 * (land->space.buildable.high.y + 1);
    return preference_has_planet(&kind->preference, land) &&
           (kind->bodies >> body_class & 1) != 0 && size >= kind->sizes.least &&
           size <= kind->sizes.most && (!land->space.flat || kind->anchor < ANCHOR_EDGE) &&
           (kind->anchor != ANCHOR_SEABED || land_has_sea(land));
}

StructureAtlas *structure_atlas_create(const StructureKinds *kinds, StructureSetting setting,
                                       BodyClass body_class) {
    StructureAtlas *atlas = NEW(StructureAtlas);
    atlas->setting = setting;
    pthread_mutex_init(&atlas->lock, NULL);
    for (int i = 0; kinds != NULL && i < kinds->count; i++) {
        if (suits_body(&kinds->items[i], setting.land, body_class))
            ARRAY_PUSH(atlas->kinds, &kinds->items[i]);
    }
    return atlas;
}

static void forget_plots(StructureAtlas *atlas) {
    MAP_EACH (void, kept, &atlas->plots) {
        if (kept != atlas) structure_release(kept);
    }
    map_free(&atlas->plots);
    atlas->plots = (Map){0};
}

void structure_atlas_destroy(StructureAtlas *atlas) {
    forget_plots(atlas);
    structures_free(&atlas->counted);
    ARRAY_FREE(atlas->kinds);
    pthread_mutex_destroy(&atlas->lock);
    free(atlas);
}

// The core has only one place, so it chooses first; then those that voyages need.
static int urgency(const StructureKind *kind) {
    return kind->anchor == ANCHOR_CORE ? 2 : kind->landing;
}

static const Structures *counted_of(StructureAtlas *atlas) {
    if (atomic_load(&atlas->has_counted)) return &atlas->counted;
    pthread_mutex_lock(&atlas->lock);
    for (int turn = 2; turn >= 0 && !atomic_load(&atlas->has_counted); turn--) {
        for (size_t i = 0; i < atlas->kinds.count; i++) {
            const StructureKind *kind = atlas->kinds.items[i];
            for (int n = 0; urgency(kind) == turn && n < kind->count; n++) {
                Structure *planned = siting_plan_counted(&atlas->setting, kind, n, &atlas->counted);
                if (planned != NULL) ARRAY_PUSH(atlas->counted, planned);
            }
        }
    }
    atomic_store(&atlas->has_counted, true);
    pthread_mutex_unlock(&atlas->lock);
    return &atlas->counted;
}

// What a plot would have if there were no others: a reference, or NULL.
static Structure *fetch_plot(StructureAtlas *atlas, const StructureKind *kind, Plot plot) {
    MapKey key = {plot.u, plot.v, plot.side, kind->index};
    pthread_mutex_lock(&atlas->lock);
    void *kept = map_get(&atlas->plots, key);
    Structure *structure = kept != NULL && kept != atlas ? structure_retain(kept) : NULL;
    pthread_mutex_unlock(&atlas->lock);
    if (kept != NULL) return structure;
    structure = siting_plan_plot(&atlas->setting, kind, plot);
    pthread_mutex_lock(&atlas->lock);
    if (atlas->plots.count >= MOST_KEPT_PLOTS) forget_plots(atlas);
    if (map_get(&atlas->plots, key) == NULL)
        map_put(&atlas->plots, key,
                structure != NULL ? (void *)structure_retain(structure) : atlas);
    pthread_mutex_unlock(&atlas->lock);
    return structure;
}

static void add_plots(StructureAtlas *atlas, const StructureKind *kind, Box box,
                      Structures *found) {
    PlotList plots = {0};
    if (kind->spacing > 0) siting_plots(&atlas->setting, kind, box, &plots);
    for (size_t i = 0; i < plots.count; i++) {
        Structure *structure = fetch_plot(atlas, kind, plots.items[i]);
        if (structure != NULL && !box_is_empty(box_intersect(structure->reach, box))) {
            ARRAY_PUSH(*found, structure);
        } else {
            structure_release(structure);
        }
    }
    ARRAY_FREE(plots);
}

// It gives way to any that outranks it, even if that one gives way too. So no verdict waits for
// another.
static bool stands(StructureAtlas *atlas, Structure *structure) {
    int verdict = atomic_load(&structure->verdict);
    if (verdict != UNDECIDED) return verdict == STANDS;
    int spacing = structure->kind->spacing;
    Structures rivals = {0};
    for (size_t i = 0; i < atlas->kinds.count; i++) {
        if (atlas->kinds.items[i]->spacing >= spacing)
            add_plots(atlas, atlas->kinds.items[i], structure->reach, &rivals);
    }
    bool clear = true;
    for (size_t i = 0; i < rivals.count; i++) {
        const Structure *rival = rivals.items[i];
        if (rival->kind->spacing > spacing || rival->seed > structure->seed)
            clear = clear && !structures_collide(structure, rival);
    }
    structures_free(&rivals);
    const Structures *counted = counted_of(atlas);
    for (size_t i = 0; i < counted->count; i++)
        clear = clear && !structures_collide(structure, counted->items[i]);
    atomic_store(&structure->verdict, clear ? STANDS : GIVES_WAY);
    return clear;
}

static void add_kind(StructureAtlas *atlas, const StructureKind *kind, Box box, Structures *found) {
    size_t kept = found->count;
    add_plots(atlas, kind, box, found);
    for (size_t i = kept; i < found->count; i++) {
        if (stands(atlas, found->items[i])) {
            found->items[kept++] = found->items[i];
        } else {
            structure_release(found->items[i]);
        }
    }
    found->count = kept;
    if (kind->count == 0) return;
    const Structures *counted = counted_of(atlas);
    for (size_t i = 0; i < counted->count; i++) {
        Structure *structure = counted->items[i];
        if (structure->kind == kind && !box_is_empty(box_intersect(structure->reach, box)))
            ARRAY_PUSH(*found, structure_retain(structure));
    }
}

void structures_in_box_taller(StructureAtlas *atlas, Box box, int stature, Structures *found) {
    for (size_t i = 0; i < atlas->kinds.count; i++) {
        if (atlas->kinds.items[i]->stature >= stature)
            add_kind(atlas, atlas->kinds.items[i], box, found);
    }
}

void structures_in_box(StructureAtlas *atlas, Box box, Structures *found) {
    structures_in_box_taller(atlas, box, 0, found);
}

static double distance_to(const Structure *structure, Vec3 position) {
    return structure != NULL ? vec3_length(vec3_sub(cell_centre(structure->entrance), position))
                             : INFINITY;
}

// Takes `nearest` over.
static Structure *nearest_among(const Structures *list, const StructureKind *kind, Vec3 position,
                                Structure *nearest) {
    for (size_t i = 0; i < list->count; i++) {
        Structure *other = list->items[i];
        if (other->kind != kind || distance_to(other, position) >= distance_to(nearest, position))
            continue;
        structure_release(nearest);
        nearest = structure_retain(other);
    }
    return nearest;
}

// The nearest cell at the level of the sea.
static Cell surface_near(const Land *land, Vec3 position) {
    Region region = space_region_at(&land->space, position);
    double limit = land->space.flat ? FLAT_HALF_WIDTH : land->sea;
    for (int axis = 0; axis < 3; axis++)
        position.axis[axis] = clamp(position.axis[axis], -limit, limit);
    return column_cell(column_of(region, cell_of(position)), land->sea);
}

Structure *structure_nearest(StructureAtlas *atlas, const StructureKind *kind, Vec3 position) {
    const Land *land = atlas->setting.land;
    bool is_here = false;
    for (size_t i = 0; i < atlas->kinds.count; i++) is_here |= atlas->kinds.items[i] == kind;
    if (!is_here) return NULL;
    Structure *nearest = nearest_among(counted_of(atlas), kind, position, NULL);
    Cell centre = surface_near(land, position);
    int farthest = SEARCH_SPACINGS * kind->spacing + (kind->anchor >= ANCHOR_EDGE) * 2 * land->sea;
    for (int radius = kind->spacing; radius > 0 && radius < 2 * farthest; radius *= 2) {
        Structures near = {0};
        add_kind(atlas, kind, box_grow(box_of_cell(centre), radius), &near);
        nearest = nearest_among(&near, kind, position, nearest);
        structures_free(&near);
        if (distance_to(nearest, cell_centre(centre)) <= radius) break;
    }
    return nearest;
}

Structure *structure_at(StructureAtlas *atlas, Cell cell) {
    Structures near = {0};
    structures_in_box(atlas, box_of_cell(cell), &near);
    Structure *found = NULL;
    for (size_t i = 0; i < near.count && found == NULL; i++) {
        if (structure_piece_at(near.items[i], cell) != NULL)
            found = structure_retain(near.items[i]);
    }
    structures_free(&near);
    return found;
}

Structure *structure_of_landing(StructureAtlas *atlas) {
    const Structures *counted = counted_of(atlas);
    for (size_t i = 0; i < counted->count; i++) {
        if (counted->items[i]->kind->landing) return structure_retain(counted->items[i]);
    }
    return NULL;
}

static bool is_cleared(const Structures *near, Cell root) {
    for (size_t i = 0; i < near->count; i++) {
        const Structure *structure = near->items[i];
        for (size_t n = 0; n < structure->pieces.count; n++) {
            const PlacedPiece *piece = &structure->pieces.items[n];
            if (piece_is_exposed(piece) && box_contains(piece->reach, root)) return true;
        }
    }
    return false;
}

int structures_fell_trees(StructureAtlas *atlas, Tree *trees, int count) {
    if (count == 0 || atlas->kinds.count == 0) return count;
    Box roots = box_of_cell(column_cell(trees[0].root, trees[0].ground));
    for (int i = 1; i < count; i++)
        roots = box_join(roots, box_of_cell(column_cell(trees[i].root, trees[i].ground)));
    Structures near = {0};
    structures_in_box(atlas, roots, &near);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (!is_cleared(&near, column_cell(trees[i].root, trees[i].ground)))
            trees[kept++] = trees[i];
    }
    structures_free(&near);
    return kept;
}
