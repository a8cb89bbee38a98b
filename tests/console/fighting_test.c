// Hunger, armour, the bow and death, on each face.
#include "sim/player/vitals.h"
#include "sim/tick/hits.h"
#include "sim/tick/missiles.h"
#include "support/face_console.h"

#define ARCHER "mode survival;give bow;give arrow 3;select bow;"
#define SHOOT "hold place;wait 61;release;"
#define IN_IRON                                                                                    \
    "give iron_helmet;give iron_cuirass;give iron_greaves;give iron_boots;equip iron_helmet;"      \
    "equip iron_cuirass;equip iron_greaves;equip iron_boots;"

static Sim *sim_of(const FaceConsole *face) { return &face->sitting->world->sim; }
static Vitals *vitals_of(const FaceConsole *face) { return &face->sitting->player->vitals; }

static Vec3 in_face(const FaceConsole *face, Vec3 vector) {
    return orientation_turn(orientation_upright(face->region), vector);
}

// The latest of a kind, or NULL.
static Entity *find(const Sim *sim, EntityKind kind) {
    for (EntityId id = sim->entities.last_id; id > 0; id--) {
        Entity *entity = entities_find(&sim->entities, id);
        if (entity != NULL && entity->kind == kind) return entity;
    }
    return NULL;
}

static double speed_after(const FaceConsole *face, const char *actions) {
    face_say(face, "tp (0.5 0 -7.5);look <0 0 1>;hold %s;wait 60;release", actions);
    return vec3_length(face->sitting->player->motion.velocity);
}

ON_EACH_FACE(effort_costs_food_and_hunger_stops_only_healing_and_sprinting) {
    face_expect(face, "mode survival;status", "'food':20");
    assert_near(speed_after(face, "forward"), 4.3, 0.01);
    assert_in_range(vitals_of(face)->effort, 115, 120);
    assert_near(speed_after(face, "forward sprint"), 6.4, 0.01);
    assert_in_range(vitals_of(face)->effort, 440, 480);

    *vitals_of(face) = (Vitals){.wounds = 3};
    face_expect(face, "wait 599;status", "'health':17");
    face_expect(face, "wait 481;status", "'health':20,'food':19");

    *vitals_of(face) =
        (Vitals){.wounds = 19, .hunger = FULL_FOOD - LOW_FOOD - 1, .effort = EFFORT_A_POINT - 1};
    assert_near(speed_after(face, "forward sprint"), 4.3, 0.01);
    face_say(face, "wait 700;save");
    sitting_reopen(face->sitting);
    face_expect(face, "status", "'health':1,'food':6");
    *vitals_of(face) = (Vitals){.wounds = 19, .hunger = FULL_FOOD, .effort = EFFORT_A_POINT - 1};
    face_expect(face, "wait 700;status", "'health':1,'food':0");

    face_expect(face, "give raw_meat 11;select raw_meat;place;status", "'health':1,'food':2");
    face_expect(face, "hold place;wait 200;release;inventory", "'items':{'base:raw_meat':1}");
    sitting_refuse(face->sitting, "place", "not hungry");
    face_expect(face, "give bread;select bread;place;status", "'health':11,'food':20");

    vitals_of(face)->hunger = FULL_FOOD;
    face_expect(face, "peaceful on;wait 1;status", "'food':20");
    vitals_of(face)->hunger = FULL_FOOD;
    face_expect(face, "peaceful off;mode creative;wait 1;status", "'food':20");
}

static bool bite(const FaceConsole *face, int damage) {
    return sim_hit_player(
        sim_of(face), face->sitting->player,
        (Hit){damage, HARM_CREATURE, {BY_SPECIES, 0}, in_face(face, vec3_of(3, 0, 0))});
}

ON_EACH_FACE(a_hit_knocks_back_and_the_next_must_wait) {
    face_say(face, "wait 2");
    assert_false(bite(face, 4));
    face_say(face, "mode survival;peaceful on");
    assert_false(bite(face, 4));
    face_say(face, "peaceful off");
    assert_true(bite(face, 4));
    face_say(face, "wait %d", HIT_PAUSE - 1);
    assert_false(bite(face, 4));
    face_expect(face, "wait 1;status", "'health':16,'on_ground':true");
    Vec3 soles = face_soles(face);
    assert_between(soles.x, 1.5, 2.5);
    assert_true(soles.y == 0 && soles.z == 0.5);
    assert_near(vec3_dot(client_player(face->sitting->client)->vitals.hit_from,
                         in_face(face, vec3_of(-1, 0, 0))),
                1, 1e-9);
    assert_true(bite(face, 4));
}

ON_EACH_FACE(armour_softens_hits_but_not_falls_and_wears_out) {
    face_expect(face, "mode survival;" IN_IRON "status", "'armour':12");
    // No part of a small hit is rounded away.
    for (int i = 0; i < ARMOUR_PARTS; i++) {
        assert_true(bite(face, 1));
        face_say(face, "wait %d;tp (0.5 0 0.5)", HIT_PAUSE);
    }
    face_expect(face, "status", "'health':7");
    face_expect(face, "tp (0.5 6 0.5);wait 60;status", "'health':4");
    Slot *helmet = &face->sitting->player->inventory.slots[SLOT_ARMOUR + ON_HEAD];
    assert_int_equal(helmet->life, 180 - ARMOUR_PARTS);
    helmet->life = 1;
    assert_true(bite(face, 1));
    sitting_reopen(face->sitting);
    face_expect(
        face, "inventory",
        "'items':{},'worn':{'base:iron_cuirass':1,'base:iron_greaves':1,'base:iron_boots':1}");
}

ON_EACH_FACE(gear_works_worn_or_carried_and_what_was_worn_comes_back_from_the_box) {
    face_expect(face, "mode survival;give suit;status", "'air':600");
    face_expect(face, "select suit;look <0 1 0>;place;status", "'air':600");
    face_say(face, "give hide_helmet;give dirt;equip hide_helmet;" IN_IRON "unequip iron_boots");
    sitting_refuse(face->sitting, "equip dirt", "cannot be worn");
    sitting_refuse(face->sitting, "equip suit", "worn already");
    sitting_refuse(face->sitting, "equip amulet", "has no");
    sitting_refuse(face->sitting, "unequip dirt", "is not worn");
    static const char *const before =
        "'items':{'base:hide_helmet':1,'base:dirt':1,'base:iron_boots':1},"
        "'worn':{'base:iron_helmet':1,'base:iron_cuirass':1,'base:iron_greaves':1,'base:suit':1}";
    face_expect(face, "wait 2;inventory", before);
    assert_true(bite(face, 100));
    face_expect(face, "wait 1;inventory", "'items':{},'worn':{}");
    const Death *death = &client_player(face->sitting->client)->death;
    assert_true(death->harm == HARM_CREATURE && death->culprit.kind == BY_SPECIES &&
                death->has_box);
    assert_true(cell_equal(death->box.cell, face_cell(face, 0, 0, 0)));
    sitting_reopen(face->sitting);
    face_expect(face, "tp (0.5 0 -1.5);look <0 -0.6 1>;take;inventory", before);
}

ON_EACH_FACE(one_who_lingers_after_a_death_is_safe_until_they_stir) {
    Client *client = face->sitting->client;
    Act linger = {.kind = ACT_LINGER, .on = true};
    face_say(face, "mode survival;wait 2");
    client_act(client, linger, &(Error){0});
    face_say(face, "wait 1");
    assert_true(bite(face, 100));
    face_say(face, "wait 1;tp (0.5 0 0.5)");
    client_act(client, linger, &(Error){0});
    face_say(face, "wait %d", 3 * GRACE);
    assert_false(bite(face, 1));
    // Whatever ends it, asking again gains nothing.
    static const char *const ends[] = {"hold sneak;wait 1;release", "look <0 -1 1>;dig",
                                       "give stick;select stick;throw", NULL};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        assert_true(vitals_of(face)->lingers);
        if (ends[i] != NULL) face_say(face, "%s", ends[i]);
        if (ends[i] == NULL)
            client_act(client, (Act){ACT_SORT, .sort = {SORT_SELECT}}, &(Error){0});
        face_say(face, "wait 1");
        assert_false(vitals_of(face)->lingers);
        client_act(client, linger, &(Error){0});
        face_say(face, "wait %d", GRACE);
        assert_true(bite(face, 100));
        face_say(face, "wait 1;tp (%d.5 0 0.5)", 2 + 2 * (int)i);
        client_act(client, linger, &(Error){0});
        face_say(face, "wait 1");
    }
}

ON_EACH_FACE(an_arrow_sticks_in_the_thinnest_wall_and_is_picked_up) {
    face_say(face, "fill {-2 0 7} {2 3 7} glass_pane;" ARCHER "look <0 0 1>");
    sitting_refuse(face->sitting, "place", "holding");
    face_expect(face, "hold place;wait 5;release;wait 5;inventory",
                "'items':{'base:bow':1,'base:arrow':3}");
    // Each draw has another speed, and so meets the pane at another part of its tick.
    for (int ticks = 30; ticks <= 60; ticks += 5) {
        face_say(face, "tp (0.5 0 0.5);look <0 0 1>;hold place;wait %d;release;wait 2", ticks);
        if (ticks == 30) sitting_reopen(face->sitting);
        face_expect(face, "wait 60;inventory", "'items':{'base:bow':1,'base:arrow':2}");
        const Entity *arrow = find(sim_of(face), ENTITY_MISSILE);
        assert_true(arrow->resting);
        Vec3 off = vec3_sub(arrow->position, cell_centre(face_cell(face, 0, 1, 7)));
        assert_near(vec3_dot(off, in_face(face, vec3_of(0, 0, 1))), -0.08, 0.01);
        assert_between(vec3_dot(off, in_face(face, vec3_of(0, 1, 0))), -0.5, 0);
        face_expect(face, "hold forward;wait 100;release;inventory",
                    "'items':{'base:bow':1,'base:arrow':3}");
    }
    assert_int_equal(inventory_hand(&face->sitting->player->inventory)->life, 300 - 7);
    face_expect(face, "hold place;wait 61;select arrow;wait 1;release;inventory",
                "'items':{'base:bow':1,'base:arrow':3}");
    face_say(face, "look <0 0 -1>;throw 3;select bow");
    sitting_refuse(face->sitting, "place", "has no base:arrow");
}

ON_EACH_FACE(a_stuck_arrow_falls_with_its_block_or_in_time_and_a_free_one_goes) {
    face_say(face, "fill {-2 0 7} {2 3 7} stone;" ARCHER "look <0 0 1>;" SHOOT "wait 30");
    client_see(face->sitting->client);
    const DroppedItem *shown = client_drops(face->sitting->client)->items;
    assert_true(shown->is_missile &&
                vec3_dot(shown->heading, in_face(face, vec3_of(0, 0, 1))) > 0.99);
    face_say(face, "set {0 1 7} air;wait 60;set {0 1 7} stone");
    assert_null(find(sim_of(face), ENTITY_MISSILE));
    assert_false(client_drops(face->sitting->client)->items->is_missile);
    face_say(face, SHOOT "mode creative;" SHOOT "wait %d", LONGEST_STICKING + 120);
    assert_null(find(sim_of(face), ENTITY_MISSILE));
    assert_int_equal(face_dropped(face, "arrow"), 2);
}

ON_EACH_FACE(arrows_hurt_creatures_and_players_only_with_pvp) {
    face_say(face,
             ARCHER "join guest;as guest mode survival;as guest fly off;as guest tp (0.5 0 5.5);"
                    "fill {-2 0 8} {2 3 8} stone;look <0 0 1>");
    face_expect(face, SHOOT "wait 30;as guest status", "'health':20");
    face_expect(face, "pvp on;" SHOOT "wait 30;as guest status", "'health':13");
    const Vitals *guest = &sim_find_player(sim_of(face), "guest")->vitals;
    assert_true(guest->harm == HARM_MISSILE && guest->culprit.kind == BY_PLAYER);
    // That has knocked them to where the first arrow stuck.
    face_expect(face, "as guest inventory", "'items':{'base:arrow':1}");
    face_say(face, "leave guest;look <1 -0.22 0>;hold place;wait 61;spawn ashback (6.5 0 0.5)");
    const Creature *ashback = find(sim_of(face), ENTITY_CREATURE)->creature;
    face_expect(face, "release;wait 15;status", "'health':20");
    assert_int_equal(ashback->health, ashback->species->health - 7);
    assert_int_equal(face_dropped(face, "arrow"), 0);
}

ON_EACH_FACE(a_thorn_passes_wild_creatures_hits_a_player_and_leaves_nothing) {
    face_say(face, "mode survival;spawn ashback (0.5 0 3.5)");
    const Creature *between = find(sim_of(face), ENTITY_CREATURE)->creature;
    face_say(face, "spawn tuffet (0.5 0 8.5)");
    const Entity *spitter = find(sim_of(face), ENTITY_CREATURE);
    State thorn = test_item("thorn");
    Vec3 feet = pose_anchor(&face->sitting->player->motion.pose);
    missile_spit(sim_of(face), spitter, thorn, 3, spitter->position, feet);
    missile_spit(sim_of(face), spitter, thorn, 3, spitter->position,
                 cell_centre(face_cell(face, 6, -1, 0)));
    face_expect(face, "wait 60;status", "'health':17");
    assert_int_equal(vitals_of(face)->culprit.index, spitter->creature->species->index);
    assert_int_equal(between->health, between->species->health);
    assert_int_equal(sim_of(face)->entities.by_id.count, 2);
}

// From each face toward each of its four edges.
static void an_arrow_falls_round_every_edge(void **unused) {
    (void)unused;
    Sitting *sitting = sitting_create(128, TERRAIN_EMPTY, 1);
    sitting_say(sitting, "fly on");
    sitting_say(sitting, "select bow");
    EACH_DIRECTION (up) {
        EACH_DIRECTION (side) {
            if (direction_axis(up) == direction_axis(side)) continue;
            Vec3 top = direction_vector(up);
            Vec3 out = direction_vector(side);
            Vec3 at = vec3_step(vec3_scale(top, 30), out, 20);
            sitting_say(sitting, "tp %g %g %g", at.x, at.y, at.z);
            sitting_say(sitting, "look %g %g %g", out.x, out.y, out.z);
            sitting_say(sitting, "hold place");
            sitting_say(sitting, "wait 61");
            sitting_say(sitting, "release");
            const Entity *arrow = find(&sitting->world->sim, ENTITY_MISSILE);
            sitting_say(sitting, "wait 20");
            Vec3 past_edge = arrow->velocity;
            assert_between(vec3_dot(past_edge, top), -4, -3);
            sitting_say(sitting, "wait 30");
            Vec3 change = vec3_sub(arrow->velocity, past_edge);
            assert_near(vec3_dot(change, top), 0, 1e-6);
            assert_near(vec3_dot(change, out), -MISSILE_WEIGHT * HOME_GRAVITY / 2, 1e-6);
            assert_near(vec3_dot(arrow->missile.heading, vec3_unit(arrow->velocity)), 1, 1e-9);
        }
    }
    sitting_say(sitting, "wait %d", LONGEST_FLIGHT + LONGEST_STICKING);
    assert_int_equal(sitting->world->sim.entities.by_id.count, 0);
    sitting_destroy(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effort_costs_food_and_hunger_stops_only_healing_and_sprinting),
        cmocka_unit_test(a_hit_knocks_back_and_the_next_must_wait),
        cmocka_unit_test(armour_softens_hits_but_not_falls_and_wears_out),
        cmocka_unit_test(gear_works_worn_or_carried_and_what_was_worn_comes_back_from_the_box),
        cmocka_unit_test(one_who_lingers_after_a_death_is_safe_until_they_stir),
        cmocka_unit_test(an_arrow_sticks_in_the_thinnest_wall_and_is_picked_up),
        cmocka_unit_test(a_stuck_arrow_falls_with_its_block_or_in_time_and_a_free_one_goes),
        cmocka_unit_test(arrows_hurt_creatures_and_players_only_with_pvp),
        cmocka_unit_test(a_thorn_passes_wild_creatures_hits_a_player_and_leaves_nothing),
        cmocka_unit_test(an_arrow_falls_round_every_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
