#include "console/commands.h"

#include "base/text.h"

const char *const GRAPHICS_NAMES[GRAPHICS_COUNT] = {"auto", "low", "high"};

const char *const ACTION_NAMES[ACTION_COUNT] = {
    "forward", "back", "left",  "right",     "jump",       "sneak", "sprint",
    "crawl",   "dig",  "place", "roll_left", "roll_right", "throw"};

#define OWN_PREFIX "sixfold:"
#define ODD_COUNTS 0xaaaaaaaaU
#define BOX "[X0 Y0 Z0 X1 Y1 Z1]"

static const ConsoleCommand COMMANDS[] = {
    {"status", "", "where the player is and how they move", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_PERSONAL},
    {"look", "DX DY DZ", "turns the view along a vector", TAKES(3), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_PERSONAL},
    {"hold", "ACTION...", "holds down actions such as forward, jump and dig", ~TAKES(0),
     ROLE_VISITOR, IS_FAIR | IS_BRIEF | IS_PERSONAL},
    {"release", "[ACTION...]", "lets go of those actions, or of all", ~0U, ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_PERSONAL},
    {"fly", "on|off", "starts or stops flying", TAKES(1), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_PERSONAL},
    {"mode", "creative|survival", "in survival, digging adds a block and placing spends one",
     TAKES(1), ROLE_BUILDER, IS_BRIEF | IS_PERSONAL},
    {"target", "", "the cell in reach along the view, and the face that is seen", TAKES(0),
     ROLE_VISITOR, IS_FAIR | IS_BRIEF | IS_PERSONAL},
    {"dig", "", "digs the target", TAKES(0), ROLE_PLAYER, IS_PERSONAL},
    {"attack", "", "strikes the creature or player along the view", TAKES(0), ROLE_PLAYER,
     IS_FAIR | IS_PERSONAL | IS_YIELDING},
    {"place", "", "places the held block against the target, or swings a door", TAKES(0),
     ROLE_PLAYER, IS_FAIR | IS_PERSONAL},
    {"give", "ITEM [N]", "adds to the inventory", TAKES(1) | TAKES(2), ROLE_BUILDER,
     IS_BRIEF | IS_PERSONAL},
    {"select", "ITEM", "takes an item in hand", TAKES(1), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_PERSONAL},
    {"inventory", "", "counts what the player carries", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_PERSONAL},
    {"equip", "ITEM", "puts on armour or gear", TAKES(1), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_PERSONAL | IS_YIELDING},
    {"unequip", "ITEM", "takes off armour or gear", TAKES(1), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_PERSONAL | IS_YIELDING},
    {"tp", "X Y Z [BODY]", "puts the soles there, at rest and upright", TAKES(3) | TAKES(4),
     ROLE_BUILDER, IS_BRIEF | IS_PERSONAL},
    {"visit", "PLACE",
     "goes to the start, or a shore, forest, mountain, cave, edge, corner or planet view", TAKES(1),
     ROLE_BUILDER, IS_PERSONAL},
    {"structures", "", "lists the kinds of structure that this world has", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_YIELDING},
    {"locate", "STRUCTURE", "finds the nearest structure of a kind on this body", TAKES(1),
     ROLE_BUILDER, IS_YIELDING},
    {"bodies", "", "lists the star, planets and moons", TAKES(0), ROLE_VISITOR, IS_FAIR},
    {"travel", "BODY", "starts the autopilot, which flies there and lands", TAKES(1), ROLE_VISITOR,
     IS_FAIR | IS_PERSONAL},
    {"waypoint", "add|rename|remove|travel NAME...",
     "makes, renames or removes a waypoint, or flies to it",
     TAKES(2) | TAKES(3) | TAKES(4) | TAKES(5) | TAKES(6), ROLE_VISITOR,
     IS_FAIR | IS_PERSONAL | IS_YIELDING},
    {"waypoints", "", "lists the player's waypoints", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_PERSONAL | IS_YIELDING},
    {"explored", "", "how much of this body the player has seen, and the places found", TAKES(0),
     ROLE_VISITOR, IS_FAIR | IS_BRIEF | IS_PERSONAL | IS_YIELDING},
    {"get", "X Y Z", "the block, state and light in a cell", TAKES(3), ROLE_VISITOR,
     IS_BRIEF | IS_ON_CLIENT},
    {"set", "X Y Z BLOCK", "changes a cell", TAKES(4), ROLE_BUILDER, IS_BRIEF | IS_STEP},
    {"fill", "[X0 Y0 Z0 X1 Y1 Z1] BLOCK", "changes a box, both corners included",
     TAKES(1) | TAKES(7), ROLE_BUILDER, IS_BRIEF_IF_SMALL | IS_STEP},
    {"count", "X0 Y0 Z0 X1 Y1 Z1", "counts the blocks in a box", TAKES(6), ROLE_VISITOR,
     IS_BRIEF_IF_SMALL | IS_ON_CLIENT},
    {"hash", "X0 Y0 Z0 X1 Y1 Z1", "a hash of the blocks and states in a box", TAKES(6),
     ROLE_VISITOR, IS_BRIEF_IF_SMALL | IS_ON_CLIENT},
    {"blocks", "", "lists every kind of block", TAKES(0), ROLE_VISITOR, IS_FAIR},
    {"box", BOX, "selects a box for the commands that follow", TAKES(0) | TAKES(6), ROLE_BUILDER,
     0},
    {"replace", BOX " BLOCK BLOCK", "changes one block into another, in a box", TAKES(2) | TAKES(8),
     ROLE_BUILDER, IS_BRIEF_IF_SMALL | IS_STEP},
    {"hollow", BOX " [BLOCK]", "empties the inside of a box, and may build its walls",
     TAKES(0) | TAKES(1) | TAKES(6) | TAKES(7), ROLE_BUILDER, IS_STEP},
    {"line", "X0 Y0 Z0 X1 Y1 Z1 BLOCK", "builds a line between two cells", TAKES(7), ROLE_BUILDER,
     IS_BRIEF_IF_SMALL | IS_STEP},
    {"sphere", "X Y Z RADIUS BLOCK", "builds a ball", TAKES(5), ROLE_BUILDER, IS_STEP},
    {"copy", BOX, "picks up a copy of a box", TAKES(0) | TAKES(6), ROLE_BUILDER, 0},
    {"cut", BOX, "picks up a box, and leaves air", TAKES(0) | TAKES(6), ROLE_BUILDER, 0},
    {"load", "FILE", "picks up a model file", TAKES(1), ROLE_BUILDER, IS_ON_CLIENT},
    {"rotate", "[x|y|z] [QUARTERS]", "turns what has been picked up",
     TAKES(0) | TAKES(1) | TAKES(2), ROLE_BUILDER, 0},
    {"mirror", "[x|y|z]", "mirrors what has been picked up", TAKES(0) | TAKES(1), ROLE_BUILDER, 0},
    {"paste", "X Y Z [UP]", "builds what has been picked up, from its least corner",
     TAKES(3) | TAKES(4), ROLE_BUILDER, 0},
    {"import", "FILE X Y Z", "builds a model file, from its least corner", TAKES(4), ROLE_BUILDER,
     IS_STEP | IS_ON_CLIENT},
    {"export", "FILE " BOX, "writes a box as .vox, .schem or .glb", TAKES(1) | TAKES(7),
     ROLE_VISITOR, IS_ON_CLIENT},
    {"undo", "", "takes back the last edit", TAKES(0), ROLE_BUILDER, 0},
    {"redo", "", "does again what was taken back", TAKES(0), ROLE_BUILDER, 0},
    {"craft", "ITEM [TIMES]", "makes an item from what the player carries", TAKES(1) | TAKES(2),
     ROLE_PLAYER, IS_FAIR | IS_PERSONAL},
    {"recipes", "[ITEM]", "lists the recipes, or those for one item", TAKES(0) | TAKES(1),
     ROLE_VISITOR, IS_FAIR},
    {"contents", "", "counts what is in the targeted chest or furnace", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_PERSONAL},
    {"store", "ITEM [N]", "puts items into the targeted chest or furnace", TAKES(1) | TAKES(2),
     ROLE_PLAYER, IS_FAIR | IS_PERSONAL},
    {"sort", "[backpack|chest]",
     "joins and orders the stacks in the backpack, or in the targeted chest", TAKES(0) | TAKES(1),
     ROLE_PLAYER, IS_FAIR | IS_PERSONAL | IS_YIELDING},
    {"take", "[ITEM] [N]", "takes items out of the targeted chest or furnace",
     TAKES(0) | TAKES(1) | TAKES(2), ROLE_PLAYER, IS_FAIR | IS_PERSONAL},
    {"throw", "[N]", "throws what is in hand", TAKES(0) | TAKES(1), ROLE_PLAYER,
     IS_FAIR | IS_PERSONAL},
    {"drops", "", "lists the items that lie on this body", TAKES(0), ROLE_VISITOR, 0},
    {"creatures", "", "lists every kind of creature", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_YIELDING},
    {"spawn", "KIND X Y Z", "makes a creature, with its soles there", TAKES(4), ROLE_BUILDER,
     IS_BRIEF | IS_YIELDING},
    {"entities", "[RADIUS]", "lists the creatures round the player", TAKES(0) | TAKES(1),
     ROLE_VISITOR, IS_YIELDING},
    {"goals", "", "lists the goals, and names the next", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_PERSONAL},
    {"peaceful", "on|off", "turns all harm off, or on again", TAKES(1), ROLE_ADMIN, IS_FAIR},
    {"respawn", "", "goes back to the start, and leaves the backpack in a box", TAKES(0),
     ROLE_VISITOR, IS_FAIR | IS_PERSONAL},
    {"wait", "TICKS", "lets time pass; 60 ticks are a second", TAKES(1), ROLE_VISITOR, 0},
    {"time", "[HOUR|dawn|morning|noon|dusk|night|midnight]",
     "the hour where the player is, or skips ahead to one", TAKES(0) | TAKES(1), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF},
    {"weather", "[KIND]", "the weather on the player's face, or sets it for ten minutes",
     TAKES(0) | TAKES(1), ROLE_VISITOR, IS_FAIR | IS_BRIEF | IS_YIELDING},
    {"view", "[BLOCKS]", "how far each block is drawn by itself, or sets it", TAKES(0) | TAKES(1),
     ROLE_VISITOR, IS_FAIR | IS_BRIEF | IS_ON_CLIENT},
    {"horizon", "[BLOCKS]", "how far the flat world is drawn, or sets it", TAKES(0) | TAKES(1),
     ROLE_VISITOR, IS_FAIR | IS_ON_CLIENT},
    {"graphics", "[auto|low|high]", "the graphics preset, or sets it", TAKES(0) | TAKES(1),
     ROLE_VISITOR, IS_FAIR | IS_ON_CLIENT},
    {"fov", "[DEGREES]", "the field of view from top to bottom, or sets it", TAKES(0) | TAKES(1),
     ROLE_VISITOR, IS_FAIR | IS_BRIEF | IS_ON_CLIENT},
    {"save", "[FILE]", "replies once everything is durable, or writes a copy of the world",
     TAKES(0) | TAKES(1), ROLE_ADMIN, IS_FAIR},
    {"screenshot", "FILE [W H]", "writes the player's view as a PNG", TAKES(1) | TAKES(3),
     ROLE_VISITOR, IS_FAIR | IS_ON_CLIENT},
    {"verify", "", "compares the live meshes and light with a rebuild from nothing", TAKES(0),
     ROLE_VISITOR, IS_FAIR | IS_ON_CLIENT},
    {"players", "", "lists the players, and where each is", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_YIELDING},
    {"join", "NAME", "brings another player in, at the start or where they left", TAKES(1),
     ROLE_ADMIN, IS_LOCAL | IS_YIELDING},
    {"leave", "PLAYER", "takes out a player who was brought in; the world keeps them", TAKES(1),
     ROLE_ADMIN, IS_LOCAL | IS_YIELDING},
    {"as", "PLAYER COMMAND...", "runs a command for another player", ~(TAKES(0) | TAKES(1)),
     ROLE_ADMIN, IS_YIELDING},
    {"role", "PLAYER visitor|player|builder|admin", "sets what a player may do", TAKES(2),
     ROLE_ADMIN, IS_FAIR | IS_BRIEF | IS_YIELDING},
    {"kick", "PLAYER", "sends a player away", TAKES(1), ROLE_ADMIN,
     IS_FAIR | IS_BRIEF | IS_YIELDING},
    {"ban", "PLAYER", "sends a player away, and keeps them out", TAKES(1), ROLE_ADMIN,
     IS_FAIR | IS_BRIEF | IS_YIELDING},
    {"unban", "PLAYER", "lets a banned player in again", TAKES(1), ROLE_ADMIN,
     IS_FAIR | IS_BRIEF | IS_YIELDING},
    {"handover", "PLAYER", "gives a name to the next key that joins with it", TAKES(1), ROLE_ADMIN,
     IS_FAIR | IS_BRIEF | IS_YIELDING},
    {"pvp", "on|off", "lets players hurt each other, or stops that", TAKES(1), ROLE_ADMIN,
     IS_FAIR | IS_BRIEF | IS_YIELDING},
    {"say", "TEXT", "says something to everyone", TAKES(1), ROLE_VISITOR,
     IS_FAIR | IS_YIELDING | IS_TEXT},
    {"chat", "", "lists what has been said", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_YIELDING},
    {"net", "", "how the link to the server is doing", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_YIELDING | IS_ON_CLIENT},
    {"screen", "", "the form and the lines that mods show", TAKES(0), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_YIELDING | IS_PERSONAL},
    {"answer", "[BUTTON] [NAME VALUE]...", "presses a button of the form, or dismisses it",
     TAKES(0) | ODD_COUNTS, ROLE_VISITOR, IS_FAIR | IS_YIELDING | IS_PERSONAL},
    {"help", "[COMMAND]", "lists the commands, or explains one", TAKES(0) | TAKES(1), ROLE_VISITOR,
     IS_FAIR | IS_BRIEF | IS_ON_CLIENT},
};

ConsoleCommand command_at(const Content *content, size_t index) {
    if (index < COUNT_OF(COMMANDS)) return COMMANDS[index];
    index -= COUNT_OF(COMMANDS);
    if (index >= content->commands.count) return (ConsoleCommand){0};
    const ScriptCommand *command = &content->commands.items[index];
    return (ConsoleCommand){command->name,       command->usage,
                            command->summary,    ~0U,
                            (Role)command->role, IS_SCRIPTED | (command->fair ? IS_FAIR : 0)};
}

bool command_find(const Content *content, const char *name, ConsoleCommand *command, Error *error) {
    const char *own =
        strncmp(name, OWN_PREFIX, strlen(OWN_PREFIX)) == 0 ? strchr(name, ':') + 1 : NULL;
    *command = (ConsoleCommand){0};
    ConsoleCommand row;
    for (size_t i = 0; (row = command_at(content, i)).name != NULL; i++) {
        bool yields = (row.flags & IS_YIELDING) != 0;
        if (!text_same(yields && own != NULL ? own : name, row.name)) continue;
        *command = row;
        if (!yields) break;
    }
    return command->name != NULL ||
           FAIL(error, "unknown_command|unknown command '%.40s'; 'help' lists them", name);
}

json_t *command_usage(const ConsoleCommand *command) {
    return json_sprintf("%s%s%s", command->name, command->usage[0] != '\0' ? " " : "",
                        command->usage);
}

bool command_check_count(const ConsoleCommand *command, int arguments, Error *error) {
    return (command->counts & TAKES(arguments)) != 0 ||
           FAIL(error, "argument_count|wrong number of arguments; write %s%s%s", command->name,
                command->usage[0] != '\0' ? " " : "", command->usage);
}

bool command_is_taken(const Content *content, const char *name) {
    ConsoleCommand command;
    return command_find(content, name, &command, &(Error){0}) && (command.flags & IS_YIELDING) == 0;
}

Rights rights_of(const Player *player, bool local, bool guards_cheats, bool world_allows_cheats) {
    return (Rights){local ? ROLE_ADMIN : player->role,
                    !guards_cheats || player->mode == MODE_CREATIVE || world_allows_cheats, local};
}

bool rights_check_role(const Rights *rights, Role role, Error *error) {
    if (rights->role >= role) return true;
    if (role == ROLE_ADMIN) return FAIL(error, "needs_admin|only an admin may do that");
    if (role == ROLE_BUILDER) return FAIL(error, "needs_builder|only a builder may do that");
    return FAIL(error, "visitor|a visitor can change nothing");
}

bool rights_check_local(const Rights *rights, Error *error) {
    return rights->local ||
           FAIL(error, "needs_host|that can be done only where the world's file is open");
}

static bool check_may_cheat(const Rights *rights, Error *error) {
    return rights->may_cheat ||
           FAIL(error, "cheats_off|cheats are off in this world; the pause menu turns them on");
}

bool rights_check_cheat(const Rights *rights, Error *error) {
    return rights_check_role(rights, ROLE_BUILDER, error) && check_may_cheat(rights, error);
}

bool rights_check_command(const Rights *rights, const ConsoleCommand *command, Error *error) {
    return rights_check_role(rights, command->role, error) &&
           ((command->flags & IS_LOCAL) == 0 || rights_check_local(rights, error)) &&
           ((command->flags & IS_FAIR) != 0 || check_may_cheat(rights, error));
}
