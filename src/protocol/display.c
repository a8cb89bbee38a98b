#include "protocol/display.h"

const char *const ELEMENT_NAMES[ELEMENT_KINDS] = {"text", "field", "switch", "button", "slots"};

void form_answer_init(FormAnswer *answer, const Form *form) {
    *answer = (FormAnswer){form->id, .button = FORM_DISMISSED};
    for (int i = 0; i < form->count; i++) {
        memcpy(answer->values[i].text, form->elements[i].value, FORM_TEXT_SIZE);
        answer->values[i].on = form->elements[i].on;
    }
}

bool form_has_slots(const Form *form) {
    for (int i = 0; i < form->count; i++) {
        if (form->elements[i].kind == ELEMENT_SLOTS) return true;
    }
    return false;
}

void effects_add(Effects *effects, const Effect *effect) {
    effects->ring[effects->count++ % EFFECTS_KEPT] = *effect;
}

const Effect *effects_next(const Effects *effects, uint64_t *cursor) {
    if (*cursor >= effects->count) return NULL;
    if (effects->count - *cursor > EFFECTS_KEPT) *cursor = effects->count - EFFECTS_KEPT;
    return &effects->ring[(*cursor)++ % EFFECTS_KEPT];
}
