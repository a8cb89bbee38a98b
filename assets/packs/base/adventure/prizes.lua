-- A vault's prize, and the clues that lead to the next. Each player takes their own, and again if they have lost it.
local each_player = sixfold.include("rounds.lua")
local carries = sixfold.include("adventure/carries.lua")

local function has_won(player, name)
  return player:get("prize " .. name)
end

local function mark(player, structure)
  player:set_waypoint(structure.title, structure.x, structure.y, structure.z, structure.body)
end

return function(vaults, hall)
  -- Home's first moon has the nearest of the shallow cores.
  local function next_place(player)
    local here = vaults.on(player.body)
    if here and not has_won(player, here.vault.name) then return here.structure end
    for _, vault in ipairs(vaults.list) do
      if not has_won(player, vault.name) and not (vault.optional and not has_won(player, "core_hall")) then
        for _, body in ipairs(sixfold.bodies()) do
          local site = body.type == vault.planet and vaults.on(body.name)
          if site then return site.structure end
        end
      end
    end
    return not has_won(player, "core_hall") and hall.on(sixfold.body("moon") and "moon" or "home") or nil
  end

  -- Returns what to tell them, and the place if there is one.
  local function follow_clue(player)
    local place = next_place(player)
    if place then mark(player, place) end
    return place and "The way on is marked on your map." or "It has nothing more to show.", place
  end

  sixfold.on("use", "lodestone", function(at) sixfold.show_line(at.player, "quest", follow_clue(at.player), 8) end)
  sixfold.on("use", "carved_shard", function(at)
    if at.repeated then return end
    local text, place = follow_clue(at.player)
    sixfold.show_line(at.player, "quest", text, 8)
    if place and at.player.mode == "survival" then at.player:take("carved_shard") end
  end)

  sixfold.on("use", "reliquary", function(at)
    local site, player = vaults.around(at), at.player
    if not site then return end
    local vault = site.vault
    if not site:is_solved() then return player:say("It is sealed. The inscription by the door says how it opens.") end
    if not carries(player, vault.prize) and not player:give(vault.prize) then
      return player:say("Make room in your backpack for the prize.")
    end
    player:set("prize " .. vault.name, true)
    sixfold.play_sound("chime", { player = player })
    sixfold.show_form(player, { title = vault.title, { text = vault.reward }, { text = (follow_clue(player)) } })
  end)

  -- Whoever can fly needs no clue to the vault of the body that they are on.
  each_player(2, function(player)
    local site = player.mode == "survival" and vaults.on(player.body)
    if site and not player:get("sensed " .. player.body) and carries(player, "jetpack") then
      player:set("sensed " .. player.body, true)
      if not has_won(player, site.vault.name) then
        mark(player, site.structure)
        sixfold.show_line(player, "quest", "There is a vault on this world. It is marked on your map.", 12)
      end
    end
  end)
end
