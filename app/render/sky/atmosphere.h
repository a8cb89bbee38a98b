// The colours of the sky, the haze and the daylight, from the height of the sun over each face and
// from the air that a body has.
#pragma once

#include "render/view/frame.h"

// The sky over the player, whose frame this is. `exposure` is the sky light at the eye, 0 to 1.
void atmosphere_set_sky(Frame *frame, double exposure);

// The light and air of the body that a frame shows. It is `own`, or was made from it.
void atmosphere_set_body(Frame *frame, const Frame *own);

// The height of the cube within which a body's air, or the star's halo, glows.
double halo_height(const Body *body);

// After that, for things at the eye: out in space they have the sun, whatever the hour below.
void atmosphere_set_close(Frame *frame);
