#include "ui/hud/body_text.h"

#include <stdio.h>

#include "base/text.h"

// Two bodies have names that are words.
void body_title(const Ui *ui, const Body *body, char title[BODY_TEXT_SIZE]) {
    const char *word = text_same(body->name, "home")   ? N_("Home")
                       : text_same(body->name, "moon") ? N_("Moon")
                                                       : NULL;
    snprintf(title, BODY_TEXT_SIZE, "%s", body->name);
    text_capitalise(title);
    if (word != NULL) snprintf(title, BODY_TEXT_SIZE, "%s", tr(ui, word));
}

const char *face_title(const Ui *ui, Region face) {
    static const char *const titles[DIRECTION_COUNT] = {N_("Top"),  N_("Bottom"), N_("East"),
                                                        N_("West"), N_("South"),  N_("North")};
    return tr(ui, titles[face]);
}

void distance_text(const Ui *ui, double metres, char text[BODY_TEXT_SIZE]) {
    if (metres < 999.5) {
        snprintf(text, BODY_TEXT_SIZE, tr(ui, "%.0f m"), metres);
    } else {
        snprintf(text, BODY_TEXT_SIZE, tr(ui, "%.*f km"), metres < 99950, metres / 1000);
    }
}

void body_distance_text(const Ui *ui, const Client *client, int body, char text[BODY_TEXT_SIZE]) {
    const StarSystem *system = client_system(client);
    Transform there =
        system_transform(system, client_body(client), body, (double)client_state(client)->clock);
    double metres =
        cube_distance(system->bodies[body].ground,
                      transform_point(&there, client_player(client)->motion.pose.soles));
    distance_text(ui, metres, text);
}

Vec3 place_from_here(const Client *client, int body, Vec3 place, double early) {
    Transform there = system_transform(client_system(client), body, client_body(client),
                                       (double)client_state(client)->clock - early);
    return transform_point(&there, place);
}
