// The part of client.h that makes requests.
#include <stdio.h>

#include "client/updates.h"
#include "console/reply.h"

// Acts that may be unacknowledged before the player is held still, and those that may wait on the
// server before one move in eight is left out, so that it can catch up.
enum { MOST_PENDING = 5 * TICKS_PER_SECOND, LONG_BACKLOG = 8 };

bool client_act(Client *client, Act act, Error *error) {
    if (client_ending(client) != NULL) return FAIL_WITH(error, client_ending(client));
    if (client->prediction.pending.count >= MOST_PENDING)
        return FAIL(error, "server_silent|the server does not answer");
    if (!prediction_act(&client->prediction, &act, client->sequence + 1, &client->replica,
                        updates_company(client), error))
        return false;
    updates_send(client, (Request){REQUEST_ACT, .act = act});
    updates_follow(client);
    return true;
}

void client_move(Client *client, const Command *command) {
    const Player *player = client_player(client);
    Box around = player_surroundings(player);
    loader_request_cells(client->replica.loaders[player->motion.body],
                         box_grow(around, CHUNK_SIDE / 2));
    bool yields = client->prediction.confirmed.backlog > LONG_BACKLOG &&
                  client->sequence % 8 == 0 && command->held == client->held;
    client->held = command->held;
    Act act = {volume_has(client_volume(client), around) && !yields ? ACT_MOVE : ACT_LOOK,
               .command = command_checked(command, &player->motion.pose)};
    unsigned held = command->held | client_state(client)->held;
    if (command_clicks(&(Command){.held = held}))
        act.command.target = client_target(client, &act.command);
    client_act(client, act, &(Error){0});
    roster_advance(&client->roster);
    nearby_drops_advance(&client->drops);
    if (client->link.smooths) nearby_creatures_advance(&client->creatures, player->motion.pose.eye);
    updates_carry_mounts(client);
}

void client_travel(Client *client, int body) {
    updates_send(client, (Request){REQUEST_TRAVEL, .body = body});
}

static void send_for_waypoint(Client *client, const char *name, Request request) {
    snprintf(request.waypoint, sizeof request.waypoint, "%s", name);
    updates_send(client, request);
}

void client_travel_to_waypoint(Client *client, const char *name) {
    send_for_waypoint(client, name, (Request){.kind = REQUEST_TRAVEL});
}

void client_add_waypoint(Client *client, const char *name, Site site) {
    send_for_waypoint(client, name, (Request){REQUEST_MARK, .body = site.body, .place = site.cell});
}

void client_rename_waypoint(Client *client, const char *name, const char *new_name) {
    send_for_waypoint(client, name, (Request){REQUEST_RENAME, .text = memory_copy_text(new_name)});
}

void client_remove_waypoint(Client *client, const char *name) {
    send_for_waypoint(client, name, (Request){.kind = REQUEST_UNMARK});
}

void client_open_map(Client *client) { updates_send(client, (Request){.kind = REQUEST_MAP}); }
void client_respawn(Client *client) { updates_send(client, (Request){.kind = REQUEST_RESPAWN}); }
void client_deselect(Client *client) { updates_send(client, (Request){.kind = REQUEST_DESELECT}); }

void client_set_rules(Client *client, bool cheats, bool peaceful, bool pvp) {
    updates_send(client,
                 (Request){REQUEST_RULES, .cheats = cheats, .peaceful = peaceful, .pvp = pvp});
}

void client_set_profile(Client *client, const Profile *profile) {
    updates_send(client, (Request){REQUEST_PROFILE, .profile = *profile});
}

bool client_say(Client *client, const char *text, Error *error) {
    if (!chat_check(text, error)) return false;
    updates_send(client, (Request){REQUEST_SAY, .text = memory_copy_text(text)});
    return true;
}

void client_answer(Client *client, const FormAnswer *answer) {
    const Form *form = client->form;
    bool stays = form != NULL && answer->button >= 0 && answer->button < form->count &&
                 element_is_offer(&form->elements[answer->button]);
    updates_send(client, (Request){REQUEST_ANSWER, .answer = memory_copy(answer, sizeof *answer)});
    if (stays) return;
    free(client->form);
    client->form = NULL;
}

static void post(Client *client, const char *line, Clipboard *model) {
    client->lines_posted++;
    updates_send(client, (Request){REQUEST_LINE, .text = memory_copy_text(line),
                                   .model = model != NULL ? clipboard_retain(model) : NULL});
}

void client_post_line(Client *client, const char *line) { post(client, line, NULL); }

json_t *client_take_reply(Client *client) {
    if (client->replies.count == 0) return NULL;
    json_t *reply = client->replies.items[0];
    ARRAY_REMOVE(client->replies, 0);
    client->lines_posted--;
    return reply;
}

json_t *client_run_line(Client *client, const char *line, Clipboard *model) {
    post(client, line, model);
    while (client->replies.count < client->lines_posted && updates_wait(client)) {}
    bool answered = client->replies.count == client->lines_posted--;
    updates_trim_if_moved(client);
    return answered ? client->replies.items[--client->replies.count]
                    : reply_refusal(client_ending(client));
}

// An empty line's reply comes after all that was asked for before it.
void client_catch_up(Client *client) { json_decref(client_run_line(client, "", NULL)); }

void client_see(Client *client) {
    if (client->sees) return;
    client->sees = true;
    updates_send(client, (Request){REQUEST_WATCH, .sees = true});
    client_catch_up(client);
}

bool client_watch(Client *client, int player, Error *error) {
    client->link.send(client->link.context,
                      &(Request){REQUEST_WATCH, player, ++client->sequence, .sees = client->sees});
    client_catch_up(client);
    return client_player(client)->id == player ||
           FAIL(error, "cannot_be_done|that cannot be done now");
}

bool client_start_drawing(Client *client, Error *error) {
    client_see(client);
    if (client->scenery == NULL)
        client->scenery =
            scenery_create(&client->replica, &client->viewer, updates_ask_digests, error);
    return client->scenery != NULL;
}
