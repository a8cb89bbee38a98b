#include "server/map_replication.h"

#include "server/world/player_map.h"

static int compare_revisions(const void *a, const void *b) {
    return COMPARE((*(const MapSheet *const *)a)->revision,
                   (*(const MapSheet *const *)b)->revision);
}

// The oldest changes go first, so that one number says how far the client has come.
static void send_sheets(const Explored *explored, Connection *connection) {
    ARRAY(const MapSheet *) changed = {0};
    for (size_t i = 0; i < explored->slots.count; i++) {
        const MapSheet *sheet = explored->slots.items[i];
        if (sheet != NULL && sheet->revision > connection->explored_revision)
            ARRAY_PUSH(changed, sheet);
    }
    ARRAY_SORT(changed, compare_revisions);
    Message message = message_of(MESSAGE_EXPLORED);
    for (size_t i = 0; i < changed.count && i < MOST_SHEETS_TOLD; i++) {
        ARRAY_PUSH(message.sheets, *changed.items[i]);
        connection->explored_revision = changed.items[i]->revision;
    }
    ARRAY_FREE(changed);
    connection_send(connection, message);
}

void map_send(World *world, Connection *connection) {
    const PlayerMap *map = world_player_map(world, connection->player);
    if (connection->waypoints_revision != map->revision &&
        connection_has_room(connection, MESSAGE_WAYPOINTS)) {
        Message message = message_of(MESSAGE_WAYPOINTS);
        ARRAY_APPEND(message.marks.waypoints, map->waypoints);
        ARRAY_APPEND(message.marks.places, map->places);
        connection_send(connection, message);
        connection->waypoints_revision = map->revision;
    }
    if (!connection->has_map || !connection_has_room(connection, MESSAGE_EXPLORED)) return;
    const Explored *explored = world_explored(world, connection->player);
    if (explored->revision != connection->explored_revision) send_sheets(explored, connection);
}
