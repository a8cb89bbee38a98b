// A player: who they are, how they stand and what they carry.
#pragma once

#include "sim/items/crafting.h"
#include "sim/movement/autopilot.h"
#include "sim/movement/movement.h"
#include "sim/player/events.h"
#include "voxel/ray.h"

#define PLAYER_REACH 5.0

// While a button is held, its action repeats this often.
enum { REPEAT_TICKS = TICKS_PER_SECOND / 4 };

// Ticks from one blow to the next: just longer than a player who is hit is safe.
enum { STRIKE_PERIOD = 32 };

typedef enum Mode { MODE_CREATIVE, MODE_SURVIVAL, MODE_COUNT } Mode;

extern const char *const MODE_NAMES[MODE_COUNT];

// Each may do all that those before it may.
typedef enum Role {
    ROLE_VISITOR, // changes nothing
    ROLE_PLAYER,  // plays by their mode
    ROLE_BUILDER, // has the builders' tools
    ROLE_ADMIN,   // manages the others, and the world
    ROLE_COUNT
} Role;

extern const char *const ROLE_NAMES[ROLE_COUNT];

// That a world knows, whether or not they are online.
enum { MAX_PLAYERS = 4096 };

// The id under which a server's own console acts. It is in no list of players.
enum { CONSOLE_PLAYER = MAX_PLAYERS };

// In bytes, with the zero.
enum { PLAYER_NAME_SIZE = 65 };

// Whoever opens a world alone is this player.
#define FIRST_PLAYER_NAME "player"

// Why a player who has a bed woke at the start; or, from BED_TAKEN on, why they cannot sleep in it.
typedef enum BedTrouble {
    BED_FINE,
    BED_GONE,
    BED_AIRLESS,
    BED_UNSAFE,
    BED_TAKEN,
    BED_HUNTED
} BedTrouble;

// Ticks from lying down to being fast asleep.
enum { FALLING_ASLEEP = 5 * TICKS_PER_SECOND / 2 };

// A sleeper is shown in their bed, while their box stays where they stood. It is not saved.
typedef struct Sleep {
    bool lying;
    int ticks;            // since they lay down, up to FALLING_ASLEEP
    int sleepers, needed; // on their face, whether or not they are one; both 0 if nobody is
} Sleep;

typedef enum Harm {
    HARM_NONE,
    HARM_FALL,
    HARM_HEAT,
    HARM_DROWNING,
    HARM_VACUUM,
    HARM_BLOW,     // a player's
    HARM_CREATURE, // a creature's blow
    HARM_MISSILE,
    HARM_OTHER, // a mod's
    HARM_COUNT
} Harm;

// With NULL after the last.
extern const char *const HARM_NAMES[HARM_COUNT + 1];

typedef enum CulpritKind { BY_NOBODY, BY_PLAYER, BY_SPECIES, CULPRIT_KINDS } CulpritKind;

// Who did a harm. All zero is nobody.
typedef struct Culprit {
    CulpritKind kind;
    int index; // a player's id, or a species' place in the content
} Culprit;

// All zero is whole and fed. Times are in ticks.
typedef struct Vitals {
    int wounds; // out of FULL_HEALTH
    int air_used;
    int hurt_cooldown, grace; // until heat, lack of air or a hit can hurt again; until anything can
    int rested;
    int hunger;    // out of FULL_FOOD
    int effort;    // toward the next point of that
    int scratches; // parts of a wound that armour has let through; see ARMOUR_PARTS

    // None of the rest is saved.
    bool may_linger; // once after each death
    bool lingers;    // the grace does not run out until the player moves or acts
    Harm harm;       // the last
    Culprit culprit;
    Vec3 hit_from; // a unit vector toward where the last hit came from, or zero
} Vitals;

// The player's last. It is not saved.
typedef struct Death {
    Harm harm; // none if they went back to the start by choice
    Culprit culprit;
    bool has_box;
    Site box;
} Death;

typedef struct Digging {
    Cell cell;
    int done, needed; // ticks; `done` is 0 while nothing is being dug
} Digging;

enum { PLAYER_COLOURS = 2, COLOUR_IS_SET = 1 << 24, PLAYER_KEY_SIZE = 32 };

// Who may join under a player's name. Only the server knows it.
typedef struct Account {
    bool has_key;
    uint8_t key[PLAYER_KEY_SIZE];
    bool handed_over; // the next key to join gets the name, even if that is FIRST_PLAYER_NAME
    bool banned;
} Account;

typedef struct Player {
    int id; // their place in the world's list, for good
    char name[PLAYER_NAME_SIZE];
    char alias[PLAYER_NAME_SIZE];     // shown in its place, if it is not empty; it is not saved
    uint32_t colours[PLAYER_COLOURS]; // each is COLOUR_IS_SET | 0xRRGGBB, or 0 for the model's own
    Role role;
    bool online;
    Account account;

    Motion motion;
    Voyage voyage;
    Inventory inventory;
    Mode mode;
    int dig_wait, place_wait, throw_wait; // ticks until a held button acts again
    int strike_wait;                      // and until the next blow, whether or not it is held
    Events events;

    Vitals vitals;
    Death death;
    Digging digging;
    int drawn;       // ticks for which the bow in hand has been drawn
    bool grounded;   // a mod keeps their jetpack from working; it is not saved
    bool on_jetpack; // else any flight is free, as in creative or by the console
    int fuel;        // ticks of thrust in its tank
    bool has_bed, has_footing;
    Site bed, footing; // the second is where the player last stood dry
    Sleep sleep;
    bool has_opened;
    Site opened;    // the container that they are sorting; it is not saved
    uint64_t goals; // a bit for each of the content's that has been reached
} Player;

static inline const char *player_shown_name(const Player *player) {
    return player->alias[0] != '\0' ? player->alias : player->name;
}

// Players who may be in the way. It may include the one who acts, and those who are away.
typedef struct Crowd {
    const Player *const *players;
    size_t count;
} Crowd;

// By name or alias, in any letter case. NULL, with a message, if there is none; the second also if
// they are away.
const Player *crowd_find(Crowd crowd, const char *name, Error *error);
const Player *crowd_find_online(Crowd crowd, const char *name, Error *error);

// One word of up to 32 letters, digits, `_`, `-` and `.`, in any script.
bool player_check_name(const char *name, Error *error);

// The cells that a player's next tick or action may read.
Box player_surroundings(const Player *player);

bool player_target(const Player *player, const Volume *volume, RayHit *hit);

// The same, with a message.
bool player_require_target(const Player *player, const Volume *volume, RayHit *hit, Error *error);

Stations stations_near(const Player *player, const Volume *volume);

// Whether a container that they have opened is still near enough to use.
bool player_reaches(const Player *player, Site site);

// Takes a use off an item that wears, in one of their slots. After its last it is gone.
void player_wear_down(Player *player, Slot *slot);

void player_announce(Player *player, EventKind kind, Vec3 position, State state);
