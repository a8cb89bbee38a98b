// Making creatures on a face of a test's world, and watching them.
#pragma once

#include "support/face_console.h"

// With its soles at (x, y, z) of the face.
EntityId face_spawn(const FaceConsole *face, const char *kind, double x, double y, double z);

// It must be there.
Creature *face_creature(const FaceConsole *face, EntityId id);

// Of its soles, in the face's frame.
Vec3 face_creature_soles(const FaceConsole *face, EntityId id);

// Between its soles and the player's.
double face_creature_distance(const FaceConsole *face, EntityId id);

// Uses what is in hand on it, which must be allowed.
void face_handle(const FaceConsole *face, EntityId id);

// Waits until it is within a distance of the player, and fails after so many seconds. It is never
// in a block or a liquid meanwhile.
void face_await(const FaceConsole *face, EntityId id, double distance, int seconds);
