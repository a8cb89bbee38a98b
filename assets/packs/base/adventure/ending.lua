-- The words that are shown once to a player who reaches the last goal.
local each_player = sixfold.include("rounds.lua")
local carries = sixfold.include("adventure/carries.lua")
local peal = sixfold.include("adventure/peal.lua")

local ending = {}
local SECONDS = 6

local OF_THE_HEART = {
  "The heart is warm, and it weighs nothing at all.",
  "Six ways down meet in it, and none of them is the wrong one.",
  "Somebody folded this world so that every horizon would be a door.",
  "They left before they could see who would walk through.",
  "You came with empty hands, and went over the edge to look.",
  "On one of the six sides, it is morning.",
  "The End",
}
local OF_THE_BEACON = {
  "The beacon is warm in your hands.",
  "This land has no edge, and no other side.",
  "However far you walk, one light will say where you began.",
  "You came with empty hands, and made a place of it.",
  "The End",
}

-- By name: the words, and how many seconds of them have passed.
local watching = {}

local function is_flat()
  return sixfold.body("home").size == 0
end

function ending.begin(player)
  if watching[player.name] or player:get("ended") then return end
  watching[player.name] = { words = is_flat() and OF_THE_BEACON or OF_THE_HEART, passed = 0 }
  peal(player, 0.45, { 1 / 4, 3 / 8, 5 / 12, 9 / 16, 2 / 3, 5 / 6 })
end

-- It is noted only at the last word, so whoever leaves before then sees it again.
local function go_on(player, show)
  local text = show.words[show.passed // SECONDS + 1]
  show.passed = show.passed + 1
  sixfold.show_caption(player, text)
  player:heal(20)
  if text then return end
  watching[player.name] = nil
  player:set("ended", true)
  sixfold.show_line(player, "quest", "The world goes on, and it is yours.", 15)
end

each_player(1, function(player)
  local last = is_flat() and "beacon" or "core_heart"
  if player.mode == "survival" and carries(player, last) then ending.begin(player) end
  if watching[player.name] then go_on(player, watching[player.name]) end
end)

-- Not on "leave": a world whose mods hear of that is saved whenever it closes.
sixfold.on("join", function(at) watching[at.player.name] = nil end)
sixfold.on("start", function() watching = {} end)

return ending
