#include "audio/source.h"

// Blocks. Farther than this, the amplitude falls with the distance.
#define FULL_VOLUME_WITHIN 3.0F

Vec3 listener_locate(const Listener *listener, Vec3 offset) {
    Vec3 forward = vec3_unit(listener->forward);
    Vec3 right = vec3_unit(vec3_cross(forward, listener->up));
    return vec3_of(vec3_dot(offset, right), vec3_dot(offset, vec3_cross(right, forward)),
                   -vec3_dot(offset, forward));
}

ALuint source_create(double radius) {
    ALuint source = 0;
    alGenSources(1, &source);
    alSourcei(source, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(source, AL_REFERENCE_DISTANCE, FULL_VOLUME_WITHIN);
    alSourcef(source, AL_SOURCE_RADIUS, (float)radius);
    // The files have low rates, which the default resampler makes gritty. The best comes last.
    alSourcei(source, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
    return source;
}

void source_set(ALuint source, Vec3 place, double gain, Bus bus) {
    alSource3f(source, AL_POSITION, (float)place.x, (float)place.y, (float)place.z);
    alSourcef(source, AL_GAIN, (float)(gain * bus.gain));
    alSourcei(source, AL_DIRECT_FILTER, (ALint)bus.filter);
}

bool source_is_playing(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}
