// Between a world and its scripts. None of these may be called from within a script, but for
// world_commit.
#pragma once

#include "server/world/world.h"

// Makes the scripts the simulation's referee, and tells them that the world is open.
void world_start_scripts(World *world);

// Commits what is in the journals as a consequence of a step, or of none, and notes the changes for
// the clients.
void world_commit(World *world, StepId cause);

// Both commit what the scripts change.
void world_tell_scripts(World *world, ScriptEvent event);
bool world_ask_scripts(World *world, const ScriptEvent *event, Error *refusal);
