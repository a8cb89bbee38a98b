// The blocks that mods show outside the grid, such as a fishing float, and the lines that hold
// them.
#pragma once

#include "render/players/remote_players.h"

// Where each is shown, on its way to where the server has put it. All zero is ready for use.
typedef struct PropTrails {
    int count;
    struct {
        uint32_t id;
        Vec3 position;
    } shown[MOST_PROPS];
    double seconds; // of the last picture
} PropTrails;

// In a `still` nothing is eased. With `first_person` the player's own line starts at their hand.
typedef struct PropView {
    const RemotePlayers *others;
    ModelPass pass;
    bool still, first_person;
} PropView;

void props_draw(PropTrails *trails, ModelDrawer *models, PropView view, Frame *frame);
