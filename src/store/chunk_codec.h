// A chunk as bytes for the world file; docs/world-format.md gives the layout.
#pragma once

#include "content/content.h"
#include "voxel/chunk.h"

// This leaves a number for every state that the content has.
enum { MOST_STORED_STATES = 49000 };

// Each world file numbers the states that it uses, in the order that it met them.
typedef struct StateNumbers {
    int count;
    State states[1 << 16];     // by number; STATE_UNREADABLE for a name that no pack defines
    uint16_t numbers[1 << 16]; // by state: its number + 1, or 0
} StateNumbers;

// Gives the state a number if it has none.
int state_number(StateNumbers *numbers, State state);

typedef ARRAY(uint8_t) Bytes;

// Numbers the states that are new. The caller frees the bytes.
Bytes chunk_encode(const Chunk *chunk, StateNumbers *numbers);

// The same for many chunks in turn, which must all last as long as the encoder.
typedef struct ChunkEncoder ChunkEncoder;

ChunkEncoder *chunk_encoder_create(StateNumbers *numbers, bool hurried);
void chunk_encoder_destroy(ChunkEncoder *encoder);

// The bytes are the encoder's, and last until its next use.
const Bytes *chunk_encoder_run(ChunkEncoder *encoder, const Chunk *chunk);

// About how many bytes it takes at most, from a sample of its cells.
size_t chunk_estimate_size(const Chunk *chunk);

Chunk *chunk_decode(const void *bytes, size_t size, const StateNumbers *numbers, Error *error);
