#include "server/world/structures.h"

#include <inttypes.h>

#include "content/yield.h"
#include "server/world/scripting.h"
#include "sim/creatures/creatures.h"
#include "sim/creatures/places.h"
#include "sim/tick/encounters.h"

// Blocks from a piece, and ticks between looks.
enum { NEAR = 32, LOOK_PERIOD = 20 };

// No mod has such a name.
#define OWNER "#structures"

typedef struct ValueName {
    char text[96];
} ValueName;

static ValueName visit_name(const Structure *structure) {
    ValueName name;
    snprintf(name.text, sizeof name.text, OWNER "/%016" PRIx64, structure->seed);
    return name;
}

static ValueName chest_name(Site site) {
    ValueName name;
    snprintf(name.text, sizeof name.text, OWNER "/%d %d %d %d", site.body, site.cell.x, site.cell.y,
             site.cell.z);
    return name;
}

static bool has_happened(const World *world, ValueName name) {
    return mod_values_get(&world->sim.values, name.text) != NULL;
}

// False if it has happened before.
static bool note_happened(World *world, ValueName name) {
    return !has_happened(world, name) && mod_values_set(&world->sim.values, name.text, "true");
}

static uint64_t luck_at(const Structure *structure, Cell cell) {
    return hash_point(structure->seed + 2, cell.x, cell.y, cell.z) | 1;
}

// Each stack goes to a slot of its own, by chance.
static void fill(Container *container, const Structure *structure, const LootTable *loot) {
    const Content *content = structure->content;
    Random random = {luck_at(structure, container->site.cell)};
    int size = container_size(content, container);
    for (int i = 0; i < loot->count; i++) {
        Amount stacks[MAX_DROPS];
        if (loot_yield(content, &loot->entries[i], 1, random_next(&random) | 1,
                       container->site.cell, stacks) == 0)
            continue;
        Slot stack = slot_of(content, stacks[0].item, stacks[0].count);
        if (stack.life > 0) stack.count = 1;
        for (int n = 0, first = random_int(&random, 0, size - 1); n < size && stack.count > 0; n++)
            slots_pour(&container->slots[(first + n) % size], 1, &stack);
    }
}

static bool stock(void *context, Container *container) {
    World *world = context;
    Site site = container->site;
    StructureAtlas *atlas = universe_structures(world->universe, site.body);
    Structure *structure = structure_at(atlas, site.cell);
    bool stocked = false;
    for (size_t i = 0; structure != NULL && i < structure->markers.count && !stocked; i++) {
        const StructureMarker *marker = &structure->markers.items[i];
        stocked = marker->symbol->loot != NULL && cell_equal(marker->cell, site.cell) &&
                  note_happened(world, chest_name(site));
        if (stocked) fill(container, structure, marker->symbol->loot);
    }
    structure_release(structure);
    return stocked;
}

void world_stock_containers(World *world, Grid *grid) {
    if (universe_structures(world->universe, grid->body) != NULL)
        grid->stocker = (Stocker){stock, world};
}

// Asks for those that are missing.
static bool has_chunks(const Structure *structure, const Volume *volume) {
    bool ready = true;
    for (size_t i = 0; i < structure->markers.count; i++) {
        const StructureMarker *marker = &structure->markers.items[i];
        if (marker->symbol->creature != NULL || marker->symbol->marker != NULL)
            ready &= volume_is_ready(volume, box_intersect(box_grow(box_of_cell(marker->cell), 8),
                                                           volume->space.buildable));
    }
    return ready;
}

// A bare name is the structure's own pack's, if that has it. NULL if its mod is away.
static const Species *species_of(const Structure *structure, const char *name) {
    char own[2 * NAME_SIZE];
    snprintf(own, sizeof own, "%.*s:%s", (int)strcspn(structure->kind->name, ":"),
             structure->kind->name, name);
    Error error;
    const Species *species = content_find_species(structure->content, own, &error);
    return species != NULL ? species : content_find_species(structure->content, name, &error);
}

static void people(World *world, int body, const Structure *structure) {
    CreatureContext context = sim_creature_context(&world->sim);
    for (size_t i = 0; i < structure->markers.count; i++) {
        const StructureMarker *marker = &structure->markers.items[i];
        const Symbol *symbol = marker->symbol;
        if (symbol->creature == NULL ||
            hash_unit(luck_at(structure, marker->cell)) >= symbol->chance)
            continue;
        const Species *species = species_of(structure, symbol->creature);
        Place place = {marker->cell, (uint8_t)space_owner(&structure->land->space, marker->cell),
                       0};
        if (species != NULL)
            creatures_spawn(&context, species, body, place_soles(place), &(Error){0});
    }
}

static void approach(World *world, const Player *player) {
    int body = player->motion.body;
    StructureAtlas *atlas = universe_structures(world->universe, body);
    Vec3 soles = player->motion.pose.soles;
    if (atlas == NULL || box_distance(world->volumes[body]->space.buildable, soles) > NEAR) return;
    Structures near = {0};
    structures_in_box(atlas, box_grow(box_of_cell(cell_of(soles)), NEAR), &near);
    for (size_t i = 0; i < near.count; i++) {
        const Structure *structure = near.items[i];
        if (has_happened(world, visit_name(structure)) ||
            structure_distance(structure, soles) > NEAR ||
            !has_chunks(structure, world->volumes[body]) ||
            !note_happened(world, visit_name(structure)))
            continue;
        people(world, body, structure);
        world_tell_scripts(world, (ScriptEvent){SCRIPT_EVENT_STRUCTURE, body, structure->entrance,
                                                .player = player->id});
    }
    structures_free(&near);
}

void world_approach_structures(World *world) {
    for (size_t i = 0; i < world->sim.players.count; i++) {
        const Player *player = world->sim.players.items[i];
        if (player->online && (world->sim.tick + player->id) % LOOK_PERIOD == 0)
            approach(world, player);
    }
}

Structure *world_structure_of(const World *world, const ScriptEvent *event) {
    Structures near = {0};
    structures_in_box(universe_structures(world->universe, event->body), box_of_cell(event->cell),
                      &near);
    Structure *structure = NULL;
    for (size_t i = 0; i < near.count && structure == NULL; i++) {
        if (cell_equal(near.items[i]->entrance, event->cell))
            structure = structure_retain(near.items[i]);
    }
    structures_free(&near);
    return structure;
}
