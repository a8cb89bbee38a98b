#include "sim/places/waypoints.h"

#include <stdio.h>

#include "base/text.h"
#include "voxel/space_json.h"

bool waypoint_check_name(const char *name, Error *error) {
    size_t length = strlen(name);
    if (length < 1 || length >= WAYPOINT_NAME_SIZE)
        return FAIL(error, "waypoint_length|a waypoint's name must be of 1 to %d bytes",
                    WAYPOINT_NAME_SIZE - 1);
    bool plain = text_is_line(name) && name[0] != ' ' && name[length - 1] != ' ';
    for (const char *at = name; plain && *at != '\0';) {
        uint32_t character = text_next_character(&at);
        plain = character >= ' ' && (character < 0x7f || character > 0x9f);
    }
    return plain || FAIL(error, "waypoint_text|a waypoint's name must be one line of text, with "
                                "no space at either end");
}

bool waypoint_check(const Waypoint *waypoint, const StarSystem *system, Error *error) {
    Site site = waypoint->site;
    if (site.body < 0 || site.body >= system->count || site.body == system->star ||
        !box_contains(system->bodies[site.body].space.buildable, site.cell))
        return FAIL(error, "waypoint_place|a waypoint must be where one can build");
    return waypoint_check_name(waypoint->name, error);
}

Waypoint *waypoints_find(const Waypoints *waypoints, const char *name, Error *error) {
    for (size_t i = 0; i < waypoints->count; i++) {
        if (text_same(waypoints->items[i].name, name)) return &waypoints->items[i];
    }
    if (waypoint_check_name(name, error))
        error_set(error, "no_waypoint|there is no waypoint called '%s'", name);
    return NULL;
}

static bool refuse_twin(const Waypoint *twin, Error *error) {
    return FAIL(error, "waypoint_exists|there is a waypoint called '%s' already", twin->name);
}

bool waypoints_add(Waypoints *waypoints, const char *name, Site site, bool translated,
                   bool replaces, const StarSystem *system, Error *error) {
    Waypoint made = {.translated = translated, .site = site};
    snprintf(made.name, sizeof made.name, "%s", name);
    if (!waypoint_check_name(name, error) || !waypoint_check(&made, system, error)) return false;
    Waypoint *twin = waypoints_find(waypoints, name, &(Error){0});
    if (twin != NULL) {
        if (!replaces) return refuse_twin(twin, error);
        *twin = made;
        return true;
    }
    if (waypoints->count == MOST_WAYPOINTS)
        return FAIL(error, "waypoints_full|a player can have %d waypoints; remove one first",
                    MOST_WAYPOINTS);
    ARRAY_PUSH(*waypoints, made);
    return true;
}

bool waypoints_rename(Waypoints *waypoints, const char *name, const char *new_name, Error *error) {
    Waypoint *waypoint = waypoints_find(waypoints, name, error);
    if (waypoint == NULL || !waypoint_check_name(new_name, error)) return false;
    const Waypoint *twin = waypoints_find(waypoints, new_name, &(Error){0});
    if (twin != NULL && twin != waypoint) return refuse_twin(twin, error);
    snprintf(waypoint->name, sizeof waypoint->name, "%s", new_name);
    waypoint->translated = false;
    return true;
}

bool waypoints_remove(Waypoints *waypoints, const char *name, Error *error) {
    const Waypoint *waypoint = waypoints_find(waypoints, name, error);
    if (waypoint == NULL) return false;
    size_t index = (size_t)(waypoint - waypoints->items);
    ARRAY_REMOVE(*waypoints, index);
    return true;
}

json_t *waypoints_to_json(const Waypoints *waypoints) {
    json_t *json = json_array();
    for (size_t i = 0; i < waypoints->count; i++) {
        const Waypoint *waypoint = &waypoints->items[i];
        json_array_append_new(json, json_pack("[sob]", waypoint->name, site_to_json(waypoint->site),
                                              waypoint->translated));
    }
    return json;
}

Waypoints waypoints_from_json(json_t *json, size_t most, const StarSystem *system) {
    Waypoints waypoints = {0};
    for (size_t i = 0; i < json_array_size(json) && waypoints.count < most; i++) {
        json_t *entry = json_array_get(json, i);
        const char *name = json_string_value(json_array_get(entry, 0));
        Waypoint read = {.translated = json_is_true(json_array_get(entry, 2))};
        if (name == NULL || !waypoint_check_name(name, &(Error){0}) ||
            !site_from_json(&read.site, json_array_get(entry, 1), system))
            continue;
        snprintf(read.name, sizeof read.name, "%s", name);
        if (waypoint_check(&read, system, &(Error){0})) ARRAY_PUSH(waypoints, read);
    }
    return waypoints;
}
