#include "audio/music/music.h"

#include "base/system.h"

// Seconds: of the first silence and of the others, at least and at most.
#define FIRST_SILENCE 40, 80
#define SILENCE 180, 420

// Seconds: of a cross-fade, and in another place before one begins.
#define FADE_TIME 6.0
#define PATIENCE 15.0

// Blocks under the ground, from which a place with no wind is a cave and not a cellar.
#define CAVE_DEPTH 6

static void rest(Music *music, int shortest, int longest) {
    music->silence = random_int(&music->random, shortest, longest);
}

void music_init(Music *music) {
    *music = (Music){.random = {system_random()}};
    rest(music, FIRST_SILENCE);
}

static void clear(Deck *deck) {
    if (deck->block == NULL) return;
    alDeleteSources(1, &deck->source);
    alDeleteBuffers(MUSIC_BLOCKS, deck->buffers);
    synth_destroy(deck->synth);
    free(deck->block);
    *deck = (Deck){0};
}

void music_free(Music *music) {
    if (music->pool == NULL) return;
    while (job_pool_take(music->pool, true) != NULL) continue;
    job_pool_destroy(music->pool);
    music->pool = NULL;
    for (int i = 0; i < 2; i++) clear(&music->decks[i]);
}

Mood mood_of(const Client *client, Vec3 listener, double exposure) {
    const Body *body = &client_system(client)->bodies[client_body(client)];
    const Land *land = client_land(client, client_body(client));
    if (land == NULL || body_space_share(body, listener) > 0.5) return MOOD_SPACE;
    Region face = space_region_at(&land->space, listener);
    if (exposure < 0.05 && client_recipe(client)->terrain == TERRAIN_NATURAL) {
        Cell cell = cell_of(listener);
        int ground =
            land_ground(land, land_altitude(land, land_point(land, column_of(face, cell))));
        if (region_height(face, cell) <= ground - CAVE_DEPTH) return MOOD_CAVE;
    }
    if (body->airless) return MOOD_SPACE;
    return sun_is_down(client_state(client)->clock, body->day, face) ? MOOD_NIGHT : MOOD_DAY;
}

static void render(Job *job, int worker) {
    (void)worker;
    Deck *deck = (Deck *)job;
    deck->more = synth_render(deck->synth, deck->block, MUSIC_BLOCK);
}

static void begin(Music *music, Deck *deck, Mood mood, bool follows_another) {
    if (music->pool == NULL) music->pool = job_pool_create(1);
    *deck = (Deck){.job = {.run = render},
                   .synth = synth_create(score_compose(mood, random_next(&music->random))),
                   .block = NEW_ARRAY(int16_t, (size_t)2 * MUSIC_BLOCK),
                   .more = true,
                   .mood = mood,
                   .fade = follows_another ? 0 : 1,
                   .follows_another = follows_another,
                   .source = source_create(0)};
    alGenBuffers(MUSIC_BLOCKS, deck->buffers);
    music->mismatch = 0;
    rest(music, SILENCE);
}

static int count_of(const Deck *deck, ALenum which) {
    ALint count = 0;
    alGetSourcei(deck->source, which, &count);
    return count;
}

// A source that has run dry would play its old buffers again.
static void drop_played(const Deck *deck) {
    ALuint played[MUSIC_BLOCKS];
    int count = count_of(deck, AL_BUFFERS_PROCESSED);
    if (count > 0) alSourceUnqueueBuffers(deck->source, count, played);
}

static void queue_block(Deck *deck) {
    deck->rendering = false;
    drop_played(deck);
    ALuint buffer = deck->buffers[deck->queued++ % MUSIC_BLOCKS];
    alBufferData(buffer, AL_FORMAT_STEREO16, deck->block,
                 2 * MUSIC_BLOCK * (ALsizei)sizeof(int16_t), MUSIC_RATE);
    alSourceQueueBuffers(deck->source, 1, &buffer);
    if (!source_is_playing(deck->source)) alSourcePlay(deck->source);
}

static void follow_deck(Music *music, Deck *deck, Bus bus, double seconds) {
    deck->fade = clamp(deck->fade + (deck->leaving ? -seconds : seconds) / FADE_TIME, 0, 1);
    source_set(deck->source, vec3_of(0, 0, 0), sin(M_PI / 2 * deck->fade), bus);
    if (deck->rendering) return;
    drop_played(deck);
    int waiting = count_of(deck, AL_BUFFERS_QUEUED);
    if ((deck->leaving && deck->fade == 0) || (!deck->more && waiting == 0)) {
        clear(deck);
    } else if (deck->more && waiting < MUSIC_BLOCKS) {
        deck->rendering = true;
        job_pool_submit(music->pool, &deck->job);
    }
}

static bool is_of_the_surface(Mood mood) { return mood == MOOD_DAY || mood == MOOD_NIGHT; }

// Dusk and dawn, which come with every edge that is crossed, interrupt nothing.
static void choose(Music *music, Mood mood, double seconds) {
    bool second_plays = music->decks[1].block != NULL;
    Deck *playing = &music->decks[second_plays];
    Deck *other = &music->decks[!second_plays];
    if (playing->block == NULL) {
        music->silence -= seconds;
        if (music->silence <= 0) begin(music, playing, mood, false);
        return;
    }
    if (other->block != NULL || playing->leaving) return;
    bool suits =
        playing->mood == mood || (is_of_the_surface(playing->mood) && is_of_the_surface(mood));
    music->mismatch = suits ? 0 : music->mismatch + seconds;
    if (music->mismatch < PATIENCE) return;
    playing->leaving = true;
    // Only once, so that someone who comes and goes gets their silence too.
    if (!playing->follows_another) begin(music, other, mood, true);
}

void music_end(Music *music) {
    for (int i = 0; i < 2; i++) music->decks[i].leaving = true;
    rest(music, FIRST_SILENCE);
}

bool music_follow(Music *music, Mood mood, Bus bus, double seconds) {
    if (mood != MOOD_NONE && bus.gain > 0) choose(music, mood, seconds);
    if (music->pool == NULL) return false;
    bool playing = false;
    for (Deck *deck = music->decks; deck < music->decks + 2; deck++) {
        if (deck->block != NULL) follow_deck(music, deck, bus, seconds);
        playing |= deck->block != NULL;
    }
    for (Job *job; (job = job_pool_take(music->pool, false)) != NULL;) queue_block((Deck *)job);
    if (!playing) music_free(music);
    return playing;
}
