// Lets the commands of reading/reader.h use a session's client. Private to this module.
#pragma once

#include "reading/reader.h"
#include "session/session.h"

Reader replica_reader(Session *session);
