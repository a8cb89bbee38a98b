// Named cells that a player wants to find again, and the structures that they have found.
#pragma once

#include <jansson.h>

#include "base/error.h"
#include "base/memory.h"
#include "space/star_system.h"

// For one player. A name's size is in bytes, with the zero.
enum { MOST_WAYPOINTS = 64, MOST_FOUND_PLACES = 512, WAYPOINT_NAME_SIZE = 96 };

typedef struct Waypoint {
    char name[WAYPOINT_NAME_SIZE];
    bool translated; // the name is a pack's, and is looked up in the catalogues
    Site site;
} Waypoint;

// The oldest first.
typedef ARRAY(Waypoint) Waypoints;

// One line of text, with no control characters and no space at either end.
bool waypoint_check_name(const char *name, Error *error);

// Whether its name is such, and its cell is in a planet or a moon.
bool waypoint_check(const Waypoint *waypoint, const StarSystem *system, Error *error);

// In any letter case. NULL, with a message, if there is none.
Waypoint *waypoints_find(const Waypoints *waypoints, const char *name, Error *error);

// Each changes nothing if it fails. A name that is in use is refused, unless the first `replaces`.
bool waypoints_add(Waypoints *waypoints, const char *name, Site site, bool translated,
                   bool replaces, const StarSystem *system, Error *error);
bool waypoints_rename(Waypoints *waypoints, const char *name, const char *new_name, Error *error);
bool waypoints_remove(Waypoints *waypoints, const char *name, Error *error);

// As a world file has them. The second leaves out what makes no sense, and any past `most`.
json_t *waypoints_to_json(const Waypoints *waypoints);
Waypoints waypoints_from_json(json_t *json, size_t most, const StarSystem *system);
