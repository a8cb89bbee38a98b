#include "support/sim_json.h"

#include "storage/sim_records.h"
#include "voxel/space_json.h"

json_t *sim_to_json(const Sim *sim, const Content *content) {
    SimSnapshot snapshot = sim_snapshot_all(sim);
    Save save = {0};
    sim_records_make(&save, &snapshot, content);
    json_t *json = json_pack("[O]", save.play);
    for (size_t i = 0; i < save.records.count; i++) {
        const Record *record = &save.records.items[i];
        json_array_append_new(json, json_pack("[isoo]", record->kind,
                                              record->name != NULL ? record->name : "",
                                              site_to_json(record->site),
                                              json_loads(record->json, JSON_DECODE_ANY, NULL)));
    }
    sim_records_free(&save);
    sim_snapshot_free(&snapshot);
    return json;
}

static bool read_record(Sim *sim, json_t *json) {
    Record record;
    int kind = 0;
    Cell *cell = &record.site.cell;
    json_t *contents = NULL;
    if (json_unpack(json, "[is[iiii]o]", &kind, &record.name, &cell->x, &cell->y, &cell->z,
                    &record.site.body, &contents) != 0 ||
        kind < 0 || kind >= RECORD_KINDS)
        return false;
    char *text = json_dumps(contents, JSON_ENCODE_ANY | JSON_COMPACT);
    record.kind = (RecordKind)kind;
    record.json = text;
    bool ok = sim_read_record(sim, &record);
    free(text);
    return ok;
}

bool sim_from_json(Sim *sim, json_t *json) {
    bool ok = sim_read_play(sim, json_array_get(json, 0));
    for (size_t i = 1; ok && i < json_array_size(json); i++)
        ok = read_record(sim, json_array_get(json, i));
    return ok && sim->players.count > 0;
}
