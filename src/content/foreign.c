// Content.foreign_names holds, under each game's name, `states` (from name to state) and the two
// lists `names` and `patterns` (of [name, state]).
#include "content/foreign.h"

#include <string.h>

#include "base/text.h"

const char *const FOREIGN_GAME_NAMES[GAME_COUNT] = {"minecraft", "luanti"};

static json_t *part(const Content *content, ForeignGame game, const char *name) {
    return json_object_get(json_object_get(content->foreign_names, FOREIGN_GAME_NAMES[game]), name);
}

bool foreign_add(Content *content, ForeignGame game, const char *name, State state) {
    if (content->foreign_names == NULL) content->foreign_names = json_object();
    if (part(content, game, "states") == NULL) {
        json_object_set_new(content->foreign_names, FOREIGN_GAME_NAMES[game],
                            json_pack("{s:{},s:[],s:[]}", "states", "names", "patterns"));
    }
    bool pattern = strchr(name, '*') != NULL;
    json_t *states = part(content, game, "states");
    if (!pattern && json_object_get(states, name) == NULL)
        json_object_set_new(states, name, json_integer(state));
    return json_array_append_new(part(content, game, pattern ? "patterns" : "names"),
                                 json_pack("[s,i]", name, state)) == 0;
}

static const char *nth_pair(const json_t *list, size_t index, State *state) {
    const json_t *pair = json_array_get(list, index);
    *state = (State)json_integer_value(json_array_get(pair, 1));
    return json_string_value(json_array_get(pair, 0));
}

static bool matches(const char *pattern, const char *name) {
    size_t before = strcspn(pattern, "*");
    return strncmp(pattern, name, before) == 0 &&
           text_ends_with(name + before, pattern + before + 1);
}

bool foreign_find(const Content *content, ForeignGame game, const char *name, State *state) {
    const json_t *found = json_object_get(part(content, game, "states"), name);
    *state = (State)json_integer_value(found);
    if (found != NULL) return true;
    const json_t *patterns = part(content, game, "patterns");
    for (size_t i = 0; i < json_array_size(patterns); i++) {
        if (matches(nth_pair(patterns, i, state), name)) return true;
    }
    return false;
}

const char *foreign_nth(const Content *content, ForeignGame game, size_t index, State *state) {
    return nth_pair(part(content, game, "names"), index, state);
}

const char *foreign_nth_pattern(const Content *content, ForeignGame game, size_t index,
                                State *state) {
    return nth_pair(part(content, game, "patterns"), index, state);
}
