// A digest as bytes for the world file; docs/world-format.md gives the layout. Private to this
// module.
#pragma once

#include "store/chunk_codec.h"
#include "terrain/digest.h"

// Working memory for one thread, to encode with or else to decode with. It remembers the last
// digest, as they often repeat.
typedef struct DigestCodec DigestCodec;

DigestCodec *digest_codec_create(void);
void digest_codec_destroy(DigestCodec *codec);

// Numbers the states that are new. The bytes last until the codec's next use.
const Bytes *digest_encode(DigestCodec *codec, const Digest *digest, StateNumbers *numbers);

// Gives a new reference, or NULL if the bytes make no sense.
Digest *digest_decode(DigestCodec *codec, const void *bytes, size_t size,
                      const StateNumbers *numbers);

// Gives up its reference to the last digest, which may then go to another thread.
void digest_codec_forget(DigestCodec *codec);
