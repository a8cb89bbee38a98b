// What one player knows of a world: a replica of its blocks, the others near them, and their own
// state, predicted ahead of the server. It changes only by messages and by the requests here. One
// thread uses it.
//
// Cells and positions are in the frame of the player's body. What is returned by pointer is valid
// until the client next polls, acts or waits.
#pragma once

#include "client/scenery.h"
#include "protocol/message.h"
#include "protocol/request.h"
#include "sim/places/landing.h"
#include "sim/player/creature_use.h"

// In blocks: how far each block is drawn by itself, and how far the flat world is drawn at all.
enum { VIEW_NEAREST = 32, VIEW_FARTHEST = 640, VIEW_DEFAULT = 160 };
enum { HORIZON_NEAREST = 128, HORIZON_FARTHEST = 32768, HORIZON_DEFAULT = 4608 };

typedef struct Client Client;

// The way to a server.
typedef struct ClientLink {
    void *context;
    void (*send)(void *context, Request *request);    // takes it over
    bool (*receive)(void *context, Message *message); // false if none has come
    void (*wait)(void *context);                      // until one has, or the link has ended
    const Error *(*ending)(void *context);            // why it has, or NULL
    void (*end)(void *context, const Error *reason);
    bool sees;    // from the start; see client_see
    bool smooths; // the others' states come seldom, so they are drawn a little in the past
} ClientLink;

// The workers must outlive it. Nothing but client_poll, client_wait and client_ending may be called
// until it is ready: until the server's welcome and first status have come.
Client *client_create(ClientLink link, Workers *workers);
void client_destroy(Client *client);
bool client_is_ready(const Client *client);

// Why the link has ended, or NULL. From then on the views stay as they are, and nothing waits.
const Error *client_ending(const Client *client);

// Waits for a message, and applies those that have come. False if the link has ended.
bool client_wait(Client *client);

// Applies the messages that have come.
void client_poll(Client *client);

// Views

const Universe *client_universe(const Client *client);
const WorldState *client_state(const Client *client);
const Player *client_player(const Client *client);
const Volume *client_volume(const Client *client);

static inline const Content *client_content(const Client *client) {
    return client_universe(client)->content;
}
static inline const StarSystem *client_system(const Client *client) {
    return &client_universe(client)->system;
}
static inline const WorldRecipe *client_recipe(const Client *client) {
    return &client_universe(client)->recipe;
}
static inline const Land *client_land(const Client *client, int body) {
    return universe_land(client_universe(client), body);
}
static inline int client_body(const Client *client) { return client_player(client)->motion.body; }

// The one that the player has open. It is NULL for a moment after they have opened it, too.
const Container *client_container(const Client *client);

// Every player that the world knows, by id, with only their name, colours, role and `online`.
Crowd client_roster(const Client *client);

// A player's, in milliseconds; -1 if they are not connected over the network, or it is not known
// yet.
int client_ping(const Client *client, int player);

const ChatLog *client_chat(const Client *client);

// What mods show and play. The first is NULL if there is no form to answer.
const Form *client_form(const Client *client);
const Display *client_display(const Client *client);
const Effects *client_effects(const Client *client);

// What to add to the player's eye, so that a wrong prediction is eased away; and how many there
// have been.
Vec3 client_correction(const Client *client);
int client_correction_count(const Client *client);

// The next five are known once the client sees.

// The others who are online, on any body. They also have their mode, motion, item in hand, armour,
// digging, `drawn`, `on_jetpack`, the bed that they lie in, what they have opened and, while they
// are near, events.
Crowd client_others(const Client *client);

// Those near the player, by id, as they are to be drawn: moving smoothly, and with `up` and
// `heading` turning gradually at an edge.
const Sightings *client_creatures(const Client *client);

const DroppedItems *client_drops(const Client *client);
const Sites *client_lost_boxes(const Client *client);
const Clipboard *client_clipboard(const Client *client); // or NULL

// Who would be under the crosshair in a move, as they are shown. client_move tells the server.
Aimed client_target(const Client *client, const Command *command);

// What using the creature that is there now would do.
CreatureUse client_creature_use(const Client *client);

// Whether the chunk at a place differs from what the generator makes.
bool client_is_edited(const Client *client, Cell place);

// As voyage_risk.
AirRisk client_travel_risk(const Client *client, Destination to);

// The client's own player's. Nothing is explored until some time after client_open_map.
const Waypoints *client_waypoints(const Client *client);
const Waypoints *client_found_places(const Client *client);
const Explored *client_explored(const Client *client);

// The oldest that has not been taken, or false. The program may add its own.
bool client_take_notice(Client *client, Notice *notice);
void client_tell(Client *client, Notice notice);

// Blocks and light

// For reading many cells, with edit_visit or edit_count. End it with client_end_reading.
Edit client_begin_reading(Client *client, Progress progress, Error *error);
void client_end_reading(Client *client);

// It waits for the chunks that it needs.
Light client_light(Client *client, Cell cell);

// Takes in what the workers have finished, unless there is scenery, which does so as its frames
// allow.
void client_take_in_work(Client *client);

// Waits for the chunks that the player's next act may read.
void client_load_surroundings(Client *client);

// The picture. Until it is asked for, nothing is meshed.

// Has the server tell what there is to see beside blocks, and waits until it has.
void client_see(Client *client);

// That, and starts the scenery, unless it has been started.
bool client_start_drawing(Client *client, Error *error);

// NULL until then.
Scenery *client_scenery(const Client *client);

int client_view_distance(const Client *client);
void client_set_view_distance(Client *client, int blocks);
int client_horizon(const Client *client);
void client_set_horizon(Client *client, int blocks);

// Requests. None waits unless it says so; if the server refuses one, a notice comes.

// Its result shows at once. False, with a message, if it cannot be done; then nothing is sent.
bool client_act(Client *client, Act act, Error *error);

// Make one for each tick. While the blocks around are missing, it only turns the view.
void client_move(Client *client, const Command *command);

void client_travel(Client *client, int body);
void client_travel_to_waypoint(Client *client, const char *name);
void client_add_waypoint(Client *client, const char *name, Site site);
void client_rename_waypoint(Client *client, const char *name, const char *new_name);
void client_remove_waypoint(Client *client, const char *name);
void client_open_map(Client *client);
void client_respawn(Client *client);
void client_deselect(Client *client);
void client_set_rules(Client *client, bool cheats, bool peaceful, bool pvp);
void client_set_profile(Client *client, const Profile *profile);

// The form goes at once.
void client_answer(Client *client, const FormAnswer *answer);

// False, with a message, if chat_check refuses it.
bool client_say(Client *client, const char *text, Error *error);

// Has the server run a console line. Its reply comes from the second, in order; that is NULL while
// none has come, and else the caller releases it.
void client_post_line(Client *client, const char *line);
json_t *client_take_reply(Client *client);

// Has the server run a console line, and waits for the reply, which the caller releases. `model` is
// as in a Request, and is not taken over.
json_t *client_run_line(Client *client, const char *line, Clipboard *model);

// Waits until the server has carried out all that was asked of it.
void client_catch_up(Client *client);

// Waits until the views are of another player who is online, for whom lines then run too; or of the
// client's own again. Only an admin may. False, with a message, if the server refuses.
bool client_watch(Client *client, int player, Error *error);
int client_own_id(const Client *client);
