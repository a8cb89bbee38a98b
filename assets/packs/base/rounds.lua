-- Calls a function with each player, and the tick, every so often. A crowd takes turns, a few in each tick, so
-- that no tick pays for all of it; in a large one each player's turn comes less often.
local FEW, MOST_A_TICK = 8, 2

return function(seconds, visit)
  local waiting, began, share = {}, 0, 1
  local function take_turns()
    for _ = 1, math.min(share, #waiting) do
      local player = sixfold.player(table.remove(waiting))
      if player and player.online then visit(player, began) end
    end
    if #waiting > 0 then sixfold.after(1 / 60, take_turns) end
  end
  local rounds = 0
  sixfold.every(seconds, function(tick)
    if #waiting > 0 then return end
    local players = sixfold.players()
    if #players <= FEW then
      for _, player in ipairs(players) do visit(player, tick) end
      return
    end
    for i, player in ipairs(players) do waiting[i] = player.name end
    -- The tick that is passed on goes up by one period a round, however long the round takes.
    rounds = rounds + 1
    began = rounds * math.floor(seconds * 60 + 0.5)
    share = math.min(math.ceil(#players / (seconds * 60)), MOST_A_TICK)
    take_turns()
  end)
  sixfold.on("start", function() waiting = {} end)
end
