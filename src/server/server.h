// The authority over a world. Clients connect, and send requests that it checks; it ticks, and
// tells each what they need to know. It does not care how those travel. One thread uses it.
#pragma once

#include "protocol/message.h"
#include "protocol/request.h"
#include "server/host.h"
#include "server/world/world.h"

typedef struct Server Server;
typedef struct Connection Connection;

// None of its functions may call the server.
typedef struct ConnectionSetup {
    bool local, guards_cheats; // as for rights_of
    bool sees;                 // from the start, as after a REQUEST_WATCH
    void *context;
    void (*send)(void *context, Message *message); // takes it over

    // The server has disconnected it, for this reason.
    void (*dropped)(void *context, const Error *reason);

    // A connection with these two is remote: it is told less often and less of what is far, and
    // has a limited share of the server's time. What is sent before `end_batch` must be applied
    // together. `has_room` says whether more of a kind of message can be sent without delaying
    // others.
    void (*end_batch)(void *context);
    bool (*has_room)(void *context, MessageKind kind);
} ConnectionSetup;

// Carries remote connections. The server calls `receive` before it serves or ticks, and `send`
// after.
typedef struct Gateway {
    void *context;
    void (*receive)(void *context);
    void (*send)(void *context);
} Gateway;

// Takes the world over.
Server *server_create(World *world);

// Does not save.
void server_destroy(Server *server);

World *server_world(Server *server);
void server_set_host(Server *server, ServerHost host);
void server_set_gateway(Server *server, Gateway gateway);

// Whether nobody is online.
bool server_is_idle(const Server *server);

// Brings a player online, and sends the client all that it needs to begin. NULL after a failure.
Connection *server_connect(Server *server, const char *name, ConnectionSetup setup, Error *error);

Player *connection_player(const Connection *connection);

// Disconnects it, and tells it why.
void server_drop(Server *server, Connection *connection, const Error *reason);

// What it has sent and has not been carried out is dropped.
void server_disconnect(Server *server, Connection *connection);

// Takes a request over. A connection's requests are carried out in order, so those behind a move
// wait for the tick that takes it. One that has too many waiting is dropped when the server next
// serves.
void server_receive(Server *server, Connection *connection, Request *request);

// Carries out the requests that need no tick, and sends what is new. Chunks come from the world's
// workers, whose tasks the caller must finish from time to time.
void server_serve(Server *server);

// Whether a request is waiting for a tick, and for the workers.
bool server_awaits_tick(const Server *server);
bool server_awaits_workers(const Server *server);

// One tick, in which a connected player makes one move, or more if they have missed some; then as
// server_serve.
void server_tick(Server *server);

// For a change that was made directly to the world: the next server_serve tells it.
void server_note_change(Server *server);
