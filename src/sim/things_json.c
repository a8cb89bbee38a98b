#include "sim/things_json.h"

#include "sim/sim.h"

json_t *slots_to_json(const Slot *slots, int count, const Content *content) {
    json_t *json = json_array();
    for (int i = 0; i < count; i++) {
        if (slots[i].item == STATE_AIR) continue;
        char name[STATE_TEXT_SIZE];
        state_to_text(content, slots[i].item, name);
        json_array_append_new(json, json_pack("[isii]", i, name, slots[i].count, slots[i].life));
    }
    return json;
}

static bool read_item(const Content *content, const char *name, State *item, Error *error) {
    StateChoice choice;
    if (!state_from_stored_text(content, name, &choice, error)) return false;
    *item = item_of(content, choice.in_region[PLUS_Y]);
    return true;
}

bool slots_from_json(Slot *slots, int count, json_t *json, const Content *content, Error *error) {
    for (size_t i = 0; i < json_array_size(json); i++) {
        int index = 0;
        Slot slot = {0};
        const char *name = NULL;
        if (json_unpack(json_array_get(json, i), "[isii]", &index, &name, &slot.count,
                        &slot.life) != 0 ||
            index < 0 || index >= count || slot.count < 0 || slot.life < 0 ||
            slot.count > (slot.life > 0 ? 1 : STACK_LIMIT))
            return FAIL(error, "a list of items is damaged");
        if (!read_item(content, name, &slot.item, error)) return false;
        if (slot.item != STATE_AIR) slots[index] = slot;
    }
    return true;
}

json_t *site_to_json(Site site) {
    return json_pack("[iiii]", site.cell.x, site.cell.y, site.cell.z, site.body);
}

bool site_from_json(Site *site, json_t *json, const StarSystem *system) {
    Site read;
    if (json_unpack(json, "[iiii]", &read.cell.x, &read.cell.y, &read.cell.z, &read.body) != 0 ||
        read.body < 0 || read.body >= system->count ||
        !box_contains(system->bodies[read.body].space.buildable, read.cell))
        return false;
    *site = read;
    return true;
}

bool vec3_from_json(json_t *json, double longest, Vec3 *vector) {
    return json_unpack(json, "[FFF!]", &vector->x, &vector->y, &vector->z) == 0 &&
           vec3_length(*vector) <= longest;
}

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
    if (!read_item(content, block, &container.block, error) ||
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
