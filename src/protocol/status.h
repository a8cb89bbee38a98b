// The parts of a status.
#pragma once

#include "protocol/message.h"

// Copies a status's parts, and all that is in none, onto an earlier one.
void status_merge(Status *status, const Status *later);

// The parts in which two differ.
unsigned status_difference(const Status *a, const Status *b);
