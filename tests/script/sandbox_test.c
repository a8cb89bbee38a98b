#include <lualib.h>

#include "base/system.h"
#include "script/sandbox_library.h"
#include "support/messages.h"

// Small, so that each runaway is over soon.
#define SMALL_BUDGET 1e6

static int run_source(lua_State *lua) {
    const char *source = lua_touserdata(lua, 1);
    sandbox_library_open(lua, 1);
    if (luaL_loadbuffer(lua, source, strlen(source), "@test.lua") != LUA_OK) lua_error(lua);
    lua_call(lua, 0, 0);
    return 0;
}

static bool run(const char *source, double budget, Error *error) {
    Sandbox sandbox = {.logger = {.log = mod_log_none(), .name = "test"}};
    sandbox_open(&sandbox, NULL);
    bool ok = sandbox_run(&sandbox, run_source, (void *)source, budget, error);
    sandbox_close(&sandbox);
    return ok;
}

static void ordinary_lua_runs(void **unused) {
    (void)unused;
    static const char *const sources[] = {
        "assert(#('a'):rep(200):match('^%s*(.-)%s*$') == 200)",
        "assert(#(' a'):rep(1e5):match('^%s*(.-)%s*$') == 199999)",
        "assert(not ('a'):rep(1e6):find('----------', 1, true))",
        "assert(select(4, ('home 1024, 64, -2048'):match("
        "'^(%S+)%s+([%d.-]+),%s*([%d.-]+),%s*([%d.-]+)$')) == '-2048')",
        "local n = 0 for _ in ('k = v\\n'):rep(5e4):gmatch('(%w+)%s*=%s*([^\\n]*)') do n = n + 1 "
        "end assert(n == 5e4)",
        "assert(select(2, ('a b '):rep(1e5):gsub('%w+', string.upper)) == 2e5)",
        "local s, at = ('word,'):rep(1e5), 1 while at < #s do at = s:find(',', at) + 1 end",
        "local s = ('x'):rep(2e5) for i = 1, #s do assert(s:sub(i, i) == 'x' and s:byte(i)) end",
        "local s = ('я'):rep(1e5) for i = 1, #s, 2 do utf8.len(s, i, i) utf8.offset(s, 2, i) end",
        "local s = '' for i = 1, 5000 do s = s .. ('%d,'):format(i) end",
        "local q = {} for i = 1, 3200 do table.insert(q, 1, i) end "
        "for i = 3200, 1, -1 do assert(table.remove(q, 1) == i) end assert(not table.remove(q))",
        "local q = {} for i = 1, 1e5 do table.insert(q, #q + 1, i) end "
        "while #q > 0 do table.remove(q, #q) end",
        "local t = {} for i = 1, 5e4 do t[i] = math.random(1e6) end table.sort(t) "
        "assert(t[1] <= t[2]) table.sort(t, function(a, b) return a > b end) assert(t[1] > t[#t])",
        "local t = setmetatable({}, { __len = function() return 2 end, __index = { 'a', 'b' } }) "
        "assert(table.concat(t, ',') == 'a,b')",
        "assert(select(2, xpcall(error, function(e) return e .. '!' end, 'a')) == 'a!')",
        "local sum = 0 for n in coroutine.wrap(function() for i = 1, 1e5 do "
        "xpcall(coroutine.yield, error, i) end end) do sum = sum + n end assert(sum == 5000050000)",
        "local closed local f = coroutine.wrap(function() local x <close> = setmetatable({}, "
        "{ __close = function() closed = true end }) error('no', 0) end) "
        "assert(select(2, pcall(f)) == 'no' and closed and not pcall(f))",
        "local c = coroutine.create(coroutine.yield) assert(select(2, coroutine.resume(c, 5)) == 5)"
        "assert(coroutine.close(c) and coroutine.status(c) == 'dead')",
        "math.randomseed(5) local a = math.random(1e9) math.randomseed(5) "
        "assert(a == math.random(1e9)) math.randomseed() assert(a ~= math.random(1e9))",
        "collectgarbage() assert(collectgarbage('count') > 0)",
        "local c = coroutine.create(error) for i = 1, 5000 do local inner = c "
        "c = coroutine.create(function() local x <close> = setmetatable({}, { __close = function() "
        "coroutine.close(inner) end }) coroutine.yield() end) coroutine.resume(c) end "
        "coroutine.close(c)",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Error error;
        if (!run(sources[i], CALL_BUDGET, &error)) fail_msg("%s: %s", sources[i], error.message);
    }
}

static void a_runaway_is_stopped(void **unused) {
    (void)unused;
    static const char *const sources[] = {
        "spin()",
        "pcall(spin)",
        "return pcall(spin)",
        "while true do pcall(spin) end",
        "while true do xpcall(spin, spin) end",
        "xpcall(error, spin)",
        "while true do coroutine.resume(coroutine.create(spin)) end",
        "while true do pcall(coroutine.wrap(spin)) end",
        "local function f() coroutine.wrap(f)() end while true do pcall(f) end",
        ("local function f(n) if n > 0 then coroutine.wrap(f)(n - 1) coroutine.wrap(f)(n - 1) end "
         "end f(60)"),
        "pcall(closing)",
        "coroutine.wrap(closing)()",
        "local c = coroutine.create(closing) coroutine.resume(c) coroutine.close(c)",
        ("local c = coroutine.create(function() local x <close> = closer coroutine.yield() end) "
         "coroutine.resume(c) coroutine.close(c)"),
        "('a'):rep(99):find(('a*'):rep(20) .. 'b')",
        "('a'):rep(99):match(('a-'):rep(20) .. 'b')",
        "('a'):rep(40):gsub(('a?'):rep(40) .. ('a'):rep(41), '')",
        "('('):rep(1e5):gmatch('%b()')()",
        "('a'):rep(1e4):find('[' .. ('b'):rep(1e5) .. ']')",
        "('a'):rep(1e4):gsub('(b*)', ('%1'):rep(1e5))",
        "local s = ('a'):rep(1e6) while true do s:find('ab', 1, true) end",
        "local s = ('1'):rep(1e6) while true do tonumber(s) end",
        "local s = ('1'):rep(1e6) while true do utf8.len(s) end",
        "while true do pcall(string.rep, 'x', 1e9) end",
        "while true do collectgarbage() end",
        "string.rep('', 1 << 60)",
        "table.move({}, 1, 1 << 60, 2)",
        "table.insert(endless, 1, 1)",
        "table.remove(endless, 1)",
        "table.sort(endless)",
        "table.concat(endless)",
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        char *source =
            text_format("local function spin() while true do end end "
                        "local closer = setmetatable({}, { __close = spin }) "
                        "local function closing() local x <close> = closer spin() end "
                        "local endless = setmetatable({}, { __len = function() return 2e9 end, "
                        "__index = rawlen, __newindex = rawequal }); %s",
                        sources[i]);
        Error error;
        if (run(source, SMALL_BUDGET, &error)) fail_msg("%s passed", sources[i]);
        assert_says(error, "test.lua:1: it passed the limit of 1 million instructions");
        free(source);
    }
}

static int rest(lua_State *lua) {
    (void)lua;
    system_sleep(0.7);
    return 0;
}

static int run_with_rests(lua_State *lua) {
    lua_register(lua, "rest", rest);
    return run_source(lua);
}

static void only_the_processors_time_counts(void **unused) {
    (void)unused;
    Sandbox sandbox = {0};
    sandbox_open(&sandbox, NULL);
    Error error;
    assert_true(sandbox_run(&sandbox, run_with_rests,
                            "for i = 1, 4 do rest() for n = 1, 500 do end end", 1e6, &error));
    sandbox_close(&sandbox);
    assert_false(run("local a, b = ('a'):rep(4e6), ('a'):rep(4e6) while a == b do end", CALL_BUDGET,
                     &error));
    assert_says(error, "kept the processor busy");
}

// Gives one text for all that a call gives, or "error".
static const char COMPARED[] =
    "local function show(ok, ...) if not ok then return 'error' end local t = table.pack(...) "
    "  for i = 1, t.n do t[i] = type(t[i]) .. tostring(t[i]) end return table.concat(t, '|') end "
    "local function all(...) local t = {} "
    "  for a, b in string.gmatch(...) do t[#t + 1] = a .. '/' .. tostring(b) end "
    "  return table.concat(t, '|') end "
    "local parts = { 'a', 'b', '.', '%a', '%S', '%d', '[ab]', '[^a]', '[a-c]', '[%d-]', '[]]', "
    "  '*', '+', '-', '?', '*', '(', ')', '()', '(a*)', '(.-)', '(%w+)', '%1', '%2', '%b()', "
    "  '%f[%w]', '%f[^a]', '^', '$', '%', '[', ']', '%(', '\\0', ' ', '%z', '%b', '%f', '[a-' } "
    "local letters = { 'a', 'a', 'b', 'c', '1', ' ', '(', ')', ']', '-', '\\0', '^', '\\xff' } "
    "local fills = { 'x', '%0%1', '%2', '%%', '%', 7, { a = 'A', b = false, [1] = 2, c = {} }, "
    "  function(a, b) return b end } "
    "local function some(list, most) local t = {} "
    "  for i = 1, math.random(0, most) do t[i] = list[math.random(#list)] end "
    "  return table.concat(t) end "
    "math.randomseed(3) "
    "function next_case() "
    "  local s, p, at = some(letters, 9), some(parts, 5), math.random(-4, 5) "
    "  local fill = fills[math.random(#fills)] "
    "  return table.concat({ ('%q %q %d'):format(s, p, at), show(pcall(string.find, s, p, at)), "
    "    show(pcall(string.find, s, p, at, true)), show(pcall(string.match, s, p)), "
    "    show(pcall(all, s, p, at)), show(pcall(string.gsub, s, p, fill)), "
    "    show(pcall(string.gsub, s, p, fill, at)) }, ' ; ') "
    "end";

static int compare_cases(lua_State *lua) {
    lua_State *plain = lua_touserdata(lua, 1);
    sandbox_library_open(lua, 1);
    lua_State *both[] = {lua, plain};
    for (int i = 0; i < 2; i++) assert_int_equal(luaL_dostring(both[i], COMPARED), LUA_OK);
    for (int n = 0; n < 20000; n++) {
        for (int i = 0; i < 2; i++) {
            lua_settop(both[i], 0);
            lua_getglobal(both[i], "next_case");
            lua_call(both[i], 0, 1);
        }
        assert_string_equal(lua_tostring(lua, 1), lua_tostring(plain, 1));
        assert_int_equal(lua_rawlen(lua, 1), lua_rawlen(plain, 1));
        assert_memory_equal(lua_tostring(lua, 1), lua_tostring(plain, 1), lua_rawlen(lua, 1));
    }
    return 0;
}

static void patterns_match_as_in_plain_lua(void **unused) {
    (void)unused;
    lua_State *plain = luaL_newstate();
    luaL_openlibs(plain);
    Sandbox sandbox = {0};
    sandbox_open(&sandbox, NULL);
    assert_true(sandbox_run(&sandbox, compare_cases, plain, 1e15, &(Error){0}));
    sandbox_close(&sandbox);
    lua_close(plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_lua_runs),
        cmocka_unit_test(a_runaway_is_stopped),
        cmocka_unit_test(only_the_processors_time_counts),
        cmocka_unit_test(patterns_match_as_in_plain_lua),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
