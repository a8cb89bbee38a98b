// `sixfold convert`, and `sixfold info` of a model file.
#pragma once

#include "cli/options.h"

// Whether the command line is about models and no world.
bool models_wanted(const Options *options);

bool models_act(const Options *options, const Content *content, Error *error);
