// Between Minecraft's block states, such as `minecraft:oak_stairs[facing=east,half=top]`, and ours.
// The two games have the same frame: east is +X and south is +Z.
#pragma once

#include "formats/model.h"

// Its state is air for an empty block.
bool minecraft_material(const Content *content, const char *text, ModelMaterial *material,
                        Error *error);

// Adds to a name with no properties the sides that a fence or pane reaches out to, which Minecraft
// stores. `links` has a bit for each Direction. The caller frees it.
char *minecraft_linked_text(const char *name, unsigned links);

// The text of the nearest Minecraft state. The caller frees it.
char *minecraft_text(const Content *content, const ModelMaterial *material);
