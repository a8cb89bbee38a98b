// What mods show and play, on the wire. Each is allocated when it is read. Private to this module.
#pragma once

#include "protocol/wire.h"

void wire_form(Wire *wire, Form **form);
void wire_form_answer(Wire *wire, FormAnswer **answer);
void wire_display(Wire *wire, Display **display);
void wire_effect(Wire *wire, Effect **effect);
