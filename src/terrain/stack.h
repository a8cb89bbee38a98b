// What the generator has worked out for one column of the surface.
#pragma once

#include "content/rules.h"

typedef struct Stack {
    int ground, roof; // shells: the highest solid cell, and the highest that a cave may take
    State top, soil, subsoil, plant, sea_top;
} Stack;
