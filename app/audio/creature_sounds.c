#include "audio/creature_sounds.h"

#include <stdio.h>

#include "audio/event_sounds.h"

// Blocks, at which a voice and a footstep have faded away.
#define VOICE_RANGE 32.0
#define STEP_RANGE 12.0

// Seconds: between one creature's calls on average, and between any two calls at least.
#define CALL_PERIOD 14.0
#define HUSH 1.5

#define YOUNG_PITCH 1.4
#define CALL_GAIN 0.5
#define CRY_GAIN 0.7
#define HIT_GAIN 0.45

// One creature, during one listening.
typedef struct Hearing {
    CreatureSounds *sounds;
    Clips *clips;
    const Volume *volume;
    const Sighting *seen;
    double distance;
} Hearing;

void creature_sounds_free(CreatureSounds *sounds) {
    ARRAY_FREE(sounds->heard);
    ARRAY_FREE(sounds->due);
}

static double fading(double distance, double range) {
    return 1 - smoothstep(range / 2, range, distance);
}

static bool play(const Hearing *hearing, const char *name, double gain, double pitch) {
    const Sighting *seen = hearing->seen;
    OneShot shot = {
        clips_take_named(hearing->clips, hearing->volume->content, name),
        gain * fading(hearing->distance, VOICE_RANGE),
        pitch * lerp(0.97, 1.03, random_unit(&hearing->clips->random)),
        vec3_step(seen->soles, seen->up, 0.7 * seen->species->height * sighting_unit(seen)), false};
    if (shot.buffer != 0) ARRAY_PUSH(hearing->sounds->due, shot);
    return shot.buffer != 0;
}

// False if its kind has no such sound. Each creature keeps to a pitch of its own.
static bool utter(const Hearing *hearing, const char *phrase, double gain) {
    const Sighting *seen = hearing->seen;
    char name[CLIP_NAME_SIZE];
    snprintf(name, sizeof name, "%s_%s", seen->species->voice, phrase);
    double pitch = lerp(0.93, 1.07, (double)(hash_combine(seen->id, 0) % 256) / 255);
    return play(hearing, name, gain, pitch * (sighting_has(seen, MARK_YOUNG) ? YOUNG_PITCH : 1));
}

static void call(const Hearing *hearing, bool is_habit) {
    if (hearing->sounds->hush > 0) return;
    if ((is_habit && utter(hearing, "habit", CALL_GAIN)) || utter(hearing, "call", CALL_GAIN))
        hearing->sounds->hush = HUSH;
}

static void follow_voice(const Hearing *hearing, const HeardCreature *before, double seconds) {
    const Sighting *seen = hearing->seen;
    Activity begun = seen->activity != before->activity ? seen->activity : ACTIVITY_COUNT;
    bool is_hurt = seen->health < before->health;
    bool is_silent = seen->activity == ACTIVITY_SLEEP || seen->activity == ACTIVITY_HIDE ||
                     seen->activity >= ACTIVITY_WARN;
    if (begun == ACTIVITY_DIE) {
        utter(hearing, "death", CRY_GAIN);
    } else if (is_hurt) {
        utter(hearing, "hurt", CRY_GAIN);
    } else if (begun == ACTIVITY_WARN || begun == ACTIVITY_STRIKE) {
        utter(hearing, begun == ACTIVITY_WARN ? "warn" : "strike", CRY_GAIN);
    } else if ((seen->marks & ~before->marks) != 0) {
        // It has been tamed, shorn or mounted.
        utter(hearing, "call", CALL_GAIN);
    } else if (begun == ACTIVITY_HABIT || begun == ACTIVITY_HUNT ||
               (!is_silent && random_unit(&hearing->clips->random) < seconds / CALL_PERIOD)) {
        call(hearing, begun == ACTIVITY_HABIT);
    }
    if (is_hurt) play(hearing, "base:blow_hit", HIT_GAIN, 1);
}

// A small one's steps are short, light and high. A mount's are its rider's.
static void follow_feet(const Hearing *hearing, HeardCreature *heard, double seconds) {
    const Sighting *seen = hearing->seen;
    if (!seen->on_ground || seen->species->moves == SWIMS || sighting_has(seen, MARK_RIDDEN) ||
        hearing->distance > STEP_RANGE)
        return;
    double size = clamp(seen->species->height * sighting_unit(seen), 0.2, 1.5);
    double speed = vec3_length(vec3_flatten(seen->velocity, seen->up));
    heard->paced += speed * seconds;
    if (heard->paced < 0.4 + 0.4 * size + 0.1 * speed) return;
    heard->paced = 0;
    Cell cell = cell_of(vec3_step(seen->soles, seen->up, -0.1));
    if (!volume_has(hearing->volume, box_of_cell(cell)) ||
        !volume_info(hearing->volume, cell)->solid)
        return;
    Event step = {.kind = EVENT_STEP,
                  .position = seen->soles,
                  .state = volume_get(hearing->volume, cell),
                  .speed = speed};
    OneShot shot = event_sound(hearing->clips, hearing->volume->content, &step);
    shot.gain *= 0.55 * size * fading(hearing->distance, STEP_RANGE);
    shot.pitch *= 1.5 - 0.4 * size;
    ARRAY_PUSH(hearing->sounds->due, shot);
}

void creature_sounds_listen(CreatureSounds *sounds, Clips *clips, const Sightings *creatures,
                            const Volume *volume, Vec3 ear, double seconds) {
    HeardCreatures before = sounds->heard;
    sounds->heard = (HeardCreatures){0};
    sounds->due.count = 0;
    sounds->hush = fmax(sounds->hush - seconds, 0);
    for (size_t i = 0, old = 0; i < creatures->count; i++) {
        const Sighting *seen = &creatures->items[i];
        Hearing hearing = {sounds, clips, volume, seen, vec3_length(vec3_sub(seen->soles, ear))};
        if (hearing.distance > VOICE_RANGE) continue;
        HeardCreature heard = {seen->id, seen->health, seen->marks, seen->activity, 0};
        while (old < before.count && before.items[old].id < seen->id) old++;
        if (old < before.count && before.items[old].id == seen->id) {
            heard.paced = before.items[old].paced;
            follow_voice(&hearing, &before.items[old], seconds);
            follow_feet(&hearing, &heard, seconds);
        }
        ARRAY_PUSH(sounds->heard, heard);
    }
    ARRAY_FREE(before);
}
