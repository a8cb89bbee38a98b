// Names and distances over the bodies in the sky: all of them in flight, and on foot only one that
// the player looks straight at.
#pragma once

#include "render/view/picture.h"
#include "ui/toolkit/ui.h"

// The nearest few players who are on another face or body, or far off. They are placed as boxes
// are.
void markers_draw_friends(Ui *ui, const Client *client, const Picture *picture);

// Each lost box, through whatever is in the way; at the edge of the picture if it is out of it.
void markers_draw_boxes(Ui *ui, const Client *client, const Picture *picture);

// The nearest few waypoints of this body that are in the picture. One is named when it is looked
// at. That of a voyage shows on any body, and at the edge of the picture if it is out of it.
void markers_draw_waypoints(Ui *ui, const Client *client, const Picture *picture);

void markers_draw(Ui *ui, const Client *client, const Picture *picture);
