// What a server tells a client. Messages arrive in order, unless their kind says otherwise.
#pragma once

#include "edit/clipboard.h"
#include "protocol/chat.h"
#include "protocol/display.h"
#include "sim/items/container.h"
#include "sim/places/explored.h"
#include "sim/places/waypoints.h"
#include "sim/player/player.h"
#include "sim/player/sighting.h"
#include "terrain/digest.h"

typedef enum MessageKind {
    MESSAGE_WELCOME,   // the first
    MESSAGE_ROSTER,    // the players whose entries are new, or have changed
    MESSAGE_PINGS,     // of those who are connected over the network
    MESSAGE_CHUNK,     // one that was asked for, or has changed near the player
    MESSAGE_CELLS,     // a few changes to a chunk that the client holds
    MESSAGE_EDITED,    // chunks that have changed anywhere; at first, all edited ones
    MESSAGE_DIGESTS,   // the answer to the request that had this `place`; it may be overtaken
    MESSAGE_CLIPBOARD, // the player's, when it is a new one
    MESSAGE_MOTIONS,   // of some other players; it may be lost or overtaken
    MESSAGE_DROPS,     // near the player: those that are new or changed, and those that have gone
    MESSAGE_CREATURES, // the same, of creatures; a motion only where it ends
    MESSAGE_CREATURE_MOTIONS, // of some that are known; it may be lost or overtaken
    MESSAGE_LOST_BOXES,       // all of them, when any has come or gone
    MESSAGE_WAYPOINTS,        // the player's, and the places that they have found
    MESSAGE_EXPLORED,         // sheets that are new or have changed, after a REQUEST_MAP
    MESSAGE_STATUS,           // of the player, as of the blocks that have been sent
    MESSAGE_EVENTS,           // what players have done, but for what the client has predicted
    MESSAGE_FORM,             // the one that a mod shows the player, or none
    MESSAGE_DISPLAY,          // the lines and the ambient sound that mods have set
    MESSAGE_EFFECT,           // a sound or particles
    MESSAGE_CHAT,             // one line
    MESSAGE_NOTICE,           // for the player to read
    MESSAGE_REPLY,            // to a REQUEST_LINE, after all that it changed
    MESSAGE_KINDS
} MessageKind;

// In one message; the first three also in all.
enum {
    MOST_DROPS_TOLD = 1024,
    MOST_CREATURES_TOLD = 256,
    MOST_BOXES_TOLD = 256,
    MOST_EDITS_TOLD = 1 << 14,
    MOST_SHEETS_TOLD = 64,
    MOST_EVENTS_TOLD = 1024
};

// Ticks, at which a sighting's count of them stops.
enum { LONGEST_ACTIVITY = 1 << 28 };

typedef struct RosterEntry {
    int id;
    char name[PLAYER_NAME_SIZE]; // as it is shown
    uint32_t colours[PLAYER_COLOURS];
    Role role;
    bool online;
} RosterEntry;

typedef struct Ping {
    int player, milliseconds;
} Ping;

typedef struct CellState {
    uint16_t index; // in its chunk
    State state;
} CellState;

typedef struct EditedChunk {
    Cell place;
    bool held; // the client has been sent the changes
} EditedChunk;

// What anyone can see of a player. As bytes it is rounded.
typedef struct OtherPlayer {
    int id;
    int64_t clock; // of the move that left them so
    Mode mode;
    Motion motion;
    Slot hand;
    Digging digging;
    bool on_jetpack;
    State armour[BODY_PARTS];
    int drawn;
    bool lying, has_opened; // at most one of them
    Cell used;              // that bed or container
} OtherPlayer;

typedef struct DroppedItem {
    uint64_t id; // the entity's
    Vec3 position;
    Slot stack;
    bool is_missile; // in flight, or stuck in a block; `position` is then that of its tip
    Vec3 heading;    // a missile's
} DroppedItem;

typedef ARRAY(DroppedItem) DroppedItems;
typedef ARRAY(Site) Sites;

// How the world stands, for one player.
typedef struct WorldState {
    int64_t tick, clock;
    bool cheats, peaceful, pvp;
    int weather_body; // the one that the server has the player on
    WeatherOverrides weather;
    unsigned held; // a bit for each Action that the console holds down
    Selection selection;
    Turn turn;                   // of the clipboard, before it is stood up where it lands
    unsigned clipboard_revision; // counts the changes to it and to its turn
    bool can_undo, can_redo;     // known only to a client that sees
} WorldState;

// A status that is sent holds only the parts that have changed. Its tick and clock are in none.
enum {
    PART_WORLD = 1 << 0,
    PART_IDENTITY = 1 << 1, // the player's id, name, role and mode
    PART_MOTION = 1 << 2,   // with their voyage and footing
    PART_COUNTERS = 1 << 3, // of ticks: waits, air, fuel and digging
    PART_FORTUNES = 1 << 4, // health, bed, goals and what they have open
    PART_INVENTORY = 1 << 5,
    PART_CONTAINER = 1 << 6,
    ALL_PARTS = (1 << 7) - 1
};

typedef struct Status {
    uint32_t acknowledged; // the last request that it takes into account
    int backlog;           // how many more were waiting
    unsigned parts;
    WorldState world;
    Player player;       // without their events and their account
    Container container; // if they have one open
} Status;

typedef struct PlayerEvent {
    int player;
    Event event;
} PlayerEvent;

// It owns, or has a reference to, all that it points to.
typedef struct Message {
    MessageKind kind;
    int body;   // of chunks, cells, digests and creatures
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
        ARRAY(OtherPlayer) motions;
        struct {
            DroppedItems changed; // by id, as are those that have gone
            ARRAY(uint64_t) gone;
        } drops;
        struct {
            int64_t tick;
            Sightings changed; // of a motion, only the id and from `soles` to `on_ground` count
            ARRAY(uint64_t) gone;
        } creatures;
        Sites lost_boxes;
        struct {
            Waypoints waypoints, places;
        } marks;
        ARRAY(MapSheet) sheets;
        ARRAY(Ping) pings;
        ChatLine *chat;
        Form *form; // or NULL
        Display *display;
        Effect *effect;
        Status *status;
        ARRAY(PlayerEvent) events;
        Notice *notice;
        json_t *reply;
    };
} Message;

// All else is zero.
Message message_of(MessageKind kind);

void message_free(Message *message);
