-- Draws the pieces of a structure with boxes, mirrors and turns, and makes their legends.
--
-- A piece is drawn round its origin, with its floor at y = 0 and its front toward -z. What is drawn is a block, a mix
-- or a symbol's table. `{roof}` in it stands for the field `roof` of one of the kind's `styles`.
local min, max = math.min, math.max

local Plan = {}
Plan.__index = Plan

local VECTORS = { ["+x"] = { 1, 0 }, ["-x"] = { -1, 0 }, ["+z"] = { 0, 1 }, ["-z"] = { 0, -1 } }

-- Styled symbols are the kind's and count up from the first of these; the rest are a piece's and count down.
local SYMBOLS = [=[!"#$%&'()*+,-/0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~]=]

local function with_texts(what, change)
  if type(what) == "string" then return (change(what)) end
  local copy = {}
  for key, value in pairs(what) do copy[key] = type(value) == "string" and change(value) or value end
  return copy
end

local function key_of(what)
  if type(what) == "string" then return what end
  local fields = {}
  for key, value in pairs(what) do fields[#fields + 1] = key .. "=" .. tostring(value) end
  table.sort(fields)
  return table.concat(fields, " ")
end

function Plan:symbol(what)
  if what == "air" then return "." end
  local key = key_of(what)
  if key:find("[+-][xz]") then
    what = with_texts(what, function(text) return text:gsub("[+-][xz]", self.directions) end)
    key = key_of(what)
  end
  local styled = key:find("{", 1, true)
  local owner = styled and self.piece.shared or self.piece.own
  if not owner.symbols[key] then
    owner.count = owner.count + 1
    local at = styled and owner.count or -owner.count
    owner.symbols[key] = SYMBOLS:sub(at, at)
    owner.legend[owner.symbols[key]] = what
  end
  return owner.symbols[key]
end

function Plan:box(x0, y0, z0, x1, y1, z1, what)
  local symbol = self.known[what] or self:symbol(what)
  self.known[what] = symbol
  local a, b, c, d, fills = self.a, self.b, self.c, self.d, self.piece.fills
  x0, z0 = a * x0 + b * z0 + self.x, c * x0 + d * z0 + self.z
  x1, z1 = a * x1 + b * z1 + self.x, c * x1 + d * z1 + self.z
  fills[#fills + 1] = { min(x0, x1), y0 + self.y, min(z0, z1), max(x0, x1), y1 + self.y, max(z0, z1), symbol }
end

function Plan:set(x, y, z, what) self:box(x, y, z, x, y, z, what) end

-- One on top of another, from y.
function Plan:stack(x, y, z, ...)
  for i, what in ipairs { ... } do self:set(x, y + i - 1, z, what) end
end

function Plan:walls(x0, y0, z0, x1, y1, z1, what)
  self:box(x0, y0, z0, x1, y1, z0, what)
  self:box(x0, y0, z1, x1, y1, z1, what)
  self:box(x0, y0, z0, x0, y1, z1, what)
  self:box(x1, y0, z0, x1, y1, z1, what)
end

function Plan:corners(x0, y0, z0, x1, y1, z1, what)
  for _, x in ipairs { x0, x1 } do
    self:box(x, y0, z0, x, y1, z0, what)
    self:box(x, y0, z1, x, y1, z1, what)
  end
end

-- A shell round air.
function Plan:room(x0, y0, z0, x1, y1, z1, what)
  self:box(x0, y0, z0, x1, y1, z1, what)
  self:box(x0 + 1, y0 + 1, z0 + 1, x1 - 1, y1 - 1, z1 - 1, "air")
end

-- An upright cylinder round the origin.
function Plan:disc(radius, y0, y1, what)
  local last = -1
  for z = math.floor(radius), 0, -1 do
    local x = math.floor(math.sqrt(radius * radius - z * z))
    if x > last then self:box(-x, y0, -z, x, y1, z, what) end
    last = x
  end
end

function Plan:view(a, b, c, d, x, y, z)
  local view = {
    piece = self.piece, known = {}, directions = {},
    a = self.a * a + self.b * c, b = self.a * b + self.b * d, c = self.c * a + self.d * c, d = self.c * b + self.d * d,
    x = self.a * x + self.b * z + self.x, y = self.y + y, z = self.c * x + self.d * z + self.z,
  }
  for name, v in pairs(VECTORS) do
    local vx, vz = view.a * v[1] + view.b * v[2], view.c * v[1] + view.d * v[2]
    view.directions[name] = (vx + vz > 0 and "+" or "-") .. (vx ~= 0 and "x" or "z")
  end
  return setmetatable(view, Plan)
end

-- The same piece, with its origin elsewhere.
function Plan:at(x, y, z) return self:view(1, 0, 0, 1, x, y, z) end

-- By quarters. After one, +z points where +x did.
function Plan:turned(quarters)
  local cos, sin = ({ 1, 0, -1, 0 })[quarters % 4 + 1], ({ 0, 1, 0, -1 })[quarters % 4 + 1]
  return self:view(cos, sin, -sin, cos, 0, 0, 0)
end

function Plan:mirrored() return self:view(-1, 0, 0, 1, 0, 0, 0) end

-- With x and z exchanged.
function Plan:swapped() return self:view(0, 1, 1, 0, 0, 0, 0) end

-- For loops that draw on both sides of x = 0, or on all four sides.
function Plan:both() return ipairs { self, self:mirrored() } end
function Plan:around() return ipairs { self, self:turned(1), self:turned(2), self:turned(3) } end

local function draw_piece(piece, shared)
  local own = { count = 0, symbols = {}, legend = {} }
  local fills = {}
  local root = { a = 1, b = 0, c = 0, d = 1, x = 0, y = 0, z = 0 }
  root.piece = { fills = fills, own = own, shared = shared }
  local plan = setmetatable(root, Plan):at(0, 0, 0)
  piece[1](plan)
  local x, y, z = 0, 0, 0
  for _, fill in ipairs(fills) do x, y, z = min(x, fill[1]), min(y, fill[2]), min(z, fill[3]) end
  for _, fill in ipairs(fills) do
    fill[1], fill[2], fill[3] = fill[1] - x, fill[2] - y, fill[3] - z
    fill[4], fill[5], fill[6] = fill[4] - x, fill[5] - y, fill[6] - z
  end
  if piece.foundation then piece.foundation = plan:symbol(piece.foundation) end
  if piece.stretch then piece.stretch = { piece.stretch[1] - y, piece.stretch[2] - y } end
  piece[1], piece.fills, piece.legend, piece.floor, piece.origin = nil, fills, own.legend, -y, { -x, -z }
  return own.count
end

local function styled_legend(shared, style, usual)
  local function fill_in(text)
    return text:gsub("{([%w_]+)}", function(field) return style[field] or assert(usual[field], field) end)
  end
  local legend = {}
  for symbol, what in pairs(shared.legend) do legend[symbol] = with_texts(what, fill_in) end
  return legend
end

local function draw_kind(kind)
  local shared, most = { count = 0, symbols = {}, legend = {} }, 0
  for _, piece in ipairs(kind.pieces) do most = max(most, draw_piece(piece, shared)) end
  assert(shared.count + most <= #SYMBOLS, kind.name .. " has too many symbols")
  if kind.styles then
    local usual, legends = kind.styles[1], {}
    for i, style in ipairs(kind.styles) do
      legends[i] = styled_legend(shared, style, usual)
      legends[i].planets, legends[i].on = style.planets, style.on
    end
    kind.legend, kind.variants, kind.styles = styled_legend(shared, usual, usual), { legends }, nil
  end
  return kind
end

-- As `sixfold.structure`, but each piece holds the function that draws it. A style may name the `planets` and the
-- ground (`on`) that it is for, and takes what it leaves out from the first.
return function(kind)
  sixfold.structure(kind.name, function() return draw_kind(kind) end)
end
