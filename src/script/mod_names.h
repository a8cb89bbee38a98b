// Keeps a world's blocks with their mod when namespaces collide or change. Private to this module.
// `stored` is what world_files_read_mods gives, or NULL for a new world.
#pragma once

#include "content/content.h"
#include "script/mod.h"

// Where folders' names give one namespace only because letters are lost, the mod that has it in
// this world keeps it, and each other gets one of its own.
void mod_names_settle(const Mods *mods, json_t *stored);

// Sets the content's former names, and the records that let the next opening do so.
void mod_names_record(Content *content, const Mods *mods, json_t *stored);

// Rewrites the former names in a world's terrain tables, which clients are sent.
void mod_names_renew(const Content *content, json_t *tables);

// Whether two namespaces differ only in what a download adds: candy_1_0, candy_v2, candy_main.
bool mod_names_are_versions(const char *a, const char *b);
