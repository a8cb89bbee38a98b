// What a server tells a client. Messages arrive in order.
#pragma once

#include "edit/clipboard.h"
#include "sim/items/container.h"
#include "sim/player/player.h"
#include "terrain/digest.h"

typedef enum MessageKind {
    MESSAGE_WELCOME,   // the first
    MESSAGE_ROSTER,    // all players, by id, when any has changed
    MESSAGE_CHUNK,     // the answer to the request that had this `place`, or has changed near the
                       // player
    MESSAGE_CELLS,     // a few changes to a chunk that the client holds
    MESSAGE_EDITED,    // chunks that have changed anywhere; at first, all edited ones
    MESSAGE_DIGESTS,   // one that was asked for
    MESSAGE_CLIPBOARD, // the player's, when it is a new one
    MESSAGE_NEARBY,    // what there is to see beside blocks
    MESSAGE_STATUS,    // ends each batch of those above
    MESSAGE_EVENTS,    // what players have done, but for what the client has predicted
    MESSAGE_NOTICE,    // for the player to read
    MESSAGE_REPLY,     // to a REQUEST_LINE, after all that it changed
    MESSAGE_KINDS
} MessageKind;

typedef struct RosterEntry {
    char name[PLAYER_NAME_SIZE];
    Role role;
    bool online;
} RosterEntry;

typedef struct CellState {
    uint16_t index; // in its chunk
    State state;
} CellState;

typedef struct EditedChunk {
    Cell place;
    bool held; // the client has been sent the changes
} EditedChunk;

// What anyone can see of a player.
typedef struct OtherPlayer {
    int id;
    Mode mode;
    Motion motion;
    Slot hand;
    Digging digging;
    bool on_jetpack;
} OtherPlayer;

typedef struct DroppedItem {
    uint64_t id; // the entity's
    Vec3 position;
    Slot stack;
} DroppedItem;

typedef ARRAY(DroppedItem) DroppedItems;
typedef ARRAY(Site) Sites;

typedef struct Nearby {
    ARRAY(OtherPlayer) players;
    DroppedItems drops; // on the player's body
    Sites lost_boxes;
} Nearby;

// How the world stands, for one player.
typedef struct WorldState {
    int64_t tick, clock;
    bool cheats, peaceful;
    unsigned held; // a bit for each Action that the console holds down
    Selection selection;
    Turn turn;                   // of the clipboard, before it is stood up where it lands
    unsigned clipboard_revision; // counts the changes to it and to its turn
    bool can_undo, can_redo;     // known only to a client that sees
} WorldState;

typedef struct Status {
    uint32_t acknowledged; // the last act that it takes into account
    WorldState world;
    Player player;       // without their events
    Container container; // if they have one open
} Status;

typedef struct PlayerEvent {
    int player;
    Event event;
} PlayerEvent;

// It owns, or has a reference to, all that it points to.
typedef struct Message {
    MessageKind kind;
    int body;   // of chunks, cells and digests
    Cell place; // of one chunk
    union {
        struct {
            int player;
            Universe *universe;
        } welcome;
        ARRAY(RosterEntry) roster;
        struct {
            Chunk *cells; // NULL if it is unreadable, and then there is a fault
            Error *fault;
            bool changed; // since the last MESSAGE_EDITED
        } chunk;
        ARRAY(CellState) cells;
        ARRAY(EditedChunk) edited;
        DigestList digests;   // an unreadable chunk has none
        Clipboard *clipboard; // or NULL
        Nearby nearby;
        Status *status;
        ARRAY(PlayerEvent) events;
        Notice *notice;
        json_t *reply;
    };
} Message;

// All else is zero.
Message message_of(MessageKind kind);

void message_free(Message *message);
void nearby_free(Nearby *nearby);
