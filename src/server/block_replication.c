#include "server/block_replication.h"

// Blocks from a player's eye.
#define NEAR_RADIUS 48.0

// Ticks between two lists of changed chunks.
enum { EDITED_PERIOD = TICKS_PER_SECOND / 4 };

static Message message_about(MessageKind kind, int body, Cell place) {
    Message message = message_of(kind);
    message.body = body;
    message.place = place;
    return message;
}

static void send_if_listed(Connection *connection, Message edited) {
    if (edited.edited.count > 0) connection_send(connection, edited);
}

void blocks_welcome(const Server *server, Connection *connection) {
    for (int body = 0; body < server->world->universe->system.count; body++) {
        const Loader *loader = server->world->loaders[body];
        Message message = message_about(MESSAGE_EDITED, body, cell_at(0, 0, 0));
        Cell place;
        for (size_t cursor = 0; place_set_next(&loader->stored, &cursor, &place);)
            ARRAY_PUSH(message.edited, (EditedChunk){place, false});
        MAP_EACH (Resident, resident, &loader->volume->residents) {
            if (resident->revision > 0 && !place_set_has(&loader->stored, resident->place))
                ARRAY_PUSH(message.edited, (EditedChunk){resident->place, false});
        }
        send_if_listed(connection, message);
    }
}

// False, after requesting it, if it is not in memory.
static bool send_chunk(const Server *server, Connection *connection, Site chunk) {
    Loader *loader = server->world->loaders[chunk.body];
    const Resident *resident = volume_find(loader->volume, chunk.cell);
    if (resident == NULL) {
        loader_request(loader, chunk.cell);
        return false;
    }
    MapKey key = site_key(chunk);
    Message message = message_about(MESSAGE_CHUNK, chunk.body, chunk.cell);
    message.chunk.changed = map_get(&server->edited.members, key) != NULL;
    if (resident->unreadable) {
        message.chunk.fault =
            memory_copy(map_get(&loader->faults, cell_key(chunk.cell)), sizeof(Error));
    } else {
        message.chunk.cells = chunk_retain(resident->chunk);
    }
    map_put(&connection->held, key, connection);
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

static void send_change(const Server *server, Connection *connection, const ChangedChunk *changed) {
    Site chunk = changed->site;
    const Motion *motion = &connection->watched->motion;
    bool held = map_get(&connection->held, site_key(chunk)) != NULL;
    if (!held && (motion->body != chunk.body ||
                  box_distance(chunk_box(chunk.cell), motion->pose.eye) > NEAR_RADIUS))
        return;
    const Resident *resident = volume_find(server->world->volumes[chunk.body], chunk.cell);
    if (held && !changed->whole && resident != NULL && !resident->unreadable) {
        send_cells(connection, changed, resident->chunk);
    } else if (!send_chunk(server, connection, chunk)) {
        // Until it has been read again, the client's copy is not one to send changes for.
        map_remove(&connection->held, site_key(chunk));
        ARRAY_PUSH(connection->wishes, chunk);
    }
}

static void grant_wishes(const Server *server, Connection *connection) {
    size_t kept = 0;
    for (size_t i = 0; i < connection->wishes.count; i++) {
        Site chunk = connection->wishes.items[i];
        if (!send_chunk(server, connection, chunk)) connection->wishes.items[kept++] = chunk;
    }
    connection->wishes.count = kept;
}

static void send_edited(const Server *server, Connection *connection) {
    Message messages[MAX_BODIES];
    int bodies = server->world->universe->system.count;
    for (int body = 0; body < MAX_BODIES; body++)
        messages[body] = message_about(MESSAGE_EDITED, body, cell_at(0, 0, 0));
    for (size_t i = 0; i < server->edited.sites.count; i++) {
        Site chunk = server->edited.sites.items[i];
        ARRAY_PUSH(messages[chunk.body].edited,
                   (EditedChunk){chunk.cell, map_get(&connection->held, site_key(chunk)) != NULL});
    }
    for (int body = 0; body < bodies; body++) send_if_listed(connection, messages[body]);
}

void blocks_flush(Server *server, bool at_once) {
    World *world = server->world;
    for (size_t i = 0; i < world->changed.list.count; i++) {
        const ChangedChunk *changed = world->changed.list.items[i];
        site_set_add(&server->edited, changed->site);
        for (size_t n = 0; n < server->connections.count; n++)
            send_change(server, server->connections.items[n], changed);
    }
    changed_chunks_clear(&world->changed);
    bool lists =
        server->edited.sites.count > 0 && (at_once || world->sim.tick >= server->edited_due);
    for (size_t i = 0; i < server->connections.count; i++) {
        grant_wishes(server, server->connections.items[i]);
        if (lists) send_edited(server, server->connections.items[i]);
    }
    if (!lists) return;
    site_set_free(&server->edited);
    server->edited_due = world->sim.tick + EDITED_PERIOD;
}
