// The chests, furnaces and lost boxes of one grid, by cell. Only those that are awake cost a tick
// anything: one wakes when it is opened, and sleeps once it has nothing to do. All zero is none.
#pragma once

#include "sim/items/container.h"
#include "voxel/site_set.h"
#include "voxel/volume.h"

typedef struct Containers {
    Map by_cell;
    ARRAY(Cell) lost_boxes;
    SiteSet awake;
    SiteSet changed; // or removed; whoever saves them empties it
} Containers;

void containers_free(Containers *containers);

// NULL if none has been made there.
const Container *containers_find(const Containers *containers, Cell cell);

// The same, in order to change it before the next tick or save.
Container *containers_edit(Containers *containers, Cell cell);

// Copies one in, in place of any that is at its site, and gives it as containers_edit does.
Container *containers_add(Containers *containers, const Container *container,
                          const Content *content);

void containers_remove(Containers *containers, Cell cell);

// Smelts, and takes away lost boxes that have been emptied.
void containers_tick(Containers *containers, Volume *volume);
