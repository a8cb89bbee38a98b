#include "sim/creatures/spawning.h"

#include "sim/creatures/creatures.h"
#include "sim/creatures/places.h"
#include "sim/creatures/senses.h"

// The animals of the night have their own, since those of the day have filled theirs by dusk.
typedef enum Niche {
    NICHE_ANIMALS,
    NICHE_NIGHT_ANIMALS,
    NICHE_FISH,
    NICHE_HUNTERS,
    NICHE_CAVES,
    NICHE_COUNT
} Niche;

// How many there may be round a player, counting those that are kept.
static const int CAPACITIES[NICHE_COUNT] = {24, 6, 12, 6, 5};

// Once a third of that is there, one try in so many is made: what is hunted comes back slowly.
static const int SLOWNESS[NICHE_COUNT] = {4, 4, 4, 16, 16};

// With so many awake in the whole world, no more appear.
enum { MOST_AWAKE = 1500 };

// Cells: above and below a point that are searched for the ground; the opaque ones over a cave; and
// how far a group spreads.
enum { ABOVE = 20, BELOW = 28, CAVE_ROOF = 4, SPREAD = 3 };

// Blocks from any player. The first animals may appear near, and any may in full view from afar.
#define NEAREST_FIRST 10.0
#define NEAREST 20.0
#define IN_VIEW 44.0
#define FARTHEST 56.0

// Blocks a second, at which a player flies by too fast to meet anything.
#define HASTE 24.0

typedef struct Attempt {
    const CreatureContext *context;
    const Player *player;
    const Volume *volume;
    Random random;
    int counts[NICHE_COUNT];
    int kin[MAX_SPECIES]; // of each kind, round the player
} Attempt;

bool spawning_is_nocturnal(const Species *species) {
    bool nocturnal = false;
    for (int i = 0; i < species->spawning_count; i++) {
        const Spawning *spawning = &species->spawnings[i];
        if (spawning->habitat != HABITAT_LAND) continue;
        if (spawning->hours != HOURS_NIGHT) return false;
        nocturnal = true;
    }
    return nocturnal;
}

static Niche niche_of(const Species *species, Habitat habitat) {
    if (habitat != HABITAT_LAND) return habitat == HABITAT_WATER ? NICHE_FISH : NICHE_CAVES;
    if (species->temper == TEMPER_HOSTILE) return NICHE_HUNTERS;
    return spawning_is_nocturnal(species) ? NICHE_NIGHT_ANIMALS : NICHE_ANIMALS;
}

static void count_niches(Attempt *attempt, const EntityList *near) {
    for (size_t i = 0; i < near->count; i++) {
        const Species *species = near->items[i]->creature->species;
        Habitat habitat =
            species->spawning_count > 0 ? species->spawnings[0].habitat : HABITAT_LAND;
        attempt->counts[niche_of(species, habitat)]++;
        attempt->kin[species->index]++;
    }
}

// Goes down to the first solid or liquid that has an open cell over it. `cell` ends on it.
static bool find_ground(const Volume *volume, Cell *cell, int depth) {
    Direction down = direction_opposite(space_owner(&volume->space, *cell));
    Cell bottom = cell_of(vec3_step(cell_centre(*cell), direction_vector(down), depth));
    if (!volume_is_ready(volume, box_grow(box_between(*cell, bottom), STEP_REACH))) return false;
    for (bool open = false; !cell_equal(*cell, bottom); *cell = cell_step(*cell, down)) {
        const StateInfo *info = volume_medium(volume, *cell);
        bool ground = (info->solid && !info->block->foliage) || info->block->shape == SHAPE_LIQUID;
        if (ground && open) return true;
        open = !ground;
    }
    return false;
}

// HABITAT_COUNT if it is none, as under a roof.
static Habitat habitat_at(const Volume *volume, Cell ground) {
    const Block *block = volume_medium(volume, ground)->block;
    int roof = sense_roof(volume, ground);
    if (block->shape == SHAPE_LIQUID)
        return roof == 0 && block->rules.burns == 0 ? HABITAT_WATER : HABITAT_COUNT;
    return roof == 0 ? HABITAT_LAND : roof >= CAVE_ROOF ? HABITAT_CAVES : HABITAT_COUNT;
}

static bool suits_ground(const Volume *volume, const Spawning *spawning, Cell ground) {
    State state = volume_get(volume, ground);
    if (spawning->ground.count > 0)
        return likings_have(&spawning->ground, item_of(volume->content, state));
    const StateInfo *info = content_medium(volume->content, state);
    return spawning->habitat == HABITAT_WATER ? info->block->shape == SHAPE_LIQUID
                                              : info->optics == OPTICS_OPAQUE;
}

// By weight, among those that could live there and have room in their niche. A kind that is about
// already weighs less.
static const Spawning *choose(Attempt *attempt, Cell ground, const Species **chosen) {
    const CreatureContext *context = attempt->context;
    const Content *content = attempt->volume->content;
    int body = attempt->player->motion.body;
    Habitat habitat = habitat_at(attempt->volume, ground);
    bool wanted[NICHE_COUNT];
    for (int niche = 0; niche < NICHE_COUNT; niche++)
        wanted[niche] = attempt->counts[niche] < CAPACITIES[niche] &&
                        (3 * attempt->counts[niche] < CAPACITIES[niche] ||
                         random_int(&attempt->random, 1, SLOWNESS[niche]) == 1);
    const Spawning *choice = NULL;
    double total = 0;
    for (size_t i = 0; i < content->species.count; i++) {
        const Species *species = content->species.items[i];
        if (context->peaceful && species->temper == TEMPER_HOSTILE) continue;
        for (int n = 0; n < species->spawning_count; n++) {
            const Spawning *spawning = &species->spawnings[n];
            if (spawning->habitat != habitat || !wanted[niche_of(species, habitat)] ||
                !spawning_suits(spawning, context->population->planet_types[body]) ||
                !sense_hours(context, body, ground, spawning->hours) ||
                !suits_ground(attempt->volume, spawning, ground))
                continue;
            double weight = (double)spawning->weight / (1 + attempt->kin[i]);
            total += weight;
            if (random_unit(&attempt->random) * total > weight) continue;
            choice = spawning;
            *chosen = species;
        }
    }
    return choice;
}

static bool is_unobserved(const Attempt *attempt, const Species *species, Vec3 point) {
    const Population *population = attempt->context->population;
    bool first = species->temper != TEMPER_HOSTILE &&
                 3 * attempt->counts[NICHE_ANIMALS] < CAPACITIES[NICHE_ANIMALS];
    for (size_t i = 0; i < population->online.count; i++) {
        const Motion *motion = &population->online.items[i]->motion;
        if (motion->body != attempt->player->motion.body) continue;
        Vec3 way = vec3_sub(point, motion->pose.eye);
        double distance = vec3_length(way);
        if (distance < (first ? NEAREST_FIRST : NEAREST) ||
            (!first && distance < IN_VIEW &&
             vec3_dot(way, pose_forward(&motion->pose)) > 0.3 * distance &&
             sense_line(attempt->volume, motion->pose.eye, point)))
            return false;
    }
    return distance_between(point, attempt->player->motion.pose.soles) < AWAKE_RADIUS - 2;
}

static bool is_dark(const Volume *volume, Cell cell) {
    return volume_is_ready(volume, box_grow(box_of_cell(cell), LIGHT_MAX - DIM_LIGHT)) &&
           !sense_lamplight(volume, cell, DIM_LIGHT, &(Cell){0});
}

static void place_one(Attempt *attempt, const Species *species, const Spawning *spawning,
                      Cell ground) {
    const Volume *volume = attempt->volume;
    Direction up = space_owner(&volume->space, ground);
    bool swims = spawning->habitat == HABITAT_WATER;
    Cell cell = cell_step(ground, swims ? direction_opposite(up) : up);
    const StateInfo *info = volume_medium(volume, cell);
    if (habitat_at(volume, ground) != spawning->habitat ||
        !suits_ground(volume, spawning, ground) || (info->block->shape == SHAPE_LIQUID) != swims ||
        !box_contains(volume->space.buildable, cell) ||
        !is_unobserved(attempt, species, cell_centre(cell)) ||
        (species->temper == TEMPER_HOSTILE && !is_dark(volume, cell)))
        return;
    Vec3 heading = vec3_scale(random_way(&attempt->random), 0.5);
    Creature *creature =
        creature_create(species, place_soles((Place){cell, (uint8_t)up, 0}), up, heading);
    creature->motion.pose.height = creature->physique.heights[STATURE_STANDING];
    if (creature_is_stuck(creature, volume)) {
        free(creature);
    } else {
        creatures_add(attempt->context, attempt->player->motion.body, creature);
    }
}

static Vec3 across(Attempt *attempt, Direction up) {
    return vec3_flatten(random_way(&attempt->random), direction_vector(up));
}

static void place_group(Attempt *attempt, Cell ground) {
    const Species *species = NULL;
    const Spawning *spawning = choose(attempt, ground, &species);
    if (spawning == NULL) return;
    Direction up = space_owner(&attempt->volume->space, ground);
    Niche niche = niche_of(species, spawning->habitat);
    int count = min_int(random_int(&attempt->random, spawning->fewest, spawning->most),
                        CAPACITIES[niche] - attempt->counts[niche]);
    place_one(attempt, species, spawning, ground);
    for (int i = 1; i < count; i++) {
        Vec3 aside = vec3_add(across(attempt, up), direction_vector(up));
        Cell cell = cell_of(vec3_step(cell_centre(ground), aside, SPREAD));
        if (find_ground(attempt->volume, &cell, 2 * SPREAD))
            place_one(attempt, species, spawning, cell);
    }
}

// Near an edge the point may be over the next face, and the ground is then sought there.
void spawning_try(const CreatureContext *context, const Player *player, const EntityList *near) {
    const Motion *motion = &player->motion;
    const Body *body = &context->system->bodies[motion->body];
    if (context->population->planet_types[motion->body] == NULL ||
        context->population->awake.count >= MOST_AWAKE || vec3_length(motion->velocity) > HASTE ||
        body_altitude(body, motion->pose.soles) > 0)
        return;
    Attempt attempt = {
        context, player, context_volume(context, motion->body),
        .random = {hash_point(context->seed, (int32_t)context->tick, player->id, 1)}};
    count_niches(&attempt, near);
    bool first = 3 * attempt.counts[NICHE_ANIMALS] < CAPACITIES[NICHE_ANIMALS];
    double nearest = first ? NEAREST_FIRST : NEAREST;
    double distance =
        nearest + random_unit(&attempt.random) * ((first ? IN_VIEW : FARTHEST) - nearest);
    Vec3 way = vec3_unit(across(&attempt, motion->pose.region));
    if (first) way = vec3_unit(vec3_step(way, motion->pose.aim.heading, 0.7));
    Vec3 point = vec3_step(motion->pose.soles, way, distance);
    if (!body->space.flat) {
        // Keeps it at the player's height, where it has passed an edge.
        double height = vec3_dot(motion->pose.soles, direction_vector(motion->pose.region));
        Vec3 up = direction_vector(space_region_at(&body->space, point));
        double beyond = fmax(vec3_dot(point, up) - height, 0);
        point = vec3_step(point, vec3_add(up, direction_vector(motion->pose.region)), -beyond);
    }
    bool underground = sense_roof(attempt.volume, cell_of(motion->pose.eye)) >= CAVE_ROOF;
    double rise = underground ? random_int(&attempt.random, -8, 12) : ABOVE;
    Cell cell =
        cell_of(vec3_step(point, direction_vector(space_region_at(&body->space, point)), rise));
    if (find_ground(attempt.volume, &cell, underground ? 12 : ABOVE + BELOW))
        place_group(&attempt, cell);
}
