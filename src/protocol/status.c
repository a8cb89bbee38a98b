#include "protocol/status.h"

#include <stddef.h>

#define FIELD(part, member)                                                                        \
    { part, offsetof(Status, member), sizeof(((Status *)NULL)->member) }

// wire_player.c has the same.
static const struct {
    unsigned part;
    size_t offset, size;
} FIELDS[] = {
    FIELD(PART_WORLD, world.cheats),
    FIELD(PART_WORLD, world.peaceful),
    FIELD(PART_WORLD, world.pvp),
    FIELD(PART_WORLD, world.weather_body),
    FIELD(PART_WORLD, world.weather),
    FIELD(PART_WORLD, world.held),
    FIELD(PART_WORLD, world.selection),
    FIELD(PART_WORLD, world.turn),
    FIELD(PART_WORLD, world.clipboard_revision),
    FIELD(PART_WORLD, world.can_undo),
    FIELD(PART_WORLD, world.can_redo),
    FIELD(PART_IDENTITY, player.id),
    FIELD(PART_IDENTITY, player.name),
    FIELD(PART_IDENTITY, player.alias),
    FIELD(PART_IDENTITY, player.colours),
    FIELD(PART_IDENTITY, player.role),
    FIELD(PART_IDENTITY, player.online),
    FIELD(PART_IDENTITY, player.mode),
    FIELD(PART_MOTION, player.motion),
    FIELD(PART_MOTION, player.voyage),
    FIELD(PART_MOTION, player.has_footing),
    FIELD(PART_MOTION, player.footing),
    FIELD(PART_MOTION, player.events.paced),
    FIELD(PART_MOTION, player.on_jetpack),
    FIELD(PART_MOTION, player.grounded),
    FIELD(PART_COUNTERS, player.dig_wait),
    FIELD(PART_COUNTERS, player.place_wait),
    FIELD(PART_COUNTERS, player.throw_wait),
    FIELD(PART_COUNTERS, player.strike_wait),
    FIELD(PART_COUNTERS, player.vitals.air_used),
    FIELD(PART_COUNTERS, player.vitals.hurt_cooldown),
    FIELD(PART_COUNTERS, player.vitals.grace),
    FIELD(PART_COUNTERS, player.vitals.rested),
    FIELD(PART_COUNTERS, player.vitals.effort),
    FIELD(PART_COUNTERS, player.drawn),
    FIELD(PART_COUNTERS, player.digging),
    FIELD(PART_COUNTERS, player.fuel),
    FIELD(PART_FORTUNES, player.vitals.wounds),
    FIELD(PART_FORTUNES, player.vitals.harm),
    FIELD(PART_FORTUNES, player.vitals.culprit),
    FIELD(PART_FORTUNES, player.vitals.hit_from),
    FIELD(PART_FORTUNES, player.vitals.hunger),
    FIELD(PART_FORTUNES, player.vitals.scratches),
    FIELD(PART_FORTUNES, player.vitals.may_linger),
    FIELD(PART_FORTUNES, player.vitals.lingers),
    FIELD(PART_FORTUNES, player.death),
    FIELD(PART_FORTUNES, player.sleep),
    FIELD(PART_FORTUNES, player.has_bed),
    FIELD(PART_FORTUNES, player.bed),
    FIELD(PART_FORTUNES, player.has_opened),
    FIELD(PART_FORTUNES, player.opened),
    FIELD(PART_FORTUNES, player.goals),
    FIELD(PART_INVENTORY, player.inventory),
    FIELD(PART_CONTAINER, container),
};

void status_merge(Status *status, const Status *later) {
    status->acknowledged = later->acknowledged;
    status->backlog = later->backlog;
    status->parts |= later->parts;
    status->world.tick = later->world.tick;
    status->world.clock = later->world.clock;
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if ((later->parts & FIELDS[i].part) != 0)
            memcpy((char *)status + FIELDS[i].offset, (const char *)later + FIELDS[i].offset,
                   FIELDS[i].size);
    }
}

// Padding may make equal parts seem to differ, which only costs their bytes.
unsigned status_difference(const Status *a, const Status *b) {
    unsigned parts = 0;
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        if (memcmp((const char *)a + FIELDS[i].offset, (const char *)b + FIELDS[i].offset,
                   FIELDS[i].size) != 0)
            parts |= FIELDS[i].part;
    }
    return parts;
}
