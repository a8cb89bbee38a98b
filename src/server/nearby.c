#include "server/nearby.h"

#include "server/creature_replication.h"
#include "server/world/players.h"

// A player within the first distance is in each round, and so on; the rest take turns.
static const struct {
    double blocks;
    unsigned rounds;
} PACES[] = {{48, 1}, {128, 2}, {384, 4}};

// Players in one message, which must fit a datagram; and how many near ones halve the pace.
enum { MOTIONS_AT_ONCE = 10, CROWD = 64 };

// Rounds between two of those who take turns.
enum { FAR_ROUNDS = 2 };

static void add_motion(World *world, Connection *connection, Message *message,
                       const Player *other) {
    OtherPlayer seen = {other->id,
                        world_presence(world, other)->moved_at,
                        other->mode,
                        other->motion,
                        *inventory_hand(&other->inventory),
                        other->digging,
                        other->on_jetpack,
                        .drawn = other->drawn};
    seen.lying = other->sleep.lying;
    seen.has_opened = !seen.lying && other->has_opened && player_reaches(other, other->opened);
    seen.used = seen.lying ? other->bed.cell : other->opened.cell;
    for (int part = 0; part < BODY_PARTS; part++)
        seen.armour[part] = other->inventory.slots[SLOT_ARMOUR + part].item;
    ARRAY_PUSH(message->motions, seen);
    if (!connection_is_remote(connection) || message->motions.count < MOTIONS_AT_ONCE) return;
    connection_send(connection, *message);
    *message = message_of(MESSAGE_MOTIONS);
}

// Every how many rounds; 0 for one who takes turns.
static unsigned pace_of(const Player *viewer, const Player *other) {
    if (other->motion.body != viewer->motion.body) return 0;
    Vec3 apart = vec3_sub(other->motion.pose.eye, viewer->motion.pose.eye);
    double squared = vec3_dot(apart, apart);
    for (size_t i = 0; i < COUNT_OF(PACES); i++) {
        if (squared < PACES[i].blocks * PACES[i].blocks) return PACES[i].rounds;
    }
    return 0;
}

static void send_motions(World *world, Connection *connection) {
    Told *told = &connection->told;
    Message message = message_of(MESSAGE_MOTIONS);
    size_t count = world->sim.players.count;
    unsigned slowing = 1 + told->crowd / CROWD;
    bool has_turn = told->rounds % FAR_ROUNDS == 0;
    told->crowd = 0;
    for (size_t i = 1, first = told->far_player; i <= count; i++) {
        const Player *other = world->sim.players.items[(first + i) % count];
        if (!other->online || other == connection->watched) continue;
        unsigned pace = pace_of(connection->watched, other);
        told->crowd += pace != 0;
        if (!connection_is_remote(connection) ||
            (pace != 0 && (told->rounds + (unsigned)other->id) % (pace * slowing) == 0)) {
            add_motion(world, connection, &message, other);
        } else if (pace == 0 && has_turn) {
            add_motion(world, connection, &message, other);
            told->far_player = (size_t)other->id;
            has_turn = false;
        }
    }
    if (message.motions.count > 0) connection_send(connection, message);
}

static DroppedItems list_drops(const Sim *sim, Connection *connection) {
    Told *told = &connection->told;
    const Motion *motion = &connection->watched->motion;
    EntityList near = {0};
    entities_gather(&sim->entities, motion->body,
                    box_grow(box_of_cell(cell_of(motion->pose.eye)), told->drop_radius),
                    ~(1U << ENTITY_CREATURE), &near);
    entities_sort(&near);
    if (near.count > MOST_DROPS_TOLD) told->drop_radius = told->drop_radius * 3 / 4;
    if (near.count < MOST_DROPS_TOLD / 2)
        told->drop_radius = min_int(told->drop_radius + 1, NEARBY_RADIUS);
    DroppedItems drops = {0};
    for (size_t i = 0; i < near.count && drops.count < MOST_DROPS_TOLD; i++) {
        const Entity *entity = near.items[i];
        if (entity->kind != ENTITY_CREATURE && entity->drop.holder == 0)
            ARRAY_PUSH(drops,
                       (DroppedItem){entity->id, entity->position, entity->drop.stack,
                                     entity->kind == ENTITY_MISSILE, entity->missile.heading});
    }
    ARRAY_FREE(near);
    return drops;
}

static void send_drops(const Sim *sim, Connection *connection) {
    DroppedItems now = list_drops(sim, connection);
    DroppedItems before = connection->told.drops;
    Message message = message_of(MESSAGE_DROPS);
    size_t old = 0;
    for (size_t i = 0; i < now.count; i++) {
        const DroppedItem *drop = &now.items[i];
        for (; old < before.count && before.items[old].id < drop->id; old++)
            ARRAY_PUSH(message.drops.gone, before.items[old].id);
        const DroppedItem *was =
            old < before.count && before.items[old].id == drop->id ? &before.items[old++] : NULL;
        if (was == NULL || was->stack.count != drop->stack.count ||
            was->is_missile != drop->is_missile ||
            vec3_length(vec3_sub(was->position, drop->position)) > 0)
            ARRAY_PUSH(message.drops.changed, *drop);
    }
    for (; old < before.count; old++) ARRAY_PUSH(message.drops.gone, before.items[old].id);
    ARRAY_FREE(before);
    connection->told.drops = now;
    if (message.drops.changed.count + message.drops.gone.count > 0)
        connection_send(connection, message);
}

static void send_lost_boxes(const Sim *sim, Connection *connection) {
    Sites *told = &connection->told.lost_boxes;
    Message message = message_of(MESSAGE_LOST_BOXES);
    bool same = true;
    for (int body = 0; body < sim->system->count; body++) {
        const Containers *containers = &sim_grid(sim, body)->containers;
        for (size_t i = containers->lost_boxes.count;
             i-- > 0 && message.lost_boxes.count < MOST_BOXES_TOLD;) {
            Site box = {body, containers->lost_boxes.items[i]};
            same = same && message.lost_boxes.count < told->count &&
                   site_compare(box, told->items[message.lost_boxes.count]) == 0;
            ARRAY_PUSH(message.lost_boxes, box);
        }
    }
    if (same && message.lost_boxes.count == told->count) {
        message_free(&message);
        return;
    }
    told->count = 0;
    ARRAY_APPEND(*told, message.lost_boxes);
    connection_send(connection, message);
}

void nearby_send(World *world, Connection *connection) {
    send_motions(world, connection);
    creatures_send(world, connection);
    if (connection_has_room(connection, MESSAGE_DROPS)) {
        send_drops(&world->sim, connection);
        send_lost_boxes(&world->sim, connection);
    }
    connection->told.rounds++;
}
