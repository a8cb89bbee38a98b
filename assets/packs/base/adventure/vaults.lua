-- What all vaults share. Inside one no jetpack works and nothing can be built, and its inscription explains it.
--
-- Each file in vaults/ has the sizes that building.lua needs, `draw`, its words, and any of these, which get the site:
-- `reset` puts the puzzle as it began; `visit` is called often for each player inside; `uses` has a function for each
-- block that can be used; `hit` hears of arrows; `timer` of a sigil's timer; `offer` is a button of the inscription.
local each_player = sixfold.include("rounds.lua")
local building = sixfold.include("adventure/building.lua")
local Site = sixfold.include("adventure/site.lua")

local vaults = { list = {} } -- in the order in which clues lead to them
local by_planet, sites = {}, {}

for _, file in ipairs { "turning", "leap", "sun", "frost", "tide", "ember", "spore" } do
  local vault = sixfold.include("adventure/vaults/" .. file .. ".lua")
  vault.door, vault.pit, vault.spire = vault.door or 0, vault.pit or 1, vault.spire or 9
  sixfold.structure(vault.name, function() return building.kind_of(vault) end)
  vaults.list[#vaults.list + 1], by_planet[vault.planet] = vault, vault
end

-- A body has at most one.
function vaults.on(body)
  if sites[body] == nil then
    local vault = by_planet[sixfold.body(body).type]
    local structure = vault and sixfold.locate(vault.name, 0, 0, 0, body)
    sites[body] = structure and Site.new(vault, structure) or false
  end
  return sites[body] or nil
end

-- The one that an event or a player is in.
function vaults.around(at)
  local site = vaults.on(at.body)
  return site and site:holds(at) and site or nil
end

local function read(site, player)
  local vault = site.vault
  local form = { title = vault.title, { text = vault.riddle }, { text = vault.advice } }
  if vault.offer then form[#form + 1] = { button = "offer", label = vault.offer.label } end
  if vault.reset and not site:is_solved() then form[#form + 1] = { button = "reset", label = "Start again" } end
  sixfold.show_form(player, form, function(answer)
    if vaults.around(answer.player) ~= site then return end
    if answer.button == "offer" then vault.offer.take(answer.player) end
    if answer.button == "reset" and not site:is_solved() then vault.reset(site) end
  end)
end

sixfold.on("use", "inscription", function(at)
  local site = vaults.around(at)
  if site then read(site, at.player) end
end)

for _, vault in ipairs(vaults.list) do
  for block, use in pairs(vault.uses or {}) do
    sixfold.on("use", block, function(at)
      local site = vaults.around(at)
      if site and site.vault == vault and not at.repeated and not site:is_solved() then use(site, at) end
    end)
  end
  if vault.reset then
    sixfold.on("structure", vault.name, function(at)
      local site = vaults.on(at.body)
      if site and not site:is_solved() then vault.reset(site) end
    end)
  end
end

sixfold.on("timer", "sigil", function(at)
  local site = vaults.on(at.body)
  if site and site.vault.timer then site.vault.timer(site, at) end
end)

sixfold.on("hit", function(at)
  local site = vaults.around(at.player)
  if site and site.vault.hit and at.body == at.player.body and not site:is_solved() then site.vault.hit(site, at) end
end)

sixfold.before("place", function(at)
  if at.player.mode == "survival" and vaults.around(at) then return false, "Nothing can be built in a vault." end
end)

local inside = {}
sixfold.on("start", function() sites, inside = {}, {} end)

return function(grounding)
  each_player(0.1, function(player)
    local site = vaults.around(player)
    grounding.set(player, "vault", site ~= nil)
    if site and not inside[player.name] then
      sixfold.show_line(player, "quest", "No jetpack works in a vault. Read the inscription by the door.", 8)
    end
    inside[player.name] = site
    if site and site.vault.visit then sixfold.on_body(player.body, site.vault.visit, site, player) end
  end)
  return vaults
end
