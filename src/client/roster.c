#include "client/roster.h"

void roster_free(Roster *roster) {
    for (size_t i = 0; i < roster->all.count; i++) free(roster->all.items[i]);
    ARRAY_FREE(roster->all);
    ARRAY_FREE(roster->others);
}

void roster_set_names(Roster *roster, const RosterEntry *entries, size_t count) {
    for (size_t id = 0; id < count; id++) {
        if (id == roster->all.count) ARRAY_PUSH(roster->all, NEW(Player));
        Player *player = roster->all.items[id];
        player->id = (int)id;
        memcpy(player->name, entries[id].name, sizeof player->name);
        player->role = entries[id].role;
        player->online = entries[id].online;
    }
}

void roster_set_places(Roster *roster, const Nearby *nearby) {
    roster->others.count = 0;
    for (size_t i = 0; i < nearby->players.count; i++) {
        const OtherPlayer *other = &nearby->players.items[i];
        if ((size_t)other->id >= roster->all.count) continue;
        Player *player = roster->all.items[other->id];
        player->mode = other->mode;
        player->motion = other->motion;
        player->inventory.slots[0] = other->hand;
        player->digging = other->digging;
        player->on_jetpack = other->on_jetpack;
        ARRAY_PUSH(roster->others, player);
    }
}

void roster_add_event(Roster *roster, const PlayerEvent *told) {
    if ((size_t)told->player < roster->all.count)
        events_add(&roster->all.items[told->player]->events, told->event);
}
