#include "dedicated/world_log.h"

#include <string.h>

void world_log_notice(void *log, const Notice *notice) {
    if (notice != NULL) log_line(log, "%s", notice->message);
}

// No other line begins with <, so nobody can say something that passes for one.
static void hear_chat(void *log, const ChatLine *line) {
    log_line(log, "<%s> %s", line->from, line->text);
}

// The host tells of comings and goings itself, with more detail.
static void hear_letter(void *log, const Letter *letter) {
    const char *code = letter->notice.code;
    if ((letter->player == NO_PLAYER || letter->player == CONSOLE_PLAYER) &&
        strcmp(code, "player_joined") != 0 && strcmp(code, "player_left") != 0)
        log_line(log, "notice: %s", letter->notice.message);
}

void world_log_listen(Log *log, World *world) {
    world_log_notice(log, storage_log_notice(world->storage));
    world_log_notice(log, storage_damage_notice(world->storage));
    for (size_t i = 0; i < world->letters.count; i++) hear_letter(log, &world->letters.items[i]);
    world->listener = (WorldListener){log, hear_chat, hear_letter};
}
