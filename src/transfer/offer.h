// A server's content as its clients may fetch it: a manifest, and the blobs that this lists. They
// hold the tables, textures, sounds and translations, and never a script or a path on the server.
// An offer does not change, so any thread may read it.
#pragma once

#include "content/content.h"
#include "transfer/blob.h"

typedef struct Offer Offer;

// `content` is finished, and outlives the offer. It fails if a client would refuse the content.
Offer *offer_create(const Content *content, Error *error);
void offer_destroy(Offer *offer);

// What download_create takes.
Blob offer_manifest(const Offer *offer);

// How many blobs the manifest lists. An honest client asks for each at most once.
size_t offer_blob_count(const Offer *offer);

// False if the manifest does not list the hash. No blob is empty.
bool offer_find(const Offer *offer, const BlobHash *hash, Blob *blob);
