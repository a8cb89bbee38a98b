// Runs the player's own acts ahead of the server, so that they show at once. Private to this
// module.
//
// The blocks that those acts change stay in the volumes' journals. Before news from the server is
// applied they are rolled back; afterwards the acts that it has not yet acknowledged are replayed
// on top of its status.
#pragma once

#include "client/replica.h"
#include "sim/player/act.h"
#include "sim/player/sighting.h"

// Those who may be in the player's way.
typedef struct Company {
    Crowd others;
    const Sightings *creatures;
} Company;

typedef struct PendingAct {
    uint32_t sequence;
    Act act;
} PendingAct;

// All zero is ready for a first status.
typedef struct Prediction {
    Status confirmed;
    Status predicted; // its player has all of their events, each once
    ARRAY(PendingAct) pending;
    int corrections; // times that the server has put the player elsewhere than was predicted
    bool is_excused; // since the last replay: nothing was predicted, or a command may have moved
                     // them
    Vec3 correction; // from the predicted eye to where it is shown, while that is eased away
} Prediction;

void prediction_free(Prediction *prediction);

// Carries an act out, and stamps it with its clock. False, with a message, if the server will
// refuse it.
bool prediction_act(Prediction *prediction, Act *act, uint32_t sequence, Replica *replica,
                    Company company, Error *error);

// Takes in a status, for the next replay.
void prediction_confirm(Prediction *prediction, const Status *status);

void prediction_roll_back(Replica *replica);

// From `confirmed`. With `own`, that is of the client's own player.
void prediction_replay(Prediction *prediction, bool own, Replica *replica, Company company);

// Whether the player has a container open, and the server has shown it.
bool prediction_has_container(const Prediction *prediction);
