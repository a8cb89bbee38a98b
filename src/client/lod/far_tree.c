#include "client/lod/far_tree.h"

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
    const LodView *viewer;
    const Land *land;
    double detail;
    LodNeeds *needs;
    bool digesting;
} Walk;

static MapKey key_of(int level, Cell place) { return (MapKey){place.x, place.y, place.z, level}; }

static Cell halved(Cell place) { return cell_at(place.x >> 1, place.y >> 1, place.z >> 1); }

static int node_at(Cell place) { return (place.x & 1) + 2 * (place.y & 1) + 4 * (place.z & 1); }

static NodeGroup *group_of(const FarTree *tree, int level, Cell place) {
    return map_get(&tree->groups, key_of(level, halved(place)));
}

static Box places_at(int level, Box blocks) {
    for (int i = 0; i < level; i++) blocks = (Box){halved(blocks.low), halved(blocks.high)};
    return chunk_places(blocks);
}

// The views that hold some chunks in their cells or in their border.
static Box places_around(int level, Box chunks) {
    Box blocks = {chunk_origin(chunks.low), chunk_box(chunks.high).high};
    return places_at(level, box_grow(blocks, 1 << level));
}

void far_tree_free(FarTree *tree) {
    MAP_EACH (NodeGroup, group, &tree->groups) {
        node_group_destroy(group);
    }
    map_free(&tree->groups);
    ARRAY_FREE(tree->shown);
    edit_digests_free(&tree->digests);
}

static bool has_edits(const FarTree *tree, const FarView *view) {
    return edit_digests_any(&tree->digests,
                            chunk_places(box_grow(far_view_box(view), 1 << view->level)));
}

static void touch(FarTree *tree, DigestChange change) {
    for (int level = 1; level <= HIGHEST_LEVEL && tree->groups.count > 0; level++) {
        Box places = places_around(level, change.places);
        EACH_CELL (place, places) {
            NodeGroup *group = group_of(tree, level, place);
            if (group == NULL) continue;
            LodNode *node = &group->nodes[node_at(place)];
            node->edited = node->edited || has_edits(tree, &node->view);
            if (!node->edited) continue;
            node->stale = node->stale || node->vacant || change.digested;
            node->vacant = false;
        }
    }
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

static NodeGroup *require_group(const Walk *walk, int level, Cell place) {
    FarTree *tree = walk->tree;
    NodeGroup *group = map_get(&tree->groups, key_of(level, place));
    if (group != NULL) return group;
    group = NEW(NodeGroup);
    *group = (NodeGroup){.level = level, .place = place, .built = true};
    for (int i = 0; i < GROUP_SIZE; i++) {
        LodNode *node = &group->nodes[i];
        node->view =
            (FarView){.level = level, .place = cell_add(cell_add(place, place), group_octant(i))};
        node->edited = has_edits(tree, &node->view);
        node->vacant = !has_surface(walk, &node->view) && !node->edited;
        group->built = group->built && node->vacant;
    }
    map_put(&tree->groups, key_of(level, place), group);
    return group;
}

// The part of a view's box that can hold anything.
static Box filled_box(const Walk *walk, const LodNode *node) {
    Box box = far_view_box(&node->view);
    const Space *space = &walk->land->space;
    if (node->edited) return box_intersect(box, space->buildable);
    int top = generator_ceiling(walk->tree->digests.loader->generator) + 1;
    Box land = space->flat ? space->buildable : space_cube(2 * top).buildable;
    land.high.y = top;
    Box filled = box_intersect(box, land);
    return box_is_empty(filled) ? box : filled;
}

static bool is_behind_body(const Walk *walk, const LodNode *node, Box box) {
    const Land *land = walk->land;
    return !land->space.flat && !walk->tree->empty && !node->edited &&
           cube_hides(land->sea - land->depth - (1 << node->view.level), walk->viewer->eye, box);
}

static bool is_past_horizon(const Walk *walk, Box box) {
    Vec3 level_eye = walk->viewer->eye;
    level_eye.y = box.low.y;
    return walk->land->space.flat && box_distance(box, level_eye) > walk->viewer->horizon;
}

static bool is_in_scene(const Walk *walk, Box box) {
    const LodView *viewer = walk->viewer;
    return viewer->scene != NULL && box_distance(box, viewer->eye) <= viewer->view;
}

static void visit(const Walk *walk, NodeGroup *group, bool shown, double distance);

// Returns whether finer views are shown in the node's place.
// NOLINTNEXTLINE(misc-no-recursion): as deep as there are levels
static bool refine(const Walk *walk, const LodNode *node, Box filled, bool shown, bool hidden) {
    const FarView *view = &node->view;
    const LodView *viewer = walk->viewer;
    bool in_scene = is_in_scene(walk, far_view_box(view));
    if (view->level == 1) return shown && in_scene && scene_show(viewer->scene, view->place);
    double distance = box_distance(filled, viewer->eye);
    double nearness = distance / (walk->detail * (1 << view->level) / 2);
    if (!in_scene && (nearness >= 1 || hidden)) {
        NodeGroup *finer = map_get(&walk->tree->groups, key_of(view->level - 1, view->place));
        if (finer != NULL && nearness < LINGER) finer->kept = walk->tree->passes;
        return false;
    }
    NodeGroup *finer = require_group(walk, view->level - 1, view->place);
    visit(walk, finer, shown && finer->built,
          in_scene ? box_distance(far_view_box(view), viewer->eye) : distance);
    return shown && finer->built;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as there are levels
static void visit(const Walk *walk, NodeGroup *group, bool shown, double distance) {
    FarTree *tree = walk->tree;
    group->kept = tree->passes;
    if (shown) group->shown = tree->passes;
    // The nodes are taken from the eye's side of the group's middle outward.
    Cell middle = far_view_box(&group->nodes[GROUP_SIZE - 1].view).low;
    Vec3 eye = walk->viewer->eye;
    int nearest = (eye.x >= middle.x) + 2 * (eye.y >= middle.y) + 4 * (eye.z >= middle.z);
    bool stale = false;
    for (int i = 0; i < GROUP_SIZE; i++) {
        LodNode *node = &group->nodes[i ^ nearest];
        node->split = false;
        Box box = far_view_box(&node->view);
        if ((node->vacant && !is_in_scene(walk, box)) || is_past_horizon(walk, box)) continue;
        Box filled = filled_box(walk, node);
        bool hidden = !node->vacant && is_behind_body(walk, node, filled);
        node->split = refine(walk, node, filled, shown, hidden);
        if (!shown || node->split || hidden) continue;
        stale = stale || node->stale;
        if (node->view.mesh.quads != NULL) ARRAY_PUSH(tree->shown, &node->view);
    }
    // A large edit is digested whole before anything is built again for it.
    if (!group->built || (stale && !walk->digesting) || group->job != NULL) {
        double rank = distance / (1 << group->level) - group->level;
        ARRAY_PUSH(*walk->needs, (LodNeed){tree, group, distance, rank});
    }
}

static void visit_roots(const Walk *walk) {
    const Space *space = &walk->land->space;
    int level =
        max_int(highest_bit((uint64_t)max_int(walk->land->sea, ROOT_CELLS) / ROOT_CELLS), 1);
    Box reach = space->buildable;
    if (space->flat) {
        level = highest_bit((uint64_t)fmax(walk->viewer->horizon / walk->detail, 2)) + 1;
        reach = box_grow(box_of_cell(cell_of(walk->viewer->eye)), (int)walk->viewer->horizon);
        reach.low.y = space->buildable.low.y;
        reach.high.y = space->buildable.high.y;
    }
    Box places = places_at(level + 1, box_intersect(reach, space->buildable));
    EACH_CELL (place, places) {
        NodeGroup *group = require_group(walk, level, place);
        visit(walk, group, group->built, 0);
    }
}

static void choose_walls(const FarTree *tree, FarView *view) {
    view->walls = 0;
    EACH_DIRECTION (side) {
        Cell beside = cell_step(view->place, side);
        const NodeGroup *group = group_of(tree, view->level, beside);
        bool alike =
            group != NULL && group->shown == tree->passes && !group->nodes[node_at(beside)].split;
        view->walls |= (unsigned)!alike << side;
    }
}

static void drop_unused(FarTree *tree) {
    ARRAY(NodeGroup *) unused = {0};
    MAP_EACH (NodeGroup, group, &tree->groups) {
        if (group->kept != tree->passes) ARRAY_PUSH(unused, group);
    }
    for (size_t i = 0; i < unused.count; i++) {
        map_remove(&tree->groups, key_of(unused.items[i]->level, unused.items[i]->place));
        node_group_destroy(unused.items[i]);
    }
    ARRAY_FREE(unused);
}

static double detail_of(const Body *body, const LodView *viewer) {
    double detail = clamp(viewer->view, LEAST_DETAIL, MOST_DETAIL);
    double height = body->space.flat ? viewer->eye.y : cube_distance(body->ground, viewer->eye);
    double boost = lerp(1, ALOFT_BOOST, smoothstep(1.5 * detail, 5 * detail, height));
    if (!body->space.flat)
        boost = fmax(boost, AFAR_BOOST * sqrt(fmin(height / (2 * body->ground), 1)));
    return fmin(detail * boost, MOST_DETAIL_AFAR);
}

int far_tree_fetch(FarTree *tree, const LodView *viewer) {
    DigestRange range = {viewer->eye, viewer->scene != NULL ? viewer->view / 2 : 0,
                         tree->body->space.flat ? viewer->horizon : INFINITY};
    return edit_digests_schedule(&tree->digests, range, viewer->job_limit);
}

int far_tree_follow(FarTree *tree, const LodView *viewer, LodNeeds *needs) {
    EditDigests *digests = &tree->digests;
    int undigested = far_tree_fetch(tree, viewer);
    for (size_t i = 0; i < digests->changes.count; i++) touch(tree, digests->changes.items[i]);
    digests->changes.count = 0;
    Walk walk = {.tree = tree,
                 .viewer = viewer,
                 .land = generator_land(digests->loader->generator),
                 .detail = detail_of(tree->body, viewer),
                 .needs = needs,
                 .digesting = undigested > viewer->job_limit};
    tree->passes++;
    tree->shown.count = 0;
    visit_roots(&walk);
    for (size_t i = 0; i < tree->shown.count; i++) choose_walls(tree, tree->shown.items[i]);
    drop_unused(tree);
    return undigested;
}
