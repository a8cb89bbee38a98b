// A world in a file of its own, played through the console. With SIXFOLD_TEST_BYTES set in the
// environment, client and server talk through the protocol's bytes. With SIXFOLD_TEST_REPLIES, each
// reply is added to the file that it names.
#pragma once

#include "server/server.h"
#include "session/console.h"
#include "support/lone_player.h"
#include "support/player_stage.h"

typedef struct Sitting {
    const char *path;
    int threads;
    bool interactive; // when it is next opened
    Session *session;
    Client *client;
    World *world;   // the server's
    Player *player; // likewise
    Console console;
    json_t *reply; // to the last line
    Notice notice;
} Sitting;

// A creative world with the least view distance. Size 0 makes a flat one.
Sitting *sitting_create(int size, WorldTerrain terrain, int threads);
Sitting *sitting_create_from(const WorldRecipe *recipe, int threads);
void sitting_destroy(Sitting *sitting);

// Closing does not save.
void sitting_close(Sitting *sitting);
void sitting_open(Sitting *sitting);

// Lets the client hear of what has been changed directly in the server's world. Each line does too.
void sitting_sync(Sitting *sitting);

// Saves, closes and opens it.
void sitting_reopen(Sitting *sitting);

// It is started if it has not been, and what is in reach can be patched.
Scenery *sitting_scenery(Sitting *sitting);

// The client's oldest notice, in English, which lasts until the next; or NULL.
const char *sitting_notice(Sitting *sitting);

// Runs a line that must succeed. The reply lasts until the next line.
json_t *sitting_say(Sitting *sitting, const char *format, ...) PRINTF_LIKE(2, 3);

// Runs a line that must fail with `cause` in its message.
void sitting_refuse(Sitting *sitting, const char *line, const char *cause);

// The reply must hold the fields of a JSON object, which is written with single quotes.
void assert_fields(json_t *reply, const char *fields);

// The reply to a line, good or bad, as text, which the caller frees.
char *sitting_reply_text(Sitting *sitting, const char *line);
