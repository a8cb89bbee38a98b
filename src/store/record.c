#include "store/record.h"

#include "base/hash.h"
#include "voxel/chunk.h"
#include "voxel/site_set.h"

MapKey record_key(const Record *record) {
    if (!record_is_named(record->kind)) return site_key(record->site);
    uint64_t hash = hash_text(record->name);
    return (MapKey){(int32_t)(hash >> 32), (int32_t)hash, 0, 0};
}

Notice record_name(const Record *record) {
    long long scale =
        record->kind == RECORD_CONTAINER || record->kind == RECORD_META ? 1 : CHUNK_SIDE;
    long long x = scale * record->site.cell.x;
    long long y = scale * record->site.cell.y;
    long long z = scale * record->site.cell.z;
    int body = record->site.body;
    switch (record->kind) {
    case RECORD_PLAYER:
        return notice_of("row_player|the record of the player '%.64s'", record->name);
    case RECORD_CONTAINER:
        return notice_of("row_container|the container at %lld %lld %lld of body %d", x, y, z, body);
    case RECORD_ENTITIES:
        return notice_of("row_entities|the list of entities near %lld %lld %lld of body %d", x, y,
                         z, body);
    case RECORD_TIMERS:
        return notice_of("row_timers|the list of timers near %lld %lld %lld of body %d", x, y, z,
                         body);
    case RECORD_META:
        return notice_of("row_meta|the mods' data at %lld %lld %lld of body %d", x, y, z, body);
    case RECORD_VALUE: return notice_of("row_value|the saved value '%.200s'", record->name);
    default:
        return notice_of("row_updates|the list of moving blocks near %lld %lld %lld of body %d", x,
                         y, z, body);
    }
}
