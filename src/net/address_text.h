// Reads and writes addresses as text.
#pragma once

#include "base/error.h"
#include "net/address.h"

enum { ADDRESS_TEXT_SIZE = HOST_SIZE + 8 };

// Reads `HOST`, `HOST:PORT`, `IPV6`, `[IPV6]` or `[IPV6]:PORT`; without a port it is the default
// one. `:PORT` and port 0 are only for `listening`.
bool host_port_from_text(const char *text, bool listening, HostPort *place, Error *error);
void host_port_to_text(const HostPort *place, char text[ADDRESS_TEXT_SIZE]);

HostPort address_to_host_port(const NetAddress *address);
void address_to_text(const NetAddress *address, char text[ADDRESS_TEXT_SIZE]);
