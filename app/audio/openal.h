// OpenAL Soft, with its extensions declared. Private to this module, like all that includes it.
#pragma once

#define AL_ALEXT_PROTOTYPES

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>
