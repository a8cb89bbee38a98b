/* All of libsixfold. common.h gives the rules for errors, ownership and threads. */
#ifndef SIXFOLD_SIXFOLD_H
#define SIXFOLD_SIXFOLD_H

#include "sixfold/mesh.h"
#include "sixfold/world.h"

#endif
