#include "render/players/picture_names.h"

#include <stdio.h>

// Blocks: between which a name fades out, within which it shows through blocks, and within which it
// would only fill the view.
#define NAME_CLEAR 24.0
#define NAME_GONE 64.0
#define NAME_THROUGH 16.0
#define NAME_TOO_NEAR 0.8

// The same for a creature's; and from its top down to where a player's eyes would be.
#define CREATURE_NAME_CLEAR 12.0
#define CREATURE_NAME_GONE 20.0
#define BELOW_TOP 0.18

_Static_assert((int)CREATURE_NAME_SIZE <= (int)PLAYER_NAME_SIZE, "a tag holds either");

// Half a block at a time, which misses no wall. Chunks that are not loaded hide nothing.
static bool is_behind_blocks(Vec3 head, const Frame *frame) {
    const Volume *volume = client_volume(frame->client);
    int steps = (int)(2 * vec3_length(head)) + 1;
    for (int i = 1; i < steps; i++) {
        Cell cell = cell_of(vec3_step(frame->camera.eye, head, (double)i / steps));
        if (volume_has(volume, box_of_cell(cell)) &&
            volume_info(volume, cell)->optics == OPTICS_OPAQUE)
            return true;
    }
    return false;
}

// In its place by distance. The farthest gives way.
static void add(NameTags *tags, NameTag tag, const char *name) {
    snprintf(tag.name, sizeof tag.name, "%s", name);
    int at = tags->count;
    for (; at > 0 && vec3_length(tags->items[at - 1].head) > vec3_length(tag.head); at--) {
        if (at < MAX_NAME_TAGS) tags->items[at] = tags->items[at - 1];
    }
    if (at < MAX_NAME_TAGS) tags->items[at] = tag;
    tags->count = min_int(tags->count + 1, MAX_NAME_TAGS);
}

static void list_players(const RemotePlayers *players, const Frame *frame, NameTags *tags) {
    int tried = 0;
    for (size_t i = 0; i < players->shown.count && tried < MAX_NAME_TAGS; i++) {
        const ShownPlayer *player = &players->shown.items[i];
        if (!player->in_view || player->distance < NAME_TOO_NEAR || player->distance >= NAME_GONE)
            continue;
        tried++;
        double opacity = 1 - smoothstep(NAME_CLEAR, NAME_GONE, player->distance);
        if (is_behind_blocks(player->head, frame)) {
            bool sneaks = player->motion->pose.height < HEIGHT_STANDING;
            if (sneaks || player->distance > NAME_THROUGH) continue;
            opacity = 0.45;
        }
        Vec3 up = player->lying ? player->berth.up
                                : players->by_id.items[player->id].animator.place.axes[1];
        add(tags, (NameTag){.head = player->head, .up = up, .opacity = opacity}, player->name);
    }
}

static void list_creatures(const Frame *frame, double early, NameTags *tags) {
    const Sightings *creatures = client_creatures(frame->client);
    for (size_t i = 0; i < creatures->count; i++) {
        const Sighting *seen = &creatures->items[i];
        if (seen->name[0] == '\0' || seen->rider >= 0 || seen->activity == ACTIVITY_DIE) continue;
        Vec3 soles = vec3_sub(vec3_step(seen->soles, seen->stride, -early), frame->camera.eye);
        Vec3 head =
            vec3_step(soles, seen->up, seen->species->height * sighting_unit(seen) - BELOW_TOP);
        double distance = vec3_length(head);
        if (distance < NAME_TOO_NEAR || distance >= CREATURE_NAME_GONE ||
            vec3_dot(head, frame->camera.forward) <= 0 || is_behind_blocks(head, frame))
            continue;
        double opacity = 1 - smoothstep(CREATURE_NAME_CLEAR, CREATURE_NAME_GONE, distance);
        add(tags, (NameTag){.head = head, .up = seen->up, .opacity = opacity}, seen->name);
    }
}

void picture_names_list(const RemotePlayers *players, const Frame *frame, double early,
                        NameTags *tags) {
    tags->count = 0;
    list_players(players, frame, tags);
    list_creatures(frame, early, tags);
}
