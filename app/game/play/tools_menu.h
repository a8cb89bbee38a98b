// The panel of builders' tools, and the list of model files.
#pragma once

#include "base/system.h"
#include "game/play/tools.h"

// All zero at the start of play.
typedef struct ModelList {
    Names files;
    int first_row;
} ModelList;

// The first fills the list when it leads to the second.
void tools_menu_run(Tools *tools, ModelList *models);
void model_list_run(ModelList *models, Tools *tools);
