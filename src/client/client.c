// The part of client.h that makes a client, and gives views of it.
#include "client/updates.h"

Client *client_create(ClientLink link, Workers *workers) {
    Client *client = NEW(Client);
    client->link = link;
    client->workers = workers;
    client->viewer = (Viewer){.view_distance = VIEW_DEFAULT, .horizon = HORIZON_DEFAULT};
    client->sees = link.sees;
    return client;
}

void client_destroy(Client *client) {
    if (client == NULL) return;
    workers_finish_all(client->workers);
    scenery_destroy(client->scenery);
    if (client->universe != NULL) replica_free(&client->replica);
    prediction_free(&client->prediction);
    roster_free(&client->roster);
    nearby_drops_free(&client->drops);
    nearby_creatures_free(&client->creatures);
    ARRAY_FREE(client->lost_boxes);
    ARRAY_FREE(client->waypoints);
    ARRAY_FREE(client->found_places);
    explored_free(&client->explored);
    ARRAY_FREE(client->chat.lines);
    free(client->form);
    clipboard_release(client->clipboard);
    ARRAY_FREE(client->notices);
    for (size_t i = 0; i < client->replies.count; i++) json_decref(client->replies.items[i]);
    ARRAY_FREE(client->replies);
    universe_release(client->universe);
    free(client);
}

void client_poll(Client *client) {
    updates_receive(client);
    if (client_is_ready(client)) updates_trim_if_moved(client);
}

bool client_wait(Client *client) { return updates_wait(client); }
bool client_is_ready(const Client *client) { return updates_have_begun(client); }
const Error *client_ending(const Client *client) {
    return client->link.ending(client->link.context);
}
const Form *client_form(const Client *client) { return client->form; }
const Display *client_display(const Client *client) { return &client->display; }
const Effects *client_effects(const Client *client) { return &client->effects; }
const ChatLog *client_chat(const Client *client) { return &client->chat; }
Vec3 client_correction(const Client *client) { return client->prediction.correction; }
int client_correction_count(const Client *client) { return client->prediction.corrections; }

int client_ping(const Client *client, int player) {
    return (size_t)player < client->roster.known.count ? client->roster.known.items[player]->ping
                                                       : -1;
}

const Universe *client_universe(const Client *client) { return client->universe; }
const WorldState *client_state(const Client *client) { return &client->prediction.predicted.world; }
const Player *client_player(const Client *client) { return &client->prediction.predicted.player; }
const Volume *client_volume(const Client *client) {
    return client->replica.volumes[client_body(client)];
}
const DroppedItems *client_drops(const Client *client) { return &client->drops.shown; }
const Sites *client_lost_boxes(const Client *client) { return &client->lost_boxes; }
const Clipboard *client_clipboard(const Client *client) { return client->clipboard; }
Scenery *client_scenery(const Client *client) { return client->scenery; }
int client_own_id(const Client *client) { return client->own_id; }
int client_view_distance(const Client *client) { return client->viewer.view_distance; }
void client_set_view_distance(Client *client, int blocks) { client->viewer.view_distance = blocks; }
int client_horizon(const Client *client) { return client->viewer.horizon; }
void client_set_horizon(Client *client, int blocks) { client->viewer.horizon = blocks; }

const Container *client_container(const Client *client) {
    return prediction_has_container(&client->prediction) ? &client->prediction.predicted.container
                                                         : NULL;
}

const Sightings *client_creatures(const Client *client) {
    static const Sightings none;
    return client->creatures.body == client_body(client) ? &client->creatures.shown : &none;
}

Crowd client_roster(const Client *client) {
    return (Crowd){client->roster.all.items, client->roster.all.count};
}

Crowd client_others(const Client *client) {
    return (Crowd){client->roster.others.items, client->roster.others.count};
}

bool client_is_edited(const Client *client, Cell place) {
    return loader_is_edited(client->replica.loaders[client_body(client)], place);
}

AirRisk client_travel_risk(const Client *client, Destination to) {
    const WorldState *state = client_state(client);
    Chart chart = {client->universe, client->replica.volumes, state->clock};
    return voyage_risk(&chart, client_player(client), state->peaceful, to);
}

const Waypoints *client_waypoints(const Client *client) { return &client->waypoints; }
const Waypoints *client_found_places(const Client *client) { return &client->found_places; }
const Explored *client_explored(const Client *client) { return &client->explored; }

bool client_take_notice(Client *client, Notice *notice) {
    if (client->notices.count == 0) return false;
    *notice = client->notices.items[0];
    ARRAY_REMOVE(client->notices, 0);
    return true;
}

void client_tell(Client *client, Notice notice) { updates_tell(client, &notice); }

Edit client_begin_reading(Client *client, Progress progress, Error *error) {
    client->before_reading = client_volume(client)->residents.count;
    return (Edit){client->replica.loaders[client_body(client)], progress, error, updates_trim,
                  .context = client};
}

// What a large reading leaves would take the memory that the server's next edit needs, and a script
// may work its way across the world without moving the player.
void client_end_reading(Client *client) {
    enum { MANY = 1024, CROWDED = 40000 };
    size_t count = client_volume(client)->residents.count;
    if (count > client->before_reading + MANY || count > CROWDED) updates_trim(client);
}

Light client_light(Client *client, Cell cell) {
    Replica *replica = &client->replica;
    int body = client_body(client);
    Light light = 0;
    do {
        light =
            light_probe(&replica->probe, replica->volumes[body], replica_sky(replica, body), cell);
    } while (loader_await(replica->loaders[body]));
    return light;
}

void client_take_in_work(Client *client) {
    while (client->scenery == NULL && workers_finish(client->workers, false)) {}
}

void client_load_surroundings(Client *client) {
    // The player may move a block before acting. They are told of an unreadable chunk apart.
    Error unreadable;
    loader_load_cells(client->replica.loaders[client_body(client)],
                      box_grow(player_surroundings(client_player(client)), 2), &unreadable);
}
