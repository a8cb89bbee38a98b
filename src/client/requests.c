// The part of client.h that makes requests.
#include "client/updates.h"

bool client_act(Client *client, Act act, Error *error) {
    if (!prediction_act(&client->prediction, &act, &client->replica, client_others(client), error))
        return false;
    updates_send(client,
                 (Request){REQUEST_ACT, .sequence = client->prediction.sequence, .act = act});
    updates_follow(client);
    return true;
}

void client_move(Client *client, const Command *command) {
    const Player *player = client_player(client);
    loader_request_cells(client->replica.loaders[player->motion.body],
                         box_grow(player_surroundings(player), CHUNK_SIDE / 2));
    Error never;
    client_act(client, (Act){ACT_MOVE, .command = command_checked(command, &player->motion.pose)},
               &never);
}

void client_travel(Client *client, int body) {
    updates_send(client, (Request){REQUEST_TRAVEL, .body = body});
}
void client_respawn(Client *client) { updates_send(client, (Request){.kind = REQUEST_RESPAWN}); }
void client_deselect(Client *client) { updates_send(client, (Request){.kind = REQUEST_DESELECT}); }

void client_set_rules(Client *client, bool cheats, bool peaceful) {
    updates_send(client, (Request){REQUEST_RULES, .cheats = cheats, .peaceful = peaceful});
}

json_t *client_run_line(Client *client, const char *line, Clipboard *model) {
    updates_send(client, (Request){REQUEST_LINE, .line = memory_copy_text(line),
                                   .model = model != NULL ? clipboard_retain(model) : NULL});
    while (client->reply == NULL) updates_wait(client);
    json_t *reply = client->reply;
    client->reply = NULL;
    updates_trim_if_moved(client);
    return reply;
}

// An empty line's reply comes after all that was asked for before it.
static void catch_up(Client *client) { json_decref(client_run_line(client, "", NULL)); }

void client_see(Client *client) {
    if (client->sees) return;
    client->sees = true;
    updates_send(client, (Request){REQUEST_WATCH, .sees = true});
    catch_up(client);
}

bool client_watch(Client *client, int player, Error *error) {
    client->link.send(client->link.context,
                      &(Request){REQUEST_WATCH, player, .sees = client->sees});
    catch_up(client);
    return client_player(client)->id == player ||
           FAIL(error, "cannot_be_done|that cannot be done now");
}
