#include "sim/items/container_json.h"

#include "sim/items/slots_json.h"

json_t *container_to_json(const Container *container, const Content *content) {
    json_t *json =
        json_pack("{s:s, s:o, s:i, s:i}", "block", content_block(content, container->block)->name,
                  "slots", slots_to_json(container->slots, CONTAINER_SLOTS, content), "heat",
                  container->heat, "progress", container->progress);
    if (container->lit) json_object_set_new(json, "lit", json_true());
    return json;
}

bool container_from_json(Container *container, json_t *json, const Content *content) {
    const char *block = NULL;
    json_t *slots = NULL;
    Error ignored;
    container->lit = json_is_true(json_object_get(json, "lit"));
    return json_unpack(json, "{s:s, s:o, s:i, s:i}", "block", &block, "slots", &slots, "heat",
                       &container->heat, "progress", &container->progress) == 0 &&
           container->heat >= 0 && container->progress >= 0 &&
           container->progress <= INT32_MAX / 2 &&
           item_from_stored_text(content, block, &container->block, &ignored) &&
           slots_from_json(container->slots, CONTAINER_SLOTS, slots, content, &ignored);
}
