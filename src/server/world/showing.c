#include "server/world/showing.h"

#include "server/world/players.h"
#include "server/world/tick.h"

// The handler may show the next form.
static void finish(World *world, Player *player, const FormAnswer *answer) {
    PlayerScreen *screen = &world_presence(world, player)->screen;
    Form *form = screen->form;
    if (form == NULL) return;
    FormHandler handler = screen->handler;
    screen->form = NULL;
    screen->form_revision++;
    if (form_has_slots(form))
        sim_perform(&world->sim, player, &(Act){.kind = ACT_CLOSE}, &(Error){0});
    handler.finish(&handler, world, player, form, answer);
    free(form);
}

void world_close_form(World *world, Player *player) { finish(world, player, NULL); }

void world_show_form(World *world, Player *player, Form *form, FormHandler handler,
                     const Site *container) {
    world_close_form(world, player);
    PlayerScreen *screen = &world_presence(world, player)->screen;
    form->id = ++screen->form_revision;
    screen->form = form;
    screen->handler = handler;
    if (container == NULL) return;
    player->has_opened = true;
    player->opened = *container;
}

bool world_answer_form(World *world, Player *player, const FormAnswer *answer, Error *error) {
    const Form *form = world_presence(world, player)->screen.form;
    if (form == NULL || form->id != answer->id) return FAIL(error, "no_form|no form is open");
    bool is_sound =
        answer->button == FORM_DISMISSED || (answer->button >= 0 && answer->button < form->count &&
                                             form->elements[answer->button].kind == ELEMENT_BUTTON);
    if (!is_sound) return FAIL(error, "cannot_be_done|that cannot be done now");
    for (int i = 0; i < form->count; i++) {
        const char *text = answer->values[i].text;
        if (form->elements[i].kind == ELEMENT_FIELD && text[0] != '\0' && !chat_check(text, error))
            return false;
    }
    finish(world, player, answer);
    world_follow_changes(world);
    return true;
}

void world_play_effect(World *world, int player, const Effect *effect) {
    enum { MOST_WAITING = 256 };
    if (world->effects.count < MOST_WAITING)
        ARRAY_PUSH(world->effects, (PlayedEffect){player, *effect});
}
