// From an invitation to a world in the window: the progress, a password or a changed key on the
// way, and joining again after a lost link.
#pragma once

#include "game/worlds/active_world.h"
#include "game/worlds/server_list.h"
#include "joining/joining.h"

typedef struct JoinFlow {
    ActiveWorld *active;
    ServerList *saved; // to which a server is added once it is joined

    SavedServer server;
    bool pinned; // its key was in an invitation that was just given, so another is never offered
    Profile profile;
    Joining *joining; // NULL between two tries
    JoiningStage stage;
    bool under_way;
    bool rejoining;
    double retry_at; // seconds

    TextField password;
    bool password_refused;
    PublicKey new_key;
} JoinFlow;

// `name` is NULL for the one in the settings.
void join_flow_start(JoinFlow *flow, const SavedServer *server, bool pinned, const char *name);
void join_flow_stop(JoinFlow *flow);

// Once a frame. It also notices when the link to the present server has ended.
void join_flow_advance(JoinFlow *flow);

// The screens.
void join_flow_run_progress(JoinFlow *flow);
void join_flow_run_password(JoinFlow *flow);
void join_flow_run_new_key(JoinFlow *flow);
