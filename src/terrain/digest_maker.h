// Makes digests, by comparing chunks with what the generator makes. It is for one thread.
#pragma once

#include "terrain/digest.h"
#include "terrain/generator.h"

typedef struct DigestMaker DigestMaker;

DigestMaker *digest_maker_create(const Content *content);
void digest_maker_destroy(DigestMaker *maker);

// Gives a new reference. A large edit makes many chunks that are alike, and those that follow one
// another share a digest; so `now` must last until the maker's next use has ended. With no
// generator, as for the star, it is compared with air.
Digest *digest_maker_run(DigestMaker *maker, Generator *generator, Cell place, const Chunk *now);
