#include "server/world/player_map.h"

#include <stdio.h>

#include "base/text.h"
#include "server/world/players.h"
#include "terrain/structures/atlas.h"

// A player looks round so often, if they have moved so many blocks.
enum { LOOK_PERIOD = TICKS_PER_SECOND / 4, LOOK_STEP = 4 };

// Blocks from a piece of a structure at which it is found: one under the sky, and a buried one.
enum { FOUND_IN_THE_OPEN = 24, FOUND_BURIED = 3 };

// Slots are filled in order, so only damage leaves a gap among them.
enum { LONGEST_GAP = 64 };

// No mod has an empty name, so none can reach these values.
typedef struct ValueName {
    char text[PLAYER_NAME_SIZE + 32];
} ValueName;

static ValueName list_name(const Player *player, const char *list) {
    ValueName name;
    snprintf(name.text, sizeof name.text, "@%s/%.20s", player->name, list);
    return name;
}

static ValueName sheet_name(const Player *player, int slot) {
    ValueName name;
    snprintf(name.text, sizeof name.text, "@%s/map/%d", player->name, slot);
    return name;
}

// NULL if there is none.
static json_t *read_value(const World *world, ValueName name) {
    const char *text = mod_values_get(&world->sim.values, name.text);
    return text != NULL ? json_loads(text, 0, NULL) : NULL;
}

// Takes the list over. An empty one needs no value.
static void write_value(World *world, ValueName name, json_t *list) {
    char *text = json_array_size(list) > 0 ? json_dumps(list, JSON_COMPACT) : NULL;
    mod_values_set(&world->sim.values, name.text, text);
    free(text);
    json_decref(list);
}

static Waypoints read_list(const World *world, ValueName name, size_t most) {
    json_t *json = read_value(world, name);
    Waypoints list = waypoints_from_json(json, most, &world->universe->system);
    json_decref(json);
    return list;
}

void player_map_destroy(PlayerMap *map) {
    if (map == NULL) return;
    ARRAY_FREE(map->waypoints);
    ARRAY_FREE(map->places);
    explored_free(&map->explored);
    free(map);
}

PlayerMap *world_player_map(World *world, const Player *player) {
    Presence *presence = world_presence(world, player);
    if (presence->map != NULL) return presence->map;
    PlayerMap map = {read_list(world, list_name(player, "waypoints"), MOST_WAYPOINTS),
                     read_list(world, list_name(player, "places"), MOST_FOUND_PLACES),
                     .revision = 1, .looked_from.body = NO_BODY};
    return presence->map = memory_copy(&map, sizeof map);
}

void world_keep_waypoints(World *world, const Player *player) {
    PlayerMap *map = world_player_map(world, player);
    map->revision++;
    write_value(world, list_name(player, "waypoints"), waypoints_to_json(&map->waypoints));
}

const Explored *world_explored(World *world, const Player *player) {
    PlayerMap *map = world_player_map(world, player);
    for (int slot = 0; !map->has_explored && slot < MOST_SHEETS &&
                       (size_t)slot < map->explored.slots.count + LONGEST_GAP;
         slot++) {
        json_t *json = read_value(world, sheet_name(player, slot));
        MapSheet sheet = {.slot = slot};
        if (json != NULL && map_sheet_from_json(&sheet, json, &world->universe->system))
            explored_put(&map->explored, &sheet);
        json_decref(json);
    }
    map->has_explored = true;
    return &map->explored;
}

static bool is_in_sight(const Structure *structure, Vec3 eye) {
    for (size_t i = 0; i < structure->pieces.count; i++) {
        const PlacedPiece *piece = &structure->pieces.items[i];
        if (box_distance(piece->box, eye) <=
            (piece_is_exposed(piece) ? FOUND_IN_THE_OPEN : FOUND_BURIED))
            return true;
    }
    return false;
}

// When the list is full, the oldest is forgotten.
static void note_place(World *world, const Player *player, const Structure *structure) {
    PlayerMap *map = world_player_map(world, player);
    Waypoint place = {.translated = true, .site = {player->motion.body, structure->entrance}};
    for (size_t i = 0; i < map->places.count; i++) {
        if (site_compare(map->places.items[i].site, place.site) == 0) return;
    }
    const char *title = structure->kind->title;
    memcpy(place.name, title, text_fitting_length(title, sizeof place.name - 1));
    if (!waypoint_check(&place, &world->universe->system, &(Error){0})) return;
    if (map->places.count == MOST_FOUND_PLACES) ARRAY_REMOVE(map->places, 0);
    ARRAY_PUSH(map->places, place);
    map->revision++;
    write_value(world, list_name(player, "places"), waypoints_to_json(&map->places));
}

static void find_places(World *world, const Player *player) {
    const Motion *motion = &player->motion;
    Box near = box_intersect(box_grow(box_of_cell(cell_of(motion->pose.eye)), FOUND_IN_THE_OPEN),
                             world->volumes[motion->body]->space.buildable);
    if (box_is_empty(near)) return;
    Structures found = {0};
    structures_in_box(universe_structures(world->universe, motion->body), near, &found);
    for (size_t i = 0; i < found.count; i++) {
        if (is_in_sight(found.items[i], motion->pose.eye))
            note_place(world, player, found.items[i]);
    }
    structures_free(&found);
}

static void look_round(World *world, const Player *player) {
    PlayerMap *map = world_player_map(world, player);
    const Motion *motion = &player->motion;
    // Where the blocks have yet to come, so have the plans of the structures.
    if (!volume_has(world->volumes[motion->body], player_surroundings(player))) return;
    if (motion->body == map->looked_from.body &&
        vec3_length(vec3_sub(motion->pose.eye, cell_centre(map->looked_from.cell))) < LOOK_STEP)
        return;
    map->looked_from = (Site){motion->body, cell_of(motion->pose.eye)};
    find_places(world, player);
    uint32_t before = world_explored(world, player)->revision;
    explored_look_round(&map->explored, &world->universe->system, motion->body, motion->pose.eye);
    for (size_t i = 0; map->explored.revision != before && i < map->explored.slots.count; i++) {
        const MapSheet *sheet = map->explored.slots.items[i];
        if (sheet != NULL && sheet->revision > before)
            write_value(world, sheet_name(player, sheet->slot), map_sheet_to_json(sheet));
    }
}

void world_explore(World *world) {
    if (world->universe->recipe.terrain != TERRAIN_NATURAL) return;
    const Sim *sim = &world->sim;
    for (size_t i = (size_t)(sim->tick % LOOK_PERIOD); i < sim->players.count; i += LOOK_PERIOD) {
        const Player *player = sim->players.items[i];
        if (player->online && player->motion.body != sim->system->star) look_round(world, player);
    }
}
