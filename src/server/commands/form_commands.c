// Commands that read and answer what mods show.
#include <stdio.h>

#include "server/commands/actor.h"
#include "server/world/showing.h"

static PlayerScreen *screen_of(const Call *call) {
    return &world_presence(world_of(call), call->player)->screen;
}

static json_t *items_to_json(Amount amount, const Content *content) {
    return json_pack("{s:s, s:i}", "item", content_block(content, amount.item)->name, "count",
                     amount.count);
}

static json_t *element_to_json(const FormElement *element, const Content *content) {
    json_t *json =
        json_pack("{s:s, s:s*, s:s}", "kind", ELEMENT_NAMES[element->kind], "name",
                  element->name[0] != '\0' ? element->name : NULL, "label", element->label);
    if (element->kind == ELEMENT_FIELD)
        json_object_set_new(json, "value", json_string(element->value));
    if (element->kind == ELEMENT_SWITCH)
        json_object_set_new(json, "value", json_boolean(element->on));
    if (element_is_offer(element)) {
        json_object_set_new(json, "price", items_to_json(element->price, content));
        json_object_set_new(json, "goods", items_to_json(element->goods, content));
    }
    return json;
}

static json_t *props_to_json(const Display *display, const Content *content) {
    json_t *props = json_array();
    for (const Prop *prop = display->props; prop < display->props + display->prop_count; prop++)
        json_array_append_new(props, json_pack("{s:s, s:o}", "block",
                                               content_block(content, prop->state)->name,
                                               "position", vec3_to_json(prop->position)));
    return props;
}

static bool run_screen(Call *call) {
    PlayerScreen *screen = screen_of(call);
    screen_expire_lines(screen, sim_of(call)->tick);
    json_t *lines = json_array();
    for (int i = 0; i < screen->display.line_count; i++)
        json_array_append_new(lines, json_string(screen->display.lines[i]));
    reply(call, "lines", lines);
    const Display *display = &screen->display;
    reply(call, "bar",
          display->bar[0] != '\0'
              ? json_pack("{s:s, s:f}", "label", display->bar, "share", display->bar_share)
              : json_null());
    reply(call, "caption",
          display->caption[0] != '\0' ? json_string(display->caption) : json_null());
    reply(call, "props", props_to_json(&screen->display, call->content));
    if (screen->form == NULL) return reply(call, "form", json_null());
    json_t *elements = json_array();
    for (int i = 0; i < screen->form->count; i++)
        json_array_append_new(elements, element_to_json(&screen->form->elements[i], call->content));
    return reply(call, "form",
                 json_pack("{s:s, s:o}", "title", screen->form->title, "elements", elements));
}

// `kinds` has a bit for each that will do.
static bool find_element(Call *call, const Form *form, const char *name, unsigned kinds,
                         int *index) {
    for (*index = 0; *index < form->count; ++*index) {
        const FormElement *element = &form->elements[*index];
        if ((kinds >> element->kind & 1) != 0 && strcmp(element->name, name) == 0) return true;
    }
    return FAIL(call->error, "form_lacks|the form has no '%.40s'; 'screen' shows what it has",
                name);
}

static bool read_values(Call *call, const Form *form, FormAnswer *answer) {
    for (int i = 1; i < call->count; i += 2) {
        int index = 0;
        if (!find_element(call, form, call->arguments[i],
                          1U << ELEMENT_FIELD | 1U << ELEMENT_SWITCH, &index))
            return false;
        const char *text = call->arguments[i + 1];
        if (form->elements[index].kind == ELEMENT_SWITCH) {
            if (!call_switch(call, i + 1, form->elements[index].name, &answer->values[index].on))
                return false;
        } else if (snprintf(answer->values[index].text, FORM_TEXT_SIZE, "%s", text) >=
                   FORM_TEXT_SIZE) {
            return FAIL(call->error, "field_too_long|a field holds at most %d bytes",
                        FORM_TEXT_SIZE - 1);
        }
    }
    return true;
}

static bool run_answer(Call *call) {
    const Form *form = screen_of(call)->form;
    if (form == NULL) return FAIL(call->error, "no_form|no form is open");
    FormAnswer answer;
    form_answer_init(&answer, form);
    return (call->count == 0 ||
            find_element(call, form, call->arguments[0], 1U << ELEMENT_BUTTON, &answer.button)) &&
           read_values(call, form, &answer) &&
           world_answer_form(world_of(call), player_of(call), &answer, call->error);
}

const Handler FORM_HANDLERS[] = {{"screen", run_screen}, {"answer", run_answer}, {NULL, NULL}};
