#include "sim/tick/sleep.h"

#include "sim/tick/encounters.h"
#include "space/sun.h"
#include "voxel/halves.h"

#define WAKING_HOUR 6.5

// Blocks from a sleeper to a hunter, and ticks between two looks for one.
#define UNEASY_DISTANCE 8.0
enum { WATCH_PERIOD = TICKS_PER_SECOND / 2 };

static bool is_night(const Sim *sim, const Player *player) {
    const Body *body = &sim->system->bodies[player->motion.body];
    return body->kind != BODY_STAR &&
           sun_is_down(sim->clock, body->day, player->motion.pose.region);
}

static bool is_hunted(Sim *sim, const Player *player) {
    return player->mode == MODE_SURVIVAL &&
           sim_hunter_near(sim, player->bed.body, cell_centre(player->bed.cell), UNEASY_DISTANCE);
}

static bool is_taken(const Sim *sim, const Player *player) {
    Site halves[2] = {player->bed, player->bed};
    Cell cell;
    if (find_other_half(sim_volume(sim, player), player->bed.cell, &cell)) halves[1].cell = cell;
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *other = sim->players.items[i];
        if (other != player && other->sleep.lying &&
            (site_compare(other->bed, halves[0]) == 0 || site_compare(other->bed, halves[1]) == 0))
            return true;
    }
    return false;
}

static void refuse(Sim *sim, Player *player, BedTrouble trouble) {
    player->sleep.lying = false;
    ARRAY_PUSH(sim->wakings, (Waking){player->id, trouble});
}

void sleep_lie_down(Sim *sim, Player *player) {
    if (!is_night(sim, player) || player->motion.mount.id != 0) return;
    if (is_taken(sim, player)) {
        refuse(sim, player, BED_TAKEN);
    } else if (is_hunted(sim, player)) {
        refuse(sim, player, BED_HUNTED);
    } else if (!player->sleep.lying) {
        player->sleep.lying = true;
        player->sleep.ticks = 0;
    }
}

static bool has_bed_at_hand(const Sim *sim, const Player *player) {
    const Volume *volume = sim_volume(sim, player);
    return player->has_bed && player_reaches(player, player->bed) &&
           volume_has(volume, box_of_cell(player->bed.cell)) &&
           volume_info(volume, player->bed.cell)->block->rules.use == USE_BED;
}

typedef struct Tally {
    int players, lying, asleep;
} Tally;

// A visitor cannot use a bed, and so keeps nobody waiting.
static bool counts(const Player *player) { return player->online && player->role > ROLE_VISITOR; }

static void watch_over(Sim *sim, Player *player) {
    if (!counts(player) || !is_night(sim, player) || !has_bed_at_hand(sim, player)) {
        player->sleep.lying = false;
    } else if (sim->tick % WATCH_PERIOD == 0 && is_hunted(sim, player)) {
        refuse(sim, player, BED_HUNTED);
    }
}

void sleep_tick(Sim *sim) {
    Tally faces[MAX_BODIES][DIRECTION_COUNT] = {0};
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        if (player->sleep.lying) watch_over(sim, player);
        Tally *face = &faces[player->motion.body][player->motion.pose.region];
        face->players += counts(player);
        face->lying += player->sleep.lying;
        face->asleep += player->sleep.lying && player->sleep.ticks == FALLING_ASLEEP;
    }
    // One night passes at a time. Those who sleep on other faces then wake, if it is day there.
    int64_t morning = sim->clock;
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        const Motion *motion = &player->motion;
        Tally face = faces[motion->body][motion->pose.region];
        player->sleep.sleepers = face.lying;
        player->sleep.needed = face.lying > 0 ? face.players : 0;
        if (morning == sim->clock && player->sleep.lying && face.asleep == face.players)
            morning = sun_next_hour(sim->clock, sim->system->bodies[motion->body].day,
                                    motion->pose.region, WAKING_HOUR);
    }
    sim->clock = morning;
}
