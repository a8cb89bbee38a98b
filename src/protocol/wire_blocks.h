// Chunks, digests and clipboards on the wire. Each is made when it is read. Private to this module.
#pragma once

#include "protocol/wire.h"

void wire_chunk(Wire *wire, Chunk **chunk);
void wire_digests(Wire *wire, int body, DigestList *digests);
void wire_clipboard(Wire *wire, Clipboard **clipboard);
