// The planet that turns behind the title: a real one, seen from a place fixed among the stars.
#pragma once

#include "render/view/picture.h"
#include "session/session.h"

Session *backdrop_open(const Content *content, int threads, Error *error);

// Turns the planet to where it is after that many seconds, and aims a picture of known size at it.
void backdrop_aim(Session *session, double seconds, Picture *picture);
