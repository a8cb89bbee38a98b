#include "formats/quantise.h"

#include "formats/colour.h"

// A stretch of the distinct colours that share an entry.
typedef struct Group {
    Swatch *swatches;
    size_t count;
    double means[3];
    int widest;    // channel
    double spread; // weighted, along that channel
} Group;

static int compare_colours(const void *a, const void *b) {
    return COMPARE(((const Swatch *)a)->colour, ((const Swatch *)b)->colour);
}

static size_t gather_distinct(const Swatch *swatches, size_t count, Swatch *distinct) {
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        if (swatches[i].weight > 0) distinct[used++] = swatches[i];
    }
    qsort(distinct, used, sizeof *distinct, compare_colours);
    size_t kept = 0;
    for (size_t i = 0; i < used; i++) {
        if (kept > 0 && distinct[kept - 1].colour == distinct[i].colour) {
            distinct[kept - 1].weight += distinct[i].weight;
        } else {
            distinct[kept++] = distinct[i];
        }
    }
    return kept;
}

static Group group_of(Swatch *swatches, size_t count) {
    Group group = {.swatches = swatches, .count = count};
    for (int channel = 0; channel < 3; channel++) {
        double weight = 0;
        double sum = 0;
        for (size_t i = 0; i < count; i++) {
            weight += (double)swatches[i].weight;
            sum += (double)swatches[i].weight * colour_channel(swatches[i].colour, channel);
        }
        group.means[channel] = sum / weight;
        double spread = 0;
        for (size_t i = 0; i < count; i++) {
            double off = colour_channel(swatches[i].colour, channel) - group.means[channel];
            spread += (double)swatches[i].weight * off * off;
        }
        if (spread <= group.spread) continue;
        group.spread = spread;
        group.widest = channel;
    }
    return group;
}

// Cuts at the mean, which has colours on both sides of it. Returns the upper part.
static Group split(Group *group) {
    Swatch *swatches = group->swatches;
    size_t lower = 0;
    for (size_t i = 0; i < group->count; i++) {
        Swatch swatch = swatches[i];
        if (colour_channel(swatch.colour, group->widest) > group->means[group->widest]) continue;
        swatches[i] = swatches[lower];
        swatches[lower++] = swatch;
    }
    Group upper = group_of(swatches + lower, group->count - lower);
    *group = group_of(swatches, lower);
    return upper;
}

static int choose_palette(Swatch *distinct, size_t count, uint32_t *palette, int room) {
    Group *groups = NEW_ARRAY(Group, (size_t)room);
    groups[0] = group_of(distinct, count);
    int used = 1;
    for (; used < room; used++) {
        Group *widest = groups;
        for (Group *group = groups; group < groups + used; group++) {
            if (group->spread > widest->spread) widest = group;
        }
        if (widest->spread == 0) break;
        groups[used] = split(widest);
    }
    for (int i = 0; i < used; i++) {
        palette[i] = 0;
        for (int channel = 0; channel < 3; channel++)
            palette[i] = palette[i] << 8 | (uint32_t)lround(groups[i].means[channel]);
    }
    free(groups);
    return used;
}

static int nearest_entry(uint32_t colour, const uint32_t *palette, int count) {
    int nearest = 0;
    int least = colour_distance(colour, palette[0]);
    for (int i = 1; i < count && least > 0; i++) {
        int distance = colour_distance(colour, palette[i]);
        if (distance >= least) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

size_t quantise(Swatch *swatches, size_t count, uint32_t *palette, int room) {
    Swatch *distinct = NEW_ARRAY(Swatch, count);
    size_t distinct_count = gather_distinct(swatches, count, distinct);
    int used = distinct_count > 0 ? choose_palette(distinct, distinct_count, palette, room) : 0;
    size_t lost = 0;
    for (size_t i = 0; i < distinct_count; i++)
        lost += palette[nearest_entry(distinct[i].colour, palette, used)] != distinct[i].colour;
    for (size_t i = 0; i < count; i++) {
        if (swatches[i].weight > 0)
            swatches[i].entry = nearest_entry(swatches[i].colour, palette, used);
    }
    free(distinct);
    return lost;
}
