// Checks what a client asks, and carries it out. Private to this module.
#pragma once

#include "server/connection.h"

// Deals at once with a query.
void requests_answer_query(Server *server, Connection *connection, const Request *request);

// A move must be within a tick, and only an act may be. What is refused is told in a notice, apart
// from an act, which the next status corrects.
void requests_carry_out(Server *server, Connection *connection, const Request *request);
