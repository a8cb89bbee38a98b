#include "sim/player/crowd_events.h"

const Event *crowd_next_event(CrowdCursor *cursor, Crowd crowd, size_t *index, int body, Vec3 place,
                              double radius) {
    for (; *index < crowd.count; ++*index) {
        const Player *player = crowd.players[*index];
        while (cursor->count <= (size_t)player->id) ARRAY_PUSH(*cursor, UINT64_MAX);
        uint64_t *at = &cursor->items[player->id];
        if (*at > player->events.count) *at = player->events.count;
        for (const Event *event; (event = events_next(&player->events, at)) != NULL;) {
            if (event->body == body && vec3_length(vec3_sub(event->position, place)) <= radius)
                return event;
        }
    }
    return NULL;
}
