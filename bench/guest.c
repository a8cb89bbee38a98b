#include "guest.h"

#include "joining/joining.h"
#include "server/world/players.h"
#include "stage.h"

Session *guest_join(const Arena *arena, const char *name, Line line, Error *error) {
    JoinOptions options = {host_invitation(arena->host), key_pair_make(), .interactive = true,
                           .lag_ms = line.lag, .loss_percent = line.loss};
    snprintf(options.server.password, PASSWORD_SIZE, ARENA_PASSWORD);
    snprintf(options.profile.name, PLAYER_NAME_SIZE, "%s", name);
    return session_join(&options, (Progress){0}, error);
}

void guest_put(Arena *arena, Session *guest, Vec3 soles) {
    Client *client = session_client(guest);
    pthread_mutex_lock(&arena->lock);
    world_teleport(arena->world, arena->world->sim.players.items[client_own_id(client)], HOME,
                   soles);
    pthread_mutex_unlock(&arena->lock);
    client_catch_up(client);
    client_load_surroundings(client);
}

bool guest_frame(Session *guest, Error *error) {
    session_exchange(guest);
    scenery_stream(client_scenery(session_client(guest)), STREAM_BUDGET);
    return session_ending(guest) == NULL || FAIL_WITH(error, session_ending(guest));
}

void await_tick(double *due) {
    const double most_behind = 0.25;
    *due = *due > 0 ? fmax(*due + TICK, system_seconds() - most_behind) : system_seconds();
    system_sleep(fmax(*due - system_seconds(), 0));
}
