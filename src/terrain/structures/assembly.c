#include "terrain/structures/assembly.h"

#include "terrain/structures/ground.h"

// Of the tries to fit a piece, in one structure.
enum { MOST_TRIES = 3000 };

typedef struct Assembly {
    const StructureSetting *setting;
    Structure *structure;
    Leniency leniency;
    Random random;
    int counts[MAX_KIND_PIECES];
    size_t enough; // pieces
    int tries;
} Assembly;

static bool is_grounded(Footing footing) { return footing <= FOOTING_PIERS; }

static bool is_needed(const Assembly *assembly, int index) {
    return assembly->counts[index] < assembly->structure->kind->pieces[index].least;
}

// A bit for each piece of a pool that may be added so many joints from the first.
static uint64_t candidates_in(const Assembly *assembly, int pool, int step) {
    const StructureKind *kind = assembly->structure->kind;
    uint64_t candidates = 0;
    for (int i = 0; i < kind->piece_count; i++) {
        const PieceKind *piece = &kind->pieces[i];
        if ((piece->pools >> pool & 1) != 0 && assembly->counts[i] < piece->most &&
            step >= piece->after)
            candidates |= 1ULL << i;
    }
    return candidates;
}

static uint64_t needed_among(const Assembly *assembly, uint64_t candidates) {
    uint64_t needed = 0;
    for (; candidates != 0; candidates &= candidates - 1)
        needed |= (uint64_t)is_needed(assembly, lowest_bit(candidates)) << lowest_bit(candidates);
    return needed;
}

// Takes one out by weight; those that are still needed come first.
static int draw_candidate(Assembly *assembly, uint64_t *candidates) {
    const PieceKind *pieces = assembly->structure->kind->pieces;
    uint64_t needed = needed_among(assembly, *candidates);
    uint64_t among = needed != 0 ? needed : *candidates;
    int total = 0;
    for (uint64_t rest = among; rest != 0; rest &= rest - 1)
        total += pieces[lowest_bit(rest)].weight;
    int luck = random_int(&assembly->random, 0, max_int(total - 1, 0));
    while ((luck -= pieces[lowest_bit(among)].weight) >= 0) among &= among - 1;
    *candidates &= ~(1ULL << lowest_bit(among));
    return lowest_bit(among);
}

static bool pieces_overlap(const PlacedPiece *a, const PlacedPiece *b) {
    if (a->up != b->up || a->footing == FOOTING_INSIDE || b->footing == FOOTING_INSIDE)
        return false;
    if (!is_grounded(a->footing) || !is_grounded(b->footing))
        return !box_is_empty(box_intersect(a->box, b->box));
    return !box_is_empty(
        box_intersect(box_at_shells(a->up, a->box, 0, 0), box_at_shells(b->up, b->box, 0, 0)));
}

static bool overlaps_any(const Structure *structure, const PlacedPiece *piece) {
    for (size_t i = 0; i < structure->pieces.count; i++) {
        if (pieces_overlap(&structure->pieces.items[i], piece)) return true;
    }
    return false;
}

// Puts the piece's own cell `own` in `cell`, and adds it if it fits there.
static bool try_piece(Assembly *assembly, PlacedPiece piece, Cell own, Cell cell, Fit fit) {
    Structure *structure = assembly->structure;
    if (assembly->tries++ > MOST_TRIES || structure->pieces.count == MAX_PLACED_PIECES)
        return false;
    piece.corner = cell_sub(cell, piece_to_body(&piece, own));
    piece.box = box_between(piece.corner,
                            piece_to_body(&piece, cell_sub(piece.kind->size, cell_at(1, 1, 1))));
    fit.setting = assembly->setting;
    fit.structure = structure;
    fit.leniency = assembly->leniency;
    // Overlaps cost less to find than the ground does, but fitting may change the box.
    if ((!piece_stretches(piece.kind) && overlaps_any(structure, &piece)) ||
        !piece_fit(&fit, &piece))
        return false;
    PlacedPiece solid = piece;
    if (piece_stretches(piece.kind)) solid.footing = FOOTING_BURIED;
    if (piece.footing != FOOTING_FOLLOW && overlaps_any(structure, &solid)) return false;
    ARRAY_PUSH(structure->pieces, piece);
    assembly->counts[piece.kind - structure->kind->pieces]++;
    return true;
}

static Footing footing_of(const PieceKind *kind, Footing otherwise) {
    return piece_stretches(kind)             ? FOOTING_LEVEL
           : kind->footing != FOOTING_UNSAID ? kind->footing
                                             : otherwise;
}

static bool add_first(Assembly *assembly, const Anchor *anchor, int index) {
    const StructureKind *kind = assembly->structure->kind;
    uint64_t candidates = candidates_in(assembly, kind->start_pools[index], 0);
    while (candidates != 0) {
        const PieceKind *chosen = &kind->pieces[draw_candidate(assembly, &candidates)];
        PlacedPiece piece = {
            .kind = chosen,
            .footing = footing_of(chosen, anchor->buried ? FOOTING_BURIED : FOOTING_LEVEL),
            .up = orientation_up(anchor->orientations[index]),
            .turn = turn_of(anchor->orientations[index]),
            .mitred = anchor->count > 1};
        Cell own = chosen->origin;
        if (piece_stretches(chosen)) own.y = 0;
        if (try_piece(assembly, piece, own, anchor->cells[index],
                      (Fit){.settles = anchor->count == 1 && piece.footing == FOOTING_LEVEL}))
            return true;
    }
    return false;
}

// Where a mark of a piece is on the body.
static Cell mark_cell(const Structure *structure, const PlacedPiece *piece, Cell own) {
    Cell cell = piece_to_body(piece, piece_stretched(piece, own));
    if (piece->footing != FOOTING_FOLLOW) return cell;
    Column column = column_of(piece->up, cell);
    int ground = ground_followed(structure, column, ground_natural(structure->land, column));
    return column_cell(column, ground + own.y - piece->kind->origin.y);
}

// What a piece that says nothing has at a joint.
static Footing inherited_footing(const PlacedPiece *parent, const PieceMark *joint) {
    bool low = parent->footing == FOOTING_BURIED || joint->cell.y <= parent->kind->stretch.most;
    if (low || joint->facing == MINUS_Y) return FOOTING_BURIED;
    if (joint->facing == PLUS_Y) return FOOTING_NONE;
    return parent->footing == FOOTING_FOLLOW ? FOOTING_LEVEL : parent->footing;
}

// Tries a piece at a joint of `parent`, by each of its own joints and in each turn that suits.
static bool try_joining(Assembly *assembly, const PlacedPiece *parent, const PieceMark *joint,
                        Cell target, const PieceKind *kind) {
    Direction back = direction_opposite(turn_direction(parent->turn, joint->facing));
    bool upright = direction_axis(joint->facing) == 1;
    int ways = 4 * (int)kind->joints.count;
    int first = ways > 0 ? random_int(&assembly->random, 0, ways - 1) : 0;
    for (int i = 0; i < ways; i++) {
        int way = (first + i) % ways;
        const PieceMark *own = &kind->joints.items[way / 4];
        PlacedPiece piece = {.kind = kind,
                             .footing = footing_of(kind, inherited_footing(parent, joint)),
                             .up = parent->up,
                             .turn =
                                 turn_of((Orientation)(orientation_upright(parent->up) + way % 4)),
                             .step = parent->step + 1,
                             .joined = 1U << way / 4};
        if (turn_direction(piece.turn, own->facing) != back ||
            strcmp(own->symbol->joint, joint->symbol->joint) != 0 ||
            (piece_stretches(kind) && own->cell.y > kind->stretch.most) ||
            (upright && joint->symbol->aligned && piece.turn.images[2] != parent->turn.images[2]))
            continue;
        if (try_piece(assembly, piece, own->cell, target,
                      (Fit){.covered = joint->facing == MINUS_Y}))
            return true;
    }
    return false;
}

// False if the structure is no good.
static bool join_at(Assembly *assembly, size_t parent_index, size_t joint_index) {
    Structure *structure = assembly->structure;
    const PlacedPiece parent = structure->pieces.items[parent_index];
    const PieceMark *joint = &parent.kind->joints.items[joint_index];
    const Symbol *symbol = joint->symbol;
    if (symbol->pool == NO_POOL || (parent.joined >> joint_index & 1) != 0) return true;
    uint64_t candidates = candidates_in(assembly, symbol->pool, parent.step + 1);
    bool wanted = random_unit(&assembly->random) < symbol->chance &&
                  structure->pieces.count < assembly->enough;
    if (!wanted && !symbol->required) candidates = needed_among(assembly, candidates);
    if (candidates == 0) return !symbol->required;
    Cell target = cell_step(mark_cell(structure, &parent, joint->cell),
                            turn_direction(parent.turn, joint->facing));
    while (candidates != 0) {
        const PieceKind *kind = &structure->kind->pieces[draw_candidate(assembly, &candidates)];
        if (!try_joining(assembly, &parent, joint, target, kind)) continue;
        PlacedPiece *joined = &structure->pieces.items[parent_index];
        joined->joined |= 1U << joint_index;
        joined->carries |=
            structure->pieces.items[structure->pieces.count - 1].footing >= FOOTING_NONE;
        return true;
    }
    return !symbol->required;
}

static bool add_pieces(Assembly *assembly, const Anchor *anchor) {
    Structure *structure = assembly->structure;
    for (int i = 0; i < anchor->count; i++) {
        if (!add_first(assembly, anchor, i)) return false;
    }
    for (size_t i = 0; i < structure->pieces.count; i++) {
        size_t count = structure->pieces.items[i].kind->joints.count;
        size_t first = count > 0 ? random_next(&assembly->random) % count : 0;
        for (size_t n = 0; n < count; n++) {
            if (!join_at(assembly, i, (first + n) % count)) return false;
        }
    }
    for (int i = 0; i < structure->kind->piece_count; i++) {
        if (is_needed(assembly, i)) return false;
    }
    return true;
}

// How many conditions a variant has, or -1 if one of them fails.
static int aptness(const Structure *structure, const Preference *preference) {
    Column column = column_of(structure->pieces.items[0].up, structure->origin);
    return preference_has_planet(preference, structure->land) &&
                   preference_has_top(preference, structure->land, structure->content, column)
               ? (preference->planets != NULL) + (preference->tops.count > 0)
               : -1;
}

// One of the most apt.
static const Legend *choose_variant(const Structure *structure, const VariantList *list,
                                    Random *random) {
    const Variant *chosen = list->items;
    int best = -2;
    int equals = 0;
    for (const Variant *variant = list->items; variant < list->items + list->count; variant++) {
        int own = aptness(structure, &variant->preference);
        if (own > best) equals = 0;
        best = max_int(best, own);
        if (own == best && random_int(random, 0, equals++) == 0) chosen = variant;
    }
    return &chosen->legend;
}

static void choose_variants(Structure *structure, Random *random) {
    const StructureKind *kind = structure->kind;
    structure->legend = kind->legend;
    for (const VariantList *list = kind->variants; list < kind->variants + kind->variant_count;
         list++) {
        const Legend *legend = choose_variant(structure, list, random);
        for (int c = 0; c < SYMBOL_COUNT; c++) {
            if (legend->symbols[c] != NULL) structure->legend.symbols[c] = legend->symbols[c];
        }
    }
}

static void add_markers(Structure *structure, const PlacedPiece *piece) {
    for (size_t i = 0; i < piece->kind->marks.count; i++) {
        const PieceMark *mark = &piece->kind->marks.items[i];
        StructureMarker marker = {mark_cell(structure, piece, mark->cell),
                                  turn_direction(piece->turn, mark->facing), mark->symbol, piece};
        bool has_fallen = piece->fallen != NULL && mark->symbol->loot != NULL &&
                          piece->fallen[piece_index(piece->kind, mark->cell)];
        if (!has_fallen &&
            (!piece->mitred || space_owner(&structure->land->space, marker.cell) == piece->up))
            ARRAY_PUSH(structure->markers, marker);
    }
}

// The first marker of that name, or else over the origin of the first piece that is in the open.
static Cell find_entrance(const Structure *structure) {
    for (size_t i = 0; i < structure->markers.count; i++) {
        const char *name = structure->markers.items[i].symbol->marker;
        if (name != NULL && strcmp(name, "entrance") == 0) return structure->markers.items[i].cell;
    }
    const PlacedPiece *piece = structure->pieces.items;
    for (size_t i = structure->pieces.count; i-- > 0;) {
        if (piece_is_exposed(&structure->pieces.items[i])) piece = &structure->pieces.items[i];
    }
    return cell_step(mark_cell(structure, piece, piece->kind->origin), piece->up);
}

static void finish(Structure *structure, Random *random) {
    const StructureKind *kind = structure->kind;
    choose_variants(structure, random);
    double decay = lerp(kind->least_decay, kind->most_decay, random_unit(random));
    structure->reach = structure->pieces.items[0].reach;
    for (size_t i = 0; i < structure->pieces.count; i++) {
        PlacedPiece *piece = &structure->pieces.items[i];
        if (decay > 0 && piece_is_exposed(piece) && !piece->kind->lasts && !piece->carries &&
            !piece_stretches(piece->kind))
            piece_decay(structure, piece, decay);
        add_markers(structure, piece);
        structure->reach = box_join(structure->reach, piece->reach);
    }
    structure->entrance = find_entrance(structure);
}

Structure *structure_assemble(const StructureSetting *setting, const StructureKind *kind,
                              const Anchor *anchor, uint64_t seed, Leniency leniency) {
    Structure *structure = NEW(Structure);
    *structure =
        (Structure){.references = 1,
                    .kind = kind,
                    .land = setting->land,
                    .content = setting->content,
                    .seed = seed,
                    .origin = kind->anchor == ANCHOR_CORE ? cell_at(0, 0, 0) : anchor->cells[0]};
    Assembly assembly = {setting, structure, leniency, .random = {seed}};
    assembly.enough =
        (size_t)random_int(&assembly.random, kind->most_pieces.least, kind->most_pieces.most);
    if (!add_pieces(&assembly, anchor)) {
        structure_release(structure);
        return NULL;
    }
    finish(structure, &assembly.random);
    return structure;
}
