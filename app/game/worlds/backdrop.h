// The planet that turns behind the title: a real one, seen from a place fixed among the stars.
#pragma once

#include "render/view/picture.h"

World *backdrop_open(const Content *content, int threads, Error *error);

// Turns the planet to where it is after that many seconds, and aims a picture of known size at it.
void backdrop_aim(World *world, double seconds, Picture *picture);
