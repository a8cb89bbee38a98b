#include "server/block_replication.h"

// Blocks from a player's eye.
#define NEAR_RADIUS 48.0

// Ticks between two lists of changed chunks. Those that were edited before matter only to the far
// view, so they wait for longer while anyone is connected over the network.
enum { EDITED_PERIOD = TICKS_PER_SECOND / 4, SLOW_PERIOD = 30 * TICKS_PER_SECOND };
enum { EDITED_NEW, EDITED_AGAIN };

// The chunks that are read at once for a remote connection.
enum { REMOTE_LOADS = 32 };

// The chunks that are packed for all remote connections in one flush, which takes about 2 ms.
enum { REMOTE_CHUNKS = 32 };

static Message message_about(MessageKind kind, int body, Cell place) {
    Message message = message_of(kind);
    message.body = body;
    message.place = place;
    return message;
}

static void send_list(Connection *connection, Message *edited) {
    if (edited->edited.count > 0) connection_send(connection, *edited);
    *edited = message_about(MESSAGE_EDITED, edited->body, edited->place);
}

static void list(Connection *connection, Message *edited, Cell place) {
    bool held = map_get(&connection->held, site_key((Site){edited->body, place})) != NULL;
    ARRAY_PUSH(edited->edited, (EditedChunk){place, held});
    if (edited->edited.count == MOST_EDITS_TOLD) send_list(connection, edited);
}

void blocks_welcome(const Server *server, Connection *connection) {
    for (int body = 0; body < server->world->universe->system.count; body++) {
        const Loader *loader = server->world->loaders[body];
        Message message = message_about(MESSAGE_EDITED, body, cell_at(0, 0, 0));
        Cell place;
        for (size_t cursor = 0; place_set_next(&loader->stored, &cursor, &place);)
            list(connection, &message, place);
        MAP_EACH (Resident, resident, &loader->volume->residents) {
            if (resident->revision > 0 && !place_set_has(&loader->stored, resident->place))
                list(connection, &message, resident->place);
        }
        send_list(connection, &message);
    }
}

static bool may_send_chunk(const Connection *connection, int allowance) {
    return !connection_is_remote(connection) ||
           (allowance > 0 && connection_has_room(connection, MESSAGE_CHUNK));
}

// False, after requesting it, if it is not in memory.
static bool send_chunk(const Server *server, Connection *connection, Site chunk, int *allowance) {
    Loader *loader = server->world->loaders[chunk.body];
    const Resident *resident = volume_find(loader->volume, chunk.cell);
    if (resident == NULL) {
        loader_request(loader, chunk.cell);
        return false;
    }
    MapKey key = site_key(chunk);
    Message message = message_about(MESSAGE_CHUNK, chunk.body, chunk.cell);
    message.chunk.changed = map_get(&server->edited[EDITED_NEW].members, key) != NULL ||
                            map_get(&server->edited[EDITED_AGAIN].members, key) != NULL;
    if (resident->unreadable) {
        message.chunk.fault =
            memory_copy(map_get(&loader->faults, cell_key(chunk.cell)), sizeof(Error));
    } else {
        message.chunk.cells = chunk_retain(resident->chunk);
    }
    map_put(&connection->held, key, connection);
    *allowance -= connection_is_remote(connection);
    connection_send(connection, message);
    return true;
}

static void send_cells(Connection *connection, const ChangedChunk *changed, const Chunk *chunk) {
    Message message = message_about(MESSAGE_CELLS, changed->site.body, changed->site.cell);
    for (size_t i = 0; i < changed->cells.count; i++) {
        uint16_t index = changed->cells.items[i];
        ARRAY_PUSH(message.cells, (CellState){index, chunk_get(chunk, index)});
    }
    connection_send(connection, message);
}

static void send_change(const Server *server, Connection *connection, const ChangedChunk *changed,
                        int *allowance) {
    Site chunk = changed->site;
    const Motion *motion = &connection->watched->motion;
    bool held = map_get(&connection->held, site_key(chunk)) != NULL;
    if (!held && (motion->body != chunk.body ||
                  box_distance(chunk_box(chunk.cell), motion->pose.eye) > NEAR_RADIUS))
        return;
    const Resident *resident = volume_find(server->world->volumes[chunk.body], chunk.cell);
    connection->is_owed_status = true;
    if (held && !changed->whole && resident != NULL && !resident->unreadable) {
        send_cells(connection, changed, resident->chunk);
    } else if ((changed->whole && !may_send_chunk(connection, *allowance)) ||
               !send_chunk(server, connection, chunk, allowance)) {
        // The client asks for it again, and gets it in its turn.
        map_remove(&connection->held, site_key(chunk));
        Message message = message_about(MESSAGE_EDITED, chunk.body, cell_at(0, 0, 0));
        list(connection, &message, chunk.cell);
        send_list(connection, &message);
    }
}

static void grant_wishes(const Server *server, Connection *connection, int *allowance) {
    size_t kept = 0;
    for (size_t i = 0; i < connection->wishes.count; i++) {
        Site chunk = connection->wishes.items[i];
        bool waits = (connection_is_remote(connection) && kept >= REMOTE_LOADS) ||
                     !may_send_chunk(connection, *allowance);
        if (waits || !send_chunk(server, connection, chunk, allowance))
            connection->wishes.items[kept++] = chunk;
    }
    connection->is_owed_status |=
        connection_is_remote(connection) && kept < connection->wishes.count;
    connection->wishes.count = kept;
}

static void send_edited(const Server *server, Connection *connection, const SiteSet *edited) {
    for (int body = 0; body < server->world->universe->system.count; body++) {
        Message message = message_about(MESSAGE_EDITED, body, cell_at(0, 0, 0));
        for (size_t i = 0; i < edited->sites.count; i++) {
            if (edited->sites.items[i].body == body)
                list(connection, &message, edited->sites.items[i].cell);
        }
        send_list(connection, &message);
    }
}

static void flush_list(Server *server, int which, bool at_once, int period) {
    int64_t tick = server->world->sim.tick;
    if (server->edited[which].sites.count == 0 || (!at_once && tick < server->edited_due[which]))
        return;
    for (size_t i = 0; i < server->connections.count; i++)
        send_edited(server, server->connections.items[i], &server->edited[which]);
    site_set_free(&server->edited[which]);
    server->edited_due[which] = tick + period;
}

void blocks_flush(Server *server, bool at_once) {
    World *world = server->world;
    int allowance = REMOTE_CHUNKS;
    for (size_t i = 0; i < world->changed.list.count; i++) {
        const ChangedChunk *changed = world->changed.list.items[i];
        site_set_add(&server->edited[changed->is_new ? EDITED_NEW : EDITED_AGAIN], changed->site);
        for (size_t n = 0; n < server->connections.count; n++)
            send_change(server, server->connections.items[n], changed, &allowance);
    }
    changed_chunks_clear(&world->changed);
    bool has_remote = false;
    size_t count = server->connections.count;
    for (size_t i = 0; i < count; i++) {
        // They take turns to be first.
        Connection *connection = server->connections.items[(i + (size_t)world->sim.tick) % count];
        grant_wishes(server, connection, &allowance);
        has_remote |= connection_is_remote(connection);
    }
    flush_list(server, EDITED_NEW, at_once, EDITED_PERIOD);
    flush_list(server, EDITED_AGAIN, at_once && !has_remote,
               has_remote ? SLOW_PERIOD : EDITED_PERIOD);
}
