// The ticks of a server on which 2,000 creatures are awake, and 200 of them are after a player.
#include "arena.h"
#include "sim/creatures/places.h"
#include "sim/tick/encounters.h"

enum { PLAYERS = 12, AWAKE = 2000, CHASING = 200 };

// Blocks from a player, within which animals and hunters are made.
enum { PASTURE = 36, AMBUSH = 12 };

enum { FIRST_TICKS = 5 * TICKS_PER_SECOND, TIMED_TICKS = 30 * TICKS_PER_SECOND };

typedef struct Census {
    int awake, chasing;
} Census;

static Census take_census(const Sim *sim) {
    Census census = {0};
    for (size_t i = 0; i < sim->population.awake.count; i++) {
        const Entity *entity = entities_find(&sim->entities, sim->population.awake.items[i]);
        if (entity == NULL) continue;
        census.awake++;
        census.chasing += entity->creature->mind.target.player != 0;
    }
    return census;
}

// On the ground somewhere near a player. It may find no place.
static void add_one(Sim *sim, Random *random, bool hunter) {
    const Content *content = sim_grid(sim, HOME)->volume->content;
    const Species *species = NULL;
    while (species == NULL || (species->temper == TEMPER_HOSTILE) != hunter ||
           species->moves == SWIMS ||
           (hunter && species_behaviour(species, BEHAVIOUR_CHASE) == NULL))
        species = content->species.items[random_int(random, 0, (int)content->species.count - 1)];
    const Pose *pose =
        &sim->players.items[random_int(random, 0, (int)sim->players.count - 1)]->motion.pose;
    Vec3 up = direction_vector(pose->region);
    Vec3 way;
    for (int axis = 0; axis < 3; axis++) way.axis[axis] = 2 * random_unit(random) - 1;
    Vec3 above =
        vec3_step(vec3_step(pose->soles, up, 8), vec3_flatten(way, up), hunter ? AMBUSH : PASTURE);
    Traveller traveller = {sim_grid(sim, HOME)->volume, &PLAYER_PHYSIQUE, .drop = 20};
    Place place;
    CreatureContext context = sim_creature_context(sim);
    if (place_below(&traveller, cell_of(above), &place))
        creatures_spawn(&context, species, HOME, place_soles(place), &(Error){0});
}

// Between ticks the players are healed, and more creatures are made while there are too few.
static bool play(Arena *arena, const Census *wanted, int ticks, Census *least, Error *error) {
    Sim *sim = &arena->world->sim;
    Random random = {(uint64_t)sim->tick};
    *least = (Census){INT32_MAX, INT32_MAX};
    arena->ticks.count = 0;
    for (int i = 0; i < ticks; i++) {
        Census now = take_census(sim);
        *least = (Census){min_int(least->awake, now.awake), min_int(least->chasing, now.chasing)};
        if (now.chasing < wanted->chasing * 11 / 10) {
            for (int n = 0; n < 2; n++) add_one(sim, &random, true);
        }
        for (int n = 0; n < min_int(wanted->awake * 101 / 100 - now.awake, 32); n++)
            add_one(sim, &random, false);
        for (size_t n = 0; n < sim->players.count; n++) {
            sim->players.items[n]->mode = MODE_SURVIVAL;
            sim->players.items[n]->vitals.wounds = 0;
        }
        if (!arena_tick(arena, error)) return false;
    }
    return true;
}

bool bench_creatures(const Bench *bench, Error *error) {
    int share = bench->quick ? 10 : 1;
    Census wanted = {AWAKE / share, CHASING / share};
    Census least;
    Arena arena;
    bool ok = arena_open(&arena, &(WorldRecipe){.size = SIZE_DEFAULT, .seed = "bench"}, error);
    Random random = {1};
    for (int i = 0; ok && i < PLAYERS; i++)
        ok = bots_add(&arena.bots, HOME,
                      arena_spot(&arena, HOME, (Region)(i % DIRECTION_COUNT), &random), error);
    if (ok) arena.world->sim.peaceful = false;
    ok = ok && play(&arena, &wanted, FIRST_TICKS / share, &least, error) &&
         play(&arena, &wanted, TIMED_TICKS / share, &least, error) &&
         (bench->quick || (least.awake >= AWAKE && least.chasing >= CHASING) ||
          FAIL(error, "at times only %d creatures were awake, and %d chasing", least.awake,
               least.chasing));
    if (ok) {
        report(bench, (Result){"creatures", "2000", "real-time", percentile(&arena.ticks, 99),
                               1000 * TICK, "ms"});
        report(bench,
               (Result){"median", "2000", "tick", percentile(&arena.ticks, 50), 1000 * TICK, "ms"});
    }
    arena_close(&arena);
    return ok;
}
