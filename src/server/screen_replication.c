#include "server/screen_replication.h"

#include "server/nearby.h"
#include "server/world/players.h"

void screen_send(World *world, Connection *connection) {
    PlayerScreen *screen = &world_presence(world, connection->player)->screen;
    screen_expire_lines(screen, world->sim.tick);
    if (!connection_has_room(connection, MESSAGE_FORM)) return;
    if (connection->form_revision != screen->form_revision) {
        Message message = message_of(MESSAGE_FORM);
        if (screen->form != NULL) message.form = memory_copy(screen->form, sizeof(Form));
        connection_send(connection, message);
    }
    if (connection->display_revision != screen->display_revision) {
        Message message = message_of(MESSAGE_DISPLAY);
        message.display = memory_copy(&screen->display, sizeof(Display));
        connection_send(connection, message);
    }
    connection->form_revision = screen->form_revision;
    connection->display_revision = screen->display_revision;
}

void screen_send_effects(const World *world, Connection *connection) {
    const Motion *motion = &connection->watched->motion;
    for (size_t i = 0; connection->sees && i < world->effects.count; i++) {
        const PlayedEffect *played = &world->effects.items[i];
        const Effect *effect = &played->effect;
        bool is_near = !effect->has_place ||
                       (effect->body == motion->body &&
                        vec3_length(vec3_sub(effect->position, motion->pose.eye)) < NEARBY_RADIUS);
        if (!is_near || (played->player != NO_PLAYER && played->player != connection->player->id) ||
            !connection_has_room(connection, MESSAGE_EFFECT))
            continue;
        Message message = message_of(MESSAGE_EFFECT);
        message.effect = memory_copy(effect, sizeof *effect);
        connection_send(connection, message);
    }
}
