// Why a connection ends, in words for whoever is at either end, and as bytes for the peer.
#pragma once

#include "net/address_text.h"
#include "net/bytes.h"

Error reason_closed(void);
Error reason_link_lost(void);
Error reason_bad_peer(void);
Error reason_flooding(void);
Error reason_too_slow(void);
Error reason_too_large(size_t size, size_t limit);
Error reason_server_full(void);
Error reason_server_busy(void);
Error reason_password_needed(void);
Error reason_wrong_password(void);
Error reason_too_many_tries(void);
Error reason_wrong_key(void);
Error reason_wrong_version(const char *theirs, const char *ours);
Error reason_other_version(void); // as the server puts it
Error reason_no_answer(const HostPort *place);
Error reason_unknown_host(const HostPort *place);

// Appends at most `room` bytes, which is 400 or more. A reason that is too long keeps its code and
// the start of its English.
void reason_write(const Error *reason, size_t room, Bytes *bytes);

// Trusts nothing. What cannot be read is reason_closed.
Error reason_read(const uint8_t *bytes, size_t size);
