#include "client/roster.h"

void roster_free(Roster *roster) {
    for (size_t i = 0; i < roster->known.count; i++) {
        free(roster->known.items[i]->track);
        free(roster->known.items[i]);
    }
    ARRAY_FREE(roster->known);
    ARRAY_FREE(roster->all);
    ARRAY_FREE(roster->others);
}

static Acquaintance *find(const Roster *roster, int id) {
    return (size_t)id < roster->known.count ? roster->known.items[id] : NULL;
}

static void set_entry(Roster *roster, const RosterEntry *entry) {
    if ((size_t)entry->id == roster->known.count) {
        ARRAY_PUSH(roster->known, NEW(Acquaintance));
        ARRAY_PUSH(roster->all, &roster->known.items[entry->id]->player);
    }
    Acquaintance *known = find(roster, entry->id);
    if (known == NULL) return;
    Player *player = &known->player;
    if (!entry->online || !player->online) {
        free(known->track);
        known->track = NULL;
        known->is_seen = false;
        known->ping = -1;
    }
    player->id = entry->id;
    memcpy(player->name, entry->name, sizeof player->name);
    memcpy(player->colours, entry->colours, sizeof player->colours);
    player->role = entry->role;
    player->online = entry->online;
}

static void show(Acquaintance *known, const OtherPlayer *state) {
    Player *player = &known->player;
    player->mode = state->mode;
    player->motion = state->motion;
    player->inventory.slots[0] = state->hand;
    player->digging = state->digging;
    player->on_jetpack = state->on_jetpack;
    player->drawn = state->drawn;
    for (int part = 0; part < BODY_PARTS; part++)
        player->inventory.slots[SLOT_ARMOUR + part].item = state->armour[part];
    known->clock = state->clock;
    player->sleep.lying = state->lying;
    player->has_opened = state->has_opened;
    player->bed = player->opened = (Site){state->motion.body, state->used};
    known->is_seen = true;
}

static void add_motion(Roster *roster, const OtherPlayer *state, bool smooths) {
    Acquaintance *known = find(roster, state->id);
    if (known == NULL || !known->player.online) return;
    if (smooths && known->track == NULL) known->track = NEW(Track);
    if (smooths) track_add(known->track, state);
    if (!smooths || !known->is_seen) show(known, state);
}

void roster_apply(Roster *roster, const Message *message, bool smooths) {
    for (size_t i = 0; message->kind == MESSAGE_ROSTER && i < message->roster.count; i++)
        set_entry(roster, &message->roster.items[i]);
    for (size_t i = 0; message->kind == MESSAGE_MOTIONS && i < message->motions.count; i++)
        add_motion(roster, &message->motions.items[i], smooths);
    for (size_t i = 0; message->kind == MESSAGE_PINGS && i < message->pings.count; i++) {
        Acquaintance *known = find(roster, message->pings.items[i].player);
        if (known != NULL) known->ping = message->pings.items[i].milliseconds;
    }
}

void roster_add_event(Roster *roster, const PlayerEvent *told) {
    Acquaintance *known = find(roster, told->player);
    if (known != NULL) events_add(&known->player.events, told->event);
}

int64_t roster_moment(const Roster *roster, int id) {
    const Acquaintance *known = find(roster, id);
    return known->track != NULL ? llround(fmax(known->track->playhead.shown, 0)) : known->clock;
}

void roster_list_others(Roster *roster, int watched) {
    roster->others.count = 0;
    for (size_t id = 0; id < roster->known.count; id++) {
        if (roster->known.items[id]->is_seen && (int)id != watched)
            ARRAY_PUSH(roster->others, roster->all.items[id]);
    }
}

void roster_advance(Roster *roster) {
    // Blocks a tick, past which a figure is not seen to travel.
    const double longest_stride = 40;
    for (size_t id = 0; id < roster->known.count; id++) {
        Acquaintance *known = roster->known.items[id];
        if (known->track == NULL) continue;
        OtherPlayer state = track_advance(known->track);
        const Motion *before = &known->player.motion;
        Vec3 stride = vec3_sub(state.motion.pose.eye, before->pose.eye);
        bool travels = state.motion.body == before->body && vec3_length(stride) < longest_stride;
        state.motion.stride = travels ? stride : vec3_of(0, 0, 0);
        show(known, &state);
    }
}
