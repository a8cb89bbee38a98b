#include "sim/tick/encounters.h"

#include "sim/creatures/senses.h"
#include "sim/tick/hits.h"
#include "sim/tick/missiles.h"

CreatureContext sim_creature_context(Sim *sim) {
    return (CreatureContext){&sim->population, &sim->entities, sim->grids.items,
                             sim->system,      sim_crowd(sim), sim->tick,
                             sim->clock,       sim->seed,      sim->peaceful};
}

static ScriptEvent event_of(const Sim *sim, ScriptEventKind kind, const Entity *entity, Target by) {
    ScriptEvent event = {kind,
                         entity->body,
                         cell_of(entity->position),
                         .player = by.player != 0 ? by.player - 1 : NO_PLAYER,
                         .attacker = NO_PLAYER,
                         .creature = entity->id};
    if (by.player != 0)
        event.item = inventory_hand(&sim->players.items[event.player]->inventory)->item;
    return event;
}

static void land_blow(Sim *sim, const Entity *entity, const Incident *blow) {
    Player *player = sim->players.items[blow->target.player - 1];
    Culprit culprit = {BY_SPECIES, entity->creature->species->index};
    sim_hit_player(sim, player, (Hit){blow->damage, HARM_CREATURE, culprit, blow->along});
    CreatureContext context = sim_creature_context(sim);
    creatures_defend(&context, player, entity);
}

static void carry_out(Sim *sim, const Incident *incident) {
    static const ScriptEventKind events[] = {[INCIDENT_HABIT] = SCRIPT_EVENT_HABIT,
                                             [INCIDENT_BIRTH] = SCRIPT_EVENT_BIRTH,
                                             [INCIDENT_HARM] = SCRIPT_EVENT_CREATURE_HARM,
                                             [INCIDENT_DEATH] = SCRIPT_EVENT_CREATURE_DEATH};
    const Entity *entity = entities_find(&sim->entities, incident->creature);
    if (entity == NULL) return;
    if (incident->kind == INCIDENT_BLOW) {
        land_blow(sim, entity, incident);
    } else if (incident->kind == INCIDENT_SHOT) {
        missile_spit(sim, entity, incident->item, incident->damage, incident->from,
                     incident->along);
    } else {
        ScriptEvent event = event_of(sim, events[incident->kind], entity, incident->target);
        event.cell = cell_of(incident->from);
        event.wounds = incident->damage;
        ARRAY_PUSH(sim->script_events, event);
    }
}

static void carry_out_all(Sim *sim) {
    Population *population = &sim->population;
    for (size_t i = 0; i < population->incidents.count; i++)
        carry_out(sim, &population->incidents.items[i]);
    population->incidents.count = 0;
}

void sim_run_creatures(Sim *sim) {
    CreatureContext context = sim_creature_context(sim);
    creatures_tick(&context);
    carry_out_all(sim);
}

// Asks the referee, whose answer may be the creature's end.
static bool is_allowed(Sim *sim, const ScriptEvent *event, Error *error) {
    if ((sim->referee.kinds >> event->kind & 1) != 0 &&
        !sim->referee.allows(sim->referee.context, event, error))
        return false;
    const Entity *entity = entities_find(&sim->entities, event->creature);
    return (entity != NULL && creature_is_alive(entity->creature)) ||
           FAIL(error, "mod_forbids|a mod does not allow that");
}

int sim_hurt_creature(Sim *sim, Entity *entity, Wound wound, Error *error) {
    const Creature *creature = entity->creature;
    if (wound.by.player != 0) {
        if (creature_is_tame(creature) && !sim->pvp &&
            strcmp(creature->owner, sim->players.items[wound.by.player - 1]->name) != 0)
            return FAIL(error, "not_yours|it belongs to %s", creature->owner);
        ScriptEvent event = event_of(sim, SCRIPT_EVENT_CREATURE_HARM, entity, wound.by);
        event.wounds = wound.damage;
        if (!is_allowed(sim, &event, error)) return 0;
    }
    CreatureContext context = sim_creature_context(sim);
    int damage = creature_hurt(&context, entity, wound);
    carry_out_all(sim);
    return damage > 0 ? damage : FAIL(error, "no_harm_done|it does no harm");
}

bool sim_use_creature(Sim *sim, Player *player, Entity *entity, Handling *handling, Error *error) {
    CreatureContext context = sim_creature_context(sim);
    if (!handling_plan(&context, entity, player, handling, error)) return false;
    ScriptEvent event = event_of(sim, SCRIPT_EVENT_CREATURE_USE, entity, target_player(player));
    event.handling = (int)*handling;
    // The answer may have changed the hand, or the creature.
    if (!is_allowed(sim, &event, error) ||
        !handling_plan(&context, entity, player, handling, error))
        return false;
    event.handling = (int)*handling;
    handling_apply(&context, entity, player, *handling);
    ARRAY_PUSH(sim->script_events, event);
    return true;
}

bool sim_hunter_near(Sim *sim, int body, Vec3 point, double distance) {
    CreatureContext context = sim_creature_context(sim);
    const EntityList *near = sense_creatures(&context, body, point, distance);
    for (size_t i = 0; i < near->count; i++) {
        if (creature_is_hunter(near->items[i]->creature)) return true;
    }
    return false;
}
