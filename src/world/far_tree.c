#include "world/far_tree.h"

// A cell is no nearer than half this many of its own widths, which is the view distance within
// these limits. From high up or far away fewer levels are in sight, so their cells can be finer.
#define LEAST_DETAIL 64.0
#define MOST_DETAIL 256.0
#define ALOFT_BOOST 1.6
#define AFAR_BOOST 3.0
#define MOST_DETAIL_AFAR 480.0

// Finer views are kept until the eye is this much farther than where they are shown.
#define LINGER 1.25

// A cube's coarsest level has at least this many cells from its centre to its sea.
enum { ROOT_CELLS = 4, HIGHEST_LEVEL = 13 };

typedef struct Walk {
    FarTree *tree;
    const Outlook *outlook;
    const Land *land;
    double detail;
    Needs *needs;
    bool digesting;
} Walk;

static MapKey key_of(int level, Cell place) { return (MapKey){place.x, place.y, place.z, level}; }

static Cell halved(Cell place) { return cell_at(place.x >> 1, place.y >> 1, place.z >> 1); }

static int member_at(Cell place) { return (place.x & 1) + 2 * (place.y & 1) + 4 * (place.z & 1); }

static Family *family_of(const FarTree *tree, int level, Cell place) {
    return map_get(&tree->families, key_of(level, halved(place)));
}

static Box places_at(int level, Box blocks) {
    for (int i = 0; i < level; i++) blocks = (Box){halved(blocks.low), halved(blocks.high)};
    return chunk_places(blocks);
}

// The views that hold a chunk in their cells or in their border.
static Box places_around(int level, Cell chunk) {
    return places_at(level, box_grow(chunk_box(chunk), 1 << level));
}

void far_tree_free(FarTree *tree) {
    MAP_EACH (Family, family, &tree->families) {
        family_destroy(family);
    }
    map_free(&tree->families);
    map_free(&tree->edited);
    ARRAY_FREE(tree->shown);
    ledger_free(&tree->ledger);
}

static void touch(FarTree *tree, Cell chunk, bool digested) {
    for (int level = 1; level <= HIGHEST_LEVEL; level++) {
        Box places = places_around(level, chunk);
        EACH_CELL (place, places) {
            map_put(&tree->edited, key_of(level, place), tree);
            Family *family = family_of(tree, level, place);
            if (family == NULL) continue;
            Member *member = &family->members[member_at(place)];
            member->stale = member->stale || member->vacant || digested;
            member->vacant = false;
        }
    }
}

void far_tree_note_edit(FarTree *tree, Cell place) {
    if (ledger_note(&tree->ledger, place)) touch(tree, place, false);
}

static bool is_edited(const FarTree *tree, const FarView *view) {
    return map_get(&tree->edited, key_of(view->level, view->place)) != NULL;
}

// Whether the generator's surface is in a view, at its own level or a finer one.
static bool has_surface(const Walk *walk, const FarView *view) {
    if (walk->tree->empty) return false;
    int floor = 0;
    int ceiling = 0;
    int lowest = 0;
    int highest = 0;
    coarse_limits(walk->land, view->level, &floor, &ceiling);
    space_shells(&walk->land->space, chunk_box(view->place), &lowest, &highest);
    return lowest < ceiling && highest >= floor - 1;
}

static Family *require_family(const Walk *walk, int level, Cell place) {
    FarTree *tree = walk->tree;
    Family *family = map_get(&tree->families, key_of(level, place));
    if (family != NULL) return family;
    family = NEW(Family);
    *family = (Family){.level = level, .place = place, .built = true};
    for (int i = 0; i < FAMILY_SIZE; i++) {
        Member *member = &family->members[i];
        member->view =
            (FarView){.level = level, .place = cell_add(cell_add(place, place), family_octant(i))};
        member->vacant = !has_surface(walk, &member->view) && !is_edited(tree, &member->view);
        family->built = family->built && member->vacant;
    }
    map_put(&tree->families, key_of(level, place), family);
    return family;
}

// The part of a view's box that can hold anything.
static Box filled_box(const Walk *walk, const FarView *view) {
    Box box = far_view_box(view);
    const Space *space = &walk->land->space;
    if (is_edited(walk->tree, view)) return box_intersect(box, space->buildable);
    int top = generator_ceiling(walk->tree->ledger.loader->generator) + 1;
    Box land = space->flat ? space->buildable : space_cube(2 * top).buildable;
    land.high.y = top;
    Box filled = box_intersect(box, land);
    return box_is_empty(filled) ? box : filled;
}

static bool is_behind_body(const Walk *walk, const FarView *view, Box box) {
    const Land *land = walk->land;
    return !land->space.flat && !walk->tree->empty && !is_edited(walk->tree, view) &&
           cube_hides(land->sea - land->depth - (1 << view->level), walk->outlook->eye, box);
}

static bool is_past_horizon(const Walk *walk, Box box) {
    Vec3 level_eye = walk->outlook->eye;
    level_eye.y = box.low.y;
    return walk->land->space.flat && box_distance(box, level_eye) > walk->outlook->horizon;
}

static void visit(const Walk *walk, Family *family, bool shown, double distance);

// Returns whether finer views are shown in the member's place.
// NOLINTNEXTLINE(misc-no-recursion): as deep as there are levels
static bool refine(const Walk *walk, const Member *member, Box filled, bool shown, bool hidden) {
    const FarView *view = &member->view;
    const Outlook *outlook = walk->outlook;
    bool in_scene =
        outlook->scene != NULL && box_distance(far_view_box(view), outlook->eye) <= outlook->view;
    if (view->level == 1) return shown && in_scene && scene_show(outlook->scene, view->place);
    double distance = box_distance(filled, outlook->eye);
    double nearness =
        member->vacant ? INFINITY : distance / (walk->detail * (1 << view->level) / 2);
    if (!in_scene && (nearness >= 1 || hidden)) {
        Family *finer = map_get(&walk->tree->families, key_of(view->level - 1, view->place));
        if (finer != NULL && nearness < LINGER) finer->kept = walk->tree->passes;
        return false;
    }
    Family *finer = require_family(walk, view->level - 1, view->place);
    visit(walk, finer, shown && finer->built,
          in_scene ? box_distance(far_view_box(view), outlook->eye) : distance);
    return shown && finer->built;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as there are levels
static void visit(const Walk *walk, Family *family, bool shown, double distance) {
    FarTree *tree = walk->tree;
    family->kept = tree->passes;
    if (shown) family->shown = tree->passes;
    // The members are taken from the eye's side of the family's middle outward.
    Cell middle = far_view_box(&family->members[FAMILY_SIZE - 1].view).low;
    Vec3 eye = walk->outlook->eye;
    int nearest = (eye.x >= middle.x) + 2 * (eye.y >= middle.y) + 4 * (eye.z >= middle.z);
    bool stale = false;
    for (int i = 0; i < FAMILY_SIZE; i++) {
        Member *member = &family->members[i ^ nearest];
        Box filled = filled_box(walk, &member->view);
        member->split = false;
        if (is_past_horizon(walk, far_view_box(&member->view))) continue;
        bool hidden = !member->vacant && is_behind_body(walk, &member->view, filled);
        member->split = refine(walk, member, filled, shown, hidden);
        if (!shown || member->split || hidden) continue;
        stale = stale || member->stale;
        if (member->view.mesh.quads != NULL) ARRAY_PUSH(tree->shown, &member->view);
    }
    // A large edit is digested whole before anything is built again for it.
    if (!family->built || (stale && !walk->digesting) || family->job != NULL) {
        double rank = distance / (1 << family->level) - family->level;
        ARRAY_PUSH(*walk->needs, (Need){tree, family, distance, rank});
    }
}

static void visit_roots(const Walk *walk) {
    const Space *space = &walk->land->space;
    int level =
        max_int(highest_bit((uint64_t)max_int(walk->land->sea, ROOT_CELLS) / ROOT_CELLS), 1);
    Box reach = space->buildable;
    if (space->flat) {
        level = highest_bit((uint64_t)fmax(walk->outlook->horizon / walk->detail, 2)) + 1;
        reach = box_grow(box_of_cell(cell_of(walk->outlook->eye)), (int)walk->outlook->horizon);
        reach.low.y = space->buildable.low.y;
        reach.high.y = space->buildable.high.y;
    }
    Box places = places_at(level + 1, box_intersect(reach, space->buildable));
    EACH_CELL (place, places) {
        Family *family = require_family(walk, level, place);
        visit(walk, family, family->built, 0);
    }
}

static void choose_walls(const FarTree *tree, FarView *view) {
    view->walls = 0;
    EACH_DIRECTION (side) {
        Cell beside = cell_step(view->place, side);
        const Family *family = family_of(tree, view->level, beside);
        bool alike = family != NULL && family->shown == tree->passes &&
                     !family->members[member_at(beside)].split;
        view->walls |= (unsigned)!alike << side;
    }
}

static void drop_unused(FarTree *tree) {
    ARRAY(Family *) unused = {0};
    MAP_EACH (Family, family, &tree->families) {
        if (family->kept != tree->passes) ARRAY_PUSH(unused, family);
    }
    for (size_t i = 0; i < unused.count; i++) {
        map_remove(&tree->families, key_of(unused.items[i]->level, unused.items[i]->place));
        family_destroy(unused.items[i]);
    }
    ARRAY_FREE(unused);
}

static double detail_of(const Body *body, const Outlook *outlook) {
    double detail = clamp(outlook->view, LEAST_DETAIL, MOST_DETAIL);
    double height = body->space.flat ? outlook->eye.y : cube_distance(body->ground, outlook->eye);
    double boost = lerp(1, ALOFT_BOOST, smoothstep(1.5 * detail, 5 * detail, height));
    if (!body->space.flat)
        boost = fmax(boost, AFAR_BOOST * sqrt(fmin(height / (2 * body->ground), 1)));
    return fmin(detail * boost, MOST_DETAIL_AFAR);
}

int far_tree_follow(FarTree *tree, const Outlook *outlook, Needs *needs) {
    Ledger *ledger = &tree->ledger;
    int undigested = ledger_schedule(
        ledger, outlook->eye, outlook->scene != NULL ? outlook->view / 2 : 0, outlook->job_limit);
    for (size_t i = 0; i < ledger->renewed.count; i++) touch(tree, ledger->renewed.items[i], true);
    ledger->renewed.count = 0;
    Walk walk = {.tree = tree,
                 .outlook = outlook,
                 .land = generator_land(ledger->loader->generator),
                 .detail = detail_of(tree->body, outlook),
                 .needs = needs,
                 .digesting = undigested > outlook->job_limit};
    tree->passes++;
    tree->shown.count = 0;
    visit_roots(&walk);
    for (size_t i = 0; i < tree->shown.count; i++) choose_walls(tree, tree->shown.items[i]);
    drop_unused(tree);
    return undigested;
}
