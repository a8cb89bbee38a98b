#include "console/completion.h"

#include <string.h>

#include "base/text.h"
#include "sim/places/viewpoints.h"
#include "terrain/structures/kind.h"

typedef struct Offers {
    json_t *words;
    const char *typed;
    const Content *content;
    const Universe *universe;
    Crowd players;
} Offers;

static void offer(Offers *offers, const char *word, size_t length) {
    size_t typed = strlen(offers->typed);
    if (typed <= length && strncasecmp(word, offers->typed, typed) == 0)
        json_array_append_new(offers->words, json_stringn(word, length));
}

static void offer_all(Offers *offers, const char *const *words, int count) {
    for (int i = 0; i < count; i++) offer(offers, words[i], strlen(words[i]));
}

static void offer_name(Offers *offers, const char *name) {
    if (strncmp(name, "base:", 5) == 0 && strchr(offers->typed, ':') == NULL) name += 5;
    offer(offers, name, strlen(name));
}

static void offer_blocks(Offers *offers, const Content *content, bool items_too) {
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *block = content->blocks.items[i];
        const char *name = block->name;
        if (block->first_state == STATE_UNREADABLE || block->missing ||
            (block->shape == SHAPE_ITEM && !items_too))
            continue;
        offer_name(offers, name);
    }
}

// One of the parts of a usage that | divides: a kind of argument in capitals, or a word itself.
static void offer_kind(Offers *offers, const char *kind) {
    const StarSystem *system = &offers->universe->system;
    if (strcmp(kind, "BLOCK") == 0 || strcmp(kind, "ITEM") == 0)
        offer_blocks(offers, offers->content, kind[0] == 'I');
    if (strcmp(kind, "ACTION") == 0) offer_all(offers, ACTION_NAMES, ACTION_COUNT);
    if (strcmp(kind, "PLACE") == 0) offer_all(offers, VIEWPOINT_NAMES, VIEWPOINT_COUNT);
    const StructureKinds *structures = offers->universe->structure_kinds;
    bool names_structure = strcmp(kind, "PLACE") == 0 || strcmp(kind, "STRUCTURE") == 0;
    for (int i = 0; names_structure && i < structures->count; i++)
        offer_name(offers, structures->items[i].name);
    for (int i = 0; strcmp(kind, "BODY") == 0 && i < system->count; i++)
        offer(offers, system->bodies[i].name, strlen(system->bodies[i].name));
    for (size_t i = 0; strcmp(kind, "PLAYER") == 0 && i < offers->players.count; i++)
        offer(offers, offers->players.players[i]->name, strlen(offers->players.players[i]->name));
    ConsoleCommand command;
    for (size_t i = 0;
         strcmp(kind, "COMMAND") == 0 && (command = command_at(offers->content, i)).name != NULL;
         i++)
        offer(offers, command.name, strlen(command.name));
    if (strchr("XYZ", kind[0]) != NULL) offer(offers, "~", 1);
    if (kind[0] >= 'a') offer(offers, kind, strlen(kind));
}

// Steps past each "as NAME " that is whole.
static const char *past_players(const char *line) {
    for (;;) {
        line += strspn(line, " ");
        if (strncasecmp(line, "as ", 3) != 0) return line;
        const char *end = strchr(line + 2 + strspn(line + 2, " "), ' ');
        if (end == NULL) return line;
        line = end;
    }
}

json_t *console_complete(const char *line, const Content *content, const Universe *universe,
                         Crowd players) {
    const char *last = strrchr(line, ' ');
    Offers offers = {json_array(), last != NULL ? last + 1 : line, content, universe, players};
    line = past_players(line);
    char word[128] = "";
    text_append(word, sizeof word, "%.*s", (int)strcspn(line, " "), line);
    Error unknown;
    ConsoleCommand command;
    bool known = command_find(content, word, &command, &unknown);
    const char *usage = line == offers.typed ? "COMMAND" : known ? command.usage : "";
    for (const char *at = line + strlen(word); at < offers.typed; at++) {
        if (at[0] == ' ' || at[-1] != ' ' || strstr(usage, "...") != NULL) continue;
        usage += strcspn(usage, " ");
        usage += *usage == ' ';
    }
    while (*(usage += strspn(usage, "[|].")) != '\0' && *usage != ' ') {
        word[0] = '\0';
        text_append(word, sizeof word, "%.*s", (int)strcspn(usage, "|]. "), usage);
        usage += strlen(word);
        offer_kind(&offers, word);
    }
    return offers.words;
}
