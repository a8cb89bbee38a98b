#include "session/session.h"

#include "base/system.h"
#include "server/world/players.h"
#include "server/world/residency.h"
#include "session/link.h"
#include "session/remote.h"

typedef struct Seat {
    Link *link;
    Client *client;
} Seat;

struct Session {
    Server *server; // NULL if it is remote
    RemoteLink remote;
    double ticked_at; // of a remote one that a script drives, in seconds
    bool interactive;
    ARRAY(Seat) seats; // the first is the player's at this machine
};

static void deliver(Session *session, bool a_tick_later) {
    for (size_t i = 0; i < session->seats.count; i++) {
        if (a_tick_later) link_advance(session->seats.items[i].link);
        link_deliver(session->seats.items[i].link);
    }
}

// While one client waits, the links' delays pass. The world's time does only for moves that stand
// before a request.
static void idle(void *context) {
    Session *session = context;
    deliver(session, true);
    server_serve(session->server);
    if (server_awaits_tick(session->server)) {
        workers_finish(&server_world(session->server)->workers, false);
        server_tick(session->server);
    } else if (server_awaits_workers(session->server)) {
        workers_finish(&server_world(session->server)->workers, true);
    }
}

static Client *add_seat(Session *session, const char *name, ConnectionSetup rights,
                        LinkOptions options, Error *error) {
    Link *link = link_open(session->server, name, rights, options, idle, session, error);
    if (link == NULL) return NULL;
    Client *client = client_create(link_client_end(link), &server_world(session->server)->workers);
    ARRAY_PUSH(session->seats, (Seat){link, client});
    while (!client_is_ready(client)) client_wait(client);
    return client;
}

Client *session_add_client(Session *session, const char *name, LinkOptions options, Error *error) {
    return add_seat(session, name, (ConnectionSetup){0}, options, error);
}

void session_remove_client(Session *session, Client *client) {
    for (size_t i = session->seats.count; i-- > 0;) {
        Seat seat = session->seats.items[i];
        if (seat.client != client) continue;
        ARRAY_REMOVE(session->seats, i);
        link_close(seat.link);
        client_destroy(client);
    }
}

static Session *session_of(World *world, SessionOptions options, Error *error) {
    if (world == NULL) return NULL;
    world_defer_loading(world, options.interactive);
    Session *session = NEW(Session);
    *session = (Session){.server = server_create(world), .interactive = options.interactive};
    Client *client =
        add_seat(session, FIRST_PLAYER_NAME,
                 (ConnectionSetup){.local = true, .guards_cheats = options.interactive},
                 options.link, error);
    if (client != NULL && (!options.interactive || client_start_drawing(client, error)))
        return session;
    session_close(session);
    return NULL;
}

Session *session_open(const char *path, const ExtraMods *mods, SessionOptions options,
                      Error *error) {
    ExtraMods logged = *mods;
    if (options.interactive) logged.log = mod_log_with_file();
    return session_of(mods_open_world(path, &logged, options.threads, options.read_only, error),
                      options, error);
}

Session *session_open_with(const char *path, const Content *content, SessionOptions options,
                           Error *error) {
    return session_of(world_open(path, content, options.threads, options.read_only, error), options,
                      error);
}

Session *session_open_scratch(const Content *content, const WorldRecipe *recipe,
                              SessionOptions options, Error *error) {
    return session_of(world_open_scratch(content, recipe, options.threads, error), options, error);
}

Session *session_open_remote(Client *client, RemoteLink link) {
    Session *session = NEW(Session);
    *session = (Session){.remote = link, .ticked_at = system_seconds()};
    ARRAY_PUSH(session->seats, (Seat){NULL, client});
    return session;
}

void session_close(Session *session) {
    if (session == NULL) return;
    if (session->server == NULL) session->remote.close(session->remote.context);
    while (session->server != NULL && session->seats.count > 0)
        session_remove_client(session, session->seats.items[0].client);
    ARRAY_FREE(session->seats);
    server_destroy(session->server);
    free(session);
}

Client *session_client(const Session *session) { return session->seats.items[0].client; }
Server *session_server(const Session *session) { return session->server; }
Storage *session_storage(const Session *session) {
    return session->server != NULL ? server_world(session->server)->storage : NULL;
}

Rights session_rights(const Session *session) {
    const Client *client = session_client(session);
    return rights_of(client_player(client), session->server != NULL, session->interactive,
                     client_state(client)->cheats);
}

static void poll_clients(Session *session) {
    for (size_t i = 0; i < session->seats.count; i++) client_poll(session->seats.items[i].client);
}

void session_exchange(Session *session) {
    if (session->server != NULL) {
        deliver(session, false);
        server_serve(session->server);
    }
    poll_clients(session);
    if (session->server == NULL) session->remote.flush(session->remote.context, false);
}

void session_step(Session *session) {
    client_take_in_work(session_client(session));
    if (session->server != NULL) {
        deliver(session, true);
        server_tick(session->server);
    }
    poll_clients(session);
    if (session->server == NULL) session->remote.flush(session->remote.context, true);
}

void session_tick(Session *session, const Command *command) {
    client_move(session_client(session), command);
    session_step(session);
}

LinkStats session_link_stats(const Session *session) {
    LinkStats stats =
        session->server == NULL ? session->remote.stats(session->remote.context) : (LinkStats){0};
    stats.corrections = client_correction_count(session_client(session));
    return stats;
}

void session_set_patience(Session *session, Progress patience) {
    if (session->server == NULL) session->remote.set_patience(session->remote.context, patience);
}

void session_keep_up(Session *session) {
    if (session->server != NULL) return;
    session->ticked_at = fmax(session->ticked_at, system_seconds() - 0.5);
    for (; session->ticked_at + TICK <= system_seconds(); session->ticked_at += TICK)
        session_tick(session, &(Command){0});
    session_exchange(session);
}

bool session_pass_time(Session *session, int ticks, Progress patience, Error *error) {
    if (session->server != NULL) return true;
    Client *client = session_client(session);
    session->ticked_at = system_seconds();
    for (int done = 0; done < ticks && client_ending(client) == NULL; done++) {
        if (!progress_report(patience, (double)done / ticks, error))
            return FAIL(error, "interrupted|interrupted after %d ticks", done);
        session->ticked_at = fmax(session->ticked_at + TICK, system_seconds() - 0.5);
        system_sleep(fmax(session->ticked_at - system_seconds(), 0));
        client_load_surroundings(client);
        session_tick(session, &(Command){0});
    }
    client_catch_up(client);
    return client_ending(client) == NULL || FAIL_WITH(error, client_ending(client));
}

static Player *own_player(const Session *session) {
    return server_world(session->server)->sim.players.items[client_own_id(session_client(session))];
}

void session_load_surroundings(Session *session) {
    Client *client = session_client(session);
    if (session->server != NULL)
        world_load_surroundings(server_world(session->server), own_player(session));
    client_load_surroundings(client);
    if (client_scenery(client) != NULL) scenery_settle(client_scenery(client), PATCH_RADIUS);
}

void session_stage(Session *session, int64_t clock, Vec3 soles) {
    World *world = server_world(session->server);
    world->sim.clock = clock;
    world_teleport(world, own_player(session), HOME, soles);
    server_note_change(session->server);
    session_exchange(session);
}
