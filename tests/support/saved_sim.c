#include "support/saved_sim.h"

#include "support/sim_json.h"
#include "support/testing.h"

void saved_sim_create(const char *path) {
    WorldRecipe recipe = {WORLD_FLAT, TERRAIN_EMPTY, SIZE_DEFAULT, "saved", 1};
    json_t *play = play_to_json((PlayState){.mode = MODE_SURVIVAL}, test_content());
    assert_true(store_create(path, &recipe, test_content()->terrain, play, &(Error){0}));
    json_decref(play);
}

SavedSim *saved_sim_open(const char *path, bool read_only) {
    Store *store = store_open(path, test_content(), read_only, &(Error){0});
    if (store == NULL) return NULL;
    SavedSim *saved = NEW(SavedSim);
    Space space = recipe_space(store_recipe(store));
    saved->store = store;
    saved->system = system_of_one(space);
    saved->volume = volume_create(space, test_content(), NULL, NULL);
    saved->sim.system = &saved->system;
    sim_add_grid(&saved->sim, saved->volume);
    if (sim_load(&saved->sim, store, &(Error){0})) return saved;
    saved_sim_close(saved);
    return NULL;
}

void saved_sim_close(SavedSim *saved) {
    if (saved == NULL) return;
    store_close(saved->store);
    sim_free(&saved->sim);
    volume_destroy(saved->volume);
    free(saved);
}

size_t saved_sim_save(SavedSim *saved) {
    SimSnapshot snapshot = sim_snapshot_changes(&saved->sim);
    Save save = {0};
    sim_records_make(&save, &snapshot, test_content());
    Error error;
    if (!store_commit(saved->store, &save, &error)) fail_msg("%s", error.message);
    size_t count = save.records.count;
    sim_records_free(&save);
    sim_snapshot_free(&snapshot);
    return count;
}

json_t *saved_sim_read(const char *path) {
    SavedSim *saved = saved_sim_open(path, true);
    assert_non_null(saved);
    assert_null(store_damage_notice(saved->store));
    json_t *json = sim_to_json(&saved->sim, test_content());
    saved_sim_close(saved);
    return json;
}
