// The colours of the sky, the fog and the daylight, from the height of the sun over each face.
#pragma once

#include "render/frame.h"

// `exposure` is the sky light at the eye, 0 to 1.
void atmosphere_apply(Frame *frame, double exposure);
