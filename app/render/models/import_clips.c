// From assimp's animations to a model's clips, which are told apart by their names.
#include <limits.h>

#include "render/models/import.h"
#include "render/models/name_words.h"

static const char *const MOVE_WORDS[MOVE_COUNT] = {
    [MOVE_IDLE] = "idle stand standing",
    [MOVE_WALK] = "walk walking",
    [MOVE_RUN] = "run running sprint sprinting jog",
    [MOVE_JUMP] = "jump jumping",
    [MOVE_FALL] = "fall falling",
    [MOVE_SWIM] = "swim swimming",
    [MOVE_TREAD] = "tread treading",
    [MOVE_FLY] = "fly flying",
    [MOVE_HOVER] = "hover hovering float floating",
    [MOVE_SNEAK] = "sneak sneaking",
    [MOVE_CROUCH] = "crouch crouching",
    [MOVE_CRAWL] = "crawl crawling",
    [MOVE_CLIMB] = "climb climbing",
    [MOVE_RIDE] = "ride riding sit sitting",
    [MOVE_DIG] = "dig digging mine mining punch attack",
    [MOVE_HOLD] = "hold holding",
};

// Of several, that with the plainest name: "Walk" rather than "Walk_Backward".
static const struct aiAnimation *find_animation(const struct aiScene *scene, Move move) {
    const struct aiAnimation *found = NULL;
    int fewest = INT_MAX;
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        const char *name = scene->mAnimations[i]->mName.data;
        if (!name_words_include(name, MOVE_WORDS[move]) || name_words_count(name) >= fewest)
            continue;
        found = scene->mAnimations[i];
        fewest = name_words_count(name);
    }
    return found;
}

static Keyframe key_of(const struct aiNodeAnim *channel, TrackKind kind, size_t i) {
    if (kind != TRACK_TURN) {
        struct aiVectorKey key =
            (kind == TRACK_SHIFT ? channel->mPositionKeys : channel->mScalingKeys)[i];
        return (Keyframe){key.mTime, vec3_from_assimp(key.mValue), 0};
    }
    struct aiQuaternion turn = channel->mRotationKeys[i].mValue;
    Vec3 vector = vec3_of(turn.x, turn.y, turn.z);
    double length = hypot(vec3_length(vector), turn.w);
    return (Keyframe){channel->mRotationKeys[i].mTime, vec3_scale(vector, 1 / length),
                      turn.w / length};
}

// The game moves the model, so a clip that travels is made to run on the spot.
static void remove_travel(const Track *track) {
    Keyframe first = track->keys[0];
    Keyframe last = track->keys[track->count - 1];
    for (Keyframe *key = track->keys; key < track->keys + track->count; key++) {
        double share = (key->seconds - first.seconds) / fmax(last.seconds - first.seconds, 1e-6);
        key->vector = vec3_step(key->vector, vec3_sub(first.vector, last.vector), share);
    }
}

static bool add_track(Clip *clip, Track track, const struct aiNodeAnim *channel, double rate) {
    if (track.joint == NO_JOINT || track.count == 0) return true;
    track.keys = NEW_ARRAY(Keyframe, track.count);
    ARRAY_PUSH(clip->tracks, track);
    for (size_t i = 0; i < track.count; i++) {
        Keyframe *key = &track.keys[i];
        *key = key_of(channel, track.kind, i);
        key->seconds /= rate;
        if (!vec3_is_modest(key->vector) || !(fabs(key->seconds) < 1e6) ||
            (i > 0 && key->seconds < key[-1].seconds))
            return false;
    }
    if (track.kind == TRACK_SHIFT) remove_travel(&track);
    if (track.count > 1) {
        bool first = clip->end == clip->start;
        clip->start = first ? track.keys[0].seconds : fmin(clip->start, track.keys[0].seconds);
        clip->end = fmax(clip->end, track.keys[track.count - 1].seconds);
    }
    return true;
}

static bool add_clip(Import *import, const struct aiAnimation *animation, Move move, Error *error) {
    double rate = animation->mTicksPerSecond > 0 ? animation->mTicksPerSecond : 1;
    for (unsigned i = 0; i < animation->mNumChannels; i++) {
        const struct aiNodeAnim *channel = animation->mChannels[i];
        int joint = import_find_joint(import, &channel->mNodeName);
        const size_t counts[] = {channel->mNumPositionKeys, channel->mNumRotationKeys,
                                 channel->mNumScalingKeys};
        for (TrackKind kind = TRACK_SHIFT; kind <= TRACK_SCALE; kind++) {
            Track track = {joint, kind, counts[kind], NULL};
            if (!add_track(&import->model->clips[move], track, channel, rate)) {
                return FAIL(
                    error, "gltf_bad_key|it is damaged: a key of the animation '%s' makes no sense",
                    animation->mName.data);
            }
        }
    }
    return true;
}

bool import_clips(Import *import, Error *error) {
    const struct aiScene *scene = import->scene;
    bool named = false;
    for (Move move = MOVE_IDLE; move < MOVE_COUNT; move++) {
        const struct aiAnimation *animation = find_animation(scene, move);
        if (animation != NULL && !add_clip(import, animation, move, error)) return false;
        named = named || animation != NULL;
    }
    return named || scene->mNumAnimations == 0 ||
           add_clip(import, scene->mAnimations[0], MOVE_WALK, error);
}
