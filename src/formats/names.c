#include "formats/names.h"

bool named_material(const Content *content, ForeignGame game, const char *name, const char *key,
                    ModelMaterial *material, Error *error) {
    *material = (ModelMaterial){.game = game};
    material->is_unknown = !foreign_find(content, game, key, &material->state);
    if (material->is_unknown) {
        const Block *stand_in = content_find_block(content, "base:unknown", error);
        if (stand_in == NULL) return false;
        material->state = block_plain_state(stand_in);
    }
    material->name = memory_copy_text(name);
    return true;
}
