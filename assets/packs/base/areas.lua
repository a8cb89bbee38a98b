-- Saved areas in which players have worked, such as where they have placed leaves. Each chunk has a short list of
-- boxes, so a large edit costs no more than a small one.
local cells = sixfold.include("cells.lua")
local areas = {}

local CHUNK, MOST_BOXES = 32, 128

local function chunk_of(at)
  return ("%d %d %d"):format(at.x // CHUNK, at.y // CHUNK, at.z // CHUNK)
end

local function key_of(kind, chunk)
  return ("%s %s %s"):format(kind, sixfold.body().name, chunk)
end

local function volume(box)
  return (box[4] - box[1] + 1) * (box[5] - box[2] + 1) * (box[6] - box[3] + 1)
end

local function join(a, b)
  local both = {}
  for i = 1, 3 do both[i], both[i + 3] = math.min(a[i], b[i]), math.max(a[i + 3], b[i + 3]) end
  return both
end

-- The cells that joining two boxes would add to them.
local function waste(a, b)
  local shared, whole = 1, 1
  for i = 1, 3 do
    shared = shared * math.max(math.min(a[i + 3], b[i + 3]) - math.max(a[i], b[i]) + 1, 0)
    whole = whole * (math.max(a[i + 3], b[i + 3]) - math.min(a[i], b[i]) + 1)
  end
  return whole - volume(a) - volume(b) + shared
end

local function add_in_chunk(kind, box, may_forget)
  local key = key_of(kind, chunk_of { x = box[1], y = box[2], z = box[3] })
  local boxes = sixfold.storage.get(key) or {}
  local nearest, least = nil, math.huge
  for i, other in ipairs(boxes) do
    local wasted = waste(box, other)
    if wasted < least then nearest, least = i, wasted end
  end
  local is_full = #boxes == MOST_BOXES
  if least == 0 or is_full and not may_forget then
    box = join(box, table.remove(boxes, nearest))
  elseif is_full then
    table.remove(boxes, 1)
  end
  boxes[#boxes + 1] = box
  sixfold.storage.set(key, boxes)
end

-- A chunk's list that is full forgets its oldest box if it may. Otherwise it grows to hold cells that nobody added.
function areas.add(kind, box, may_forget)
  for i = 1, 3 do
    local edge = (box[i] // CHUNK + 1) * CHUNK
    if box[i + 3] >= edge then
      local low, high = { table.unpack(box) }, { table.unpack(box) }
      low[i + 3], high[i] = edge - 1, edge
      areas.add(kind, low, may_forget)
      return areas.add(kind, high, may_forget)
    end
  end
  add_in_chunk(kind, box, may_forget)
end

-- Returns a function that says whether a cell is in such an area. It is good for one callback.
function areas.reader(kind)
  local by_chunk = {}
  return function(at)
    local chunk = chunk_of(at)
    by_chunk[chunk] = by_chunk[chunk] or sixfold.storage.get(key_of(kind, chunk)) or {}
    for _, box in ipairs(by_chunk[chunk]) do
      if cells.contains(box, at) then return true end
    end
    return false
  end
end

return areas
