// What reading Minecraft's names and Luanti's have in common.
#pragma once

#include "formats/model.h"

// The material for `name`, looked up as `key`: the pack's state before any turning, or else the
// stand-in. The material owns a copy of the name.
bool named_material(const Content *content, ForeignGame game, const char *name, const char *key,
                    ModelMaterial *material, Error *error);

// A block that has an up but no facing. Upright is natural, as it is in terrain.
static inline State state_with_up(const Block *block, Direction up) {
    return block_state(block, up == PLUS_Y ? STANCE_NATURAL : orientation_upright(up), 0);
}
