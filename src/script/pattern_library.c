#include "script/pattern_library.h"

#include <string.h>

#include "script/pattern.h"

enum { CALL_COST = 10 };

// The pattern follows the text on the stack. The captures are left unset, as they are many.
static void begin(Matcher *matcher, lua_State *lua, int text, int pattern) {
    size_t length = 0;
    matcher->lua = lua;
    matcher->text = luaL_checklstring(lua, text, &length);
    matcher->text_end = matcher->text + length;
    matcher->pattern = luaL_checklstring(lua, pattern, &length);
    matcher->pattern_end = matcher->pattern + length;
    matcher->unpaid = CALL_COST;
}

static bool take_anchor(Matcher *matcher) {
    bool anchored = *matcher->pattern == '^';
    matcher->pattern += anchored;
    return anchored;
}

// From 0, for the third argument. It may be one past the end, where nothing can match.
static ptrdiff_t first_offset(const Matcher *matcher) {
    lua_Integer length = matcher->text_end - matcher->text;
    lua_Integer given = luaL_optinteger(matcher->lua, 3, 1);
    if (given > 0) return given - 1 > length ? length + 1 : given - 1;
    return given == 0 || given < -length ? 0 : length + given;
}

// With no captures in the pattern, the first is the whole match.
static void push_capture(const Matcher *matcher, int index, const char *start, const char *end) {
    Capture capture = matcher->count > 0 ? matcher->captures[index] : (Capture){start, end - start};
    if (capture.length == CAPTURE_OPEN) luaL_error(matcher->lua, "unfinished capture");
    if (capture.length == CAPTURE_POSITION) {
        lua_pushinteger(matcher->lua, capture.start - matcher->text + 1);
    } else {
        lua_pushlstring(matcher->lua, capture.start, (size_t)capture.length);
    }
}

static int push_captures(const Matcher *matcher, const char *start, const char *end) {
    int count = matcher->count > 0 ? matcher->count : 1;
    luaL_checkstack(matcher->lua, count, "too many captures");
    for (int i = 0; i < count; i++) push_capture(matcher, i, start, end);
    return count;
}

// The first match from `*start` on, where `*start` is then left.
static const char *search(Matcher *matcher, const char **start) {
    bool anchored = take_anchor(matcher);
    const char *end = NULL;
    while ((end = pattern_match(matcher, *start)) == NULL && !anchored &&
           *start < matcher->text_end)
        ++*start;
    return end;
}

static bool has_specials(const Matcher *matcher) {
    sandbox_charge(matcher->lua, (double)(matcher->pattern_end - matcher->pattern) / 16);
    for (const char *at = matcher->pattern; at < matcher->pattern_end; at += strlen(at) + 1) {
        if (strpbrk(at, "^$*+?.([%-") != NULL) return true;
    }
    return false;
}

static const char *search_plainly(Matcher *matcher, const char **start) {
    size_t length = (size_t)(matcher->pattern_end - matcher->pattern);
    const char *found =
        memmem(*start, (size_t)(matcher->text_end - *start), matcher->pattern, length);
    ptrdiff_t scanned = (found != NULL ? found + length : matcher->text_end) - *start;
    sandbox_charge(matcher->lua, CALL_COST + (double)scanned / (length > 1 ? 8 : 64));
    matcher->count = 0;
    *start = found;
    return found != NULL ? found + length : NULL;
}

static int give_nothing(lua_State *lua) {
    lua_pushnil(lua);
    return 1;
}

static int find(lua_State *lua) {
    Matcher matcher;
    begin(&matcher, lua, 1, 2);
    const char *start = matcher.text + first_offset(&matcher);
    if (start > matcher.text_end) return give_nothing(lua);
    const char *end = lua_toboolean(lua, 4) || !has_specials(&matcher)
                          ? search_plainly(&matcher, &start)
                          : search(&matcher, &start);
    if (end == NULL) return give_nothing(lua);
    lua_pushinteger(lua, start - matcher.text + 1);
    lua_pushinteger(lua, end - matcher.text);
    return 2 + (matcher.count > 0 ? push_captures(&matcher, start, end) : 0);
}

static int match(lua_State *lua) {
    Matcher matcher;
    begin(&matcher, lua, 1, 2);
    const char *start = matcher.text + first_offset(&matcher);
    const char *end = start <= matcher.text_end ? search(&matcher, &start) : NULL;
    return end != NULL ? push_captures(&matcher, start, end) : give_nothing(lua);
}

// Its upvalues are the text, the pattern, where to go on, and where the last match ended.
static int next_match(lua_State *lua) {
    Matcher matcher;
    begin(&matcher, lua, lua_upvalueindex(1), lua_upvalueindex(2));
    for (const char *start = matcher.text + lua_tointeger(lua, lua_upvalueindex(3));
         start <= matcher.text_end; start++) {
        const char *end = pattern_match(&matcher, start);
        if (end == NULL || end - matcher.text == lua_tointeger(lua, lua_upvalueindex(4))) continue;
        lua_pushinteger(lua, end - matcher.text);
        lua_copy(lua, -1, lua_upvalueindex(3));
        lua_replace(lua, lua_upvalueindex(4));
        return push_captures(&matcher, start, end);
    }
    return 0;
}

static int gmatch(lua_State *lua) {
    Matcher matcher;
    begin(&matcher, lua, 1, 2);
    ptrdiff_t offset = first_offset(&matcher);
    lua_settop(lua, 2);
    lua_pushinteger(lua, offset);
    lua_pushinteger(lua, -1);
    lua_pushcclosure(lua, next_match, 4);
    return 1;
}

static void add_template(const Matcher *matcher, luaL_Buffer *out, const char *start,
                         const char *end) {
    lua_State *lua = matcher->lua;
    size_t length = 0;
    const char *template = lua_tolstring(lua, 3, &length);
    for (size_t i = 0; i < length; i++) {
        if (template[i] != '%' || template[++i] == '%') {
            luaL_addchar(out, template[i]);
            continue;
        }
        int number = template[i] - '0';
        if (number < 0 || number > 9) luaL_error(lua, "invalid use of '%%' in replacement string");
        if (number > 1 && number > matcher->count)
            luaL_error(lua, "invalid capture index %%%d", number);
        if (number == 0) {
            luaL_addlstring(out, start, (size_t)(end - start));
        } else {
            push_capture(matcher, number - 1, start, end);
            luaL_addvalue(out);
        }
    }
    sandbox_charge(lua, (double)length);
}

static void add_replacement(const Matcher *matcher, luaL_Buffer *out, const char *start,
                            const char *end) {
    lua_State *lua = matcher->lua;
    if (lua_isstring(lua, 3)) {
        add_template(matcher, out, start, end);
        return;
    }
    sandbox_charge(lua, CALL_COST);
    if (lua_istable(lua, 3)) {
        push_capture(matcher, 0, start, end);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, push_captures(matcher, start, end), 1);
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushlstring(lua, start, (size_t)(end - start));
    }
    if (!lua_isstring(lua, -1))
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    luaL_addvalue(out);
}

static int gsub(lua_State *lua) {
    Matcher matcher;
    begin(&matcher, lua, 1, 2);
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string/function/table");
    bool anchored = take_anchor(&matcher);
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    lua_Integer count = 0;
    const char *copied = matcher.text; // the end of the last match, if there has been one
    for (const char *start = matcher.text; count < most && start <= matcher.text_end;) {
        const char *end = pattern_match(&matcher, start);
        if (end == NULL || (count > 0 && end == copied)) {
            start++;
        } else {
            luaL_addlstring(&out, copied, (size_t)(start - copied));
            add_replacement(&matcher, &out, start, end);
            copied = start = end;
            count++;
        }
        if (anchored) break;
    }
    luaL_addlstring(&out, copied, (size_t)(matcher.text_end - copied));
    luaL_pushresult(&out);
    lua_pushinteger(lua, count);
    return 2;
}

const luaL_Reg PATTERN_FUNCTIONS[] = {
    {"find", find}, {"match", match}, {"gmatch", gmatch}, {"gsub", gsub}, {NULL, NULL}};
