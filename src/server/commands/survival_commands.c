// Commands for crafting, containers and staying alive.
#include "base/catalogue.h"
#include "base/parse.h"
#include "server/commands/actor.h"
#include "sim/player/goals.h"
#include "sim/player/vitals.h"
#include "sim/tick/encounters.h"
#include "sim/tick/respawn.h"

static const char *name_of(const Call *call, State item) {
    return content_block(call->content, item)->name;
}

// The argument at `index`, or `*count` as it is if there is none.
static bool read_count(Call *call, int index, int *count) {
    return call->count <= index || parse_int(call->arguments[index], "the count", 1,
                                             INVENTORY_SLOTS * STACK_LIMIT, count, call->error);
}

// If no recipe will do, the message is about the first.
static int craft_once(Call *call, Inventory *inventory, const Stations *stations, State item) {
    const Content *content = call->content;
    error_set(call->error, "no_recipe|there is no recipe for %s{block}", name_of(call, item));
    Error later;
    Error *error = call->error;
    for (size_t i = 0; i < content->recipes.count; i++) {
        const Recipe *recipe = &content->recipes.items[i];
        if (recipe->makes.item != item || !recipe_applies(recipe, system_of(call))) continue;
        if (inventory_craft(inventory, content, stations, recipe, error))
            return recipe->makes.count;
        error = &later;
    }
    return 0;
}

static bool run_craft(Call *call) {
    State item = STATE_AIR;
    int times = 1;
    if (!call_item(call, 0, &item) || !read_count(call, 1, &times)) return false;
    Stations stations = stations_near(call->player, volume_of(call));
    Inventory after = call->player->inventory;
    int count = 0;
    for (; times > 0; times--) {
        int made = craft_once(call, &after, &stations, item);
        if (made == 0) return false;
        count += made;
    }
    player_of(call)->inventory = after;
    return reply(call, "item", json_string(name_of(call, item))) &&
           reply(call, "count", json_integer(count));
}

static bool run_recipes(Call *call) {
    State item = STATE_AIR;
    if (call->count > 0 && !call_item(call, 0, &item)) return false;
    const Content *content = call->content;
    json_t *recipes = json_array();
    for (size_t i = 0; i < content->recipes.count; i++) {
        const Recipe *recipe = &content->recipes.items[i];
        if ((item != STATE_AIR && recipe->makes.item != item) ||
            !recipe_applies(recipe, system_of(call)))
            continue;
        json_t *needs = json_object();
        for (int n = 0; n < recipe->need_count; n++)
            tally(needs, name_of(call, recipe->needs[n].item), recipe->needs[n].count);
        json_array_append_new(
            recipes,
            json_pack("{s:s, s:i, s:o, s:s?}", "name", name_of(call, recipe->makes.item), "count",
                      recipe->makes.count, "needs", needs, "station",
                      recipe->station != STATE_AIR ? name_of(call, recipe->station) : NULL));
    }
    return reply(call, "recipes", recipes);
}

static Container *targeted_container(Call *call) {
    RayHit hit;
    if (!player_require_target(call->player, volume_of(call), &hit, call->error)) return NULL;
    Plan plan = {PLAN_USE_BLOCK, hit.cell, volume_get(volume_of(call), hit.cell),
                 .face = cell_step(cell_at(0, 0, 0), hit.face)};
    const Block *block = content_block(call->content, plan.state);
    if (block->rules.use < USE_CHEST) {
        error_set(call->error, "not_a_container|%s{block} holds nothing", block->name);
        return NULL;
    }
    if (!sim_allows(sim_of(call), call->player, &plan, call->error)) return NULL;
    return grid_open_container(sim_grid(sim_of(call), call->player->motion.body), hit.cell);
}

static bool run_contents(Call *call) {
    const Container *container = targeted_container(call);
    if (container == NULL) return false;
    json_t *items = json_object();
    for (int i = 0; i < CONTAINER_SLOTS; i++)
        tally(items, name_of(call, container->slots[i].item), container->slots[i].count);
    return reply(call, "items", items);
}

// Moves as many as there are and as fit, up to the count.
static bool transfer(Call *call, bool storing) {
    State item = STATE_AIR;
    int most = INT32_MAX;
    if ((call->count > 0 && !call_item(call, 0, &item)) || !read_count(call, 1, &most))
        return false;
    Container *container = targeted_container(call);
    if (container == NULL) return false;
    Inventory *inventory = &player_of(call)->inventory;
    Slot *slots = storing ? inventory->slots : container->slots;
    int moved = 0;
    if (!storing && call->count == 0) moved = sorting_dress(inventory, container, call->content);
    const Slot *end = slots + (storing ? (int)INVENTORY_SLOTS : (int)CONTAINER_SLOTS);
    for (Slot *slot = slots; slot < end && moved < most; slot++) {
        if (slot->count == 0 || (item != STATE_AIR && slot->item != item)) continue;
        Slot some = {slot->item, min_int(slot->count, most - moved), slot->life};
        int offered = some.count;
        if (storing) {
            container_pour(container, call->content, &some);
        } else {
            inventory_pour(inventory, &some);
        }
        moved += slot_take(slot, offered - some.count).count;
    }
    if (moved > 0) sim_note_sorting(sim_of(call), call->player, container);
    return moved > 0 ? reply(call, "count", json_integer(moved))
                     : FAIL(call->error, "nothing_moved|there is none to move, or no room for it");
}

static bool run_store(Call *call) { return transfer(call, true); }
static bool run_take(Call *call) { return transfer(call, false); }

static bool run_sort(Call *call) {
    static const char *const names[] = {"backpack", "chest"};
    int of_chest = false;
    if (call->count > 0 && !parse_choice(call->arguments[0], "what is sorted", names,
                                         (int)COUNT_OF(names), &of_chest, call->error))
        return false;
    Container *chest = of_chest ? targeted_container(call) : NULL;
    if (of_chest && chest == NULL) return false;
    Sort sort = {SORT_ARRANGE, .slot = of_chest ? SLOT_CONTAINER : 0};
    if (!sorting_apply(&player_of(call)->inventory, chest, call->content, false, sort))
        return FAIL(call->error, "not_a_chest|only a chest can be sorted");
    if (of_chest) sim_note_sorting(sim_of(call), call->player, chest);
    return true;
}

static bool run_throw(Call *call) {
    Act act = {ACT_THROW, .slot = call->player->inventory.selected, .count = 1};
    Role role = actor_borrow_rights(call);
    bool ok = read_count(call, 0, &act.count) &&
              sim_perform(sim_of(call), player_of(call), &act, call->error);
    player_of(call)->role = role;
    return ok;
}

static bool run_drops(Call *call) {
    EntityList list = {0};
    entities_of_body(&sim_of(call)->entities, call->player->motion.body, &list);
    json_t *drops = json_array();
    for (size_t i = 0; i < list.count; i++) {
        const Drop *drop = &list.items[i]->drop;
        if (drop->stack.count == 0 || drop->holder != 0) continue;
        json_array_append_new(
            drops, json_pack("{s:s, s:i, s:o}", "name", name_of(call, drop->stack.item), "count",
                             drop->stack.count, "position", vec3_to_json(list.items[i]->position)));
    }
    ARRAY_FREE(list);
    return reply(call, "drops", drops);
}

static bool run_goals(Call *call) {
    const Content *content = call->content;
    const StarSystem *system = system_of(call);
    json_t *goals = json_array();

    for (size_t i = 0; i < content->goals.count; i++) {
        const Goal *goal = &content->goals.items[i];
        if (!goal_applies(goal, system)) continue;
        json_array_append_new(goals, json_pack("{s:s, s:s, s:b}", "name", name_of(call, goal->item),
                                               "title", goal->title, "reached",
                                               (int)(call->player->goals >> i & 1)));
    }
    const Goal *next = player_next_goal(call->player, content, system);
    return reply(call, "goals", goals) &&
           reply(call, "next", next != NULL ? json_string(name_of(call, next->item)) : json_null());
}

static bool run_peaceful(Call *call) {
    if (!call_switch(call, 0, N_("peace"), &sim_of(call)->peaceful)) return false;
    CreatureContext context = sim_creature_context(sim_of(call));
    creatures_keep_peace(&context);
    return true;
}

static bool run_respawn(Call *call) {
    player_respawn(sim_of(call), player_of(call), true);
    return true;
}

const Handler SURVIVAL_HANDLERS[] = {
    {"craft", run_craft},       {"recipes", run_recipes}, {"contents", run_contents},
    {"store", run_store},       {"take", run_take},       {"sort", run_sort},
    {"throw", run_throw},       {"drops", run_drops},     {"goals", run_goals},
    {"peaceful", run_peaceful}, {"respawn", run_respawn}, {NULL, NULL},
};
