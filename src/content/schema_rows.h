// Short ways to write the rows of a schema. Private to this module.
#pragma once

#include <limits.h>

#include "base/memory.h"
#include "content/schema.h"
#include "space/star_system.h"

#define AT(Type, member) offsetof(Type, member), sizeof(((Type *)NULL)->member)

#define NUMBER(least, most, usual) FIELD_NUMBER, least, most, usual, NULL
#define SECONDS(most, usual) FIELD_TICKS, 0, (most)*TICKS_PER_SECOND, (usual)*TICKS_PER_SECOND, NULL
#define LENGTH(least, most, usual) FIELD_LENGTH, least, most, usual, NULL
#define CHOICE(names) FIELD_CHOICE, 0, (int)COUNT_OF(names) - 1, 0, names
#define SET(names, usual) FIELD_SET, 0, (1 << COUNT_OF(names)) - 1, usual, names
#define FLAG FIELD_FLAG, 0, 1, 0, NULL
#define COLOUR(usual) NUMBER(0, 0xffffff, usual)
#define TEXT FIELD_TEXT, 0, 0, 0, NULL
#define REQUIRED_TEXT FIELD_TEXT, 0, 0, FIELD_REQUIRED, NULL
#define STATE FIELD_STATE, STATE_AIR, UINT16_MAX, STATE_AIR, NULL
#define ITEM FIELD_ITEM, STATE_AIR, UINT16_MAX, STATE_AIR, NULL
#define REQUIRED_ITEM FIELD_ITEM, STATE_AIR + 1, UINT16_MAX, FIELD_REQUIRED, NULL
#define TEXTURE FIELD_TEXTURE, 0, INT_MAX, 0, NULL
