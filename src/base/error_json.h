// An Error or a Notice as JSON, so that a server can send one that its client translates:
//
//     {"code": "in_the_way", "cause": 0,
//      "parts": [["", "%s", "place"], ["", ": "],
//                ["in_the_way", "%s{block} is in the way", "base:stone"]]}
#pragma once

#include <jansson.h>

#include "base/error.h"

json_t *error_to_json(const Error *error);

// Trusts nothing, and takes NULL. If `json` is not such a value it is false, and `error` says so.
bool error_from_json(const json_t *json, Error *error);
