#include "sim/creatures/path.h"

#include "base/hash.h"

// An estimate that is a little too high finds a way that is nearly the shortest much sooner.
#define GREED 1.3

// Blocks: how much farther from the goal than the start a way may lead.
#define DETOUR 14.0

enum { TABLE_SIZE = 2 * MOST_SEARCHED };

typedef struct Node {
    RouteStep at;
    float cost, distance; // from the start, and straight to the goal
    uint16_t parent;
    bool closed;
} Node;

typedef struct Candidate {
    float estimate;
    uint16_t node;
} Candidate;

struct PathSearch {
    Vec3 goal;
    double near;
    int node_count, open_count;
    int best;                   // the nearest to the goal of those that are closed
    uint16_t table[TABLE_SIZE]; // from a place's hash to its node, plus one
    Node nodes[MOST_SEARCHED];
    Candidate open[TABLE_SIZE]; // a binary heap, in which a node may stand twice
};

static void push(PathSearch *search, int node) {
    if (search->open_count == TABLE_SIZE) return;
    Candidate added = {search->nodes[node].cost + (float)GREED * search->nodes[node].distance,
                       (uint16_t)node};
    int at = search->open_count++;
    for (; at > 0 && search->open[(at - 1) / 2].estimate > added.estimate; at = (at - 1) / 2)
        search->open[at] = search->open[(at - 1) / 2];
    search->open[at] = added;
}

static int pop(PathSearch *search) {
    Candidate *open = search->open;
    int first = open[0].node;
    Candidate last = open[--search->open_count];
    int at = 0;
    for (int child = 1; child < search->open_count; at = child, child = 2 * child + 1) {
        child += child + 1 < search->open_count && open[child + 1].estimate < open[child].estimate;
        if (open[child].estimate >= last.estimate) break;
        open[at] = open[child];
    }
    open[at] = last;
    return first;
}

static uint16_t *slot_of_place(PathSearch *search, Place place) {
    for (uint64_t at = hash_point(place.up, place.cell.x, place.cell.y, place.cell.z);; at++) {
        uint16_t *slot = &search->table[at % TABLE_SIZE];
        if (*slot == 0) return slot;
        const Place *other = &search->nodes[*slot - 1].at.place;
        if (other->up == place.up && cell_equal(other->cell, place.cell)) return slot;
    }
}

static void reach(PathSearch *search, RouteStep at, int parent, double cost) {
    uint16_t *slot = slot_of_place(search, at.place);
    if (*slot != 0 && (search->nodes[*slot - 1].closed || search->nodes[*slot - 1].cost <= cost))
        return;
    double distance = vec3_length(vec3_sub(place_soles(at.place), search->goal));
    if (*slot == 0) {
        if (search->node_count == MOST_SEARCHED ||
            (search->node_count > 0 && distance > search->nodes[0].distance + DETOUR))
            return;
        *slot = (uint16_t)++search->node_count;
    }
    search->nodes[*slot - 1] = (Node){at, (float)cost, (float)distance, (uint16_t)parent, false};
    push(search, *slot - 1);
}

PathSearch *path_search_start(Place from, Vec3 goal, double near) {
    PathSearch *search = memory_resize(NULL, 1, sizeof *search);
    memset(search, 0, offsetof(PathSearch, nodes));
    search->goal = goal;
    search->near = near;
    reach(search, (RouteStep){.place = from}, 0, 0);
    return search;
}

static bool has_arrived(const PathSearch *search) {
    return search->nodes[search->best].distance <= search->near;
}

bool path_search_run(PathSearch *search, Traveller *traveller, int *budget) {
    while (search->open_count > 0 && !has_arrived(search)) {
        if (*budget <= 0) return false;
        int index = pop(search);
        Node *node = &search->nodes[index];
        Place place = node->at.place;
        if (node->closed ||
            !volume_is_ready(traveller->volume, box_grow(box_of_cell(place.cell), STEP_REACH)))
            continue;
        node->closed = true;
        --*budget;
        if (node->distance < search->nodes[search->best].distance &&
            (!traveller->climbs || place_has_hold(traveller->volume, place)))
            search->best = index;
        Stride strides[MOST_STEPS];
        for (int i = 0, count = places_after(traveller, place, strides); i < count; i++)
            reach(search, strides[i].to, index, node->cost + strides[i].cost);
    }
    return true;
}

bool path_search_result(const PathSearch *search, RouteStep steps[PATH_LENGTH], int *count) {
    int length = 0;
    for (int at = search->best; at != 0; at = search->nodes[at].parent) length++;
    *count = min_int(length, PATH_LENGTH);
    for (int at = search->best; at != 0; at = search->nodes[at].parent) {
        if (--length < PATH_LENGTH) steps[length] = search->nodes[at].at;
    }
    return has_arrived(search);
}
