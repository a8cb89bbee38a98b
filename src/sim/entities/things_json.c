#include "sim/entities/things_json.h"

#include "sim/items/slots_json.h"
#include "voxel/space_json.h"

void things_to_json(json_t *play, const Things *things, const Content *content) {
    json_t *containers = json_array();
    for (size_t i = 0; i < things->containers.count; i++) {
        const Container *container = &things->containers.items[i];
        json_array_append_new(containers,
                              json_pack("{s:o, s:s, s:o, s:i, s:i}", "site",
                                        site_to_json(container->site), "block",
                                        content_block(content, container->block)->name, "slots",
                                        slots_to_json(container->slots, CONTAINER_SLOTS, content),
                                        "heat", container->heat, "progress", container->progress));
    }
    json_t *drops = json_array();
    for (size_t i = 0; i < things->drops.count; i++) {
        const Drop *drop = things->drops.items[i];
        json_array_append_new(drops, json_pack("{s:i, s:o, s:o, s:o, s:i, s:b}", "body", drop->body,
                                               "position", vec3_to_json(drop->position), "velocity",
                                               vec3_to_json(drop->velocity), "stack",
                                               slots_to_json(&drop->stack, 1, content), "wait",
                                               drop->wait, "resting", drop->resting));
    }
    json_object_set_new(play, "containers", containers);
    json_object_set_new(play, "drops", drops);
}

static bool read_container(Things *things, json_t *json, const Content *content,
                           const StarSystem *system, Error *error) {
    Container container = {0};
    const char *block = NULL;
    if (json_unpack(json, "{s:s, s:i, s:i}", "block", &block, "heat", &container.heat, "progress",
                    &container.progress) != 0 ||
        container.heat < 0 || container.progress < 0 || container.progress > INT32_MAX / 2 ||
        !site_from_json(&container.site, json_object_get(json, "site"), system))
        return FAIL(error, "the record of a container is damaged");
    if (!item_from_stored_text(content, block, &container.block, error) ||
        !slots_from_json(container.slots, CONTAINER_SLOTS, json_object_get(json, "slots"), content,
                         error))
        return false;
    container_add(things, &container);
    return true;
}

static bool read_drop(Things *things, json_t *json, const Content *content,
                      const StarSystem *system, Error *error) {
    Drop drop = {.resting = json_is_true(json_object_get(json, "resting"))};
    if (json_unpack(json, "{s:i, s:i}", "body", &drop.body, "wait", &drop.wait) != 0 ||
        drop.body < 0 || drop.body >= system->count ||
        !vec3_from_json(json_object_get(json, "position"), 1.6e9, &drop.position) ||
        !vec3_from_json(json_object_get(json, "velocity"), 1000, &drop.velocity))
        return FAIL(error, "the record of a dropped item is damaged");
    if (!slots_from_json(&drop.stack, 1, json_object_get(json, "stack"), content, error))
        return false;
    if (drop.stack.count > 0) drop_add(things, drop);
    return true;
}

bool things_from_json(Things *things, json_t *play, const Content *content,
                      const StarSystem *system, Error *error) {
    json_t *containers = json_object_get(play, "containers");
    json_t *drops = json_object_get(play, "drops");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(containers); i++)
        ok = read_container(things, json_array_get(containers, i), content, system, error);
    for (size_t i = 0; ok && i < json_array_size(drops); i++)
        ok = read_drop(things, json_array_get(drops, i), content, system, error);
    return ok;
}
