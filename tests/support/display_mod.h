// A mod with a command for each thing that can be shown or played.
#pragma once

#define DISPLAY_MOD                                                                                \
    "local function add(name, run) sixfold.command { name = name, fair = true, summary = name, "   \
    "run = run } end\n"                                                                            \
    "add('ask', function()\n"                                                                      \
    "  sixfold.show_form(sixfold.player(), { title = 'Order', { text = 'What will it be?' },\n"    \
    "    { field = 'dish', label = 'Dish', value = 'soup' }, { switch = 'hot', label = 'Hot' },\n" \
    "    { button = 'send', label = 'Send' } }, function(answer)\n"                                \
    "    sixfold.show_line(answer.player, 'order',\n"                                              \
    "      ('%s %s %s'):format(answer.button, answer.fields.dish, answer.fields.hot))\n"           \
    "  end)\n"                                                                                     \
    "end)\n"                                                                                       \
    "add('crate', function(x, y, z)\n"                                                             \
    "  sixfold.show_form(sixfold.player(), { title = 'Crate', container = { x = x, y = y, z = z "  \
    "},\n"                                                                                         \
    "    { slots = 2, first = 3, label = 'Offer' } })\n"                                           \
    "end)\n"                                                                                       \
    "local function barter(taken)\n"                                                               \
    "  local function offer(item) return { button = item, price = { item = 'coin' },\n"            \
    "    goods = { item = item, count = 2 } } end\n"                                               \
    "  sixfold.show_line(sixfold.player(), 'order', taken)\n"                                      \
    "  sixfold.show_form(sixfold.player(), { offer('sand'), offer('clay') }, function(answer)\n"   \
    "    if answer.button then barter(taken .. ' ' .. answer.button) end\n"                        \
    "  end)\n"                                                                                     \
    "end\n"                                                                                        \
    "add('barter', function() barter('took') end)\n"                                               \
    "add('tell', function(name) sixfold.show_form(name, { { text = 'Hello' } }) end)\n"            \
    "add('withdraw', function() sixfold.close_form(sixfold.player()) end)\n"                       \
    "add('note', function(key, text, seconds)\n"                                                   \
    "  return sixfold.show_line(sixfold.player(), key, text, tonumber(seconds)) and 1 or 0\n"      \
    "end)\n"                                                                                       \
    "add('knock', function(x, y, z) sixfold.play_sound('wood_dig', { x = x, y = y, z = z }) "      \
    "end)\n"                                                                                       \
    "add('whisper', function() sixfold.play_sound('cue_done', { player = sixfold.player() }) "     \
    "end)\n"                                                                                       \
    "add('sparks', function(x, y, z)\n"                                                            \
    "  sixfold.particles { x = x, y = y, z = z, count = 40, color = 0x80ffd0, glows = true }\n"    \
    "end)\n"                                                                                       \
    "add('mood', function(name)\n"                                                                 \
    "  sixfold.set_ambience(sixfold.player(), name and name ~= 'none' and name)\n"                 \
    "end)\n"
