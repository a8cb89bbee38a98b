---@meta
-- Sixfold's mod API, for the Lua language server. docs/modding.md describes it in full.

---@class sixfold
---@field version integer The game's version of the API.
sixfold = {}

---@alias sixfold.Role "visitor"|"player"|"builder"|"admin"
---@alias sixfold.Harm "fall"|"heat"|"drowning"|"vacuum"|"blow"|"creature"|"missile"|"other"
---@alias sixfold.Value boolean|number|string|table
---@alias sixfold.Properties table<string, any>

---@class sixfold.Cell
---@field x integer
---@field y integer
---@field z integer

-- Loading

---Refuses a game whose API is older.
---@param version integer
function sixfold.require(version) end

---Runs another file of the mod, and returns its value.
---@param file string
---@return any
function sixfold.include(file) end

---Writes a line to the log, as `print` does.
---@param ... any
function sixfold.log(...) end

---The calls that are under way, for `xpcall`.
---@param message? any
---@return string
function sixfold.traceback(message) end

-- Content

---@alias sixfold.Texture string|fun(state: sixfold.Properties): string
---@alias sixfold.Box [integer, integer, integer, integer, integer, integer]
---@alias sixfold.Drops string|sixfold.Drop|(string|sixfold.Drop)[]
---@alias sixfold.Tool "hand"|"pickaxe"|"axe"|"shovel"|"hoe"
---@alias sixfold.Gear "jetpack"|"suit"|"drive"|"solar"|"boots"|"shield"|"rebreather"|"amulet"

---@class sixfold.Drop
---@field [1] string The item.
---@field count? integer|[integer, integer] A number, or the least and the most.
---@field chance? number From 0 to 1.

---@alias sixfold.Triple [number, number, number]
---@alias sixfold.Mark "young"|"bare"|"tame"|"ridden"
---@alias sixfold.Keys number|number[]
---@alias sixfold.ClipName "always"|"walk"|"run"|"air"|"ridden"|"idle"|"graze"|"sleep"|"sit"|"habit"|"hide"|"flee"|"hunt"|"warn"|"strike"|"die"

---A creature's looks, as docs/creature-models.md describes them. Lengths are in pixels of the skin.
---@class sixfold.Model
---@field skin string
---@field skin_size? integer The side that `uv` counts in.
---@field scale? number
---@field head? string
---@field neck? string
---@field lean? number
---@field parts sixfold.ModelPart[]
---@field clips? table<sixfold.ClipName, sixfold.Clip>

---@class sixfold.ModelPart
---@field name string
---@field parent? string
---@field from? sixfold.Triple
---@field size? [integer, integer, integer]
---@field uv? [integer, integer]
---@field closed? [integer, integer] The `uv` while its eyes are closed.
---@field grow? number
---@field pivot? sixfold.Triple
---@field turn? sixfold.Triple Pitch, yaw and roll, in degrees.
---@field pair? boolean Adds its mirror image.
---@field glows? boolean
---@field with? sixfold.Mark
---@field without? sixfold.Mark
---@field leg? "straight"|"jointed"

---@class sixfold.Clip
---@field [integer] sixfold.Move
---@field time? number Seconds.
---@field once? boolean
---@field stride? number Of a gait: the pixels covered in one round.
---@field stance? number Of a gait: the share of a round for which a foot is down.
---@field lift? number Of a gait.
---@field particles? sixfold.ClipParticles

---@class sixfold.Move
---@field [1] string The part.
---@field x? sixfold.Keys
---@field y? sixfold.Keys
---@field z? sixfold.Keys
---@field pitch? sixfold.Keys
---@field yaw? sixfold.Keys
---@field roll? sixfold.Keys
---@field swell_x? sixfold.Keys
---@field swell_y? sixfold.Keys
---@field swell_z? sixfold.Keys
---@field step? number When in a gait's round the foot comes down.
---@field repeats? integer
---@field lag? number
---@field apart? number How much later the right one of a pair moves.

---@class sixfold.ClipParticles
---@field part string
---@field at? sixfold.Triple
---@field rate? number
---@field during? [number, number]
---@field velocity? sixfold.Triple
---@field spread? number
---@field size? number
---@field life? number
---@field color? integer
---@field glows? boolean
---@field falls? boolean

---@class sixfold.CommonFields
---@field title? string
---@field note? string A line for its tooltip.
---@field texture? sixfold.Texture By default its name.
---@field frame_time? number Seconds for each frame of an animated texture.
---@field tint? integer 0xRRGGBB
---@field light? integer|fun(state: sixfold.Properties): integer
---@field heat? number Seconds as furnace fuel.
---@field counts_as? string What it also serves as in recipes.
---@field tier? integer Of a tool, or the least that digs a block.

---@class sixfold.BlockFields: sixfold.CommonFields
---@field top? sixfold.Texture
---@field side? sixfold.Texture
---@field bottom? sixfold.Texture
---@field front? sixfold.Texture
---@field boxes? sixfold.Box[]|fun(state: sixfold.Properties): sixfold.Box[]
---@field draw? "opaque"|"cutout"|"plant"|"translucent"
---@field optics? "clear"|"shades"|"holds"|"opaque"
---@field sound? string
---@field hardness? number Seconds to dig it by hand.
---@field dug_with? sixfold.Tool
---@field drops? sixfold.Drops|fun(state: sixfold.Properties): sixfold.Drops
---@field burns? integer Harm, twice a second.
---@field tills_to? string The block that a hoe makes of it.
---@field stacks? boolean A plant that may stand on another such, or hang from it.
---@field submerged_in? string The liquid that shares the cell of a plant or of passable boxes.
---@field grows_on? string The only block that it can be placed on.
---@field timer? number Seconds between its `timer` events.
---@field unbreakable? boolean
---@field passable? boolean
---@field lid? boolean Its top swings up while anybody has it open.
---@field omit_defaults? boolean Its own properties are named only when they have another value.
---@field falls? boolean
---@field pillar? boolean
---@field doubled? string The block that two of this slab make.
---@field delay? integer A liquid's ticks for a step.
---@field thinning? integer
---@field renews? boolean
---@field hardens_to? string
---@field fog_color? integer
---@field fog_distance? integer

---@class sixfold.Block: sixfold.BlockFields
---@field name string
---@field shape? "cube"|"boxes"|"paint"|"liquid"|"plant"|"slab"|"stairs"|"fence"|"gate"|"pane"|"door"|"trapdoor"|"ladder"|"torch"|"lantern"|"bed"
---@field properties? table<string, string|(string|integer|boolean)[]> Each is "LOW..HIGH" or a list.
---@field use? "none"|"station"|"bed"|"chest"|"furnace"|"lost_box"
---@field slots? integer From 1 to 36: it holds items, as a chest does.
---@field foliage? boolean

---@class sixfold.ItemFields: sixfold.CommonFields
---@field tool? sixfold.Tool
---@field speed? integer
---@field uses? integer With this it wears, and does not stack.
---@field heals? integer
---@field texture_in_use? sixfold.Texture The plates of worn armour, or a drawn bow without its string.
---@field food? integer
---@field damage? integer
---@field armor? integer
---@field worn_on? "head"|"chest"|"legs"|"feet"
---@field shoots? string
---@field draw_time? number
---@field shot_speed? integer
---@field shot_damage? integer
---@field for_creatures? boolean
---@field places? string The block that using it places.
---@field becomes? string The item that is then left.
---@field thrust? number Seconds as jetpack fuel.
---@field gear? sixfold.Gear[]

---@class sixfold.Item: sixfold.ItemFields
---@field name string

---@param block sixfold.Block
function sixfold.block(block) end

---@param item sixfold.Item
function sixfold.item(item) end

---Changes a block or item of any pack.
---@param name string
---@param fields sixfold.BlockFields|sixfold.ItemFields
function sixfold.change(name, fields) end

---@class sixfold.Recipe
---@field makes string
---@field count? integer
---@field needs table<string, integer> Up to 6 items and their counts.
---@field at? string A block that must be in reach, or a furnace.
---@field seconds? number In a furnace.
---@field from_generator? integer
---@field to_generator? integer

---@param recipe sixfold.Recipe
function sixfold.recipe(recipe) end

---Removes all that match.
---@param which { makes: string, at: string?, needs: string? }
function sixfold.remove_recipe(which) end

---@class sixfold.Goal
---@field item string
---@field title string
---@field advice? string
---@field worlds? ("system"|"planet"|"flat")[]
---@field from_generator? integer
---@field to_generator? integer

---A goal that is reached by carrying an item.
---@param goal sixfold.Goal
function sixfold.goal(goal) end

---A new creative hotbar.
---@param items string[]
function sixfold.starting_blocks(items) end

---Names in model files.
---@param game "minecraft"|"luanti"
---@param names [string, string][] Each is their name and our block.
function sixfold.foreign_names(game, names) end

---@class sixfold.Tree
---@field form "round"|"slim"|"broad"|"cone"|"flat"|"column"|"boulder"
---@field trunk string
---@field leaves string
---@field shortest integer
---@field tallest integer
---@field chance? number

---@class sixfold.Versioned
---@field from_generator? integer Worlds of an older generator do not get it.
---@field to_generator? integer Nor do those of a newer one.
---@field generator_2? table Fields that replace these from generator 2 on.

---@class sixfold.Ore: sixfold.Versioned
---@field block string
---@field chance number For each cube of 16.
---@field radius number
---@field shallowest integer Below sea level.
---@field deepest integer

---@class sixfold.PlanetType: sixfold.Versioned
---@field name string
---@field roles? string[]
---@field gravity? number
---@field warmth? number
---@field air? number From 0 to 1.
---@field clouds? number From 0 to 1.
---@field sky_color? integer
---@field haze_color? integer
---@field land? table
---@field materials table<string, string>
---@field biomes table[]
---@field ores? sixfold.Ore[]
---@field seabeds? table[] Kinds of patch on the bed of the sea.
---@field caverns? table[] Kinds of great chamber.

---@param type sixfold.PlanetType
function sixfold.planet_type(type) end

---@class sixfold.AddedOre: sixfold.Ore
---@field planet? string By default home's type.

---@param ore sixfold.AddedOre
function sixfold.ore(ore) end

---@class sixfold.AddedTree: sixfold.Tree, sixfold.Versioned
---@field planet? string By default home's type.
---@field biome? string By default its first.

---@param tree sixfold.AddedTree
function sixfold.tree(tree) end

-- Structures

---@alias sixfold.Range integer|integer[] A number, or the least and the most.

---@class sixfold.Symbol
---@field block? string A block, or weighted ones such as "60%stone,40%moss".
---@field loot? string
---@field creature? string
---@field chance? number
---@field marker? string
---@field joint? string
---@field to? string The pool that the joint draws from.
---@field facing? string
---@field required? boolean
---@field aligned? boolean
---@field closed? string The block if the nearest joint is unused.
---@field dry? boolean

---@alias sixfold.Legend table<string, string|sixfold.Symbol>

---@class sixfold.Piece
---@field name string
---@field pool? string|string[]
---@field weight? integer
---@field layers? (string|string[])[] From the bottom up.
---@field fills? table[] Each is two corners and a symbol.
---@field legend? sixfold.Legend
---@field floor? integer
---@field origin? integer[]
---@field ground? "level"|"follow"|"piers"|"buried"|"none"|"inside"
---@field foundation? string
---@field stretch? sixfold.Range
---@field least? integer
---@field most? integer
---@field after? integer
---@field lasts? boolean

---@class sixfold.StructureKind
---@field name string
---@field title? string
---@field anchor? "surface"|"underground"|"seabed"|"edge"|"corner"|"core"
---@field planets? string[]
---@field bodies? ("home"|"flat"|"planet"|"moon")[]
---@field smallest? integer
---@field largest? integer
---@field spacing? integer
---@field chance? number
---@field count? integer
---@field distance? sixfold.Range
---@field landing? boolean
---@field radius? integer
---@field depth? sixfold.Range
---@field height? integer
---@field altitude? sixfold.Range
---@field on? string[]
---@field slope? integer
---@field start? string|string[]
---@field most_pieces? sixfold.Range
---@field legend? sixfold.Legend
---@field variants? table[][]
---@field decay? number|number[]
---@field loot? table<string, { item: string, count: sixfold.Range?, chance: number? }[]>
---@field pieces sixfold.Piece[]

---@param kind sixfold.StructureKind
---@overload fun(name: string, build: fun(): sixfold.StructureKind)
function sixfold.structure(kind) end

---@class sixfold.Marker: sixfold.Cell
---@field name string
---@field piece string
---@field up sixfold.Cell
---@field facing sixfold.Cell

---@class sixfold.Structure: sixfold.Cell Its entrance.
---@field kind string
---@field title string
---@field id string
---@field body string
---@field markers sixfold.Marker[]
---@field pieces { name: string, low: sixfold.Cell, high: sixfold.Cell, up: sixfold.Cell, facing: sixfold.Cell }[]

---The nearest structure of a kind.
---@param kind string
---@param x number
---@param y number
---@param z number
---@param body? string
---@return sixfold.Structure?
function sixfold.locate(kind, x, y, z, body) end

---The structure that has a piece round a cell, and the name of that piece.
---@param x number
---@param y number
---@param z number
---@return sixfold.Structure?, string?
function sixfold.structure_at(x, y, z) end

-- Events

---@class sixfold.Event: sixfold.Cell
---@field body string
---@field player sixfold.Player Nil for `timer` and `start`.
---@field block string For an event of a block.
---@field state string The same, with its properties.
---@field properties sixfold.Properties
---@field item? string What is in hand.
---@field of_item boolean The item was used, and not the block.
---@field repeated? boolean Of `use`: the button has been held since the last.
---@field was_opaque? boolean Of `add` and `remove`: some of the cells held an opaque block.
---@field high? sixfold.Cell Of `add` and `remove`: the greatest corner of the box.
---@field face? sixfold.Cell The normal of the face that was aimed at.
---@field meta? table The table that a dug cell had.
---@field text string For `chat`.
---@field cause sixfold.Harm For `harm` and `death`.
---@field damage integer For `harm` and `creature_harm`.
---@field creature sixfold.Creature For an event of a creature.
---@field outcome string For `creature_use`.
---@field structure sixfold.Structure For `structure`.
---@field attacker? sixfold.Player For `harm` by a blow.

---@alias sixfold.Listener fun(event: sixfold.Event)
---@alias sixfold.Judge fun(event: sixfold.Event): boolean?, string?

---Calls a function after something has happened.
---@param event "dig"|"place"|"use"|"timer"|"hit"|"contents"|"add"|"remove"
---@param name string The block or item.
---@param run sixfold.Listener
---@overload fun(event: "creature_use"|"creature_harm"|"creature_death"|"birth"|"habit"|"structure", kind: string|sixfold.Listener, run?: sixfold.Listener)
---@overload fun(event: "dig"|"place"|"use"|"contents"|"join"|"leave"|"chat"|"harm"|"death"|"start", run: sixfold.Listener)
function sixfold.on(event, name, run) end

---Calls a function beforehand. It returns `false`, and perhaps a reason, to refuse.
---@param event "dig"|"place"|"use"
---@param name string The block or item.
---@param run sixfold.Judge
---@overload fun(event: "creature_use"|"creature_harm", kind: string|sixfold.Judge, run?: sixfold.Judge)
---@overload fun(event: "dig"|"place"|"use"|"chat", run: sixfold.Judge)
function sixfold.before(event, name, run) end

---@param seconds number
---@param run fun(tick: integer)
function sixfold.every(seconds, run) end

---Calls a function once, with the other arguments. It is not saved.
---@param seconds number
---@param run function
---@param ... any
---@return fun(): boolean cancel
function sixfold.after(seconds, run, ...) end

---@class sixfold.Command
---@field name string
---@field usage? string
---@field summary string
---@field role? sixfold.Role The least that may use it.
---@field fair? boolean It is no cheat.
---@field run fun(...: string): any, string? Returns a result, or nil and a refusal.

---@param command sixfold.Command
function sixfold.command(command) end

-- Cells

---@param x number
---@param y number
---@param z number
---@return string name
---@return string state
function sixfold.get(x, y, z) end

---@param x number
---@param y number
---@param z number
---@param block string
---@return boolean changed
function sixfold.set(x, y, z, block) end

---@param x number
---@param y number
---@param z number
---@return sixfold.Properties
function sixfold.properties(x, y, z) end

---Which way is up in a cell.
---@param x number
---@param y number
---@param z number
---@return integer x, integer y, integer z
function sixfold.up(x, y, z) end

---Whether the block in a cell stops a player.
---@param x number
---@param y number
---@param z number
---@return boolean
function sixfold.is_solid(x, y, z) end

---The version of the generator that this world was made with.
---@return integer
function sixfold.generator() end

---@param x number
---@param y number
---@param z number
---@param tree sixfold.Tree
---@return boolean grown
function sixfold.grow(x, y, z, tree) end

---Both lists run x fastest, then z, then y.
---@param x1 number
---@param y1 number
---@param z1 number
---@param x2 number
---@param y2 number
---@param z2 number
---@return string[] names
---@return string[] states
function sixfold.get_box(x1, y1, z1, x2, y2, z2) end

---@param x1 number
---@param y1 number
---@param z1 number
---@param x2 number
---@param y2 number
---@param z2 number
---@param blocks string|(string|false)[] One for all, or one for each cell; false leaves it.
---@return integer changed
function sixfold.set_box(x1, y1, z1, x2, y2, z2, blocks) end

---The cells of a box that hold a block, in any state.
---@param x1 number
---@param y1 number
---@param z1 number
---@param x2 number
---@param y2 number
---@param z2 number
---@param blocks string|string[]
---@param options? { most?: integer, open?: boolean, edited?: boolean, generated?: boolean, with_meta?: boolean }
---@return sixfold.Cell[]
function sixfold.find(x1, y1, z1, x2, y2, z2, blocks, options) end

---Has a cell's `timer` event come once, after so long. It is saved.
---@param x number
---@param y number
---@param z number
---@param seconds number
function sixfold.start_timer(x, y, z, seconds) end

---@param x number
---@param y number
---@param z number
function sixfold.stop_timer(x, y, z) end

---@param x number
---@param y number
---@param z number
---@return number? seconds
function sixfold.get_timer(x, y, z) end

-- Saved values

---The mod's own values, which are saved with the world.
sixfold.storage = {}

---@param key string|integer
---@return any copy
function sixfold.storage.get(key) end

---@param key string|integer
---@param value? sixfold.Value Nil removes it.
function sixfold.storage.set(key, value) end

---@return (string|integer)[]
function sixfold.storage.keys() end

---A copy of the table that this mod keeps with a cell.
---@param x number
---@param y number
---@param z number
---@return table?
function sixfold.get_meta(x, y, z) end

---@param x number
---@param y number
---@param z number
---@param meta? table Nil removes it.
---@return boolean inside Whether the cell is in the world.
function sixfold.set_meta(x, y, z, meta) end

-- Players

---How a player was when the object was made. `x`, `y` and `z` are the cell of their feet.
---@class sixfold.Player: sixfold.Cell
---@field name string It never changes.
---@field shown_name string
---@field body string
---@field mode "creative"|"survival"
---@field role sixfold.Role
---@field health integer Out of 20.
---@field food integer Out of 20.
---@field armor integer Out of 20.
---@field online boolean
---@field item? string What is in hand.
---@field slot integer The slot that is in hand.
local Player = {}

---Whoever caused the callback, or else the first who is online.
---@return sixfold.Player
---@overload fun(name: string): sixfold.Player?
function sixfold.player() end

---@param all? boolean Those who are away too.
---@return sixfold.Player[]
function sixfold.players(all) end

---@param x number
---@param y number
---@param z number
---@param radius number
---@return sixfold.Player[]
function sixfold.players_near(x, y, z, radius) end

---Tells whoever caused the callback, or else everyone.
---@param text string
function sixfold.say(text) end

---Tells everyone.
---@param text string
function sixfold.announce(text) end

---@return boolean
function sixfold.peaceful() end

---@param text string
function Player:say(text) end

---Exactly where their soles are.
---@return number x, number y, number z
function Player:position() end

---@return number x, number y, number z
function Player:look() end

---The cell that they aim at, within reach.
---@return { x: integer, y: integer, z: integer, face: sixfold.Cell }?
function Player:target() end

---Stands them in a cell.
---@param x number
---@param y number
---@param z number
---@param body? string By default the callback's.
function Player:teleport(x, y, z, body) end

---Adds to their velocity, in blocks a second.
---@param x number
---@param y number
---@param z number
function Player:push(x, y, z) end

---Keeps their jetpack from working, or lets it work again.
---@param grounded boolean
function Player:set_grounded(grounded) end

---@param points integer
---@return integer healed
function Player:heal(points) end

---@param points integer
---@param cause? sixfold.Harm
---@return integer damage
function Player:hurt(points, cause) end

---@param points integer From 0 to 20.
function Player:set_food(points) end

---Makes or moves a waypoint. Its name is translated.
---@param name string Up to 95 bytes.
---@param x integer
---@param y integer
---@param z integer
---@param body? string Their own, unless given.
---@return boolean done False if they have 64 others.
function Player:set_waypoint(name, x, y, z, body) end

---@param name string
---@return boolean removed
function Player:remove_waypoint(name) end

---@return { name: string, body: string, x: integer, y: integer, z: integer }[]
function Player:waypoints() end

---A copy of a value that this mod keeps for them.
---@param key string|integer
---@return any
function Player:get(key) end

---@param key string|integer
---@param value? sixfold.Value Nil removes it.
function Player:set(key, value) end

---@return (string|integer)[]
function Player:keys() end

-- Items

---The slots of a player or a container, counted from 1.
---@class sixfold.Inventory
local Inventory = {}

---@return sixfold.Inventory
function Player:inventory() end

---What they wear: head, chest, legs, feet, and eight slots for gear.
---@return sixfold.Inventory
function Player:equipment() end

---@param item string
---@param count? integer
---@return boolean all If not, none was given.
function Player:give(item, count) end

---@param item string
---@param count? integer
---@return boolean all If not, none was taken.
function Player:take(item, count) end

---Opens a container that is within their reach.
---@param x number
---@param y number
---@param z number
---@return boolean opened
function Player:open(x, y, z) end

---The same as `sixfold.player():give`.
---@param item string
---@param count? integer
---@return boolean all
function sixfold.give(item, count) end

---The same as `sixfold.player():take`.
---@param item string
---@param count? integer
---@return boolean all
function sixfold.take(item, count) end

---@param x number
---@param y number
---@param z number
---@return sixfold.Inventory?
function sixfold.container(x, y, z) end

---Leaves items lying in a cell.
---@param x number
---@param y number
---@param z number
---@param item string
---@param count? integer
---@return boolean inside Whether the cell is in the world.
function sixfold.drop(x, y, z, item, count) end

---@return integer
function Inventory:size() end

---@param slot integer
---@return string? item
---@return integer count
---@return integer? uses
function Inventory:get(slot) end

---@param slot integer
---@param item? string Nil empties it.
---@param count? integer
---@param uses? integer
---@return boolean done
function Inventory:set(slot, item, count, uses) end

---@param item string
---@return integer
function Inventory:count(item) end

---@return table<string, integer> counts
function Inventory:items() end

---@param item string
---@param count? integer
---@return boolean all If not, none was given.
function Inventory:give(item, count) end

---@param item string
---@param count? integer
---@return boolean all If not, none was taken.
function Inventory:take(item, count) end

-- Light, time and bodies

---Each is from 0 to 15.
---@param x number
---@param y number
---@param z number
---@return integer now
---@return integer sky As at noon.
---@return integer blocks
function sixfold.light(x, y, z) end

---Whether `light` would answer without holding up the game. If not, it will soon.
---@param x number
---@param y number
---@param z number
---@return boolean
function sixfold.light_is_ready(x, y, z) end

---The hour on a cell's face, or on the player's; nil in deep space.
---@param x? number
---@param y? number
---@param z? number
---@return number?
function sixfold.time(x, y, z) end

---Sets the clock forward to an hour on that face.
---@param hour number
---@param x? number
---@param y? number
---@param z? number
---@return boolean done
function sixfold.set_time(hour, x, y, z) end

---@alias sixfold.Precipitation "rain"|"snow"|"dust"|"ash"

---@class sixfold.WeatherKind
---@field name string
---@field falls? "nothing"|sixfold.Precipitation
---@field amount? integer From 1 to 100.
---@field color? integer Of what falls.
---@field overcast? integer The percent of the sun that is hidden.
---@field sky_color? integer At noon.
---@field visibility? integer Blocks; 0 adds no fog.
---@field wind? integer Blocks a second.
---@field lightning? number Seconds between strikes.

---Adds a kind of weather, or replaces the one of that name.
---@param kind sixfold.WeatherKind
function sixfold.weather_kind(kind) end

---Sets the percent of the time that a type of planet has each kind of weather.
---@param climate { planet_type: string, weather: table<string, integer> }
function sixfold.climate(climate) end

---The weather on a cell's face, or the player's.
---@param x? integer
---@param y? integer
---@param z? integer
---@return string kind
---@return number strength From 0 to 1.
---@return sixfold.Precipitation? falls At the cell, if it were under the open sky.
function sixfold.weather(x, y, z) end

---Gives a cell's face, or the player's, a kind of weather or "clear". False if it has no air.
---@param kind string
---@param seconds? number By default 600.
---@param x? integer
---@param y? integer
---@param z? integer
---@return boolean
function sixfold.set_weather(kind, seconds, x, y, z) end

---How many sixtieths of a second the world has run.
---@return integer
function sixfold.tick() end

---@class sixfold.Body
---@field name string
---@field kind "star"|"planet"|"moon"
---@field parent? string
---@field type? string Its planet type.
---@field size integer
---@field gravity number
---@field day number Seconds.
---@field airless boolean

---The callback's body.
---@return sixfold.Body
---@overload fun(name: string): sixfold.Body?
function sixfold.body() end

---@return sixfold.Body[]
function sixfold.bodies() end

---Calls a function whose cells are another body's, and returns its results.
---@param name string
---@param run function
---@param ... any
---@return any ...
function sixfold.on_body(name, run, ...) end

-- Forms, lines, sounds and particles

---It has one of `text`, `field`, `switch`, `button` and `slots`.
---@class sixfold.FormElement
---@field text? string
---@field field? string Its name.
---@field switch? string Its name.
---@field button? string Its name.
---@field slots? integer How many of the container's.
---@field first? integer The first of those.
---@field label? string
---@field value? string|boolean
---@field price? { item: string, count?: integer } With `goods`, it makes a button an offer.
---@field goods? { item: string, count?: integer }

---@class sixfold.Form
---@field [integer] sixfold.FormElement
---@field title? string
---@field container? sixfold.Cell

---@class sixfold.Answer
---@field player sixfold.Player
---@field button? string Nil if the form was dismissed.
---@field fields table<string, any> Text for a field, and a boolean for a switch.

---@param player sixfold.Player|string
---@param form sixfold.Form
---@param run? fun(answer: sixfold.Answer)
function sixfold.show_form(player, form, run) end

---@param player sixfold.Player|string
function sixfold.close_form(player) end

---Shows a line on a player's screen, in place of the one with that key.
---@param player sixfold.Player|string
---@param key string
---@param text? string Nil removes it.
---@param seconds? number
---@return boolean? shown
function sixfold.show_line(player, key, text, seconds) end

---Shows a bar at the top of their screen.
---@param player sixfold.Player|string
---@param label? string Nil removes it.
---@param share? number How full it is, from 0 to 1.
function sixfold.show_bar(player, label, share) end

---Darkens their view, and shows large words in place of the interface.
---@param player sixfold.Player|string
---@param text? string Nil removes it.
function sixfold.show_caption(player, text) end

---@class sixfold.Prop
---@field block string
---@field x number
---@field y number
---@field z number
---@field holder? sixfold.Player|string A line runs to it from their hand.

---Shows a player a block that is in no cell, in place of the one with that key.
---@param player sixfold.Player|string
---@param key string
---@param prop? sixfold.Prop Nil removes it.
---@return boolean? shown
function sixfold.show_prop(player, key, prop) end

---@class sixfold.SoundOptions
---@field x? number
---@field y? number
---@field z? number
---@field player? sixfold.Player|string The only one who hears it.
---@field volume? number From 0 to 1.
---@field pitch? number From 0.25 to 4.

---@param name string
---@param options? sixfold.SoundOptions
function sixfold.play_sound(name, options) end

---@class sixfold.Particles
---@field x number
---@field y number
---@field z number
---@field player? sixfold.Player|string The only one who sees them.
---@field count? integer Up to 256.
---@field color? integer 0xRRGGBB
---@field spread? number
---@field speed? number
---@field size? number
---@field life? number Seconds.
---@field glows? boolean
---@field falls? boolean

---@param particles sixfold.Particles
function sixfold.particles(particles) end

---Loops a sound in place of the wind. False is silence, and nil brings the wind back.
---@param player sixfold.Player|string
---@param sound? string|false
---@param volume? number
function sixfold.set_ambience(player, sound, volume) end

---@alias sixfold.Hours "always"|"day"|"night"

---@class sixfold.Spawning
---@field planets? string|string[]
---@field habitat? "land"|"water"|"caves"
---@field hours? sixfold.Hours
---@field ground? string|string[]
---@field weight? integer
---@field fewest? integer
---@field most? integer

---@class sixfold.Behaviour
---@field does "flee"|"hide"|"chase"|"shoot"|"follow"|"breed"|"lure"|"sleep"|"herd"|"graze"|"habit"|"perch"|"wander"
---@field minds? ("attackers"|"players"|"hunters"|"light")[]
---@field hours? sixfold.Hours
---@field range? number Blocks.
---@field every? number Seconds.
---@field lasts? number Seconds.
---@field at? string|string[]
---@field damage? integer
---@field warning? number Seconds.
---@field leap? number Blocks a second.
---@field missile? string

---@class sixfold.Species
---@field name string
---@field title? string
---@field temper? "calm"|"wary"|"hostile"
---@field moves? "walks"|"flies"|"swims"|"climbs"
---@field health? integer
---@field width? number
---@field height? number
---@field length? number
---@field walk_speed? number
---@field run_speed? number
---@field sight? number
---@field fireproof? boolean
---@field food? string|string[]
---@field tameable? boolean
---@field talks? boolean Using it is left to `creature_use`.
---@field tether? number How far it wanders from where it was put.
---@field seat? number
---@field produce? { item: string, count?: integer, every?: number, tool?: string }
---@field drops? string|table
---@field voice? string
---@field model? sixfold.Model
---@field spawns? sixfold.Spawning[]
---@field behaviours? sixfold.Behaviour[] The most urgent first.

---Defines a kind of creature.
---@param definition sixfold.Species
function sixfold.creature(definition) end

---A creature as it was when the table was made.
---@class sixfold.Creature: sixfold.Cell
---@field id integer
---@field kind string
---@field body string
---@field health integer
---@field activity string
---@field young boolean
---@field kept boolean It is never forgotten.
---@field name? string
---@field owner? string
local Creature = {}

---@param kind string
---@param x number
---@param y number
---@param z number
---@return sixfold.Creature?
---@return string? why_not
function sixfold.spawn(kind, x, y, z) end

---@param id integer
---@return sixfold.Creature?
function sixfold.find_creature(id) end

---@param x number
---@param y number
---@param z number
---@param radius number Up to 256.
---@return sixfold.Creature[]
function sixfold.creatures_near(x, y, z, radius) end

---The exact place of its soles.
---@return number? x, number? y, number? z
function Creature:position() end

---@param points integer
---@return integer damage
function Creature:hurt(points) end

---@param points integer
---@return integer healed
function Creature:heal(points) end

---@param name? string
---@return boolean? named
---@return string? why_not
function Creature:set_name(name) end

---@param player? sixfold.Player|string Nil makes it wild.
function Creature:tame(player) end

---@param x number
---@param y number
---@param z number
---@return boolean moved
function Creature:teleport(x, y, z) end

function Creature:remove() end
