#include "protocol/wire_display.h"

#include "protocol/wire_player.h"

static void wire_items(Wire *wire, Amount *amount) {
    wire_state(wire, &amount->item);
    WIRE_INT(wire, amount->count, 0, STACK_LIMIT);
}

static void wire_element(Wire *wire, FormElement *element) {
    WIRE_ENUM(wire, element->kind, ELEMENT_KINDS);
    wire_name(wire, element->name, sizeof element->name);
    wire_name(wire, element->label, sizeof element->label);
    wire_name(wire, element->value, sizeof element->value);
    WIRE_BOOL(wire, element->on);
    WIRE_ENUM(wire, element->first, CONTAINER_SLOTS);
    WIRE_INT(wire, element->count, 0, CONTAINER_SLOTS - element->first);
    wire_items(wire, &element->price);
    wire_items(wire, &element->goods);
}

void wire_form(Wire *wire, Form **form) {
    if (wire->reading) *form = NEW(Form);
    Form *own = *form;
    WIRE_INT(wire, own->id, 0, UINT32_MAX);
    wire_name(wire, own->title, sizeof own->title);
    WIRE_INT(wire, own->count, 0, MOST_FORM_ELEMENTS);
    for (int i = 0; i < own->count; i++) wire_element(wire, &own->elements[i]);
}

void wire_form_answer(Wire *wire, FormAnswer **answer) {
    if (wire->reading) *answer = NEW(FormAnswer);
    FormAnswer *own = *answer;
    WIRE_INT(wire, own->id, 0, UINT32_MAX);
    WIRE_INT(wire, own->button, FORM_DISMISSED, MOST_FORM_ELEMENTS - 1);
    for (int i = 0; i < MOST_FORM_ELEMENTS; i++) {
        wire_name(wire, own->values[i].text, FORM_TEXT_SIZE);
        WIRE_BOOL(wire, own->values[i].on);
    }
}

static void wire_amount(Wire *wire, double *amount, double most) {
    wire_rounded(wire, amount, 1.0 / 256, most);
    wire_require(wire, *amount >= 0);
}

static void wire_prop(Wire *wire, Prop *prop) {
    WIRE_INT(wire, prop->id, 0, UINT32_MAX);
    wire_state(wire, &prop->state);
    wire_body(wire, &prop->body);
    wire_rounded_vector(wire, &prop->position, 1.0 / 64, FARTHEST_POSITION);
    WIRE_INT(wire, prop->holder, NO_PLAYER, INT32_MAX);
}

void wire_display(Wire *wire, Display **display) {
    if (wire->reading) *display = NEW(Display);
    Display *own = *display;
    WIRE_INT(wire, own->line_count, 0, MOST_SCREEN_LINES);
    for (int i = 0; i < own->line_count; i++) wire_name(wire, own->lines[i], FORM_TEXT_SIZE);
    wire_name(wire, own->bar, sizeof own->bar);
    wire_amount(wire, &own->bar_share, 1);
    wire_name(wire, own->caption, sizeof own->caption);
    WIRE_BOOL(wire, own->replaces_ambience);
    wire_name(wire, own->ambience, sizeof own->ambience);
    wire_amount(wire, &own->ambience_volume, 1);
    WIRE_INT(wire, own->prop_count, 0, MOST_PROPS);
    for (int i = 0; i < own->prop_count; i++) wire_prop(wire, &own->props[i]);
}

void wire_effect(Wire *wire, Effect **effect) {
    if (wire->reading) *effect = NEW(Effect);
    Effect *own = *effect;
    WIRE_BOOL(wire, own->has_place);
    wire_body(wire, &own->body);
    wire_rounded_vector(wire, &own->position, 1.0 / 32, FARTHEST_POSITION);
    wire_name(wire, own->sound, sizeof own->sound);
    if (own->sound[0] != '\0') {
        wire_amount(wire, &own->volume, 1);
        wire_amount(wire, &own->pitch, HIGHEST_PITCH);
        wire_require(wire, own->pitch >= LOWEST_PITCH);
        return;
    }
    WIRE_INT(wire, own->count, 1, MOST_PARTICLES);
    WIRE_ENUM(wire, own->colour, 1 << 24);
    double *amounts[] = {&own->spread, &own->speed, &own->size, &own->life};
    for (size_t i = 0; i < COUNT_OF(amounts); i++) wire_amount(wire, amounts[i], PARTICLE_LIMIT);
    wire_require(wire, own->life > 0);
    WIRE_BOOL(wire, own->glows);
    WIRE_BOOL(wire, own->falls);
}
