// What could come next on a half-typed line, worked out from the command's usage.
#include <string.h>

#include "base/text.h"
#include "console/call.h"
#include "world/sights.h"

typedef struct Offers {
    json_t *words;
    const char *typed;
} Offers;

static void offer(Offers *offers, const char *word, size_t length) {
    size_t typed = strlen(offers->typed);
    if (typed <= length && strncasecmp(word, offers->typed, typed) == 0)
        json_array_append_new(offers->words, json_stringn(word, length));
}

static void offer_all(Offers *offers, const char *const *words, int count) {
    for (int i = 0; i < count; i++) offer(offers, words[i], strlen(words[i]));
}

static void offer_blocks(Offers *offers, const Content *content, bool items_too) {
    for (size_t i = 0; i < content->blocks.count; i++) {
        const Block *block = content->blocks.items[i];
        const char *name = block->name;
        if (block->first_state == STATE_UNREADABLE || block->missing ||
            (block->shape == SHAPE_ITEM && !items_too))
            continue;
        if (strncmp(name, "base:", 5) == 0 && strchr(offers->typed, ':') == NULL) name += 5;
        offer(offers, name, strlen(name));
    }
}

// One of the parts of a usage that | divides: a kind of argument in capitals, or a word itself.
static void offer_kind(Offers *offers, World *world, const char *kind) {
    const StarSystem *system = world_system(world);
    if (strcmp(kind, "BLOCK") == 0 || strcmp(kind, "ITEM") == 0)
        offer_blocks(offers, world_volume(world)->content, kind[0] == 'I');
    if (strcmp(kind, "ACTION") == 0) offer_all(offers, ACTION_NAMES, ACTION_COUNT);
    if (strcmp(kind, "PLACE") == 0) offer_all(offers, SIGHT_NAMES, SIGHT_COUNT);
    for (int i = 0; strcmp(kind, "BODY") == 0 && i < system->count; i++)
        offer(offers, system->bodies[i].name, strlen(system->bodies[i].name));
    ConsoleCommand command;
    for (size_t i = 0; strcmp(kind, "COMMAND") == 0 &&
                       (command = command_at(world_volume(world)->content, i)).name != NULL;
         i++)
        offer(offers, command.name, strlen(command.name));
    if (strchr("XYZ", kind[0]) != NULL) offer(offers, "~", 1);
    if (kind[0] >= 'a') offer(offers, kind, strlen(kind));
}

json_t *console_complete(Console *console, const char *line) {
    const char *last = strrchr(line, ' ');
    Offers offers = {json_array(), last != NULL ? last + 1 : line};
    line += strspn(line, " ");
    char word[128] = "";
    text_append(word, sizeof word, "%.*s", (int)strcspn(line, " "), line);
    Error unknown;
    ConsoleCommand command;
    bool known = command_find(world_volume(console->world)->content, word, &command, &unknown);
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
        offer_kind(&offers, console->world, word);
    }
    return offers.words;
}
