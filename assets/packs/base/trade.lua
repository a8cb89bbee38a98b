-- The people of hamlets, and trading with them.
local RESTOCK_TICKS, REACH = 10 * 60 * 60, 10
local BUYS, SELLS = 2, 3

-- An entry is an item, its count, the coins that they are worth, and how often it can be traded before a restock.
local TRADES = {
  {
    name = "farmer", greeting = "Good soil on this face. They say that it rains sideways on the next.",
    buys = { { "grain", 16, 2, 6 }, { "beet", 10, 2, 6 }, { "potato", 14, 2, 6 }, { "pumpkin", 3, 2, 6 },
      { "egg", 6, 2, 6 } },
    sells = { { "bread", 3, 2, 6 }, { "stew", 1, 3, 4 }, { "pumpkin_pie", 2, 3, 4 }, { "tomato_seeds", 4, 1, 3 },
      { "flax_seeds", 4, 1, 3 }, { "cherry_sapling", 1, 2, 3 } },
  },
  {
    name = "smith", greeting = "The old mines are not worked out. We left because of what lives there.",
    buys = { { "coal", 10, 2, 6 }, { "copper_ingot", 4, 2, 6 }, { "fang", 3, 3, 4 }, { "shell_plate", 3, 3, 4 } },
    sells = { { "iron_ingot", 2, 4, 6 }, { "iron_pickaxe", 1, 9, 2 }, { "iron_sword", 1, 7, 2 },
      { "iron_cuirass", 1, 14, 1 }, { "bucket", 1, 6, 2 }, { "diamond_sword", 1, 36, 1 } },
  },
  {
    name = "weaver", greeting = "A traveller! Take cloth with you: it is cold between the worlds.",
    buys = { { "wool", 5, 2, 6 }, { "flax", 8, 2, 6 }, { "silk", 3, 3, 4 }, { "hide", 4, 2, 6 } },
    sells = { { "cloth", 6, 3, 4 }, { "bed", 1, 4, 2 }, { "bow", 1, 6, 2 }, { "arrow", 12, 2, 6 },
      { "name_tag", 1, 3, 3 }, { "fishing_rod", 1, 4, 2 } },
  },
  {
    name = "stargazer", greeting = "Where three faces meet, the old builders left a shrine with three floors.",
    buys = { { "crystal", 2, 3, 4 }, { "glow_dust", 4, 3, 4 }, { "gold_ingot", 1, 3, 6 }, { "moon_rock", 8, 4, 3 } },
    sells = { { "fuel", 3, 5, 5 }, { "circuit", 1, 10, 3 }, { "nozzle", 1, 10, 2 }, { "lamp", 4, 3, 4 },
      { "diamond", 1, 18, 2 } },
  },
}

-- Each of them sells this too.
local CLUE = { "carved_shard", 1, 6, 1 }

local function coins(count) return { item = "coin", count = count } end

-- The same ones for the same trader, so they need not be saved.
local function offers_of(trade, id)
  local offers, luck = {}, id
  local function draw(list, count, buying)
    local left = { table.unpack(list) }
    for _ = 1, count do
      luck = luck * 6364136223846793005 + 1442695040888963407
      local entry = table.remove(left, (luck >> 33) % #left + 1)
      local items, money = { item = entry[1], count = entry[2] }, coins(entry[3])
      offers[#offers + 1] = {
        name = (buying and "sell_" or "buy_") .. entry[1], stock = entry[4],
        price = buying and items or money, goods = buying and money or items,
      }
    end
  end
  draw(trade.buys, BUYS, true)
  draw(trade.sells, SELLS, false)
  draw({ CLUE }, 1, false)
  return offers
end

local function key_of(id) return "trader " .. id end

-- How often each offer was taken, and the tick at which that is forgotten.
local function sales_of(id)
  local sales = sixfold.storage.get(key_of(id))
  if sales and sixfold.tick() < sales.restock then return sales end
  return { restock = sixfold.tick() + RESTOCK_TICKS, taken = {} }
end

local function is_near(player, trader)
  return trader and trader.health > 0 and trader.body == player.body and
    math.max(math.abs(player.x - trader.x), math.abs(player.y - trader.y), math.abs(player.z - trader.z)) <= REACH
end

-- All of it happens or none. Returns what the trader says.
local function exchange(player, id, offer)
  local sales = sales_of(id)
  local taken = sales.taken[offer.name] or 0
  if taken >= offer.stock then return "No more of that for now. Come back in a while." end
  if not player:take(offer.price.item, offer.price.count) then return "You do not have enough for that." end
  if not player:give(offer.goods.item, offer.goods.count) then
    player:give(offer.price.item, offer.price.count)
    return "You have no room for that."
  end
  sales.taken[offer.name] = taken + 1
  sixfold.storage.set(key_of(id), sales)
  sixfold.play_sound("coins", { player = player })
  return "A fair trade!"
end

local function talk(player, trade, id, words)
  local offers, taken = offers_of(trade, id), sales_of(id).taken
  local form = { title = "Wickling " .. trade.name, { text = words } }
  for _, offer in ipairs(offers) do
    local left = offer.stock - (taken[offer.name] or 0)
    form[#form + 1] = {
      button = offer.name, label = left > 0 and left .. " left" or "None left",
      price = offer.price, goods = offer.goods,
    }
  end
  sixfold.show_form(player, form, function(answer)
    if not is_near(answer.player, sixfold.find_creature(id)) then return end
    for _, offer in ipairs(offers) do
      if offer.name == answer.button then talk(answer.player, trade, id, exchange(answer.player, id, offer)) end
    end
  end)
end

local MODEL = sixfold.include("models/wickling.lua")

for _, trade in ipairs(TRADES) do
  local kind = "wickling_" .. trade.name
  local model = { skin = kind }
  for field, value in pairs(MODEL) do model[field] = value end
  sixfold.creature {
    name = kind, voice = "wickling", talks = true, tether = 6, health = 20, walk_speed = 0.9, run_speed = 3.4,
    model = model, width = 10 / 16, height = 27 / 16, length = 10 / 16,
    behaviours = {
      { does = "flee", minds = { "attackers", "hunters" }, range = 5 },
      { does = "habit", every = 25, lasts = 2 },
      { does = "wander", range = 4, every = 12 },
    },
  }
  sixfold.on("creature_use", kind, function(event)
    if event.item ~= "base:name_tag" then talk(event.player, trade, event.creature.id, trade.greeting) end
  end)
  sixfold.on("creature_death", kind, function(event) sixfold.storage.set(key_of(event.creature.id), nil) end)
end
