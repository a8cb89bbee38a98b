#include "sim/player/player.h"

#include <string.h>
#include <unictype.h>

#include "base/text.h"

enum { LONGEST_NAME = 32 };

const char *const ROLE_NAMES[ROLE_COUNT] = {"visitor", "player", "builder", "admin"};
const char *const HARM_NAMES[HARM_COUNT + 1] = {"none", "fall",     "heat",    "drowning", "vacuum",
                                                "blow", "creature", "missile", "other"};
const char *const MODE_NAMES[MODE_COUNT] = {"creative", "survival"};

Box player_surroundings(const Player *player) {
    return box_grow(movement_reach(&player->motion), (int)PLAYER_REACH);
}

bool player_target(const Player *player, const Volume *volume, RayHit *hit) {
    const Pose *pose = &player->motion.pose;
    return ray_cast(volume, pose->eye, pose_forward(pose), PLAYER_REACH, RAY_MEETS_BLOCKS, hit);
}

bool player_require_target(const Player *player, const Volume *volume, RayHit *hit, Error *error) {
    return player_target(player, volume, hit) ||
           FAIL(error, "out_of_reach|no block is in reach (%g blocks along the view)",
                PLAYER_REACH);
}

void player_announce(Player *player, EventKind kind, Vec3 position, State state) {
    events_add(&player->events, (Event){kind, player->motion.body, position, state, 0});
}

void player_wear_down(Player *player, Slot *slot) {
    if (slot->life == 0 || --slot->life > 0) return;
    player_announce(player, EVENT_BREAK, player->motion.pose.eye, slot->item);
    *slot = (Slot){0};
}

Stations stations_near(const Player *player, const Volume *volume) {
    return stations_within(
        volume, box_grow(box_of_cell(cell_of(player->motion.pose.eye)), (int)PLAYER_REACH));
}

bool player_reaches(const Player *player, Site site) {
    return site.body == player->motion.body &&
           vec3_length(vec3_sub(cell_centre(site.cell), player->motion.pose.eye)) <
               2 * PLAYER_REACH;
}

bool player_check_name(const char *name, Error *error) {
    int length = 0;
    for (const char *at = name; *at != '\0'; length++) {
        uint32_t letter = text_next_character(&at);
        if (!uc_is_general_category_withtable(letter, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_M |
                                                          UC_CATEGORY_MASK_Nd) &&
            letter != '_' && letter != '-' && letter != '.')
            return FAIL(
                error,
                "bad_name_letters|a player's name may have only letters, digits, _, - and .");
    }
    return (length >= 1 && length <= LONGEST_NAME && strlen(name) < PLAYER_NAME_SIZE) ||
           FAIL(error,
                "bad_name_length|a player's name must be of 1 to %d characters, and at most %d "
                "bytes",
                LONGEST_NAME, PLAYER_NAME_SIZE - 1);
}

static bool is_called(const char *own, const char *name) {
    return own[0] != '\0' && text_mentions(own, name) && text_mentions(name, own);
}

const Player *crowd_find(Crowd crowd, const char *name, Error *error) {
    for (size_t i = 0; i < crowd.count; i++) {
        const Player *player = crowd.players[i];
        if (is_called(player->name, name) || is_called(player->alias, name)) return player;
    }
    error_set(error, "unknown_player|there is no player '%.64s'; 'players' lists them", name);
    return NULL;
}

const Player *crowd_find_online(Crowd crowd, const char *name, Error *error) {
    const Player *player = crowd_find(crowd, name, error);
    if (player == NULL || player->online) return player;
    error_set(error, "player_away|%s is away", player->name);
    return NULL;
}
